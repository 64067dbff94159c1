//! On bare metal, gives the object private copies of the runtime routines that it calls.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use crate::failure::Missing;
use crate::target::{Chip, Target};
use crate::{symbols, tool};

/// The targets whose GNU binutils we know: how their names start, how the tools' names do, and the
/// Debian package.
const KNOWN: [(&str, &str, &str); 4] = [
    ("thumb", "arm-none-eabi-", "binutils-arm-none-eabi"),
    ("arm", "arm-none-eabi-", "binutils-arm-none-eabi"),
    ("riscv", "riscv64-unknown-elf-", "binutils-riscv64-unknown-elf"),
    ("avr", "avr-", "binutils-avr"),
];

/// Every value of `__AVR_ARCH__`.
const AVR_FAMILIES: [u32; 17] =
    [1, 2, 25, 3, 31, 35, 4, 5, 51, 6, 100, 102, 103, 104, 105, 106, 107];

pub struct Binutils {
    ld: String,
    objcopy: String,
}

impl Binutils {
    /// `None` if the target's C runtime has the routines. Naming a linker asks for the pre-link
    /// all the same.
    pub fn find(target: &Target) -> Result<Option<Self>> {
        let name = &target.name;
        if !target.is_elf() || !(target.is_bare() || tool::setting("LD").is_some()) {
            return Ok(None);
        }
        let known = KNOWN.iter().find(|(start, ..)| target.is_bare() && name.starts_with(start));
        let prefix = match known {
            Some(&(_, prefix, _)) => prefix.into(),
            None if *name == tool::rustc(&["--print", "host-tuple"])? => String::new(),
            None => name.replacen("-unknown", "", 1) + "-",
        };
        let find = |setting, usual| {
            let program = tool::setting(setting).unwrap_or(format!("{prefix}{usual}"));
            if tool::exists(&program) {
                return Ok(program);
            }
            let hint =
                known.map(|(.., package)| format!(" (on Debian: apt-get install {package})"));
            bail!(Missing(format!(
                "{program} is missing. Install GNU binutils for {name}{}, or name other tools, as \
                 in COINGAME_LD=ld.lld COINGAME_OBJCOPY=llvm-objcopy",
                hint.unwrap_or_default()
            )))
        };
        Ok(Some(Self { ld: real_linker(find("LD", "ld")?)?, objcopy: find("OBJCOPY", "objcopy")? }))
    }

    /// Links `object` with what it needs from Cargo's `archive`, and makes all of that private.
    pub fn prelink(
        &self,
        target: &Target,
        object: &[u8],
        archive: &Path,
        work: &Path,
    ) -> Result<Vec<u8>> {
        let (own, linked) = (work.join("own.o"), work.join("coingame.o"));
        fs::write(&own, object)?;
        let exports = symbols::globals(object).into_iter().filter(|name| name.starts_with("coin"));
        let exports: Vec<_> = exports.collect();

        let mut ld = Command::new(&self.ld);
        // LLVM's linker learns the machine from the first object, but GNU's has to be told.
        if !tool::output(Command::new(&self.ld).arg("--version"))?.contains("LLD") {
            let riscv32 = target.name.starts_with("riscv32").then_some("elf32lriscv");
            let emulation = target.chip.as_ref().map(|chip| &*chip.family).or(riscv32);
            ld.args(emulation.iter().flat_map(|emulation| ["-m", emulation]));
        }
        ld.args(["-r", "--gc-sections"]).args(exports.iter().flat_map(|name| ["-u", name]));
        tool::output(ld.arg(&own).arg(archive).arg("-o").arg(&linked))?;

        let mut objcopy = Command::new(&self.objcopy);
        objcopy.arg("--wildcard").args(exports.iter().flat_map(|name| ["-G", name]));
        // Nothing unwinds, and older linkers refuse a RISC-V extension that they cannot name. GNU ld
        // warns if only some objects have a stack note, and on bare metal GCC's have none.
        let mut unwanted = vec![".llvmbc", ".llvmcmd", ".ARM.ex*", ".riscv.attributes"];
        if target.is_bare() {
            unwanted.extend([".eh_frame", ".note.GNU-stack"]);
        }
        objcopy.args(unwanted.iter().flat_map(|section| ["-R", section]));
        // On AVR, asking for __do_copy_data is what gets constants copied to RAM.
        objcopy.args(["--strip-unneeded", "-K", "__do_copy_data"]);
        if let Some(chip) = &target.chip {
            objcopy.args(chip_warnings(chip, &work.join("warning.txt"))?);
        }
        tool::output(objcopy.arg(&linked))?;
        Ok(fs::read(&linked)?)
    }
}

/// Some toolchain files name the compiler as the linker. It knows the real one, which rejects this flag.
fn real_linker(program: String) -> Result<String> {
    let is_clang = tool::output(Command::new(&program).arg("--version"))?.contains("clang");
    let question = if is_clang { "-print-prog-name=ld.lld" } else { "-print-prog-name=ld" };
    let answer = Command::new(&program).arg(question).output()?;
    Ok(if answer.status.success() {
        String::from_utf8(answer.stdout)?.trim().into()
    } else {
        program
    })
}

/// The linker mixes most AVR families without a word. So the header mentions a symbol that names
/// the program's family, and these flags attach a warning to that of every family but ours.
fn chip_warnings(chip: &Chip, text: &Path) -> Result<Vec<String>> {
    let name = &chip.name;
    fs::write(text, format!("libcoingame.a is for the {name}; build it with MCU=<this chip>\0"))?;
    let others = AVR_FAMILIES.iter().filter(|&&family| family != chip.family_number);
    let flag = |n| format!("--add-section=.gnu.warning.coingame_on_avr{n}={}", text.display());
    Ok(others.map(flag).collect())
}
