//! What the test programs share. Each uses a part of it.
#![allow(dead_code)]

pub mod judge;
pub mod minimax;

use coingame_core::Rules;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1097),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn front(max_take: u32) -> Rules {
    Rules::front(max_take).unwrap()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(Rules::Ends), (1..=4u32).prop_map(front), (1..=32u32).prop_map(front)]
}

/// Rows full of ties, ordinary rows and rows of extreme coins; as drawn, or bent into a shape.
pub fn any_row(max_len: usize) -> impl Strategy<Value = Vec<i32>> {
    use proptest::collection::vec;
    let extreme = proptest::sample::select(vec![i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX]);
    let coins = prop_oneof![
        vec(-1..=2, 0..=max_len),
        vec(1..=1000, 0..=max_len),
        vec(any::<i32>(), 0..=max_len),
        vec(extreme, 0..=max_len),
    ];
    (coins, 0..6, 0..=max_len).prop_map(|(mut coins, shape, turn)| {
        let turn = turn.min(coins.len());
        let (left, right) = coins.split_at_mut(turn);
        if shape < 2 {
            left.sort_unstable();
            right.sort_unstable();
            if shape == 0 { left } else { right }.reverse();
        }
        coins
    })
}

/// The rows of a tab-separated vector file, without its heading.
pub fn vectors(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<_>> = text.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn parse_rules(game: &str, max_take: &str) -> Rules {
    match game {
        "ends" => Rules::Ends,
        "front" => front(max_take.parse().unwrap()),
        _ => panic!("unknown game {game}"),
    }
}

pub fn parse_list(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}
