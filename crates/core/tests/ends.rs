//! The `ends` module gives just what the general functions give for ends, and beats greed by as
//! much as can be.

use crate::support::{any_row, every_row, seeded};
use coingame_core::{DealKind, Error, Game, Random, Rules, Score, best_move, deal, ends, solve};
use proptest::prelude::*;

const KINDS: [DealKind; 4] =
    [DealKind::Any, DealKind::FirstWins, DealKind::SecondWins, DealKind::GreedyTrap];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn scores_and_moves_are_the_twins(
        coins in prop_oneof![any_row(4), any_row(300)], skill in 0..=101u32, seed: u64,
    ) {
        prop_assert_eq!(ends::solve(&coins), solve(Rules::Ends, &coins));
        prop_assert_eq!(ends::best_move(&coins), best_move(Rules::Ends, &coins));
        let game = Game::<300>::new(Rules::Ends, &coins).unwrap();
        let (mut own, mut twins) = (Random::new(seed), Random::new(seed));
        prop_assert_eq!(ends::choose_move(&coins, skill, &mut own), game.choose_move(skill, &mut twins));
        prop_assert_eq!(own, twins);
    }

    #[test]
    fn play_against_greed_is_exact(coins in any_row(25)) {
        judge_against_greed(&coins);
    }

    #[test]
    fn deals_are_the_twins(
        kind in proptest::sample::select(&KINDS),
        (low, high) in prop_oneof![(-2..=2, 0..=9), any::<(i32, i32)>()],
        count in 0..=70usize,
        seed: u64,
    ) {
        let mut own = (Random::new(seed), vec![7; count]);
        let mut twins = own.clone();
        prop_assert_eq!(
            ends::deal(kind, low..=high, &mut own.0, &mut own.1),
            deal(Rules::Ends, kind, low..=high, &mut twins.0, &mut twins.1)
        );
        prop_assert_eq!(own, twins);
    }
}

/// The first player's totals after taking the left and the right coin, by trying every move.
fn against_greed(coins: &[i32]) -> [i64; 2] {
    let after = |rest: &[i32]| match rest {
        [] | [_] => 0,
        [left, .., right] => {
            let rest = if left >= right { &rest[1..] } else { &rest[..rest.len() - 1] };
            against_greed(rest).into_iter().max().unwrap()
        }
    };
    [coins.split_first(), coins.split_last()].map(|split| {
        let (&coin, rest) = split.unwrap();
        i64::from(coin) + after(rest)
    })
}

fn judge_against_greed(coins: &[i32]) {
    let best = ends::against_greedy(coins, &mut [7; 25]);
    if coins.is_empty() {
        return assert_eq!(best, Err(Error::GameOver));
    }
    let ([left, right], best) = (against_greed(coins), best.unwrap());
    let (first, total) = (left.max(right), coins.iter().map(|&coin| i64::from(coin)).sum::<i64>());
    assert_eq!(best.score, Score { first, second: total - first }, "{coins:?}");
    assert_eq!(best.mv.index as usize, if left >= right { 0 } else { coins.len() - 1 });
    let needed = coins.len();
    let cramped = ends::against_greedy(coins, &mut vec![0; needed - 1]);
    assert_eq!(cramped, Err(Error::BufferTooSmall { needed }));
}

#[test]
fn play_against_greed_is_exact_on_every_short_row() {
    every_row(&[-1, 0, 1, 3], 8).for_each(|coins| judge_against_greed(&coins));
}
