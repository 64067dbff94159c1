//! The reference player: try every move. It shares no logic with the library.

use std::collections::HashMap;
use std::ops::Range;

use coingame_core::{Move, MoveOption, Rules, Score};

/// Each legal move while the coins at `table` are left, with what it leaves.
pub fn moves(rules: Rules, table: Range<usize>) -> Vec<(Move, Range<usize>)> {
    let Range { start, end } = table;
    let take = |index: usize, count: usize| Move { index: index as u32, count: count as u32 };
    if rules == Rules::Ends && table.len() > 1 {
        return vec![(take(start, 1), start + 1..end), (take(end - 1, 1), start..end - 1)];
    }
    let most = table.len().min(rules.max_take() as usize);
    (1..=most).map(|count| (take(start, count), start + count..end)).collect()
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
    pub fn score(&mut self, table: Range<usize>) -> Score {
        if let Some(&score) = self.seen.get(&table) {
            return score;
        }
        let scores = self.options(table.clone()).into_iter().map(|option| option.score);
        let best = scores.max_by_key(|score| score.first).unwrap_or_default();
        self.seen.insert(table, best);
        best
    }

    pub fn options(&mut self, table: Range<usize>) -> Vec<MoveOption> {
        let mut options = Vec::new();
        for (mv, rest) in moves(self.rules, table) {
            let reply = self.score(rest);
            let score = Score { first: worth(self.coins, mv) + reply.second, second: reply.first };
            options.push(MoveOption { mv, score });
        }
        options
    }
}
