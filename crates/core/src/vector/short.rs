//! Short rows of ends, with no branch that depends on a coin.
//!
//! Give each coin the least alternating sum of any odd run between it and its end of the row. These
//! values form a valley: the row's blocks, with equal pairs among them that cancel. So the margin is
//! the largest value minus the next largest, and so on. `docs/algorithms.md` has the argument.

use super::lanes::{CHUNK, Lane, Lanes, Op};
use super::sums::{pairs, running};
use crate::Score;

/// The score of a row of eight coins up to `N` chunks, where `N` is a power of two.
#[inline(always)]
pub(super) fn score<L: Lanes, const N: usize>(coins: &[i32]) -> Score {
    L::run(
        #[inline(always)]
        || {
            let (total, valley) = valley::<L, N>(coins);
            let margin = alternating_sum(valley);
            // Padding is the greatest coin, so it is taken first, and cancels in pairs.
            let (padding, top) = (N * CHUNK - coins.len(), i64::from(L::Lane::TOP));
            let margin = if padding.is_multiple_of(2) { margin } else { top - margin };
            Score::from_margin(total - padding as i64 * top, margin)
        },
    )
}

/// The padded row's total, and the values of the first and of the second coins of its pairs.
#[inline(always)]
fn valley<L: Lanes, const N: usize>(coins: &[i32]) -> (i64, [[L; N]; 2]) {
    let [firsts, seconds] = pairs::<L, N>(coins);
    let (mut gains, mut total) = (firsts, L::splat(0));
    for i in 0..N {
        gains[i] = firsts[i] - seconds[i];
        total = total + firsts[i] + seconds[i];
    }
    // The row's alternating sum before each pair, between its coins, and after it.
    let after = running(gains, Op::Sum, false);
    let [mut before, mut odd] = [after; 2];
    for i in 0..N {
        (before[i], odd[i]) = (after[i] - gains[i], after[i] + seconds[i]);
    }

    // An odd run's sum is an odd prefix's minus an even prefix's, whichever comes first.
    let (low_left, high_left) = (running(odd, Op::Min, false), running(before, Op::Max, false));
    let (low_right, high_right) = (running(odd, Op::Min, true), running(after, Op::Max, true));
    let mut valley = [after; 2];
    for i in 0..N {
        // Coins before the highest even sum look left, and the others right.
        let low = high_right[i].if_above(high_left[i], low_left[i], low_right[i]);
        valley[0][i] = low - high_left[i].min(high_right[i].max(before[i]));
        valley[1][i] = low - high_right[i].min(high_left[i].max(after[i]));
    }
    (total.reduce(Op::Sum), valley)
}

/// The largest value of a valley, minus the next largest, and so on.
///
/// This is a bitonic merge. Each round orders the values whose places differ in one bit, from the
/// highest bit down: the lane's three, the vector's, and last the one for first or second coin.
#[inline(always)]
fn alternating_sum<L: Lanes, const N: usize>([mut a, mut b]: [[L; N]; 2]) -> i64 {
    for _ in 0..3 {
        for i in 0..N {
            (a[i], b[i]) = ordered(interleaved(a[i], b[i]));
        }
    }
    // Written out, as the compiler does not always unroll a loop of rounds.
    const { assert!(N <= 8) };
    let a = across(across(across(a, N / 2), N / 4), N / 8);
    let b = across(across(across(b, N / 2), N / 4), N / 8);
    let mut sum = L::splat(0);
    for i in 0..N {
        let (larger, smaller) = ordered(interleaved(a[i], b[i]));
        sum = sum + (larger - smaller);
    }
    sum.reduce(Op::Sum)
}

/// Orders the vectors that are `gap` apart; a gap of 0 does nothing.
#[inline(always)]
fn across<L: Lanes, const N: usize>(values: [L; N], gap: usize) -> [L; N] {
    let mut out = values;
    for i in 0..N {
        let partner = values[(i ^ gap) % N];
        out[i] = if i & gap == 0 { values[i].max(partner) } else { values[i].min(partner) };
    }
    out
}

/// Brings lanes that were four apart face to face, and the next bit of the lane number to the top.
#[inline(always)]
fn interleaved<L: Lanes>(a: L, b: L) -> (L, L) {
    (a.shuffle(b, [0, 8, 1, 9, 2, 10, 3, 11]), a.shuffle(b, [4, 12, 5, 13, 6, 14, 7, 15]))
}

#[inline(always)]
fn ordered<L: Lanes>((a, b): (L, L)) -> (L, L) {
    (a.max(b), a.min(b))
}
