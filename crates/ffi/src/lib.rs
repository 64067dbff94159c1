//! The C interface of coingame. It checks pointers and converts types; the logic is in the core.
//!
//! The comments on public items become `include/coingame.h`, so they speak in C's terms.
//!
//! # Safety
//! Every export has the same contract, which the top of the header states: a pointer is NULL, or
//! aligned and valid for its type and length, and an output overlaps nothing else that is passed.
//! A state that is read is zeroed, or was set up by this library, or is a copy of such a state.

// Tests and debug builds unwind, which needs std.
#![cfg_attr(panic = "abort", no_std)]
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

// The header follows the order of the modules, and blank lines keep rustfmt from sorting them.
mod status;
mod types;
mod version;

mod solve;

mod state;

#[cfg(feature = "trays")]
mod tray;

mod opponent;

mod deal;

mod puzzle;

mod ends;

#[cfg(any(target_pointer_width = "32", target_pointer_width = "64"))]
mod classic;

/// cbindgen:ignore
#[cfg(panic = "abort")]
mod panic;
mod pointers;

// The build tool changes this variable when it needs Cargo to compile the crate again.
const _: Option<&str> = option_env!("COINGAME_BUILD_TIME");
