//! Every short row over a small alphabet, judged by the reference player.

mod support;

use coingame_core::Rules;
use support::{front, judge::judge};

fn every_row(alphabet: &[i32], max_len: u32) -> impl Iterator<Item = Vec<i32>> {
    let base = alphabet.len();
    (0..=max_len).flat_map(move |len| {
        (0..base.pow(len))
            .map(move |code| (0..len).map(|at| alphabet[code / base.pow(at) % base]).collect())
    })
}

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
