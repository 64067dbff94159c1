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
    /// How many repairs are left before the next draw, and the least distance since the last.
    repairs: u16,
    nearest: u64,
    /// The latest repair's place, and the coin that was there.
    changed: (usize, i32),
}

/// The fields of a [`Search`] that change, for one that is put aside between candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    draws: u16,
    repairs: u16,
    nearest: u64,
    changed: (u32, i32),
}

impl Progress {
    pub(super) const NONE: Self = Self { draws: 0, repairs: 0, nearest: 0, changed: (0, 0) };

    /// Whether no more candidates are left than the plan has.
    pub(super) fn is_within(&self, plan: Plan) -> bool {
        self.draws <= plan.draws && self.repairs <= plan.repairs
    }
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
        Ok(Self {
            plan,
            low: *values.start(),
            high: *values.end(),
            random,
            repairs: 0,
            nearest: u64::MAX,
            changed: (0, 0),
        })
    }

    pub(super) fn progress(&self) -> Progress {
        let changed = (self.changed.0 as u32, self.changed.1);
        Progress { draws: self.plan.draws, repairs: self.repairs, nearest: self.nearest, changed }
    }

    pub(super) fn resume(&mut self, &Progress { draws, repairs, nearest, changed }: &Progress) {
        (self.plan.draws, self.repairs, self.nearest) = (draws, repairs, nearest);
        self.changed = (changed.0 as usize, changed.1);
    }

    /// Ends a search that cannot succeed, so that a retry differs all the same.
    pub(super) fn give_up(&mut self) -> Result<(), Error> {
        self.random.bits();
        Err(Error::NotFound)
    }

    /// Looks for coins at a `distance` of 0, keeping each change that comes no further from it.
    pub(super) fn run(
        &mut self,
        coins: &mut [i32],
        distance: impl Fn(&[i32]) -> u64,
    ) -> Result<(), Error> {
        let mut latest = u64::MAX;
        while latest > 0 {
            self.next_candidate(coins, latest)?;
            latest = distance(coins);
        }
        Ok(())
    }

    /// Moves on from coins that were at the distance `latest`.
    pub(super) fn next_candidate(&mut self, coins: &mut [i32], latest: u64) -> Result<(), Error> {
        if latest <= self.nearest {
            self.nearest = latest;
        } else {
            put(coins, self.changed.0, self.changed.1);
        }
        if let Some(repairs) = self.repairs.checked_sub(1) {
            let (index, coin) = (self.place(coins.len() as u32 - 1), self.coin());
            (self.repairs, self.changed) = (repairs, (index, put(coins, index, coin)));
        } else {
            self.plan.draws = self.plan.draws.checked_sub(1).ok_or(Error::NotFound)?;
            (self.repairs, self.nearest) = (self.plan.repairs, u64::MAX);
            coins.fill_with(|| self.coin());
        }
        Ok(())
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
