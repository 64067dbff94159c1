//! Has Cargo compile the FFI crate.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::failure::{CargoFailed, Missing};
use crate::folders::{checkout, work_dir};
use crate::target::Target;
use crate::tool::{self, variable};

/// What parts the flags in `CARGO_ENCODED_RUSTFLAGS`.
const SEPARATOR: &str = "\x1f";

fn has_core(target: &Target) -> Result<bool> {
    let rustflags = target.rustflags();
    let mut query = vec!["--print", "target-libdir", "--target", target.for_rust()];
    query.extend(rustflags.iter().map(String::as_str));
    let mut libraries = fs::read_dir(tool::rustc(&query)?).into_iter().flatten().flatten();
    Ok(libraries.any(|file| file.file_name().to_string_lossy().starts_with("libcore-")))
}

/// Has Cargo build `core` from source, for a target that Rust has none ready-made for.
fn build_core_too(cargo: &mut Command, target: &Target) -> Result<()> {
    let sysroot = PathBuf::from(tool::rustc(&["--print", "sysroot"])?);
    if sysroot.join("lib/rustlib/src/rust/library/core").is_dir() {
        // The variable lets a stable toolchain take the flag.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        return Ok(());
    }
    let name = &target.name;
    let advice = match Command::new("rustup").args(["target", "list"]).output() {
        Ok(list) if String::from_utf8_lossy(&list.stdout).split_whitespace().any(|t| t == name) => {
            format!("Install it with\n    rustup target add {name}")
        }
        Ok(_) => "Install its source with\n    rustup component add rust-src".into(),
        Err(_) => "Install your Rust's package for that target, or its rust-src".into(),
    };
    bail!(Missing(format!("Rust has no core library for {name}. {advice}")))
}

fn features(target: &Target) -> String {
    let mut features = variable("COINGAME_FEATURES").unwrap_or_default();
    if !target.has_atomics() {
        features += " no-atomics";
    }
    if target.is_console() {
        features += " max-scan";
    }
    if target.has_trays {
        features += " trays";
    }
    features
}

/// The flags that the environment gives, if any. Even an empty list outranks a Cargo config's.
fn users_rustflags() -> Option<Vec<String>> {
    // Our callers put CARGO_ENCODED_RUSTFLAGS here, as they set that one to build this program.
    let encoded = env::var("COINGAME_ENCODED_RUSTFLAGS").map(|flags| (flags, SEPARATOR));
    let (flags, separator) = encoded.or(env::var("RUSTFLAGS").map(|flags| (flags, " "))).ok()?;
    let flags = flags.split(separator).map(str::trim).filter(|flag| !flag.is_empty());
    Some(flags.map(String::from).collect())
}

/// Holds the settings that make the library one object with no need of Rust's runtime. Profiles in
/// the environment or in a Cargo config outrank `Cargo.toml`, and rustflags outrank any profile.
fn hold_settings(cargo: &mut Command, profile: &str, target: &Target) {
    for setting in ["lto='fat'", "codegen-units=1", "panic='abort'"] {
        cargo.arg("--config").arg(format!("profile.{profile}.{setting}"));
    }
    let (users, targets) = (users_rustflags(), target.rustflags());
    // A config's rustflags are lost if this variable is set, so it is set only where it has to be.
    if users.is_none() && targets.is_empty() {
        cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
        return;
    }
    // Of two flags, the later counts.
    let held = ["-Clto=fat", "-Cembed-bitcode=yes", "-Ccodegen-units=1", "-Cpanic=abort"];
    let flags = [users.unwrap_or_default(), targets, held.map(String::from).into()].concat();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join(SEPARATOR));
}

fn profile(target: &Target, crate_type: &str) -> &'static str {
    let is_device = target.is_bare() || target.is_console() || target.is_xtensa();
    // A WebAssembly module is sent over a network.
    if is_device || (target.is_wasm() && crate_type == "cdylib") { "device" } else { "release" }
}

/// The command that compiles the library. `for_rust` is a target's name, or a file that describes one.
fn command(target: &Target, for_rust: &OsStr, crate_type: &str) -> Result<Command> {
    let profile = profile(target, crate_type);
    let mut cargo = Command::new(variable("CARGO").as_deref().unwrap_or("cargo"));
    cargo.args(["rustc", "--locked", "--package", "coingame-ffi", "--crate-type", crate_type]);
    cargo.arg("--target").arg(for_rust).args(["--profile", profile]);
    cargo.args(["--no-default-features", "--features", &features(target)]);
    cargo.arg("--manifest-path").arg(checkout().join("Cargo.toml"));
    cargo.arg("--target-dir").arg(work_dir());
    // Cargo looks for its config from the current folder up, but `cargo vendor` has one put here.
    let config = checkout().join(".cargo/config.toml");
    if config.is_file() && !env::current_dir()?.starts_with(checkout()) {
        cargo.arg("--config").arg(config);
    }
    hold_settings(&mut cargo, profile, target);
    Ok(cargo)
}

/// What rustc prints.
fn run(cargo: &mut Command) -> Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run Cargo")?;
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout)?),
        Some(_) => bail!(CargoFailed),
        None => bail!("Cargo was stopped by {}", output.status),
    }
}

/// Returns the folder that has the result.
fn build(target: &Target, crate_type: &str, flags: &[String]) -> Result<PathBuf> {
    let mut cargo = command(target, target.for_rust().as_ref(), crate_type)?;
    if !has_core(target)? {
        build_core_too(&mut cargo, target)?;
    }
    run(cargo.arg("--").args(flags))?;
    Ok(work_dir().join(target.for_rust()).join(profile(target, crate_type)))
}

/// The path of Cargo's own archive.
pub fn static_library(target: &Target) -> Result<PathBuf> {
    // A Windows object records where it was built, and that path may hold the builder's name.
    let folders = [checkout(), std::path::absolute(work_dir())?];
    let unnamed = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Ok(build(target, "staticlib", &unnamed)?.join(target.archive_name()))
}

/// The library as assembly. It comes through a pipe, so it cannot be that of another build.
pub fn assembly(target: &Target, for_rust: &OsStr, flags: &[&str]) -> Result<String> {
    let mut cargo = command(target, for_rust, "staticlib")?;
    build_core_too(&mut cargo, target)?;
    // Cargo prints nothing for a crate that is fresh, so the crate reads a variable that always changes.
    cargo.env("COINGAME_BUILD_TIME", format!("{:?}", SystemTime::now()));
    run(cargo.args(flags).args(["--", "--emit=asm=-"]))
}

/// The folder that has the shared library.
pub fn shared_library(target: &Target) -> Result<PathBuf> {
    // The interface only ever grows, so the name that programs record needs no version.
    let name = target.shared_name()?;
    let flag = match () {
        () if target.is_apple() => Some(format!("-Clink-arg=-Wl,-install_name,@rpath/{name}")),
        () if target.is_elf() => Some(format!("-Clink-arg=-Wl,-soname,{name}")),
        () if target.is_wasm() => Some("-Cstrip=symbols".into()),
        () => None,
    };
    build(target, "cdylib", flag.as_slice())
}
