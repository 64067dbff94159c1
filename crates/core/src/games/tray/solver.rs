//! Best play on a tray: of the scan's blocks at all open ends, take the most valuable.
//!
//! A stack is *dead* when it is even and its walk reaches the closed end. Whoever opens it loses by
//! it, so it waits until nothing else is left, and is then played to its end.

use core::hint::select_unpredictable;
use core::mem::swap;
use core::ops::Range;

use super::Open;
use crate::games::ends::scan::Block;
use crate::moves::Side;
use crate::{Move, Score, row};

/// What an empty row offers, and what a dead stack does: less than any block.
const EMPTY: i64 = i64::MIN;
const DEAD: i64 = EMPTY + 1;

/// Scratch for one row of a tray, of at most 48 bytes.
#[derive(Clone, Copy, Debug)]
pub struct RowWork {
    /// The coins that are left.
    start: u32,
    end: u32,
    two_ended: bool,
    /// The block that the row offers: the better one, if it has two.
    side: Side,
    len: u32,
    /// The block at the other end, which stays good for as long as it fits.
    other_len: u32,
    other_value: i64,
    /// The items also hold the matches of a tournament among the rows' offers: see [`enter`].
    loser: Offer,
}

/// Packed, so that an item takes 40 bytes and not 48.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
struct Offer {
    value: i64,
    row: u32,
}

impl Offer {
    /// Stands in for the rows that are yet to enter. It beats every true offer, so each one that
    /// enters pushes one of these out at the top.
    const ABSENT: Self = Self { value: i64::MAX - 1, row: 0 };

    /// On a tie, the end with the lowest index is taken.
    fn beats(self, other: Self) -> bool {
        self.value + i64::from(self.row < other.row) > other.value
    }
}

impl Default for RowWork {
    fn default() -> Self {
        Self::new()
    }
}

impl RowWork {
    /// An item for an array of scratch. What it holds does not matter.
    pub const fn new() -> Self {
        Self::of(0..0, Open::Left)
    }

    pub(super) const fn of(span: Range<u32>, open: Open) -> Self {
        Self {
            start: span.start,
            end: span.end,
            two_ended: matches!(open, Open::Both),
            side: if matches!(open, Open::Right) { Side::Right } else { Side::Left },
            len: 0,
            // Too long for any row, so it is yet to be found.
            other_len: u32::MAX,
            other_value: 0,
            loser: Offer::ABSENT,
        }
    }

    fn coins<'a>(&self, all: &'a [i32]) -> &'a [i32] {
        row::part(all, self.start..self.end)
    }

    /// The index of the coin that lies so far in from the end that is offered.
    fn index_at(&self, depth: u32) -> u32 {
        match self.side {
            Side::Left => self.start + depth,
            Side::Right => self.end - 1 - depth,
        }
    }

    pub(super) fn remove(&mut self, side: Side, count: u32) {
        match side {
            Side::Left => self.start += count,
            Side::Right => self.end -= count,
        }
    }

    /// Finds what to offer next, and returns its value.
    fn next_offer(&mut self, all: &[i32]) -> i64 {
        let coins = self.coins(all);
        if coins.is_empty() {
            return EMPTY;
        }
        let Block { len, mut value, stopped } = Block::at(self.side, coins);
        self.len = len as u32;
        if self.two_ended {
            let far = self.side.opposite();
            if self.other_len > coins.len() as u32 {
                let other = Block::at(far, coins);
                (self.other_len, self.other_value) = (other.len as u32, other.value);
            }
            if self.other_value + i64::from(far == Side::Left) > value {
                self.side = far;
                swap(&mut self.len, &mut self.other_len);
                swap(&mut value, &mut self.other_value);
            }
        } else if !stopped && coins.len().is_multiple_of(2) {
            (self.len, value) = (coins.len() as u32, DEAD);
        }
        value
    }

    /// What the player who opens a dead stack gains over the other.
    fn value_when_dead(&self, all: &[i32]) -> i64 {
        let from_right = self.coins(all).iter().fold(0, |rest, &coin| i64::from(coin) - rest);
        if self.side == Side::Right { from_right } else { -from_right }
    }
}

/// Enters a row's next offer into the tournament, and returns the winner. The row must be new to it,
/// or the last winner's.
///
/// Row `r` of `R` plays first at item `(R + r) / 2`, and the winner at item `i` goes on to `i / 2`.
/// Unlike a heap's, this path is known in advance, so a processor can fetch all of it at once.
fn enter(coins: &[i32], work: &mut [RowWork], row: usize) -> Offer {
    let value = work.get_mut(row).map_or(EMPTY, |row| row.next_offer(coins));
    let (mut winner, mut place) = (Offer { value, row: row as u32 }, (work.len() + row) / 2);
    while place > 0
        && let Some(RowWork { loser, .. }) = work.get_mut(place)
    {
        let upset = loser.beats(winner);
        (winner.value, loser.value) = swapped_if(upset, winner.value, loser.value);
        (winner.row, loser.row) = swapped_if(upset, winner.row, loser.row);
        place /= 2;
    }
    winner
}

/// With no branch, which would be a guess.
fn swapped_if<T: Copy>(swap: bool, a: T, b: T) -> (T, T) {
    (select_unpredictable(swap, b, a), select_unpredictable(swap, a, b))
}

/// Plays the tray out block by block, and writes as much of the line as `slots` has room for.
pub(super) fn play(coins: &[i32], work: &mut [RowWork], slots: &mut [Move]) -> Score {
    let (mut total, mut best) = (0, Offer { value: EMPTY, row: 0 });
    for row in 0..work.len() {
        total += work.get(row).map_or(0, |row| row::total(row.coins(coins)));
        best = enter(coins, work, row);
    }

    let (mut margin, mut firsts_turn, mut slots) = (0, true, slots.iter_mut());
    while let Offer { value: value @ DEAD.., row: place } = best
        && let Some(row) = work.get_mut(place as usize)
    {
        let gain = if value == DEAD { row.value_when_dead(coins) } else { value };
        margin += if firsts_turn { gain } else { -gain };
        // A block is odd, so it passes the turn; a dead stack is even.
        firsts_turn ^= value != DEAD;
        for (depth, slot) in (0..row.len).zip(&mut slots) {
            *slot = Move::one(row.index_at(depth));
        }
        row.remove(row.side, row.len);
        best = enter(coins, work, place as usize);
    }
    Score::from_margin(total, margin)
}

/// The row that [`play`] takes from first, its side, and the index of the coin there.
pub(super) fn best_end(
    coins: &[i32],
    rows: impl Iterator<Item = RowWork>,
) -> Option<(usize, Side, u32)> {
    let (mut best, mut most) = (None, EMPTY);
    for (place, mut row) in rows.enumerate() {
        let value = row.next_offer(coins);
        if value > most {
            (best, most) = (Some((place, row.side, row.index_at(0))), value);
        }
    }
    best
}
