//! The one-row DP, eight cells and two moves at a time.

use heapless::Vec;

use super::lanes::{Kernel, Lanes};
use crate::{Score, row};

pub(super) const CAPACITY: usize = 256;

pub(super) struct Dp;

impl Kernel for Dp {
    #[inline(always)]
    fn score<L: Lanes>(coins: &[i32]) -> Score {
        let first = L::run(
            #[inline(always)]
            || first_total::<L>(coins),
        );
        Score { first, second: row::total(coins) - first }
    }
}

#[inline(always)]
fn first_total<L: Lanes>(coins: &[i32]) -> i64 {
    // Lanes past the end of the row compute nonsense from the padding, but no true cell reads them.
    let mut padded = [L::Lane::from(0); CAPACITY + 16];
    for (padded, &coin) in padded.iter_mut().zip(coins) {
        *padded = coin.into();
    }
    // Cell `i` is the mover's total on the `len` coins from `i`.
    let zero = L::splat(0);
    let mut cells = Vec::<L, { CAPACITY / 8 + 1 }>::new();
    _ = cells.resize(coins.len() / 8 + 1, zero);

    for len in (2 - coins.len() % 2..=coins.len()).step_by(2) {
        // The round reads two cells past the last one that it needs to write.
        cells.truncate((coins.len() - len + 2) / 8 + 1);
        let rights = padded.get(len - 1..).unwrap_or_default().as_chunks().0;
        let ends = padded.as_chunks().0.iter().zip(rights);
        let (mut next, mut next_kept) = (zero, zero);
        for (cell, (&left, &right)) in cells.iter_mut().zip(ends).rev() {
            // What the opponent's reply leaves the mover, who has taken the right coin.
            let kept = cell.min(cell.shift(1, true, next));
            let best = (L::new(left) + kept.shift(1, true, next_kept)).max(L::new(right) + kept);
            (next, next_kept) = (core::mem::replace(cell, best), kept);
        }
    }
    cells.first().map_or(0, |cell| cell.first())
}
