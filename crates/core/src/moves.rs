//! Moves, and which of them are legal.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::{Rules, row};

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

    #[inline(never)]
    pub(crate) fn worth(self, row: &[i32]) -> i64 {
        self.coins(row).map_or(0, row::total)
    }

    /// Shrinks `table` by this move, which must be legal there.
    pub(crate) fn remove_from(self, table: &mut Range<u32>) {
        if self.index == table.start {
            table.start += self.count;
        } else {
            table.end = self.index;
        }
    }
}

/// Each legal move of a position once, by `index` and then `count`.
#[derive(Clone, Debug)]
pub struct LegalMoves {
    pub(crate) rules: Rules,
    table: Range<u32>,
    /// The places in that order that are yet to come.
    pub(crate) ranks: Range<u8>,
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

    pub(crate) fn rank_of(&self, mv: Move) -> Option<u8> {
        let rank = if mv.index == self.table.start { (mv.count as u8).wrapping_sub(1) } else { 1 };
        (rank < self.ranks.end && self.ranked(rank) == mv).then_some(rank)
    }

    pub(crate) fn ranked(&self, rank: u8) -> Move {
        match (self.rules, rank) {
            (Rules::Ends, 1) => Move::one(self.table.end - 1),
            _ => Move { index: self.table.start, count: u32::from(rank) + 1 },
        }
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.ranks.next().map(|rank| self.ranked(rank))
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
