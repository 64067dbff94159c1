//! The last-coin game, by its closed form.

use core::num::NonZeroU64;

use crate::Error;

/// What to do with a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PileMove {
    /// How many coins to take: 1 when every move loses, and 0 from an empty pile.
    pub take: u32,
    /// Whether the mover can force a win.
    pub wins: bool,
}

/// Solves the game in which a move takes 1 to `max_take` coins from a pile, and whoever takes the
/// last one wins.
///
/// # Errors
/// [`Error::BadMaxTake`] if `max_take` is 0.
///
/// ```
/// use coingame_core::{PileMove, last_coin};
///
/// assert_eq!(last_coin(5, 2), Ok(PileMove { take: 2, wins: true }));
/// assert_eq!(last_coin(6, 2), Ok(PileMove { take: 1, wins: false }));
/// ```
pub fn last_coin(pile: u64, max_take: u32) -> Result<PileMove, Error> {
    if max_take == 0 {
        return Err(Error::BadMaxTake);
    }
    // Whatever one player takes, the other can make it up to a full round.
    let round = NonZeroU64::MIN.saturating_add(max_take.into());
    Ok(match (pile % round) as u32 {
        0 => PileMove { take: u32::from(pile > 0), wins: false },
        take => PileMove { take, wins: true },
    })
}
