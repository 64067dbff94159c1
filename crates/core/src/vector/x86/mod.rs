//! [`Lanes`](super::lanes::Lanes) in AVX2 and in AVX-512: all of the core's `unsafe` is here.
//!
//! # Safety
//! An intrinsic needs a processor that has it. The lanes' types are private to this module, and leave
//! it only as the parameters of a [`Kernel`], after the processor has been checked.

#![allow(unsafe_code)]

/// Defines always-inlined methods whose bodies need nothing but the instruction set.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the processor has been checked, and a register is plain bytes of the size
            // that `transmute` checks.
            unsafe { $body }
        }
    )*};
}

/// Defines `run` and `prefetch`.
macro_rules! instruction_set {
    ($feature:literal) => {
        #[inline(always)]
        fn run<T>(kernel: impl FnOnce() -> T) -> T {
            #[target_feature(enable = $feature)]
            #[inline(never)]
            fn run<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: the processor has been checked.
            unsafe { run(kernel) }
        }

        #[inline(always)]
        fn prefetch(coins: &[i32], ahead: isize) {
            // SAFETY: a prefetch never faults.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(coins.as_ptr().wrapping_offset(ahead).cast()) }
        }
    };
}

mod avx2;
mod avx512;

use super::lanes::Kernel;
use crate::Score;

cpufeatures::new!(has_avx2, "avx2");
cpufeatures::new!(has_avx512, "avx512f");

#[inline]
fn avx2<K: Kernel>(coins: &[i32]) -> Option<Score> {
    has_avx2::get().then(|| K::by_width::<avx2::Wide, avx2::Narrow>(coins))
}

#[inline]
fn avx512<K: Kernel>(coins: &[i32]) -> Option<Score> {
    (has_avx512::get() && has_avx2::get())
        .then(|| K::by_length::<avx512::Wide, avx2::Narrow>(coins))
}

/// Runs a kernel on the best path that the processor has, if it has any.
#[inline]
pub(super) fn best<K: Kernel>(coins: &[i32]) -> Option<Score> {
    let widest = if cfg!(feature = "max-avx2") { None } else { avx512::<K>(coins) };
    widest.or_else(|| avx2::<K>(coins))
}

#[cfg(test)]
pub(super) fn paths<K: Kernel>() -> [super::tests::Path; 2] {
    extern crate std;
    use std::is_x86_feature_detected as has;
    [("AVX2", has!("avx2"), avx2::<K>), ("AVX-512", has!("avx512f"), avx512::<K>)]
}
