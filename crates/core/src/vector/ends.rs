//! Picks the kernel for a row of ends by its length.

use super::array::Array;
use super::lanes::{Kernel, Lanes};
use super::{long, short};
use crate::Score;

pub(super) struct Ends;

impl Kernel for Ends {
    const GAINS_WITHOUT_VECTORS: bool = false;

    #[inline(always)]
    fn score<L: Lanes>(coins: &[i32]) -> Score {
        match coins.len() {
            // Without vectors, a walk is the faster on fewer than 12 coins.
            len @ 8..=16 if L::HAS_VECTORS || len >= 12 => short::score::<L, 1>(coins),
            17..=32 if L::SHORT >= 32 => short::score::<L, 2>(coins),
            33..=64 if L::SHORT >= 64 => short::score::<L, 4>(coins),
            65..=128 if L::SHORT >= 128 => short::score::<L, 8>(coins),
            // Such a row's walks are too short to repay filling a vector.
            ..384 => long::score::<Array<i64>>(coins),
            _ => long::score::<L>(coins),
        }
    }
}
