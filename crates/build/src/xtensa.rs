//! Builds the object for Espressif's Xtensa chips, with stock Rust.
//!
//! Rust has LLVM's code generator for them, but refuses its own Xtensa targets, as their data layout
//! is not LLVM's. So the target is described here. And the object that LLVM writes has its literals
//! in the wrong sections, so the library is taken as assembly, and assembled.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::failure::Missing;
use crate::target::Target;
use crate::{cargo, folders, symbols, tool, update};

/// Rust has no name for this target.
pub const ESP8266: &str = "xtensa-esp8266-none-elf";

const WHICH_RUST: &str = "Rust 1.95 can build for Xtensa. Install it with\n    \
    rustup toolchain install 1.95.0 --component rust-src\nand set RUSTUP_TOOLCHAIN=1.95.0";

struct Family {
    name: &'static str,
    cpu: &'static str,
    features: &'static str,
    /// The SDKs' assemblers, and last of all Debian's.
    assemblers: &'static [&'static str],
    debian_package: &'static str,
}

/// These are features that the ESP32, S2 and S3 all have. LLVM's own `esp32` has more, and fails on floats.
const ESP32_FAMILY: Family = Family {
    name: "esp32",
    cpu: "generic",
    features: "+windowed,+density,+mul32,+minmax,+sext,+nsa",
    assemblers: &[
        "xtensa-esp32-elf-as",
        "xtensa-esp32s2-elf-as",
        "xtensa-esp32s3-elf-as",
        "clang-22",
    ],
    debian_package: "clang-22",
};

const ESP8266_FAMILY: Family = Family {
    name: "esp8266",
    cpu: "esp8266",
    features: "",
    assemblers: &["xtensa-lx106-elf-as"],
    debian_package: "binutils-xtensa-lx106",
};

impl Family {
    /// By default, LLVM would refer to `abort` at places that it has shown no call can reach.
    fn description(&self) -> String {
        let Self { cpu, features, .. } = self;
        format!(
            r#"{{
                "arch": "xtensa", "llvm-target": "xtensa-none-elf", "cpu": "{cpu}", "features": "{features}",
                "data-layout": "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32", "target-pointer-width": 32,
                "max-atomic-width": 0, "atomic-cas": false, "relocation-model": "static",
                "panic-strategy": "abort", "trap-unreachable": false, "emit-debug-gdb-scripts": false
            }}"#
        )
    }

    fn assembler(&self) -> Result<Command> {
        let (named, found) = (tool::variable("COINGAME_AS"), tool::variable("COINGAME_FOUND_AS"));
        let programs = match &named {
            Some(named) => vec![named.as_str()],
            None => found.as_deref().into_iter().chain(self.assemblers.iter().copied()).collect(),
        };
        let program = programs.iter().find(|program| tool::exists(program)).ok_or_else(|| {
            Missing(format!(
                "{} is missing. Put your SDK's tools on the PATH, name an assembler in COINGAME_AS, \
                 or install one (on Debian: apt-get install {})",
                programs[0], self.debian_package
            ))
        })?;
        let mut assembler = Command::new(program);
        if tool::output(Command::new(program).arg("--version"))?.contains("clang") {
            assembler.args(["--target=xtensa-none-elf", &format!("-mcpu={}", self.name), "-c"]);
        }
        Ok(assembler)
    }

    fn assembly(&self, target: &Target) -> Result<String> {
        let version = tool::rustc(&["--version"])?;
        let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        ensure!(minor >= Some(95), Missing(format!("{version} is too old. {WHICH_RUST}")));

        let file = folders::work_dir().join(format!("coingame-{}.json", self.name));
        let description = update(std::path::absolute(file)?, self.description().as_bytes())?;
        cargo::assembly(target, description.as_os_str(), &["-Zjson-target-spec"])
    }
}

/// The library's object. It leaves `memcpy`, `memset` and `__muldi3` to the chips' ROM.
pub fn object(target: &Target) -> Result<Vec<u8>> {
    let family = if target.name == ESP8266 { ESP8266_FAMILY } else { ESP32_FAMILY };
    let object = tool::translate(family.assembler()?, "coingame.s", &family.assembly(target)?)?;
    // Literals are loaded as whole words, but Clang does not align their sections.
    symbols::word_aligned(&object, ".literal")
}

/// The ESP8266's Arduino core puts code in flash if its object has such a name, and otherwise in the
/// little instruction RAM that is left.
pub const MEMBER_ENDING: &str = ".c.o";
