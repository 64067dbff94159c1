//! The library's version, from Cargo's.

const fn number(digits: &str) -> u32 {
    match u32::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("Cargo gives the parts of a version as decimal numbers"),
    }
}

/// The library's version. It equals COINGAME_VERSION when header and library match.
#[unsafe(no_mangle)]
pub extern "C" fn coingame_version() -> u32 {
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 1_000
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}
