//! Faster scores for the ends game on x86-64. Moves always come from the scan.
//!
//! Each kernel is written once, in safe code, against [`lanes::Lanes`]. `x86` supplies the
//! instruction sets, and the best one that the processor has is chosen at run time.

// Indices are loop counters below the length of their arrays. The link-time proof that nothing
// panics covers them.
#![allow(clippy::indexing_slicing, clippy::needless_range_loop)]

mod dp;
mod lanes;
mod long;
mod short;
mod sums;
#[cfg(test)]
mod tests;
mod tiny;
mod walker;
mod x86;

use lanes::Lanes;

use crate::Score;

trait Kernel {
    fn score<L: Lanes>(coins: &[i32]) -> Score;
}

#[inline]
fn best<K: Kernel>(coins: &[i32]) -> Option<Score> {
    x86::avx512::<K>(coins).or_else(|| x86::avx2::<K>(coins))
}

struct Ends;

impl Kernel for Ends {
    #[inline(always)]
    fn score<L: Lanes>(coins: &[i32]) -> Score {
        if let Some(score) = tiny::score(coins) {
            return score;
        }
        match coins.len() {
            0..=16 => short::score::<L, 1>(coins),
            17..=32 => short::score::<L, 2>(coins),
            33..=64 => short::score::<L, 4>(coins),
            65..=128 => short::score::<L, 8>(coins),
            _ => long::score::<L>(coins),
        }
    }
}

/// `None` if the processor has no vector path.
#[inline]
pub(crate) fn ends(coins: &[i32]) -> Option<Score> {
    best::<Ends>(coins)
}

/// By dynamic programming. `None` also if the row is too long for the kernel's buffers.
#[inline]
pub(crate) fn dp(coins: &[i32]) -> Option<Score> {
    if coins.len() <= dp::CAPACITY { best::<dp::Dp>(coins) } else { None }
}
