//! The ends game in linear time and constant memory.
//!
//! A row splits into *blocks*: odd runs of coins that the players take one by one, so that each
//! acts as a single coin. Taking the more valuable of the two end blocks is optimal play.
//! `docs/algorithms.md` has the argument, and `proof/model/Scan.v` follows this file line by line.

use core::mem::replace;

use crate::moves::Side;
use crate::{Move, Score};

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) len: usize,
    /// What the player who takes the block's first coin gains over the other.
    pub(crate) value: i64,
    /// Whether the walk met a positive even sum, and not the far end. Only trays ask.
    pub(crate) stopped: bool,
}

impl Block {
    /// The block at the end that `coins` walks in from: the odd run with the least alternating
    /// sum, before any even run has a positive one.
    // Inlined for the sake of `find`.
    #[inline(always)]
    fn walk<'a>(mut coins: impl Iterator<Item = &'a i32>) -> Self {
        let mut block = Self { len: 0, value: i64::MAX, stopped: false };
        let (mut len, mut sum) = (1, 0);
        while let Some(&ours) = coins.next() {
            sum += i64::from(ours);
            if sum <= block.value {
                (block.len, block.value) = (len, sum);
            }
            let Some(&theirs) = coins.next() else { break };
            if sum > theirs.into() {
                return Self { stopped: true, ..block };
            }
            sum -= i64::from(theirs);
            len += 2;
        }
        block
    }

    // Inlined with `walk`, so that a score needs no frame for it: 50 bytes of a Cortex-M0's stack.
    #[inline(always)]
    fn find(side: Side, coins: &[i32]) -> Self {
        match side {
            Side::Left => Self::walk(coins.iter()),
            Side::Right => Self::walk(coins.iter().rev()),
        }
    }

    /// The block at one side. All but the score share this copy, which saves 600 bytes of flash.
    #[inline(never)]
    pub(crate) fn at(side: Side, coins: &[i32]) -> Self {
        Self::find(side, coins)
    }
}

/// Plays the row out block by block, shows `take` each block's side and length, and returns the
/// first player's margin.
fn play(
    mut coins: &[i32],
    find: impl Fn(Side, &[i32]) -> Block,
    mut take: impl FnMut(Side, usize),
) -> i64 {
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
            left = find(Side::Left, coins);
        }
        if right.len > coins.len() {
            right = find(Side::Right, coins);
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
    let margin = play(coins, Block::find, |_, _| ());
    // Not `row::total`, whose frame would be 20 more bytes of a Cortex-M0's stack.
    Score::from_margin(coins.iter().map(|&coin| i64::from(coin)).sum(), margin)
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
    play(coins, Block::at, |from, len| {
        for slot in slots.by_ref().take(len) {
            *slot = Move::one(if from == Side::Left { start } else { end - 1 });
            if from == Side::Left { start += 1 } else { end -= 1 }
        }
    });
    coins.len()
}
