//! The front game in linear time, whatever `max_take` is.
//!
//! Going from the back of the row, the mover leaves the opponent the least of the totals that the
//! next `max_take` positions give their movers, and gets the rest.

use heapless::Vec;

use crate::{MAX_TAKE, MaxTake, Move, Score};

/// The movers' totals at the latest `max_take` positions, and the least of them.
///
/// The cells are refilled in laps. Those before `next` hold this lap's totals, whose least is
/// `least_this_lap`. Each of the others holds the least total from there to the end of the
/// previous lap. So the least of the whole window is one comparison away.
struct Window {
    cells: Vec<i64, { MAX_TAKE as usize }, u8>,
    next: usize,
    least_this_lap: i64,
}

impl Window {
    fn least(&self) -> i64 {
        let previous_lap = self.cells.get(self.next).copied().unwrap_or(i64::MAX);
        self.least_this_lap.min(previous_lap)
    }

    /// Replaces the oldest total.
    fn push(&mut self, total: i64) {
        if let Some(cell) = self.cells.get_mut(self.next) {
            *cell = total;
        }
        self.least_this_lap = self.least_this_lap.min(total);
        self.next += 1;
        if self.next == self.cells.len() {
            let mut least = i64::MAX;
            for cell in self.cells.iter_mut().rev() {
                least = least.min(*cell);
                *cell = least;
            }
            self.next = 0;
            self.least_this_lap = i64::MAX;
        }
    }
}

/// Returns the row's score, and shows `visit` each `start` with the score of `coins[start..]`,
/// from the back.
// Never inlined, so that the window is on the stack only while the front game is solved.
#[inline(never)]
fn walk(coins: &[i32], max_take: MaxTake, mut visit: impl FnMut(usize, Score)) -> Score {
    // The empty row is worth 0. The other zeros stand for moves past the end, which are no moves,
    // but they leave the window before the true zero does and so never change its least.
    let mut window = Window { cells: Vec::new(), next: 0, least_this_lap: i64::MAX };
    if window.cells.resize(max_take.get() as usize, 0).is_err() {
        return Score::default();
    }
    let mut sum = 0;
    let mut score = Score::default();
    for (start, &coin) in coins.iter().enumerate().rev() {
        sum += i64::from(coin);
        let second = window.least();
        score = Score { first: sum - second, second };
        window.push(score.first);
        visit(start, score);
    }
    score
}

pub(crate) fn score(coins: &[i32], max_take: MaxTake) -> Score {
    walk(coins, max_take, |_, _| ())
}

/// Sets `replies[k - 1]` to the opponent's total after a move that takes `k` coins. A move that
/// empties the row leaves its slot alone.
pub(crate) fn replies(coins: &[i32], max_take: MaxTake, replies: &mut [i64]) {
    walk(coins.get(1..).unwrap_or_default(), max_take, |start, score| {
        if let Some(reply) = replies.get_mut(start) {
            *reply = score.first;
        }
    });
}

/// Writes an optimal line into `slots`, which has one slot a coin, and returns its length.
pub(crate) fn line(coins: &[i32], max_take: MaxTake, slots: &mut [Move]) -> usize {
    // There is no other memory, so each slot first holds the mover's total at its position.
    let score = walk(coins, max_take, |start, score| {
        if let Some(slot) = slots.get_mut(start) {
            *slot = stash(score.first);
        }
    });
    // Best play leads to the nearest position whose mover gets just what this one concedes.
    // Each move lands in a slot that has already been read.
    let mut conceded = score.second;
    let mut rest = score.first + score.second;
    let (mut start, mut len) = (0, 0);
    for (&coin, end) in coins.iter().zip(1..) {
        rest -= i64::from(coin);
        if slots.get(end).map_or(conceded, |&slot| unstash(slot)) == conceded {
            if let Some(slot) = slots.get_mut(len) {
                *slot = Move { index: start as u32, count: (end - start) as u32 };
            }
            conceded = rest - conceded;
            start = end;
            len += 1;
        }
    }
    len
}

fn stash(total: i64) -> Move {
    Move { index: (total >> 32) as u32, count: total as u32 }
}

fn unstash(slot: Move) -> i64 {
    (i64::from(slot.index) << 32) | i64::from(slot.count)
}
