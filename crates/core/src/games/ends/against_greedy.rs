//! Best play against a greedy opponent, by dynamic programming.

use crate::moves::Take;

/// The first player's total and best first take, when the second always takes the larger end, and
/// the left one on a tie. `totals` has a cell a coin.
pub(crate) fn solve(coins: &[i32], totals: &mut [i64]) -> (i64, Take) {
    let (mut total, mut take) = (0, 0);
    totals.fill(0);
    for last in 0..coins.len() {
        let firsts_turn = !(coins.len() - last).is_multiple_of(2);
        // Cell `i` goes from the first player's total on the sub-row that ends before `i + last` to
        // that on the one that ends on it. From the back, so that `inner` is the next cell's old value.
        let mut inner = totals.get(coins.len() - last).copied().unwrap_or(0);
        let ends = coins.iter().zip(coins.get(last..).unwrap_or_default());
        for (cell, (&left, &right)) in totals.iter_mut().zip(ends).rev() {
            let (by_left, by_right) = (i64::from(left) + inner, i64::from(right) + *cell);
            (total, take) = match firsts_turn {
                true => (by_left.max(by_right), (by_right > by_left).into()),
                false => (if left >= right { inner } else { *cell }, 0),
            };
            inner = core::mem::replace(cell, total);
        }
    }
    (total, take)
}
