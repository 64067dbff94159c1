//! Refuses an object that a C program could not link.

use std::fs;

use anyhow::{Result, bail, ensure};
use object::{File, Object, ObjectSymbol};
use wasmparser::{Parser, Payload};

use crate::folders::checkout;
use crate::symbols::{CLASSIC_PAIR, c_name, globals};
use crate::target::Target;

pub const LIKELY_CAUSE: &str = "The likely cause is a flag that changes link-time optimisation or \
    adds instrumentation, in RUSTFLAGS, in CARGO_ENCODED_RUSTFLAGS or in the rustflags of a Cargo config";

const FROM_THE_C_LIBRARY: [&str; 8] =
    ["memcpy", "memmove", "memset", "memset_pattern16", "memcmp", "bcmp", "bzero", "abort"];

/// C reserves names like `__aeabi_memclr` and `.TOC.` for its compiler and linker, but Rust's own
/// names and those of LLVM's instruments look the same.
fn is_from_the_c_runtime(name: &str) -> bool {
    let foreign = ["_ZN", "_R", "__rust", "__llvm", "__sanitizer", "__asan", "__msan", "__tsan"];
    FROM_THE_C_LIBRARY.contains(&name)
        || (name.starts_with(['_', '.']) && !foreign.iter().any(|start| name.starts_with(start)))
}

/// The symbols that an object needs from others.
fn needs<'a>(target: &Target, object: &'a [u8]) -> Result<Vec<&'a str>> {
    let mut names = Vec::new();
    if target.is_wasm() {
        for payload in Parser::new(0).parse_all(object) {
            let Payload::ImportSection(imports) = payload? else { continue };
            for import in imports.into_imports() {
                names.push(import?.name);
            }
        }
        return Ok(names);
    }
    let underscored = target.is_apple() || (target.is_windows() && target.name.starts_with('i'));
    for symbol in File::parse(object)?.symbols().filter(|s| s.is_undefined() && s.is_global()) {
        names.push(if underscored { c_name(symbol.name()?) } else { symbol.name()? });
    }
    Ok(names)
}

pub fn stands_alone(target: &Target, object: &[u8]) -> Result<()> {
    match needs(target, object)?.into_iter().find(|name| !is_from_the_c_runtime(name)) {
        Some(name) => {
            bail!("the archive would need {name}, which no C runtime has. {LIKELY_CAUSE}")
        }
        None => Ok(()),
    }
}

/// The function that a line of the header declares, if any. Only a declaration starts with a type.
fn declared(line: &str) -> Option<&str> {
    let (before, _) = line.split_once('(').filter(|_| line.starts_with(char::is_lowercase))?;
    before.rsplit([' ', '*']).next()
}

pub fn has_every_function(target: &Target, object: &[u8]) -> Result<()> {
    let header = fs::read_to_string(checkout().join("include/coingame.h"))?;
    let defined = Vec::from_iter(globals(object).into_iter().map(c_name));
    for name in header.lines().filter_map(declared) {
        let is_left_out = (name.contains("tray") && !target.has_trays)
            || (CLASSIC_PAIR.contains(&name) && target.is_16_bit());
        ensure!(
            is_left_out || defined.contains(&name),
            "the archive would lack {name}, which include/coingame.h declares"
        );
    }
    Ok(())
}
