//! What the tests share.

pub mod judge;
pub mod minimax;
pub mod search;

use coingame_core::Rules;
use coingame_core::tray::{Open, Row};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search::Shape;

pub const OPENS: [Open; 3] = [Open::Left, Open::Right, Open::Both];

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

/// Up to `max_rows` rows, some of them empty, and their coins.
pub fn any_tray(max_rows: usize, max_len: usize) -> impl Strategy<Value = (Vec<Row>, Vec<i32>)> {
    let cuts = proptest::collection::vec((0..=max_len, 0..3usize), 0..=max_rows);
    (cuts, any_row(max_rows * max_len)).prop_map(|(cuts, mut coins)| {
        let mut left = coins.len();
        let rows = Vec::from_iter(cuts.into_iter().map(|(len, open)| {
            let count = len.min(left);
            left -= count;
            Row { count: count as u32, open: OPENS[open] }
        }));
        coins.truncate(coins.len() - left);
        (rows, coins)
    })
}

/// A tray of up to 16 rows and 64 coins, with rows emptied until the reference player can search it.
fn searchable_tray() -> impl Strategy<Value = (Vec<Row>, Vec<i32>)> {
    let trays = prop_oneof![any_tray(2, 32), any_tray(4, 4), any_tray(6, 3), any_tray(16, 1)];
    (trays, any::<usize>()).prop_map(|((mut rows, mut coins), first)| {
        let (mut positions, len) = (1, rows.len());
        for place in (0..len).map(|step| (first % len + step) % len) {
            let Row { count, open } = &mut rows[place];
            let spans = if *open == Open::Both { *count * (*count + 1) / 2 } else { *count } + 1;
            if positions * spans <= 4000 { positions *= spans } else { *count = 0 }
        }
        coins.truncate(rows.iter().map(|row| row.count as usize).sum());
        (rows, coins)
    })
}

/// A game of any kind that a state holds.
pub fn any_game() -> impl Strategy<Value = (Shape, Vec<i32>)> {
    prop_oneof![
        (any_rules().prop_map(Shape::Row), prop_oneof![any_row(16), any_row(64)]),
        searchable_tray().prop_map(|(rows, coins)| (Shape::Tray(rows), coins)),
    ]
}

pub fn every_row(alphabet: &[i32], max_len: u32) -> impl Iterator<Item = Vec<i32>> {
    let base = alphabet.len();
    (0..=max_len).flat_map(move |len| {
        (0..base.pow(len))
            .map(move |code| (0..len).map(|at| alphabet[code / base.pow(at) % base]).collect())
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

/// `3L 2B` is a stack of 3 that is open on the left, and a row of 2 that is open at both ends.
pub fn parse_rows(text: &str) -> Vec<Row> {
    let row = |text: &str| {
        let (count, open) = text.split_at(text.len() - 1);
        Row { count: count.parse().unwrap(), open: OPENS["LRB".find(open).unwrap()] }
    };
    text.split_whitespace().map(row).collect()
}

pub fn parse_shape(game: &str, max_take: &str, rows: &str) -> Shape {
    match game {
        "tray" => Shape::Tray(parse_rows(rows)),
        _ => Shape::Row(parse_rules(game, max_take)),
    }
}

pub fn parse_list(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}
