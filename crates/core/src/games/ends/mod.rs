//! The ends game: a move takes one coin from either end.

pub(crate) mod against_greedy;
pub mod dp;
pub(crate) mod scan;

use core::ops::Range;

use crate::choices::Choices;
use crate::moves::{Reach, Side, Take};
use crate::{Move, Score, vector};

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

/// A row of so many coins, none of them taken. It knows no other game, and so links none.
pub(crate) struct WholeRow(pub(crate) u32);

impl Choices for WholeRow {
    type Takes = Range<Take>;

    fn takes(&self) -> Range<Take> {
        0..self.0.min(2) as Take
    }

    fn locate(&self, take: Take) -> Move {
        Move::one(if take == 0 { 0 } else { self.0 - 1 })
    }

    fn reply(&self, coins: &[i32], take: Take) -> i64 {
        let split = if take == 0 { coins.split_first() } else { coins.split_last() };
        split.map_or(0, |(_, rest)| score(rest).first)
    }

    fn worth(&self, coins: &[i32], take: Take) -> i64 {
        if take == 0 { coins.first() } else { coins.last() }.map_or(0, |&coin| coin.into())
    }
}
