//! The front game: a move takes 1 to `max_take` coins from the left.
//!
//! It is solved in linear time, whatever `max_take` is. Going from the back of the row, the mover
//! leaves the opponent the least of the totals that the next `max_take` positions give their movers,
//! and gets the rest. The row is cut into *laps* of `max_take` coins, so that those positions are the
//! rest of this lap and a start of the next.

use core::hint::{black_box, select_unpredictable};

use crate::moves::{Reach, Replies, RepliesView, Take};
use crate::{MaxTake, Move, Score};

pub(crate) const NAME: &str = "front";

pub(crate) const fn reach(max_take: MaxTake) -> Reach {
    Reach { left: max_take.get() as u8, right: 0 }
}

/// The movers' totals at the positions of one lap. They are the replies to the moves into it.
type Window = Replies;

/// The window past the end of the row. The empty row is worth 0. The other zeros stand for moves
/// past the end, which are no moves; but whoever could make one can also empty the row exactly,
/// so they change nothing.
fn open(window: &mut RepliesView, max_take: MaxTake) {
    // It cannot be full: `max_take` is at most its capacity.
    _ = window.resize(max_take.get() as usize, 0);
}

/// Moves `window` back over one lap. `sum` is that of all later coins, and the result includes
/// the lap's.
fn step(window: &mut [i64], lap: &[i32], mut sum: i64) -> i64 {
    let mut least = i64::MAX;
    for cell in window.iter_mut() {
        least = least.min(*cell);
        *cell = least;
    }
    // Now each cell is the least total that its position can reach in the next lap.
    let mut least = i64::MAX;
    for (cell, &coin) in window.iter_mut().zip(lap).rev() {
        sum += i64::from(coin);
        *cell = sum - least.min(*cell);
        least = least.min(*cell);
    }
    sum
}

/// Moves `window` back to the start of the row, showing `visit` each lap's start and totals.
fn walk(coins: &[i32], window: &mut [i64], mut visit: impl FnMut(usize, &[i64])) -> Score {
    // Counted up behind `black_box`, or the compiler would link a division routine on small cores.
    let (mut start, width) = (0, window.len().max(1));
    while start + width < coins.len() {
        start = black_box(start + width);
    }
    let mut sum = 0;
    while let Some(rest) = coins.get(start..) {
        sum = step(window, rest, sum);
        visit(start, window);
        start = start.wrapping_sub(width);
    }
    let first = window.first().copied().unwrap_or(0);
    Score { first, second: sum - first }
}

/// [`walk`], with nothing to visit.
fn rewind(coins: &[i32], window: &mut [i64]) -> Score {
    walk(coins, window, |_, _| ())
}

// Never inlined, so that the window's 260 bytes are on the stack only while front is solved.
#[inline(never)]
pub(crate) fn score(coins: &[i32], max_take: MaxTake) -> Score {
    match max_take.get() {
        2 if usize::BITS >= 64 => score_in_registers::<1>(coins),
        3 if usize::BITS >= 64 => score_in_registers::<2>(coins),
        _ => {
            let mut window = Window::new();
            open(&mut window, max_take);
            rewind(coins, &mut window)
        }
    }
}

/// The usual limits, with no laps and the window in a 64-bit processor's registers: the newest
/// total as `sum - second`, and the `OLDER` before it.
fn score_in_registers<const OLDER: usize>(coins: &[i32]) -> Score {
    let (mut older, mut sum, mut second) = ([0; OLDER], 0, 0);
    for &coin in coins.iter().rev() {
        let (newest, least) = (sum - second, older.into_iter().fold(i64::MAX, i64::min));
        // This is `newest.min(least)`, but the comparison does not wait for the subtraction.
        second = select_unpredictable(second > sum - least, newest, least);
        older = core::array::from_fn(|i| older.get(i + 1).copied().unwrap_or(newest));
        sum += i64::from(coin);
    }
    Score { first: sum - second, second }
}

/// Gives `max_take` replies, even where the row has fewer moves.
pub(crate) fn replies(coins: &[i32], max_take: MaxTake, replies: &mut RepliesView) {
    open(replies, max_take);
    rewind(coins.get(1..).unwrap_or_default(), replies);
}

/// On a tie it takes the fewest coins, so it never picks a move past the end of the row.
pub(crate) fn best_take(coins: &[i32], max_take: MaxTake) -> Take {
    let mut all = Replies::new();
    replies(coins, max_take, &mut all);
    let (mut best, mut least) = (0, i64::MAX);
    for (take, &reply) in (0..).zip(&all) {
        if reply < least {
            (best, least) = (take, reply);
        }
    }
    best
}

pub(crate) fn line(coins: &[i32], max_take: MaxTake, slots: &mut [Move]) -> usize {
    // There is no other memory, so each slot first holds the mover's total at its position.
    let mut window = Window::new();
    open(&mut window, max_take);
    let score = walk(coins, &mut window, |start, totals| {
        for (slot, &total) in slots.get_mut(start..).unwrap_or_default().iter_mut().zip(totals) {
            *slot = stash(total);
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
