//! The worth of each legal move.

use core::iter::FusedIterator;

use crate::{Error, LegalMoves, Move, Player, Rules, Score, front, row, solve};

/// A legal move, and where it leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveOption {
    /// The move.
    pub mv: Move,
    /// The final score if both players play their best after it.
    pub score: Score,
}

/// Each legal move once, by `index` and then `count`, with its final score. Linear time.
///
/// # Errors
/// [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Rules, analyze};
///
/// let options = analyze(Rules::Ends, &[3, 5, 1, 2])?;
/// assert!(options.map(|option| (option.mv.index, option.score.first)).eq([(0, 5), (3, 7)]));
/// # Ok::<(), coingame_core::Error>(())
/// ```
#[inline]
pub fn analyze(rules: Rules, coins: &[i32]) -> Result<Analysis<'_>, Error> {
    row::checked_len(coins)?;
    Ok(Analysis::of_row(rules, coins))
}

/// An iterator over a position's [`MoveOption`]s. There are at most [`MAX_TAKE`](crate::MAX_TAKE).
///
/// The solving is done when the first option is asked for.
// Until then the value is a few words and an empty buffer, which can be returned without a copy
// on the stack or a call to `memcpy`.
#[derive(Clone, Debug)]
pub struct Analysis<'a> {
    /// The coins that are left.
    coins: &'a [i32],
    moves: LegalMoves,
    mover: Player,
    /// The score so far; once solved, with all of `coins` given to the mover.
    score: Score,
    /// Once solved, what the opponent gets from `coins` after the move of each rank.
    replies: front::Window,
}

impl<'a> Analysis<'a> {
    #[inline(always)]
    pub(crate) fn new(coins: &'a [i32], moves: LegalMoves, mover: Player, score: Score) -> Self {
        Self { coins, moves, mover, score, replies: front::Window::new() }
    }

    /// For the start of a row whose length is known to be good.
    #[inline(always)]
    pub(crate) fn of_row(rules: Rules, coins: &'a [i32]) -> Self {
        let moves = LegalMoves::new(rules, 0..coins.len() as u32);
        Self::new(coins, moves, Player::First, Score::default())
    }

    fn solve(&mut self) {
        let ([_, without_first @ ..], [without_last @ .., _]) = (self.coins, self.coins) else {
            return;
        };
        if !self.replies.is_empty() {
            return;
        }
        front::open(&mut self.replies, self.moves.len());
        self.score.add(self.mover, row::total(self.coins));
        match self.moves.rules {
            Rules::Ends => {
                for (reply, rest) in self.replies.iter_mut().zip(&[without_first, without_last]) {
                    *reply = solve::ends(rest).first;
                }
            }
            Rules::Front(_) => _ = front::rewind(without_first, &mut self.replies),
        }
    }

    /// The rank of the first move that gives the mover the most.
    pub(crate) fn best_rank(&mut self) -> u8 {
        self.solve();
        let better = |best, rank| if self.reply(rank) < self.reply(best) { rank } else { best };
        self.moves.ranks.clone().fold(0, better)
    }

    #[inline(never)]
    pub(crate) fn reply(&self, rank: u8) -> i64 {
        self.replies.get(usize::from(rank)).copied().unwrap_or(0)
    }

    pub(crate) fn mv(&self, rank: u8) -> Move {
        self.moves.ranked(rank)
    }

    #[inline(never)]
    pub(crate) fn score(&self, rank: u8) -> Score {
        let to_second =
            if self.mover == Player::First { self.reply(rank) } else { -self.reply(rank) };
        Score { first: self.score.first - to_second, second: self.score.second + to_second }
    }
}

impl Iterator for Analysis<'_> {
    type Item = MoveOption;

    fn next(&mut self) -> Option<MoveOption> {
        self.solve();
        self.moves
            .ranks
            .next()
            .map(|rank| MoveOption { mv: self.mv(rank), score: self.score(rank) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl ExactSizeIterator for Analysis<'_> {
    fn len(&self) -> usize {
        self.moves.len()
    }
}

impl FusedIterator for Analysis<'_> {}
