//! The players and their totals.

use core::cmp::Ordering;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who makes the first move.
    First,
    /// The other one.
    Second,
}

impl Player {
    /// The player who makes the next move, after `moves_made` moves.
    pub const fn after(moves_made: usize) -> Self {
        if moves_made.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ends for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The first player has strictly more.
    Win,
    /// The totals are equal.
    Draw,
    /// The second player has strictly more.
    Loss,
}

/// Both players' totals.
///
/// ```
/// use coingame_core::{Outcome, Player, Score};
///
/// let score = Score { first: 2, second: 3 };
/// assert_eq!((score.margin(), score.outcome()), (-1, Outcome::Loss));
/// assert_eq!(score.of(Player::Second), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// The total of the player who moves first.
    pub first: i64,
    /// The total of the player who moves second.
    pub second: i64,
}

impl Score {
    /// The first player's total minus the second's. It is exact for the score of any row, and
    /// saturates for larger totals.
    pub const fn margin(self) -> i64 {
        self.first.saturating_sub(self.second)
    }

    /// Win, draw or loss, for the first player.
    pub fn outcome(self) -> Outcome {
        match self.first.cmp(&self.second) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        }
    }

    /// One player's total.
    pub const fn of(self, player: Player) -> i64 {
        match player {
            Player::First => self.first,
            Player::Second => self.second,
        }
    }

    pub(crate) const fn add(&mut self, player: Player, points: i64) {
        match player {
            Player::First => self.first += points,
            Player::Second => self.second += points,
        }
    }

    /// Splits `total` so that the first player leads by `margin`.
    pub(crate) const fn from_margin(total: i64, margin: i64) -> Self {
        // The sum is twice the first total, so the shift is exact.
        let first = (total + margin) >> 1;
        Self { first, second: total - first }
    }
}
