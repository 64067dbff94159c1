//! Faster scores for the ends game on 64-bit processors. Moves always come from the scan.
//!
//! Each kernel is written once, in safe code, against [`lanes::Lanes`], and knows of no processor.
//! A *path* is a pair of lanes: wide ones for any coins, and narrow ones for small coins.

// Indices are loop counters below the length of their arrays. The link-time proof that nothing
// panics covers them.
#![allow(clippy::indexing_slicing, clippy::needless_range_loop)]

#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "x86/mod.rs")]
mod arch;
mod array;
mod dp;
mod ends;
mod lanes;
mod long;
mod short;
mod sums;
#[cfg(test)]
mod tests;
mod tiny;
mod walker;

use array::Array;
use lanes::Kernel;

use crate::Score;

/// Small cores and firmware keep to the scan, whose merit is its size.
const SCAN_ONLY: bool = usize::BITS < 64 || cfg!(any(target_os = "none", feature = "max-scan"));

#[inline]
fn portable<K: Kernel>(coins: &[i32]) -> Score {
    K::by_width::<Array<i64>, Array<i32>>(coins)
}

#[inline]
fn best<K: Kernel>(coins: &[i32]) -> Score {
    let vector = if cfg!(feature = "max-portable") { None } else { arch::best::<K>(coins) };
    vector.unwrap_or_else(|| portable::<K>(coins))
}

/// `None` where the scan is to be used.
#[inline]
pub(crate) fn ends(coins: &[i32]) -> Option<Score> {
    (!SCAN_ONLY).then(|| tiny::score(coins).unwrap_or_else(|| best::<ends::Ends>(coins)))
}

/// By dynamic programming. `None` also if the row is too long for the kernel's buffers.
#[inline]
pub(crate) fn dp(coins: &[i32]) -> Option<Score> {
    (!SCAN_ONLY && coins.len() <= dp::CAPACITY).then(|| best::<dp::Dp>(coins))
}
