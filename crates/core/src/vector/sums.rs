//! Running sums, minima and maxima across a short row.
//!
//! The row is `N` chunks long, with `N` a power of two. Each lane holds `N` pairs in a row: pair
//! `lane * N + i` is in vector `i`. So a running total is mostly plain arithmetic between vectors,
//! and crosses lanes just once.

use super::lanes::{CHUNK, Lane, Lanes, Op};

/// The first and the second coins of the pairs, padded with the greatest coin.
#[inline(always)]
pub(super) fn pairs<L: Lanes, const N: usize>(coins: &[i32]) -> [[L; N]; 2] {
    let mut pairs = [L::Pairs::splat(0); N];
    for i in 0..N {
        pairs[i] = L::load(coins, i * CHUNK, L::Lane::TOP);
    }
    for _ in 0..N.ilog2() {
        let dealt = pairs;
        for i in 0..N / 2 {
            pairs[i] = dealt[2 * i].shuffle(dealt[2 * i + 1], [0, 2, 4, 6, 8, 10, 12, 14]);
            pairs[N / 2 + i] = dealt[2 * i].shuffle(dealt[2 * i + 1], [1, 3, 5, 7, 9, 11, 13, 15]);
        }
    }
    let [mut firsts, mut seconds] = [[L::splat(0); N]; 2];
    for i in 0..N {
        [firsts[i], seconds[i]] = L::unpack(pairs[i]);
    }
    [firsts, seconds]
}

/// Each value combined with all before it, or with all after it if going `back`.
#[inline(always)]
pub(super) fn running<L: Lanes, const N: usize>(mut values: [L; N], op: Op, back: bool) -> [L; N] {
    let at = |step: usize| if back { N - 1 - step } else { step };
    for step in 1..N {
        values[at(step)] = op.apply(values[at(step)], values[at(step - 1)]);
    }
    let lanes = values[at(N - 1)].running(op, back);
    let earlier_lanes = lanes.shift(1, back, op.identity());
    for step in 0..N - 1 {
        values[at(step)] = op.apply(values[at(step)], earlier_lanes);
    }
    values[at(N - 1)] = lanes;
    values
}
