//! Moves, and their names within the library.

use heapless::{Vec, VecView};

use crate::{MAX_TAKE, row};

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

    // One copy for its many callers saves 270 bytes of a Cortex-M0's flash.
    #[inline(never)]
    pub(crate) fn worth(self, row: &[i32]) -> i64 {
        self.coins(row).map_or(0, row::total)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// How many coins a move may take from each end of a row.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) left: u8,
    pub(crate) right: u8,
}

/// A *take* is a move's number, below [`MAX_TAKE`], among all the ways of taking coins that a game
/// has: "two from the left", say. Unlike a [`Move`], it means the same in every position, so one
/// byte can both make a move and undo it. Takes are numbered in the order that moves are listed.
pub(crate) type Take = u8;

/// A set of takes. It iterates upwards, a bit at a time, as small cores cannot count bits.
#[derive(Clone, Debug)]
pub(crate) struct Takes {
    bits: u32,
    /// The take that the lowest bit stands for.
    first: Take,
}

impl Takes {
    /// Bit `i` stands for take `i`.
    pub(crate) const fn new(bits: u32) -> Self {
        Self { bits, first: 0 }
    }
}

impl Iterator for Takes {
    type Item = Take;

    fn next(&mut self) -> Option<Take> {
        while self.bits != 0 {
            let Self { bits, first } = *self;
            *self = Self { bits: bits >> 1, first: first + 1 };
            if bits & 1 == 1 {
                return Some(first);
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Takes {
    fn len(&self) -> usize {
        self.clone().count()
    }
}

/// A move's *reply* is the total that the opponent gets, under best play, from the coins that it
/// leaves. The best moves have the least. This starts with one for each legal move, in order.
pub(crate) type Replies = Vec<i64, { MAX_TAKE as usize }, u8>;

/// Replies in a list of any capacity.
pub(crate) type RepliesView = VecView<i64, u8>;
