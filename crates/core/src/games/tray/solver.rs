//! Best play on a tray: of the scan's blocks at all open ends, take the most valuable.
//!
//! A stack is *dead* when it is even and its walk reaches the closed end. Whoever opens it loses by
//! it, so it waits until nothing else is left, and is then played to its end.

use core::mem::swap;
use core::ops::Range;

use super::Open;
use crate::games::ends::scan::Block;
use crate::moves::Side;
use crate::{Move, Score, row};

/// What a dead stack offers: less than any block.
const DEAD: i64 = i64::MIN;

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
    /// The items also hold a heap of offers, which are of any row and not of the item's own.
    offer: Offer,
}

/// Packed, so that an item takes 40 bytes and not 48.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
struct Offer {
    value: i64,
    row: u32,
}

impl Offer {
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
            offer: Offer { value: 0, row: 0 },
        }
    }

    fn coins<'a>(&self, all: &'a [i32]) -> &'a [i32] {
        row::part(all, self.start..self.end)
    }

    /// The index of the coin at the end that is offered.
    fn outermost(&self) -> u32 {
        match self.side {
            Side::Left => self.start,
            Side::Right => self.end - 1,
        }
    }

    pub(super) fn remove(&mut self, side: Side, count: u32) {
        match side {
            Side::Left => self.start += count,
            Side::Right => self.end -= count,
        }
    }

    /// Finds what to offer next, and returns its value; `None` if the row is empty.
    fn next_offer(&mut self, all: &[i32]) -> Option<i64> {
        let coins = Some(self.coins(all)).filter(|coins| !coins.is_empty())?;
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
        Some(value)
    }

    /// What the player who opens a dead stack gains over the other.
    fn value_when_dead(&self, all: &[i32]) -> i64 {
        let from_right = self.coins(all).iter().fold(0, |rest, &coin| i64::from(coin) - rest);
        if self.side == Side::Right { from_right } else { -from_right }
    }
}

/// Puts `offer` into the heap, at `hole` or further down.
fn sink(heap: &mut [RowWork], mut hole: usize, offer: Offer) {
    loop {
        let (mut best, mut place) = (offer, hole);
        for child in [2 * hole + 1, 2 * hole + 2] {
            if let Some(item) = heap.get(child).filter(|item| item.offer.beats(best)) {
                (best, place) = (item.offer, child);
            }
        }
        if let Some(item) = heap.get_mut(hole) {
            item.offer = best;
        }
        if place == hole {
            return;
        }
        hole = place;
    }
}

/// Plays the tray out block by block, and shows `take` each row before its block goes.
fn play(coins: &[i32], work: &mut [RowWork], mut take: impl FnMut(&RowWork)) -> Score {
    let (mut total, mut len) = (0, 0);
    for place in 0..work.len() {
        let Some(row) = work.get_mut(place) else { break };
        total += row::total(row.coins(coins));
        if let Some((value, item)) = row.next_offer(coins).zip(work.get_mut(len)) {
            item.offer = Offer { value, row: place as u32 };
            len += 1;
        }
    }
    for place in (0..len / 2).rev() {
        let Some(&RowWork { offer, .. }) = work.get(place) else { break };
        sink(work.get_mut(..len).unwrap_or_default(), place, offer);
    }

    let (mut margin, mut firsts_turn) = (0, true);
    while len > 0
        && let Some(Offer { value, row: place }) = work.first().map(|item| item.offer)
        && let Some(row) = work.get_mut(place as usize)
    {
        take(row);
        let gain = if value == DEAD { row.value_when_dead(coins) } else { value };
        margin += if firsts_turn { gain } else { -gain };
        // A block is odd, so it passes the turn; a dead stack is even.
        firsts_turn ^= value != DEAD;
        row.remove(row.side, row.len);
        let next = match row.next_offer(coins) {
            Some(value) => Offer { value, row: place },
            None => {
                len -= 1;
                let Some(last) = work.get(len) else { break };
                last.offer
            }
        };
        sink(work.get_mut(..len).unwrap_or_default(), 0, next);
    }
    Score::from_margin(total, margin)
}

pub(super) fn score(coins: &[i32], work: &mut [RowWork]) -> Score {
    play(coins, work, |_| ())
}

/// Writes the optimal line into `slots`, which has one slot a coin.
pub(super) fn line(coins: &[i32], work: &mut [RowWork], slots: &mut [Move]) {
    let mut slots = slots.iter_mut();
    play(coins, work, |&(mut row)| {
        for slot in slots.by_ref().take(row.len as usize) {
            *slot = Move::one(row.outermost());
            row.remove(row.side, 1);
        }
    });
}

/// The index of the coin that [`line`] takes first.
pub(super) fn best_end(coins: &[i32], rows: impl Iterator<Item = RowWork>) -> Option<u32> {
    let mut best = None;
    for mut row in rows {
        if let Some(value) = row.next_offer(coins)
            && best.is_none_or(|(most, _)| value > most)
        {
            best = Some((value, row.outermost()));
        }
    }
    best.map(|(_, index)| index)
}
