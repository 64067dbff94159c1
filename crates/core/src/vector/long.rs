//! Long rows of ends: the scan's choice of blocks, with walkers to find them.

use core::mem::replace;

use super::lanes::{CHUNK, Lanes};
use super::walker::Walker;
use crate::Score;

#[inline(never)]
pub(super) fn score<L: Lanes>(row: &[i32]) -> Score {
    let (coins, mover, other) = take_slopes(row);
    let rest = score_by_blocks::<L>(coins);
    let (mover, other) = (mover + rest.first, other + rest.second);
    let even = (row.len() - coins.len()).is_multiple_of(2);
    if even { Score { first: mover, second: other } } else { Score { first: other, second: mover } }
}

/// Takes the larger end for as long as it is no less than its neighbour, which is best play. It stops
/// at a long level run, which a walker passes faster.
/// Returns what is left, and the totals of the player to move and of the other.
#[inline(never)]
fn take_slopes(mut coins: &[i32]) -> (&[i32], i64, i64) {
    let (mut mover, mut other) = (0, 0);
    let &[mut left, mut after, .., mut before, mut right] = coins else { return (coins, 0, 0) };
    let mut take = |coin: i32| (mover, other) = (other, mover + i64::from(coin));
    // The ends stay in registers and their neighbours are loaded early, so that after a
    // mispredicted choice the next one does not wait for memory.
    'slopes: loop {
        // In a loop of its own, a falling row takes one jump a coin, and not four.
        while left >= right {
            let &[_, _, inner, ..] = coins else { break 'slopes };
            if after >= left && (after > left || coins.get(CHUNK) == Some(&left)) {
                break 'slopes;
            }
            coins.split_off_first();
            take(replace(&mut left, replace(&mut after, inner)));
        }
        let &[.., inner, _, _] = coins else { break };
        if before >= right && (before > right || coins.iter().nth_back(CHUNK) == Some(&right)) {
            break;
        }
        coins.split_off_last();
        take(replace(&mut right, replace(&mut before, inner)));
    }
    (coins, mover, other)
}

#[inline(always)]
fn score_by_blocks<L: Lanes>(coins: &[i32]) -> Score {
    let mut left = Walker::<false>::start::<L>(coins, None);
    let mut right = Walker::<true>::start::<L>(coins, left.bottom());
    let (mut margin, mut sign) = (0, 1);
    while left.bottom().is_none() || right.bottom().is_none() {
        (margin, sign) = (margin + sign * left.value.max(right.value), -sign);
        if left.value >= right.value {
            left.advance::<L>(right.bottom());
        } else {
            right.advance::<L>(left.bottom());
        }
    }
    // An odd number of coins is left as one bottom block, and an even number as two that cancel.
    if coins.len().is_multiple_of(2) == (sign < 0) {
        margin += sign * left.value;
    }
    // Whichever walker found the bottom first went on to the far end.
    Score::from_margin(left.total().or(right.total()).unwrap_or(0), margin)
}
