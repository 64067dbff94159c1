//! Where the source is, and where it is built.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{env, process};

use anyhow::{Context, Result};

fn named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// As `cargo run` names it. Checkouts that share a target folder may share one build of this tool.
pub fn checkout() -> PathBuf {
    let here = named_by("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    here.ancestors().nth(2).expect("this is crates/build").into()
}

pub fn target_dir() -> PathBuf {
    named_by("CARGO_TARGET_DIR").unwrap_or_else(|| checkout().join("target"))
}

/// Where the library is compiled. Nothing but this tool builds there.
pub fn work_dir() -> PathBuf {
    target_dir().join("library")
}

/// Keeps other builds out of [`work_dir`] until the file is closed. Cargo's own lock ends before its
/// result has been read, and all settings give a result of the same name.
pub fn lock() -> Result<File> {
    let path = work_dir().join("lock");
    let file = fs::create_dir_all(work_dir()).and_then(|()| File::create(&path));
    let file = file.with_context(|| format!("cannot write {}", path.display()))?;
    // Any other error means that the file system has no locks. Cargo goes on there, and so do we.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        eprintln!("coingame: waiting for another build to release {}", path.display());
        file.lock().with_context(|| format!("cannot lock {}", path.display()))?;
    }
    Ok(file)
}

/// Lends a folder to which no other build writes, not even the children of one that was killed.
pub fn in_scratch<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let folder = work_dir().join(format!("scratch-{}", process::id()));
    fs::create_dir_all(&folder)?;
    let result = work(&folder);
    fs::remove_dir_all(folder)?;
    result
}
