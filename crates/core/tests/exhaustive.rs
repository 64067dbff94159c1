//! Every short row over a small alphabet, judged by the reference player.

use crate::support::{every_row, front, judge::judge};
use coingame_core::Rules;

#[test]
fn ends_is_exact_on_every_short_row() {
    every_row(&[-2, -1, 0, 1, 3], 7).for_each(|coins| judge(Rules::Ends, &coins));
}

#[test]
fn ends_is_exact_on_every_longer_row_of_three_values() {
    every_row(&[-1, 0, 1], 10).for_each(|coins| judge(Rules::Ends, &coins));
}

#[test]
fn front_is_exact_on_every_short_row() {
    for max_take in [1, 2, 3, 4, 32] {
        every_row(&[-2, -1, 0, 3], 7).for_each(|coins| judge(front(max_take), &coins));
    }
}
