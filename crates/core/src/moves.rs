//! Moves, and which of them are legal.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::Rules;

/// Takes `count` coins, starting at `index`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Move {
    /// The position of the first coin taken, counted from 0.
    pub index: u32,
    /// How many coins are taken.
    pub count: u32,
}

impl Move {
    /// The coins that this move takes from `row`, or `None` if it reaches outside the row.
    ///
    /// ```
    /// let take_two = coingame_core::Move { index: 1, count: 2 };
    /// assert_eq!(take_two.coins(&[3, 5, 1, 2]), Some(&[5, 1][..]));
    /// assert_eq!(take_two.coins(&[3, 5]), None);
    /// ```
    pub fn coins(self, row: &[i32]) -> Option<&[i32]> {
        row.get(usize::try_from(self.index).ok()?..)?.get(..usize::try_from(self.count).ok()?)
    }

    pub(crate) const fn one(index: u32) -> Self {
        Self { index, count: 1 }
    }
}

/// Each legal move of a position once, by `index` and then `count`.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    rules: Rules,
    table: Range<u32>,
    ranks: Range<u8>,
}

impl LegalMoves {
    /// The moves while the coins at `table` are left.
    pub(crate) fn new(rules: Rules, table: Range<u32>) -> Self {
        let most = match rules {
            Rules::Ends => 2,
            Rules::Front(max_take) => max_take.get(),
        };
        let ranks = 0..most.min(table.end - table.start) as u8;
        Self { rules, table, ranks }
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        Some(match (self.rules, self.ranks.next()?) {
            (Rules::Ends, 0) => Move::one(self.table.start),
            (Rules::Ends, _) => Move::one(self.table.end - 1),
            (Rules::Front(_), rank) => Move { index: self.table.start, count: u32::from(rank) + 1 },
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }
}

impl ExactSizeIterator for LegalMoves {
    fn len(&self) -> usize {
        usize::from(self.ranks.end - self.ranks.start)
    }
}

impl FusedIterator for LegalMoves {}
