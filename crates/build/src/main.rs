//! Builds the library as a good guest: one whose only global symbols are the header's functions.
//!
//! Cargo's own archive also holds Rust's `memcpy`, `sqrt` and many more, which would displace a
//! program's. So only the library's own object is kept. This is a program and not a script, so
//! that hosted targets need neither a shell nor binutils.
//!
//! Usage: `coingame-build [--shared | --install=FOLDER [--libdir=lib]] [RUST_TARGET...]`. Several
//! Apple targets make one universal archive. `scripts/build-lib.sh` says what it prints, and lists the
//! variables it reads.

#![forbid(unsafe_code)]

mod archive;
mod cargo;
mod check;
mod failure;
mod folders;
mod install;
mod playstation;
mod prelink;
mod psp;
mod symbols;
mod target;
mod tool;
mod xtensa;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use failure::{CargoFailed, Missing};
use target::{PLAYSTATION, PSP_EABI, Target};

/// Leaves a file alone if it would not change, so that nothing is linked again in vain.
fn update(path: PathBuf, bytes: &[u8]) -> Result<PathBuf> {
    if !fs::read(&path).is_ok_and(|old| old == bytes) {
        // A new file, as a running program may have the old one mapped.
        _ = fs::remove_file(&path);
        let written = fs::create_dir_all(path.with_file_name("")).and(fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(path)
}

/// The library's code as one object, which on bare metal has its own runtime routines.
fn compiled(target: &Target) -> Result<Vec<u8>> {
    let binutils = prelink::Binutils::find(target)?;
    let plain = cargo::static_library(target)?;
    let object = archive::own_object(&fs::read(&plain)?)?;
    match binutils {
        Some(binutils) => {
            folders::in_scratch(|work| binutils.prelink(target, &object, &plain, work))
        }
        None => Ok(object),
    }
}

fn clean_archive(target: &Target) -> Result<Vec<u8>> {
    let mut object = match () {
        () if target.is_xtensa() => xtensa::object(target)?,
        () if target.name == PLAYSTATION => playstation::object(target)?,
        () => compiled(target)?,
    };
    if target.is_console() || target.is_xtensa() {
        object = symbols::without_stack_note(object)?;
    }
    if target.name == PSP_EABI {
        object = psp::to_eabi(&object)?;
    }
    if target.is_cortex_m() {
        symbols::suit_every_float_abi(&mut object)?;
    }
    check::has_every_function(target, &object)?;
    check::stands_alone(target, &object)?;
    archive::write(target, &symbols::yield_classic_pair(object)?)
}

fn shared_library(target: &Target, out: &Path) -> Result<PathBuf> {
    let built = cargo::shared_library(target)?;
    let copy = |name| update(out.join(name), &fs::read(built.join(name))?);
    target.import_library_name().map(copy).transpose()?;
    copy(target.shared_name()?)
}

/// Takes a flag out of the arguments, and gives its value.
fn take_value(args: &mut Vec<String>, flag: &str) -> Option<String> {
    args.extract_if(.., |arg| arg.starts_with(flag)).last().map(|arg| arg[flag.len()..].into())
}

fn run() -> Result<PathBuf> {
    let mut names: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.is_empty()).collect();
    let shared = names.extract_if(.., |arg| arg == "--shared").count() > 0;
    let prefix = take_value(&mut names, "--install=");
    let libdir = take_value(&mut names, "--libdir=").unwrap_or("lib".into());
    if names.is_empty() {
        names.push(tool::rustc(&["--print", "host-tuple"])?);
    }
    let targets = names.iter().map(|name| Target::new(name)).collect::<Result<Vec<_>>>()?;
    ensure!(
        targets.len() == 1 || (!shared && targets.iter().all(Target::is_apple)),
        "give one target; only an archive for Apple's systems can hold several"
    );

    let _lock = folders::lock()?;
    let out = tool::variable("COINGAME_OUT")
        .map_or_else(|| folders::target_dir().join("dist").join(names.join("+")), PathBuf::from);
    let bytes = match &targets[..] {
        [target] if shared => return shared_library(target, &out),
        [target] => clean_archive(target)?,
        _ => archive::universal(&targets.iter().map(clean_archive).collect::<Result<Vec<_>>>()?)?,
    };
    if let Some(chip) = &targets[0].chip {
        eprintln!("coingame: this archive is for the {}; MCU=... picks another chip", chip.name);
    }
    if let Some(prefix) = prefix {
        install::tree(Path::new(&prefix), &libdir, &targets, &bytes)?;
    }
    update(out.join(targets[0].archive_name()), &bytes)
}

fn main() -> ExitCode {
    match run() {
        Ok(path) => {
            println!("{}", path.display());
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<CargoFailed>() => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("coingame: {error:#}");
            if error.is::<Missing>() { ExitCode::from(3) } else { ExitCode::FAILURE }
        }
    }
}
