//! The worth of each legal move.

use core::iter::FusedIterator;

use crate::moves::Replies;
use crate::{Error, Layout, LegalMoves, Move, OneRow, Player, Rules, Score, row};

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
    let layout = OneRow::new(rules, row::checked_len(coins)?);
    Ok(Analysis::new(coins, &layout, Player::First, Score::default()))
}

/// An iterator over a position's [`MoveOption`]s. There are at most [`MAX_TAKE`](crate::MAX_TAKE).
///
/// The solving is done when the first option is asked for.
// Until then the buffer is unwritten, so the value is returned with no copy of it on the stack.
#[derive(Clone, Debug)]
pub struct Analysis<'a, L = OneRow> {
    /// The starting coins, taken or not.
    coins: &'a [i32],
    moves: LegalMoves<L>,
    mover: Player,
    /// What the mover's opponent has taken so far.
    opponents: i64,
    /// How many options have been given.
    given: u8,
    /// These two are worked out for the first option: the sum of all coins, and every reply.
    total: i64,
    replies: Replies,
}

impl<'a, L: Layout> Analysis<'a, L> {
    pub(crate) fn new(coins: &'a [i32], layout: &L, mover: Player, taken: Score) -> Self {
        let (moves, opponents) = (LegalMoves::new(layout), taken.of(mover.opponent()));
        Self { coins, moves, mover, opponents, given: 0, total: 0, replies: Replies::new() }
    }
}

impl<L: Layout> Iterator for Analysis<'_, L> {
    type Item = MoveOption;

    fn next(&mut self) -> Option<MoveOption> {
        let mv = self.moves.next()?;
        if self.given == 0 {
            self.total = row::total(self.coins);
            self.moves.layout.replies(self.coins, &mut self.replies);
        }
        let theirs = self.opponents + self.replies.get(usize::from(self.given))?;
        self.given += 1;
        let first = if self.mover == Player::First { self.total - theirs } else { theirs };
        Some(MoveOption { mv, score: Score { first, second: self.total - first } })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl<L: Layout> ExactSizeIterator for Analysis<'_, L> {
    fn len(&self) -> usize {
        self.moves.len()
    }
}

impl<L: Layout> FusedIterator for Analysis<'_, L> {}
