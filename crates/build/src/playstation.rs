//! Builds the PlayStation's object, with room for its multiplier.
//!
//! On MIPS I, the two instructions after `mflo` or `mfhi` must not write those registers, or an
//! interrupt can corrupt the value that was read. LLVM does not keep that rule, so the library is taken
//! as assembly and given `nop`s.

use anyhow::Result;

use crate::target::Target;
use crate::{cargo, tool};

const READERS: [&str; 2] = ["mflo", "mfhi"];
const WRITERS: [&str; 6] = ["mult", "multu", "div", "divu", "mtlo", "mthi"];
const DISTANCE: usize = 2;

/// A crate that is nothing but the assembly which follows, so that no assembler has to be installed.
const CRATE: &str = "#![feature(asm_experimental_arch, no_core, rustc_attrs)]
    #![no_core]
    #[rustc_builtin_macro]
    macro_rules! global_asm { () => {} }";

/// Branches need no following. Every delay slot holds a `nop`, so a branch is itself two instructions.
fn spaced(assembly: &str) -> String {
    let (mut spaced, mut owed) = (String::new(), 0);
    for line in assembly.lines() {
        // Labels are not indented, and directives start with a point.
        let operation = line.strip_prefix('\t').and_then(|line| line.split_whitespace().next());
        match operation.filter(|operation| operation.starts_with(char::is_alphabetic)) {
            Some(operation) if READERS.contains(&operation) => owed = DISTANCE,
            Some(operation) if WRITERS.contains(&operation) => {
                spaced += &"\tnop\n".repeat(owed);
                owed = 0;
            }
            Some(_) => owed = owed.saturating_sub(1),
            None => (),
        }
        spaced.extend([line, "\n"]);
    }
    spaced
}

pub fn object(target: &Target) -> Result<Vec<u8>> {
    let assembly = spaced(&cargo::assembly(target, target.for_rust().as_ref(), &[])?);
    // The target implies this directive, which may only stand at the top of a file.
    let assembly = assembly.replace("\t.module\tsoftfloat\n", "");
    let mut rustc = tool::rustc_command();
    rustc.env("RUSTC_BOOTSTRAP", "1").args(target.rustflags());
    rustc.args(["--target", target.for_rust(), "--crate-type=lib", "--emit=obj"]);
    let source = format!("{CRATE} global_asm!({assembly:?}, options(raw));");
    tool::translate(rustc, "coingame.rs", &source)
}
