//! Seeded random rows: longer than the exhaustive ones, and with extreme coins.

use crate::support::judge::{MAX_LEN, judge};
use crate::support::{any_row, any_rules, front, minimax::worth, seeded};
use coingame_core::{Move, Outcome, Rules, Score, best_move, dp, last_coin, line, solve};
use proptest::prelude::*;

fn score_of_line(rules: Rules, coins: &[i32]) -> Score {
    let mut buffer = vec![Move::default(); coins.len()];
    let line = line(rules, coins, &mut buffer).unwrap();
    let total = |player| line.iter().skip(player).step_by(2).map(|&mv| worth(coins, mv)).sum();
    Score { first: total(0), second: total(1) }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_solver_agrees_with_minimax(rules in any_rules(), coins in any_row(MAX_LEN)) {
        judge(rules, &coins);
    }

    #[test]
    fn long_rows_agree_with_the_dp(coins in any_row(600)) {
        prop_assert_eq!(solve(Rules::Ends, &coins), dp::solve::<600>(&coins));
    }

    #[test]
    fn the_line_earns_the_score(rules in any_rules(), coins in any_row(3000)) {
        prop_assert_eq!(solve(rules, &coins), Ok(score_of_line(rules, &coins)));
    }

    #[test]
    fn reversing_a_row_of_ends_keeps_its_score(coins in any_row(1000)) {
        let reversed: Vec<_> = coins.iter().rev().copied().collect();
        prop_assert_eq!(solve(Rules::Ends, &coins), solve(Rules::Ends, &reversed));
    }

    #[test]
    fn adding_a_constant_pays_it_once_a_move(coins in any_row(300), add in -1000..=1000) {
        let coins: Vec<_> = coins.iter().map(|coin| coin / 2).collect();
        let raised: Vec<_> = coins.iter().map(|coin| coin + add).collect();
        let before = solve(Rules::Ends, &coins).unwrap();
        let (len, add) = (coins.len() as i64, i64::from(add));
        let after = Score {
            first: before.first + add * (len - len / 2),
            second: before.second + add * (len / 2),
        };
        prop_assert_eq!(solve(Rules::Ends, &raised), Ok(after));
    }

    #[test]
    fn the_first_player_never_loses_an_even_row_of_ends(mut coins in any_row(300)) {
        coins.truncate(coins.len() / 2 * 2);
        prop_assert_ne!(solve(Rules::Ends, &coins).unwrap().outcome(), Outcome::Loss);
    }

    #[test]
    fn last_coin_is_the_front_game_for_one_prize(pile in 1..200usize, max_take in 1..=32u32) {
        let mut coins = vec![0; pile];
        coins[pile - 1] = 1;
        let answer = last_coin(pile as u64, max_take).unwrap();
        prop_assert_eq!(answer.wins, solve(front(max_take), &coins).unwrap().first == 1);
        prop_assert_eq!(answer.take, best_move(front(max_take), &coins).unwrap().count);
    }
}
