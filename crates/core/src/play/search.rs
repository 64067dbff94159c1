//! The search behind deals and puzzles: draw all the coins, then change one at a time.
//!
//! Players store seeds, so the order of the draws is frozen, and so is each [`Plan`] but for its
//! `draws`, which may grow.

use core::mem::replace;
use core::ops::RangeInclusive;

use crate::{Error, Random};

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// How many times all the coins are drawn before the search gives up.
    pub(super) draws: u16,
    /// How many single coins it tries to change after each draw.
    pub(super) repairs: u16,
    /// How far in from an end half of those changes stay.
    pub(super) near_an_end: u32,
}

pub(super) struct Search<'a> {
    plan: Plan,
    low: i32,
    high: i32,
    random: &'a mut Random,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        plan: Plan,
        values: &RangeInclusive<i32>,
        random: &'a mut Random,
    ) -> Result<Self, Error> {
        if values.is_empty() {
            return Err(Error::BadRange);
        }
        Ok(Self { plan, low: *values.start(), high: *values.end(), random })
    }

    /// Ends a search that cannot succeed, so that a retry differs all the same.
    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        self.random.bits();
        Err(Error::NotFound)
    }

    /// Looks for coins at a `distance` of 0, keeping each change that comes no further from it.
    // Through `dyn`, deals and puzzles share one copy of this, which saves 280 bytes of flash.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        coins: &mut [i32],
        distance: &dyn Fn(&[i32]) -> u64,
    ) -> Result<(), Error> {
        for _ in 0..self.plan.draws {
            coins.fill_with(|| self.coin());
            let mut nearest = distance(coins);
            for _ in 0..self.plan.repairs {
                if nearest == 0 {
                    break;
                }
                let (index, coin) = (self.place(coins.len() as u32 - 1), self.coin());
                let old = put(coins, index, coin);
                match distance(coins) {
                    new if new <= nearest => nearest = new,
                    _ => _ = put(coins, index, old),
                }
            }
            if nearest == 0 {
                return Ok(());
            }
        }
        Err(Error::NotFound)
    }

    fn coin(&mut self) -> i32 {
        self.low.wrapping_add_unsigned(self.random.up_to(self.high.abs_diff(self.low)))
    }

    /// An index up to `last`.
    fn place(&mut self, last: u32) -> usize {
        let reach = if self.random.up_to(1) == 0 { last } else { last.min(self.plan.near_an_end) };
        let depth = self.random.up_to(reach);
        (if self.random.up_to(1) == 0 { depth } else { last - depth }) as usize
    }
}

fn put(coins: &mut [i32], index: usize, coin: i32) -> i32 {
    coins.get_mut(index).map_or(coin, |slot| replace(slot, coin))
}
