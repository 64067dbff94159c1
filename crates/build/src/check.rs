//! Refuses an object that a C program could not link.

use anyhow::{Result, bail};
use object::{File, Object, ObjectSymbol};
use wasmparser::{Parser, Payload};

use crate::symbols::c_name;
use crate::target::Target;

pub const LIKELY_CAUSE: &str = "The likely cause is a flag that changes link-time optimisation or \
    adds instrumentation, in RUSTFLAGS or in the rustflags of a Cargo config";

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
