//! Which game is played.

use crate::Error;

/// The largest `max_take` of the front game, and so the most legal moves in any position.
pub const MAX_TAKE: u32 = 32;

/// What a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One coin from either end.
    Ends,
    /// From one coin up to a limit, from the left.
    Front(MaxTake),
}

impl Rules {
    /// The front game, in which a move takes 1 to `max_take` coins.
    ///
    /// # Errors
    /// [`Error::BadMaxTake`] unless `max_take` is from 1 to [`MAX_TAKE`].
    ///
    /// ```
    /// use coingame_core::{Error, Rules};
    ///
    /// assert_eq!(Rules::front(3).map(Rules::max_take), Ok(3));
    /// assert_eq!(Rules::front(0), Err(Error::BadMaxTake));
    /// ```
    pub const fn front(max_take: u32) -> Result<Self, Error> {
        match max_take {
            1..=MAX_TAKE => Ok(Self::Front(MaxTake(max_take as u8))),
            _ => Err(Error::BadMaxTake),
        }
    }

    /// The most coins that one move takes: 1 for [`Rules::Ends`].
    pub const fn max_take(self) -> u32 {
        match self {
            Self::Ends => 1,
            Self::Front(max_take) => max_take.get(),
        }
    }
}

/// A number from 1 to [`MAX_TAKE`], made by [`Rules::front`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaxTake(u8);

impl MaxTake {
    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}
