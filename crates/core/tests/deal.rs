//! Deals are what was asked for, and never change.

use std::ops::RangeInclusive;

use crate::support::minimax::{Minimax, worth};
use crate::support::{front, parse_list, parse_rules, vectors};
use coingame_core::DealKind::{self, Any, FirstWins, GreedyTrap, SecondWins};
use coingame_core::{Error, Outcome, Random, Rules, deal};

fn is_of_kind(rules: Rules, kind: DealKind, coins: &[i32]) -> bool {
    let mut minimax = Minimax::new(rules, coins);
    let outcome = minimax.score(0..coins.len()).outcome();
    let mut options = minimax.options(0..coins.len());
    options.sort_by_key(|option| -worth(coins, option.mv));
    match kind {
        FirstWins => outcome == Outcome::Win,
        SecondWins => outcome == Outcome::Loss,
        GreedyTrap => {
            outcome == Outcome::Win
                && worth(coins, options[0].mv) > worth(coins, options[1].mv)
                && options[0].score.outcome() == Outcome::Loss
        }
        _ => true,
    }
}

fn plain(values: RangeInclusive<i32>, seed: u64, count: usize) -> Vec<i32> {
    let mut coins = vec![0; count];
    deal(Rules::Ends, Any, values, &mut Random::new(seed), &mut coins).unwrap();
    coins
}

/// Players have stored these seeds. Add lines to the file, but never change one.
#[test]
fn the_pinned_seeds_give_their_rows() {
    for row in vectors(include_str!("../../../tests/vectors/deals.tsv")) {
        let kinds = ["any", "first-wins", "second-wins", "greedy-trap"];
        let kind = [Any, FirstWins, SecondWins, GreedyTrap];
        let kind = kind[kinds.iter().position(|&name| name == row[2]).unwrap()];
        let (rules, pinned) = (parse_rules(row[0], row[1]), parse_list(row[7]));
        let values = row[3].parse().unwrap()..=row[4].parse().unwrap();
        let (mut random, mut coins) = (Random::new(row[5].parse().unwrap()), vec![0; pinned.len()]);
        deal(rules, kind, values, &mut random, &mut coins).unwrap();
        assert_eq!((&coins, random.state()), (&pinned, row[6].parse().unwrap()));
        assert!(is_of_kind(rules, kind, &coins));
    }
}

#[test]
fn the_generator_is_splitmix64() {
    // The high halves of its first three outputs from seed 0.
    let expected = [0xE220_A839, 0x6E78_9E6A, 0x06C4_5D18];
    assert_eq!(
        plain(i32::MIN..=i32::MAX, 0, 3),
        expected.map(|x| i32::MIN.wrapping_add_unsigned(x))
    );
}

#[test]
fn every_kind_is_found_at_every_promised_length() {
    for (rules, shortest) in [(Rules::Ends, 4), (front(2), 8), (front(3), 8)] {
        for (count, kind) in
            (shortest..=64).flat_map(|n| [FirstWins, SecondWins, GreedyTrap].map(|k| (n, k)))
        {
            if rules == Rules::Ends && kind == SecondWins && count % 2 == 0 {
                continue; // No such row exists; the next test has this case.
            }
            for seed in 0..40 {
                let mut coins = vec![0; count];
                let dealt = deal(rules, kind, 1..=9, &mut Random::new(seed), &mut coins);
                assert_eq!(dealt, Ok(()), "{rules:?} {kind:?}, {count} coins, seed {seed}");
                assert!(coins.iter().all(|coin| (1..=9).contains(coin)));
                assert!(is_of_kind(rules, kind, &coins), "{rules:?} {kind:?} {coins:?}");
            }
        }
    }
}

#[test]
fn an_impossible_deal_ends_and_advances_the_generator() {
    for (rules, kind, values, count) in [
        (Rules::Ends, SecondWins, 1..=9, 10),
        (Rules::Ends, FirstWins, 1..=9, 0),
        (Rules::Ends, FirstWins, 5..=5, 6),
        (Rules::Ends, GreedyTrap, i32::MIN..=i32::MAX, 1),
        (Rules::Ends, GreedyTrap, 1..=9, 2),
        (front(1), GreedyTrap, 1..=9, 8),
    ] {
        let mut random = Random::new(3);
        let dealt = deal(rules, kind, values, &mut random, &mut vec![0; count]);
        assert_eq!(dealt, Err(Error::NotFound));
        assert_ne!(random.state(), 3);
    }
}

#[test]
fn a_reversed_range_changes_nothing() {
    let (mut random, mut coins) = (Random::new(3), [7; 4]);
    let dealt = deal(Rules::Ends, Any, RangeInclusive::new(2, 1), &mut random, &mut coins);
    assert_eq!((dealt, random.state(), coins), (Err(Error::BadRange), 3, [7; 4]));
}

#[test]
fn plain_deals_are_unbiased() {
    // A remainder of 32 bits would double the first third of the second range.
    for (low, high) in [(1, 9), (i32::MIN, (1 << 30) - 1), (i32::MIN, i32::MAX), (-1, 1)] {
        let mut thirds = [0u32; 3];
        for coin in plain(low..=high, 5, 90_000) {
            let (offset, span) =
                (i64::from(coin) - i64::from(low), i64::from(high) - i64::from(low));
            thirds[(3 * offset / (span + 1)) as usize] += 1;
        }
        assert!(thirds.iter().all(|count| count.abs_diff(30_000) < 600), "{thirds:?}");
    }
}

/// A search that gave up sooner would refuse seeds that players have stored.
#[test]
fn a_search_that_fails_has_made_all_of_its_draws() {
    let mut random = Random::new(0);
    let dealt = deal(Rules::Ends, FirstWins, 5..=5, &mut random, &mut [0; 2]);
    // Each of 64 draws takes a number a coin, and each of its 64 repairs takes 4.
    let numbers: u64 = 64 * (2 + 64 * 4);
    assert_eq!(
        (dealt, random.state()),
        (Err(Error::NotFound), numbers.wrapping_mul(0x9E37_79B9_7F4A_7C15))
    );
}
