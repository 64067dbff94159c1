//! What is being built, and what follows from the target's name.

use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::failure::Missing;
use crate::{tool, xtensa};

/// A target that is ours and not Rust's: the PSP, in the calling convention of its SDK.
pub const PSP_EABI: &str = "mipsel-sony-psp-eabi";
pub const PLAYSTATION: &str = "mipsel-sony-psx";

pub struct Target {
    pub name: String,
    /// Only for AVR, where code is built for one chip.
    pub chip: Option<Chip>,
    pub has_trays: bool,
}

pub struct Chip {
    pub name: String,
    /// The chips with the same instructions, as the linker calls them: `avr5`, say.
    pub family: String,
    /// The same as a number, which is `__AVR_ARCH__` in C.
    pub family_number: u32,
}

impl Chip {
    fn chosen() -> Result<Self> {
        let name = tool::setting("AVR_MCU").unwrap_or("atmega328p".into());
        let advice = "avr-gcc is missing (on Debian: apt-get install gcc-avr)";
        ensure!(tool::exists("avr-gcc"), Missing(advice.into()));
        let avr_gcc = |args: &[&str]| {
            let run = Command::new("avr-gcc").arg(format!("-mmcu={name}")).args(args).output()?;
            anyhow::Ok(String::from_utf8(run.stdout)?)
        };
        let family_number = avr_gcc(&["-E", "-dM", "-xc", "-"])?
            .lines()
            .find_map(|line| line.strip_prefix("#define __AVR_ARCH__ ")?.parse().ok())
            .with_context(|| {
                format!("avr-gcc knows no chip '{name}'; name it as -mmcu does: atmega2560, say")
            })?;
        let family = match family_number {
            100 => "avrtiny".into(),
            101.. => format!("avrxmega{}", family_number - 100),
            _ => format!("avr{family_number}"),
        };
        Ok(Self { name, family, family_number })
    }
}

impl Target {
    pub fn new(name: &str) -> Result<Self> {
        ensure!(
            tool::rustc(&["--print", "target-list"])?.lines().any(|known| known == name)
                || [PSP_EABI, xtensa::ESP8266].contains(&name),
            "{name} is not a Rust target; 'rustc --print target-list' names them"
        );
        let chip = (name == "avr-none").then(Chip::chosen).transpose()?;
        let trays = tool::variable("COINGAME_TRAYS").unwrap_or("1".into());
        let has_trays = match trays.to_lowercase().as_str() {
            "1" | "on" | "yes" => true,
            "0" | "off" | "no" => false,
            other => bail!("TRAYS is 1 or 0, not '{other}'"),
        };
        Ok(Self { name: name.into(), chip, has_trays })
    }

    pub fn for_rust(&self) -> &str {
        if self.name == PSP_EABI { "mipsel-sony-psp" } else { &self.name }
    }

    pub fn is_cortex_m(&self) -> bool {
        self.name.starts_with("thumb") && ["m-none-", "8m."].iter().any(|m| self.name.contains(m))
    }

    /// Whether there is no operating system, and so no C runtime to rely on.
    pub fn is_bare(&self) -> bool {
        self.name.split('-').any(|part| part == "none")
    }

    /// A console's SDK has a C runtime, but as little room as bare metal.
    pub fn is_console(&self) -> bool {
        self.name.contains("-sony-") || self.name.contains("-nintendo-")
    }

    pub fn is_xtensa(&self) -> bool {
        self.name.starts_with("xtensa-")
    }

    pub fn is_apple(&self) -> bool {
        self.name.contains("-apple-")
    }

    pub fn is_windows(&self) -> bool {
        self.name.contains("-windows-")
    }

    pub fn is_msvc(&self) -> bool {
        self.name.ends_with("-msvc") || self.name.ends_with("-uefi")
    }

    pub fn is_wasm(&self) -> bool {
        self.name.starts_with("wasm")
    }

    pub fn is_elf(&self) -> bool {
        !(self.is_apple() || self.is_windows() || self.is_msvc() || self.is_wasm())
    }

    pub fn is_16_bit(&self) -> bool {
        self.name.starts_with("avr") || self.name.starts_with("msp430")
    }

    pub fn has_atomics(&self) -> bool {
        !(self.name.contains("v4t-none-") || self.name.contains("v5te-none-") || self.is_xtensa())
    }

    /// What all code for this target must be compiled with.
    pub fn rustflags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        if let Some(chip) = &self.chip {
            flags.push(format!("-Ctarget-cpu={}", chip.name));
        }
        if self.name.starts_with("mipsel-sony-") {
            // The SDKs reach small globals through $gp. With abicalls LLVM would overwrite it, and
            // with gpopt rely on it. Rust passes the feature on, but warns that it does not know it.
            let leave_gp = ["-Ctarget-feature=+noabicalls", "-Cllvm-args=-mgpopt=0", "-Awarnings"];
            flags.extend(leave_gp.map(String::from));
        }
        if self.name == PLAYSTATION {
            // LLVM moves loads into branches' delay slots and then uses the value at once, which is
            // too soon for the PlayStation's processor. `playstation::spaced` relies on this too.
            flags.push("-Cllvm-args=--disable-mips-delay-filler".into());
        }
        flags
    }

    pub fn archive_name(&self) -> &'static str {
        if self.is_msvc() { "coingame.lib" } else { "libcoingame.a" }
    }

    pub fn shared_name(&self) -> Result<&'static str> {
        Ok(match () {
            () if self.is_wasm() => "coingame.wasm",
            () if self.is_bare() => bail!("{} has no shared libraries; use make lib", self.name),
            () if self.is_apple() => "libcoingame.dylib",
            () if self.is_windows() => "coingame.dll",
            () => "libcoingame.so",
        })
    }

    /// What a Windows program links, to use the DLL.
    pub fn import_library_name(&self) -> Option<&'static str> {
        let name = if self.is_msvc() { "coingame.dll.lib" } else { "libcoingame.dll.a" };
        self.is_windows().then_some(name)
    }
}
