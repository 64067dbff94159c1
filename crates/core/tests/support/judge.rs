//! Holds every solver to the reference player.

use coingame_core::{Error, Move, Rules, analyze, best_move, dp, line, solve};

use super::minimax::{Minimax, moves};

/// The longest row that [`judge`] takes.
pub const MAX_LEN: usize = 72;

pub fn judge(rules: Rules, coins: &[i32]) {
    let mut minimax = Minimax::new(rules, coins);
    let mut span = 0..coins.len();
    let score = minimax.score(span.clone());
    assert_eq!(solve(rules, coins), Ok(score), "{rules:?} {coins:?}");

    let options: Vec<_> = analyze(rules, coins).unwrap().collect();
    assert_eq!(options, minimax.options(span.clone()), "{rules:?} {coins:?}");

    let mut buffer = vec![Move::default(); coins.len()];
    let line = line(rules, coins, &mut buffer).unwrap();
    assert_eq!(best_move(rules, coins), line.first().copied().ok_or(Error::GameOver));
    for &mv in line {
        let best = minimax.score(span.clone());
        let options = minimax.options(span.clone());
        let optimal: Vec<_> = options.iter().filter(|o| o.score == best).map(|o| o.mv).collect();
        assert!(optimal.contains(&mv), "{mv:?} is not best in {rules:?} {coins:?}");
        if let Rules::Front(_) = rules {
            assert_eq!(mv, optimal[0], "a tie takes the fewest coins in {coins:?}");
        }
        span = moves(rules, span).into_iter().find(|(legal, _)| *legal == mv).unwrap().1;
    }
    assert!(span.is_empty(), "the line stops early in {rules:?} {coins:?}");

    if rules == Rules::Ends {
        assert_eq!(dp::solve::<MAX_LEN>(coins), Ok(score), "{coins:?}");
        let table = dp::Table::<MAX_LEN>::new(coins).unwrap();
        for end in 0..=coins.len() {
            for start in 0..=end {
                assert_eq!(table.score(start..end), Some(minimax.score(start..end)), "{coins:?}");
            }
        }
    }
}
