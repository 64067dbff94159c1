//! Runs other programs.

use std::fs;
use std::io::ErrorKind;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::folders::in_scratch;

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The user's `COINGAME_<name>`, or else what CMake found in the toolchain.
pub fn setting(name: &str) -> Option<String> {
    variable(&format!("COINGAME_{name}")).or_else(|| variable(&format!("COINGAME_FOUND_{name}")))
}

pub fn exists(program: &str) -> bool {
    let run = Command::new(program).arg("--version").output();
    !run.is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

/// What the command prints, if it succeeds. Its complaints go straight to the user.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn rustc_command() -> Command {
    Command::new(variable("RUSTC").as_deref().unwrap_or("rustc"))
}

pub fn rustc(args: &[&str]) -> Result<String> {
    output(rustc_command().args(args))
}

/// Has a compiler or an assembler make an object of `source`, which it gets as a file called `name`.
pub fn translate(mut program: Command, name: &str, source: &str) -> Result<Vec<u8>> {
    in_scratch(|folder| {
        let (file, object) = (folder.join(name), folder.join("coingame.o"));
        fs::write(&file, source)?;
        output(program.arg(file).arg("-o").arg(&object))?;
        Ok(fs::read(object)?)
    })
}
