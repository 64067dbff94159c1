//! The one error type.

use core::fmt;

/// Why a call was refused. A refused call changes nothing, unless its variant says so.
// The numbers are those of the C statuses, which spares firmware a table to turn one into the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i8)]
pub enum Error {
    /// `max_take` is 0, or more than the game allows.
    BadMaxTake = -3,
    /// The row has more than [`MAX_COINS`](crate::MAX_COINS) coins.
    TooManyCoins = -4,
    /// The row does not fit a fixed capacity.
    OverCapacity = -7,
    /// The output buffer is too short.
    BufferTooSmall {
        /// A length that will do.
        needed: usize,
    } = -5,
    /// No coins are left, so there is no move.
    GameOver = -6,
    /// The rules do not allow that move in this position.
    IllegalMove = -8,
    /// No move has been made.
    NothingToUndo = -9,
    /// The skill is above [`MAX_SKILL`](crate::MAX_SKILL).
    BadSkill = -11,
    /// The range of values for a deal is empty.
    BadRange = -12,
    /// The search for a deal gave up. The generator has advanced, and the coins may have changed.
    NotFound = -14,
    /// The rows of a tray do not add up to its coins.
    BadTray = -15,
    /// The player to move cannot force a win.
    NoWin = -16,
    /// The search for a puzzle has ended, or is not for this game and request.
    BadSearch = -18,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadMaxTake => "max_take is out of range",
            Self::TooManyCoins => "the row has too many coins",
            Self::OverCapacity => "the row does not fit the capacity",
            Self::BufferTooSmall { needed } => {
                return write!(f, "the buffer needs room for {needed} items");
            }
            Self::GameOver => "no coins are left",
            Self::IllegalMove => "the move is not legal",
            Self::NothingToUndo => "there is no move to undo",
            Self::BadSkill => "skill is above 100",
            Self::BadRange => "low is above high",
            Self::NotFound => "no such row was found",
            Self::BadTray => "the rows do not add up to the coins",
            Self::NoWin => "the player to move cannot force a win",
            Self::BadSearch => "the search cannot go on",
        })
    }
}

impl core::error::Error for Error {}
