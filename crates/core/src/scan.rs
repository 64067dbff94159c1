//! The ends game in linear time and constant memory.
//!
//! A row splits into *blocks*: odd runs of coins that the players take one by one, so that each
//! acts as a single coin. Taking the more valuable of the two end blocks is optimal play.
//! `docs/algorithms.md` has the argument.

use crate::{Move, Score, row};

#[derive(Clone, Copy)]
struct Block {
    len: usize,
    /// What the player who takes the block's first coin gains over the other.
    value: i64,
}

impl Block {
    /// The block at the end that `coins` walks in from; of length 0 if there are no coins.
    fn find<'a>(mut coins: impl Iterator<Item = &'a i32>) -> Self {
        let Some(&first) = coins.next() else {
            return Self { len: 0, value: 0 };
        };
        let mut walked = Self { len: 1, value: first.into() };
        let mut block = walked;
        while let (Some(&theirs), Some(&ours)) = (coins.next(), coins.next()) {
            walked.value -= i64::from(theirs);
            if walked.value > 0 {
                break;
            }
            walked.value += i64::from(ours);
            walked.len += 2;
            if walked.value <= block.value {
                block = walked;
            }
        }
        block
    }
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

/// A row's blocks, in the order that best play takes them.
struct Blocks<'a> {
    coins: &'a [i32],
    left: Block,
    right: Block,
}

impl<'a> Blocks<'a> {
    /// Stands in for a block that is yet to be found: it is too long to fit any row.
    const UNKNOWN: Block = Block { len: usize::MAX, value: 0 };

    fn new(coins: &'a [i32]) -> Self {
        Self { coins, left: Self::UNKNOWN, right: Self::UNKNOWN }
    }
}

impl Iterator for Blocks<'_> {
    type Item = (End, Block);

    #[inline(always)]
    fn next(&mut self) -> Option<(End, Block)> {
        let len = self.coins.len();
        if len == 0 {
            return None;
        }
        // A block stays good while the row shrinks from the other end, as long as it fits.
        if self.left.len > len {
            self.left = Block::find(self.coins.iter());
        }
        if self.right.len > len {
            self.right = Block::find(self.coins.iter().rev());
        }
        if self.left.value >= self.right.value {
            self.coins = self.coins.get(self.left.len..)?;
            Some((End::Left, core::mem::replace(&mut self.left, Self::UNKNOWN)))
        } else {
            self.coins = self.coins.get(..len - self.right.len)?;
            Some((End::Right, core::mem::replace(&mut self.right, Self::UNKNOWN)))
        }
    }
}

pub(crate) fn score(coins: &[i32]) -> Score {
    // The lead of whoever is to move. A block is odd, so each one passes the turn.
    let lead = Blocks::new(coins).fold(0, |lead, (_, block)| -(lead + block.value));
    let margin = if coins.len().is_multiple_of(2) { lead } else { -lead };
    Score::from_margin(row::total(coins), margin)
}

/// Writes the start of the optimal line: as many moves as `line` has room for.
pub(crate) fn line(coins: &[i32], line: &mut [Move]) {
    let mut table = 0..coins.len() as u32;
    let mut slots = line.iter_mut();
    for (end, block) in Blocks::new(coins) {
        for slot in slots.by_ref().take(block.len) {
            let index = match end {
                End::Left => table.next(),
                End::Right => table.next_back(),
            };
            *slot = Move::one(index.unwrap_or_default());
        }
        if slots.as_slice().is_empty() {
            break;
        }
    }
}
