//! Functions on each side of the limit, to show that `stack_arguments.py` tells them apart.
#![no_std]

use core::hint::black_box;

#[unsafe(no_mangle)]
pub extern "C" fn fits(a: u64, b: u64, c: u16) -> u64 {
    black_box([a; 12])[black_box(11) % 12] ^ b ^ u64::from(c)
}

#[unsafe(no_mangle)]
pub extern "C" fn spills(a: u64, b: u64, c: u32) -> u64 {
    a ^ b ^ u64::from(c)
}

#[unsafe(no_mangle)]
pub extern "C" fn spills_past_a_large_frame(a: u64, b: u64, c: u32) -> u64 {
    black_box([a; 40])[black_box(39) % 40] ^ b ^ u64::from(c)
}
