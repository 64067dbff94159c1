//! Fixed cases: the vectors that the C tests also read, the limits and the errors.

use crate::support::{front, judge::judge, parse_list, parse_rules, vectors};
use coingame_core::{Error, Move, PileMove, Rules, Score, best_move, dp, last_coin, line, solve};

#[test]
fn the_vectors_hold() {
    for row in vectors(include_str!("../../../tests/vectors/known-answers.tsv")) {
        let (rules, coins) = (parse_rules(row[0], row[1]), parse_list(row[2]));
        let score = Score { first: row[3].parse().unwrap(), second: row[4].parse().unwrap() };
        assert_eq!(solve(rules, &coins), Ok(score), "{}", row[5]);
        judge(rules, &coins);
    }
}

#[test]
fn tied_blocks_are_taken_from_the_left() {
    assert_eq!(best_move(Rules::Ends, &[2, 1, 2]), Ok(Move { index: 0, count: 1 }));
}

#[test]
fn a_block_is_the_longest_of_its_value() {
    // The right block is 2 2 2 and not the last coin alone, so play stays right for three moves.
    let mut buffer = [Move::default(); 4];
    let moves = line(Rules::Ends, &[1, 2, 2, 2], &mut buffer).unwrap();
    assert_eq!(moves.iter().map(|mv| mv.index).collect::<Vec<_>>(), [3, 2, 1, 0]);
}

#[test]
fn an_even_sum_of_zero_does_not_end_a_block() {
    // Both moves are best, but the left block is 2 2 1, worth 1, and the right one is worth 2.
    assert_eq!(best_move(Rules::Ends, &[2, 2, 1, 2]), Ok(Move { index: 3, count: 1 }));
}

#[test]
fn a_million_extreme_coins_do_not_overflow() {
    let coins: Vec<_> = [i32::MAX, i32::MIN].into_iter().cycle().take(1_000_000).collect();
    let score = Score { first: 500_000 * i64::from(i32::MAX), second: -(500_000 << 31) };
    assert_eq!(solve(Rules::Ends, &coins), Ok(score));
    assert_eq!(solve(front(1), &coins), Ok(score));
}

#[test]
fn last_coin_takes_any_pile_and_limit() {
    assert_eq!(last_coin(0, 2), Ok(PileMove { take: 0, wins: false }));
    assert_eq!(last_coin(u64::MAX, 2), Ok(PileMove { take: 1, wins: false }));
    assert_eq!(last_coin(u64::MAX, u32::MAX), Ok(PileMove { take: u32::MAX, wins: true }));
    assert_eq!(last_coin(1 << 32, u32::MAX), Ok(PileMove { take: 1, wins: false }));
    assert_eq!(last_coin(5, 0), Err(Error::BadMaxTake));
}

#[test]
fn max_take_runs_from_1_to_32() {
    for max_take in [0, 33, 257, u32::MAX] {
        assert_eq!(Rules::front(max_take), Err(Error::BadMaxTake));
    }
}

#[test]
fn a_short_buffer_is_refused_and_left_alone() {
    for rules in [Rules::Ends, front(3)] {
        let mut buffer = [Move { index: 9, count: 9 }; 2];
        assert_eq!(line(rules, &[1, 2, 3], &mut buffer), Err(Error::BufferTooSmall { needed: 3 }));
        assert_eq!(buffer, [Move { index: 9, count: 9 }; 2]);
    }
}

#[test]
fn the_dps_hold_exactly_their_capacity() {
    assert_eq!(dp::solve::<0>(&[]), Ok(Score::default()));
    assert_eq!(dp::solve::<3>(&[1, 3, 1]), Ok(Score { first: 2, second: 3 }));
    assert_eq!(dp::solve::<2>(&[1, 3, 1]), Err(Error::OverCapacity));
    assert_eq!(dp::Table::<2>::new(&[1, 3, 1]).err(), Some(Error::OverCapacity));
}

#[test]
fn a_table_is_refilled_whole_or_not_at_all() {
    let mut table = dp::Table::<3>::new(&[1, 3, 1]).unwrap();
    assert_eq!(table.refill(&[1; 4]), Err(Error::OverCapacity));
    assert_eq!(table.score(0..3), Some(Score { first: 2, second: 3 }));
    table.refill(&[4, 9]).unwrap();
    assert_eq!((table.score(0..2), table.score(0..3)), (Some(Score { first: 9, second: 4 }), None));
}

#[test]
fn the_table_has_no_score_outside_its_row() {
    let table = dp::Table::<3>::new(&[1, 3, 1]).unwrap();
    for (start, end) in [(0, 4), (4, 4), (2, 1), (usize::MAX, usize::MAX)] {
        assert_eq!(table.score(start..end), None);
    }
}
