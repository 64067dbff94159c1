//! The ends game in linear time and constant memory.
//!
//! A row splits into *blocks*: odd runs of coins that the players take one by one, so that each
//! acts as a single coin. Taking the more valuable of the two end blocks is optimal play.
//! `docs/algorithms.md` has the argument, and `proof/model/Scan.v` follows this file line by line.

use core::mem::replace;

use crate::moves::Side;
use crate::{Move, Score, row};

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) len: usize,
    /// What the player who takes the block's first coin gains over the other.
    pub(crate) value: i64,
    /// Whether the walk met a positive even sum, and not the far end. Only trays ask.
    pub(crate) stopped: bool,
}

impl Block {
    /// The block at one side: the odd run from that end with the least alternating sum, before any
    /// even run has a positive one.
    // One copy saves 590 bytes of a Cortex-M0's flash.
    #[inline(never)]
    pub(crate) fn at(side: Side, coins: &[i32]) -> Self {
        let mut unread = coins.iter();
        let mut next = || if side == Side::Left { unread.next() } else { unread.next_back() };
        let mut block = Self { len: 0, value: i64::MAX, stopped: false };
        let (mut len, mut sum) = (1, 0);
        while let Some(&ours) = next() {
            sum += i64::from(ours);
            if sum <= block.value {
                (block.len, block.value) = (len, sum);
            }
            let Some(&theirs) = next() else { break };
            if sum > theirs.into() {
                return Self { stopped: true, ..block };
            }
            sum -= i64::from(theirs);
            len += 2;
        }
        block
    }
}

/// Plays the row out block by block, shows `take` each block's side and length, and returns the
/// first player's margin.
fn play(mut coins: &[i32], mut take: impl FnMut(Side, usize)) -> i64 {
    // Too long for any row, so it stands for a block that is yet to be found.
    const UNKNOWN: usize = usize::MAX;
    let mut left = Block { len: UNKNOWN, value: 0, stopped: false };
    let mut right = left;
    // The lead of whoever is to move. A block is odd, so each one passes the turn.
    let mut lead = 0;
    let even = coins.len().is_multiple_of(2);
    while !coins.is_empty() {
        // A block stays good while the row shrinks from the other end, as long as it fits.
        if left.len > coins.len() {
            left = Block::at(Side::Left, coins);
        }
        if right.len > coins.len() {
            right = Block::at(Side::Right, coins);
        }
        let rest = if left.value >= right.value {
            take(Side::Left, left.len);
            lead = -(lead + left.value);
            coins.get(replace(&mut left.len, UNKNOWN)..)
        } else {
            take(Side::Right, right.len);
            lead = -(lead + right.value);
            coins.get(..coins.len() - replace(&mut right.len, UNKNOWN))
        };
        coins = rest.unwrap_or_default();
    }
    if even { lead } else { -lead }
}

pub(crate) fn score(coins: &[i32]) -> Score {
    Score::from_margin(row::total(coins), play(coins, |_, _| ()))
}

/// Where [`line`] starts.
pub(crate) fn best_side(coins: &[i32]) -> Side {
    let (left, right) = (Block::at(Side::Left, coins), Block::at(Side::Right, coins));
    if left.value >= right.value { Side::Left } else { Side::Right }
}

/// Writes the optimal line into `slots`, which has one slot a coin, and returns its length.
pub(crate) fn line(coins: &[i32], slots: &mut [Move]) -> usize {
    let (mut start, mut end) = (0, coins.len() as u32);
    let mut slots = slots.iter_mut();
    play(coins, |from, len| {
        for slot in slots.by_ref().take(len) {
            *slot = Move::one(if from == Side::Left { start } else { end - 1 });
            if from == Side::Left { start += 1 } else { end -= 1 }
        }
    });
    coins.len()
}
