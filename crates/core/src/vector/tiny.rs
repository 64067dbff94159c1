//! Rows of ends too short to repay filling a vector: the DP, unrolled into registers.

use crate::{Score, row};

/// `None` if the row has more than eight coins.
#[inline]
pub(super) fn score(coins: &[i32]) -> Option<Score> {
    match coins.len() {
        0 => Some(Score::default()),
        1 => coins.first_chunk().map(unrolled::<1>),
        2 => coins.first_chunk().map(unrolled::<2>),
        3 => coins.first_chunk().map(unrolled::<3>),
        4 => coins.first_chunk().map(unrolled::<4>),
        5 => coins.first_chunk().map(unrolled::<5>),
        6 => coins.first_chunk().map(unrolled::<6>),
        7 => coins.first_chunk().map(unrolled::<7>),
        8 => coins.first_chunk().map(unrolled::<8>),
        _ => None,
    }
}

#[inline(never)]
fn unrolled<const N: usize>(row: &[i32; N]) -> Score {
    let coins = row.map(i64::from);
    let mut margins = coins;
    for gap in 1..N {
        // A fixed count with a test inside unrolls more surely than a shrinking one.
        for i in 0..N {
            if i + gap < N {
                margins[i] = (coins[i] - margins[i + 1]).max(coins[i + gap] - margins[i]);
            }
        }
    }
    Score::from_margin(row::total(row), margins[0])
}
