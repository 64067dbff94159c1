//! A module a game, with its name, what a move may take and its solver.
//!
//! The games that are played on one row are told apart here and nowhere else.

pub(crate) mod ends;
pub(crate) mod front;
pub(crate) mod last_coin;
pub mod tray;

use crate::choices::Choices;
use crate::moves::{Reach, RepliesView, Take};
use crate::{Move, Rules, Score};

impl Rules {
    /// The game's name in lower case: `ends` or `front`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ends => ends::NAME,
            Self::Front(_) => front::NAME,
        }
    }

    pub(crate) const fn reach(self) -> Reach {
        match self {
            Self::Ends => ends::REACH,
            Self::Front(max_take) => front::reach(max_take),
        }
    }

    /// Whether no row of `count` coins is a win for the second player.
    pub(crate) const fn first_never_loses(self, count: u32) -> bool {
        match self {
            // The first player can take all the odd places, or all the even ones.
            Self::Ends => count.is_multiple_of(2),
            Self::Front(_) => false,
        }
    }

    #[inline]
    pub(crate) fn score(self, coins: &[i32]) -> Score {
        match self {
            Self::Ends => ends::score(coins),
            Self::Front(max_take) => front::score(coins, max_take),
        }
    }

    /// The first move of the line. The row must not be empty.
    pub(crate) fn best_take(self, coins: &[i32]) -> Take {
        match self {
            Self::Ends => ends::best_take(coins),
            Self::Front(max_take) => front::best_take(coins, max_take),
        }
    }

    pub(crate) fn replies(self, coins: &[i32], replies: &mut RepliesView) {
        match self {
            Self::Ends => ends::WholeRow(coins.len() as u32).replies(coins, replies),
            Self::Front(max_take) => front::replies(coins, max_take, replies),
        }
    }

    /// Writes an optimal line into `slots`, which has one slot a coin, and returns its length.
    pub(crate) fn line(self, coins: &[i32], slots: &mut [Move]) -> usize {
        match self {
            Self::Ends => ends::scan::line(coins, slots),
            Self::Front(max_take) => front::line(coins, max_take, slots),
        }
    }
}
