//! Which coins are left, and how they may be taken.

use core::fmt::Debug;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::choices::Choices;
use crate::moves::{RepliesView, Side, Take, Takes};
use crate::tray::{Open, Row};
use crate::{Move, Rules, row};

/// The kinds of table that a [`GameOf`](crate::GameOf) can be played on. It cannot be implemented
/// outside this crate.
///
/// It offers no methods of its own:
///
/// ```compile_fail,E0624
/// fn peek<L: coingame_core::Layout>() {
///     L::EMPTY.locate(1);
/// }
/// ```
#[expect(private_bounds, reason = "so that no other crate can call them")]
pub trait Layout: Position {}

impl<P: Position> Layout for P {}

/// All that differs between the games. Play, undo, history and analysis are written once, on top of
/// it.
pub(crate) trait Position: Choices<Takes = Takes> + Copy + Debug + Eq {
    /// No coins.
    const EMPTY: Self;

    /// How many rows there are.
    fn row_count(&self) -> usize;
    /// One of the starting rows, and the indices of the coins left in it.
    fn row(&self, row: usize) -> (Row, Range<u32>);

    /// Puts every coin back.
    fn reset(&mut self);
    /// Makes a legal take.
    fn remove(&mut self, take: Take);
    /// Undoes the last take.
    fn restore(&mut self, take: Take);

    /// The first move of the game's line. There must be a move.
    fn best_take(&self, coins: &[i32]) -> Take;
}

/// The layout of the games that [`Rules`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneRow {
    pub(crate) rules: Rules,
    count: u32,
    /// The indices of the coins that are left.
    start: u32,
    end: u32,
}

impl OneRow {
    pub(crate) const fn new(rules: Rules, count: u32) -> Self {
        Self { rules, count, start: 0, end: count }
    }

    pub(crate) const fn span(&self) -> Range<u32> {
        self.start..self.end
    }

    /// The takes from the left come first.
    fn side_and_count(&self, take: Take) -> (Side, u32) {
        match take.checked_sub(self.rules.reach().left) {
            None => (Side::Left, u32::from(take) + 1),
            Some(beyond) => (Side::Right, u32::from(beyond) + 1),
        }
    }
}

impl Position for OneRow {
    const EMPTY: Self = Self::new(Rules::Ends, 0);

    fn row_count(&self) -> usize {
        1
    }

    fn row(&self, _: usize) -> (Row, Range<u32>) {
        let open = if self.rules.reach().right > 0 { Open::Both } else { Open::Left };
        (Row { count: self.count, open }, self.span())
    }

    fn reset(&mut self) {
        (self.start, self.end) = (0, self.count);
    }

    fn remove(&mut self, take: Take) {
        match self.side_and_count(take) {
            (Side::Left, count) => self.start += count,
            (Side::Right, count) => self.end -= count,
        }
    }

    fn restore(&mut self, take: Take) {
        match self.side_and_count(take) {
            (Side::Left, count) => self.start -= count,
            (Side::Right, count) => self.end += count,
        }
    }

    fn best_take(&self, coins: &[i32]) -> Take {
        self.rules.best_take(row::part(coins, self.span()))
    }
}

impl Choices for OneRow {
    type Takes = Takes;

    fn takes(&self) -> Takes {
        let (reach, left) = (self.rules.reach(), self.end - self.start);
        let up_to = |count: u32| u32::MAX.unbounded_shr(u32::BITS - count);
        // Taking all that is left is one move, and counts as from the left.
        let from_right = up_to(left.saturating_sub(1).min(reach.right.into()));
        Takes::new(up_to(left.min(reach.left.into())) | from_right.unbounded_shl(reach.left.into()))
    }

    fn locate(&self, take: Take) -> Move {
        match self.side_and_count(take) {
            (Side::Left, count) => Move { index: self.start, count },
            (Side::Right, count) => Move { index: self.end - count, count },
        }
    }

    fn reply(&self, coins: &[i32], take: Take) -> i64 {
        let mut after = *self;
        after.remove(take);
        self.rules.score(row::part(coins, after.span())).first
    }

    fn replies(&self, coins: &[i32], replies: &mut RepliesView) {
        self.rules.replies(row::part(coins, self.span()), replies);
    }
}

/// Each legal move of a position once, by `index` and then `count`.
#[derive(Clone, Debug)]
pub struct LegalMoves<L = OneRow> {
    pub(crate) layout: L,
    pub(crate) takes: Takes,
}

impl<L: Layout> LegalMoves<L> {
    pub(crate) fn new(layout: &L) -> Self {
        Self { layout: *layout, takes: layout.takes() }
    }
}

impl<L: Layout> Iterator for LegalMoves<L> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.takes.next().map(|take| self.layout.locate(take))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.takes.size_hint()
    }
}

impl<L: Layout> ExactSizeIterator for LegalMoves<L> {
    fn len(&self) -> usize {
        self.takes.len()
    }
}

impl<L: Layout> FusedIterator for LegalMoves<L> {}
