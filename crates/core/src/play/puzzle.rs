//! Levels with a given number of traps.
//!
//! Players store seeds, so a puzzle that is found must be the same in every later release. That
//! freezes the plan, and the order that `distance` puts candidates in.

use core::ops::RangeInclusive;

use super::search::{Plan, Search};
use super::traps::{ignore, play_out};
use crate::{Error, GameOf, Layout, Random};

/// Traps lie anywhere, so no place is favoured.
const PLAN: Plan = Plan { draws: 64, repairs: 255, near_an_end: u32::MAX };

impl<L: Layout, const N: usize> GameOf<L, N> {
    /// Restarts the game, with the same rules and the same rows' lengths, on new coins from `values`
    /// that the first player wins with exactly so many [`traps`](Self::traps).
    ///
    /// A seed that gives a puzzle gives the same one on every target and in every later release.
    ///
    /// # Errors
    /// [`Error::BadRange`] if `values` is empty. Some requests have no answer, so the search is
    /// bounded and may end in [`Error::NotFound`]. That error alone advances `random`, so that a
    /// retry differs, and leaves a fresh game of the same shape on any coins.
    ///
    /// ```
    /// use coingame_core::{Game, Random, Rules};
    ///
    /// let mut game = Game::<10>::new(Rules::Ends, &[0; 10])?;
    /// game.deal_puzzle(2, 1..=9, &mut Random::new(42))?;
    /// assert_eq!(game.traps(), Ok(2));
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn deal_puzzle(
        &mut self,
        traps: u32,
        values: RangeInclusive<i32>,
        random: &mut Random,
    ) -> Result<(), Error> {
        let mut search = Search::new(PLAN, &values, random)?;
        self.rewind();
        // The solver moves at most every other turn, and the last coin is no choice.
        if self.coins.is_empty() || traps > self.coins.len() as u32 / 2 {
            return search.give_up();
        }
        search.run(&mut self.coins, |coins| distance(&self.layout, coins, traps))
    }
}

/// Any win is nearer than any other game.
fn distance(layout: &impl Layout, coins: &[i32], wanted: u32) -> u64 {
    match play_out(layout, coins, 0, ignore) {
        Ok(traps) => traps.abs_diff(wanted).into(),
        Err(shortfall) => u64::from(u32::MAX) + shortfall,
    }
}
