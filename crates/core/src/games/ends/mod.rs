//! The ends game: a move takes one coin from either end.

pub mod dp;
pub(crate) mod scan;

use crate::moves::{Reach, Replies, Side, Take};
use crate::{Score, vector};

pub(crate) const NAME: &str = "ends";
pub(crate) const REACH: Reach = Reach { left: 1, right: 1 };

#[inline]
pub(crate) fn score(coins: &[i32]) -> Score {
    vector::ends(coins).unwrap_or_else(|| scan::score(coins))
}

pub(crate) fn best_take(coins: &[i32]) -> Take {
    match scan::best_side(coins) {
        Side::Left => 0,
        Side::Right => REACH.left,
    }
}

pub(crate) fn replies(coins: &[i32], replies: &mut Replies) {
    for (_, rest) in [coins.split_first(), coins.split_last()].iter().flatten() {
        _ = replies.push(score(rest).first);
    }
}
