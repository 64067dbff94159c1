//! The reference player: try every move. It shares no logic with the library.

use std::collections::HashMap;
use std::ops::Range;

use coingame_core::{Move, MoveOption, Rules, Score};

/// Each legal move while the coins at `span` are left, with what it leaves.
pub fn moves(rules: Rules, span: Range<usize>) -> Vec<(Move, Range<usize>)> {
    let Range { start, end } = span;
    let take = |index: usize, count: usize| Move { index: index as u32, count: count as u32 };
    let from_left = |most: u32| {
        let counts = 1..=span.len().min(most as usize);
        counts.map(|count| (take(start, count), start + count..end)).collect()
    };
    match rules {
        Rules::Ends if span.len() <= 1 => from_left(1),
        Rules::Ends => vec![(take(start, 1), start + 1..end), (take(end - 1, 1), start..end - 1)],
        Rules::Front(max_take) => from_left(max_take.get()),
        _ => panic!("the reference player does not know {rules:?}"),
    }
}

pub fn worth(coins: &[i32], mv: Move) -> i64 {
    coins[mv.index as usize..][..mv.count as usize].iter().map(|&coin| i64::from(coin)).sum()
}

pub struct Minimax<'a> {
    rules: Rules,
    coins: &'a [i32],
    seen: HashMap<Range<usize>, Score>,
}

impl<'a> Minimax<'a> {
    pub fn new(rules: Rules, coins: &'a [i32]) -> Self {
        Self { rules, coins, seen: HashMap::new() }
    }

    /// `first` is whoever moves next.
    pub fn score(&mut self, span: Range<usize>) -> Score {
        if let Some(&score) = self.seen.get(&span) {
            return score;
        }
        let scores = self.options(span.clone()).into_iter().map(|option| option.score);
        let best = scores.max_by_key(|score| score.first).unwrap_or_default();
        self.seen.insert(span, best);
        best
    }

    pub fn options(&mut self, span: Range<usize>) -> Vec<MoveOption> {
        let mut options = Vec::new();
        for (mv, rest) in moves(self.rules, span) {
            let reply = self.score(rest);
            let score = Score { first: worth(self.coins, mv) + reply.second, second: reply.first };
            options.push(MoveOption { mv, score });
        }
        options
    }
}
