//! The `ends` module gives just what the general functions give for ends.

mod support;

use coingame_core::{DealKind, Game, Random, Rules, best_move, deal, ends, solve};
use proptest::prelude::*;
use support::{any_row, seeded};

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
