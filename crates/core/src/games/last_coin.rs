//! The last-coin game, by its closed form.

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
    Ok(match remainder(pile, u64::from(max_take) + 1) as u32 {
        0 => PileMove { take: u32::from(pile > 0), wins: false },
        take => PileMove { take, wins: true },
    })
}

/// Long division, a bit at a time: `%` would bring a kilobyte of routine to a 32-bit core.
fn remainder(mut dividend: u64, divisor: u64) -> u64 {
    let mut rest = 0;
    for _ in 0..u64::BITS {
        rest = (rest << 1) | (dividend >> 63);
        dividend <<= 1;
        if rest >= divisor {
            rest -= divisor;
        }
    }
    rest
}
