//! The tray's solver, judged by the reference player.

use crate::support::search::{Search, Shape};
use crate::support::{
    OPENS, any_row, any_tray, every_row, parse_list, parse_rows, seeded, vectors,
};
use coingame_core::tray::{Open, Row, RowWork, Tray};
use coingame_core::{Error, Move, Random, Rules, Score, TrayGame, line, solve};
use proptest::prelude::*;

fn solved(rows: &[Row], coins: &[i32]) -> (Score, Vec<Move>) {
    let tray = Tray::new(rows, coins).unwrap();
    let (mut work, mut buffer) =
        (vec![RowWork::new(); rows.len()], vec![Move::default(); coins.len()]);
    let line = tray.line(&mut work, &mut buffer).unwrap();
    assert_eq!(tray.best_move(), line.first().copied().ok_or(Error::GameOver));
    (tray.solve(&mut work).unwrap(), line.to_vec())
}

fn judge(rows: &[Row], coins: &[i32]) {
    let (shape, (score, line)) = (Shape::Tray(rows.to_vec()), solved(rows, coins));
    let mut search = Search::new(&shape, coins);
    let mut spans = search.start();
    assert_eq!(score.margin(), search.margin(&spans), "{rows:?} {coins:?}");
    assert_eq!(score.first + score.second, coins.iter().map(|&coin| i64::from(coin)).sum());
    for mv in line {
        let choice = search.choices(&spans).into_iter().find(|choice| choice.mv == mv).unwrap();
        assert_eq!(choice.margin, search.margin(&spans), "{mv:?} in {rows:?} {coins:?}");
        spans = choice.after;
    }
    assert!(spans.iter().all(|span| span.is_empty()));
}

fn judge_every_small_tray(first_open: Open) {
    for coins in every_row(&[-1, 0, 2], 5) {
        let len = coins.len() as u32;
        for (a, b) in (0..=len).flat_map(|b| (0..=b).map(move |a| (a, b))) {
            for code in 0..9 {
                let rows = [(a, first_open), (b - a, OPENS[code % 3]), (len - b, OPENS[code / 3])];
                judge(&rows.map(|(count, open)| Row { count, open }), &coins);
            }
        }
    }
}

// A stack's mirror image is among the coins, so the first row need not open rightwards.
#[test]
fn every_small_tray_that_starts_with_a_stack_is_exact() {
    judge_every_small_tray(Open::Left);
}

#[test]
fn every_other_small_tray_is_exact() {
    judge_every_small_tray(Open::Both);
}

#[test]
fn the_vectors_hold() {
    for row in vectors(include_str!("../../../tests/vectors/trays.tsv")) {
        let (rows, coins) = (parse_rows(row[0]), parse_list(row[1]));
        let (score, line) = solved(&rows, &coins);
        let best = line.first().map_or(0, |mv| mv.index);
        assert_eq!(
            format!("{} {} {best}", score.first, score.second),
            row[2..5].join(" "),
            "{row:?}"
        );
        judge(&rows, &coins);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn random_trays_are_exact(
        (rows, coins) in prop_oneof![any_tray(2, 12), any_tray(4, 5), any_tray(7, 2)],
    ) {
        judge(&rows, &coins);
    }

    #[test]
    fn the_line_earns_the_score((rows, coins) in any_tray(60, 20)) {
        let (score, line) = solved(&rows, &coins);
        let first = line.iter().step_by(2).map(|mv| i64::from(coins[mv.index as usize])).sum();
        prop_assert_eq!(score.first, first);
    }

    #[test]
    fn one_row_that_is_open_at_both_ends_is_the_ends_game(coins in any_row(500)) {
        let (score, moves) = solved(&[Row { count: coins.len() as u32, open: Open::Both }], &coins);
        prop_assert_eq!(Ok(score), solve(Rules::Ends, &coins));
        let mut buffer = vec![Move::default(); coins.len()];
        prop_assert_eq!(Ok(&moves[..]), line(Rules::Ends, &coins, &mut buffer));
    }
}

#[test]
fn two_equal_rows_cancel_on_a_million_coins() {
    let mut random = Random::new(1);
    let mut row = vec![0; 500_000];
    let any = coingame_core::DealKind::Any;
    coingame_core::deal(Rules::Ends, any, i32::MIN..=i32::MAX, &mut random, &mut row).unwrap();
    let half: i64 = row.iter().map(|&coin| i64::from(coin)).sum();
    // Beside them lies a tray that is worth 17 to 9.
    let coins = [&row[..], &[1, 2, 3, 7, 4, 9], &row[..]].concat();
    let (score, _) = solved(&parse_rows("500000B 2R 3B 1L 500000B"), &coins);
    assert_eq!(score, Score { first: half + 17, second: half + 9 });
}

#[test]
fn bad_trays_and_short_buffers_are_refused() {
    for rows in ["1L 1L", "4B", "4294967295L 4L", ""] {
        assert_eq!(Tray::new(&parse_rows(rows), &[1, 2, 3]), Err(Error::BadTray));
    }
    let (rows, mut work) = (parse_rows("1L 2B"), [RowWork::new(); 2]);
    let tray = Tray::new(&rows, &[1, 2, 3]).unwrap();
    assert_eq!(tray.solve(&mut work[..1]), Err(Error::BufferTooSmall { needed: 2 }));
    assert_eq!(tray.line(&mut work, &mut []), Err(Error::BufferTooSmall { needed: 3 }));
}

#[test]
fn a_game_holds_exactly_its_capacity() {
    fn start<const N: usize>(rows: &str, count: usize) -> Result<TrayGame<N>, Error> {
        TrayGame::new(Tray::new(&parse_rows(rows), &vec![1; count])?)
    }
    assert_eq!(start::<32>(&"2B ".repeat(16), 32).unwrap().legal_moves().len(), 32);
    assert_eq!(start::<31>(&"2B ".repeat(16), 32), Err(Error::OverCapacity));
    assert_eq!(start::<32>(&"1B ".repeat(17), 17), Err(Error::OverCapacity));
    assert_eq!(start::<300>("255R", 255).unwrap().best_move(), Ok(Move { index: 254, count: 1 }));
    assert_eq!(start::<300>("256R", 256), Err(Error::OverCapacity));
}
