//! The ends game alone, with no rules and no state, so that firmware links no other game.
//!
//! The caller keeps the row, and passes the part that is left. A function that has a general twin
//! gives exactly what that one gives for [`Rules::Ends`].
//!
//! ```
//! use coingame_core::{DealKind, Random, ends};
//!
//! let (mut random, mut row) = (Random::new(2026), [0; 8]);
//! ends::deal(DealKind::FirstWins, 1..=9, &mut random, &mut row)?;
//!
//! // The first player follows the hints, and the second is of skill 75.
//! let (mut left, mut totals) = (&row[..], [0, 0]);
//! for player in [0, 1].repeat(4) {
//!     let mv = if player == 0 { ends::best_move(left)? } else { ends::choose_move(left, 75, &mut random)? };
//!     totals[player] += left[mv.index as usize];
//!     left = if mv.index == 0 { &left[1..] } else { &left[..left.len() - 1] };
//! }
//! assert!(totals[0] > totals[1]);
//! # Ok::<(), coingame_core::Error>(())
//! ```

use core::ops::RangeInclusive;

use crate::choices::Choices;
use crate::games::ends::{self, WholeRow};
use crate::play::{self, opponent};
use crate::{DealKind, Error, Move, MoveOption, Random, Rules, Score, row};

/// Both totals under best play, as from [`crate::solve`].
///
/// # Errors
/// [`Error::TooManyCoins`].
#[inline]
pub fn solve(coins: &[i32]) -> Result<Score, Error> {
    row::checked_len(coins)?;
    Ok(ends::score(coins))
}

/// A best move, as from [`crate::best_move`].
///
/// # Errors
/// [`Error::GameOver`] for the empty row, and [`Error::TooManyCoins`].
pub fn best_move(coins: &[i32]) -> Result<Move, Error> {
    match row::checked_len(coins)? {
        0 => Err(Error::GameOver),
        count => Ok(WholeRow(count).locate(ends::best_take(coins))),
    }
}

/// The move of a player of some skill, as from [`choose_move`](crate::GameOf::choose_move) in a new
/// game on these coins.
///
/// # Errors
/// [`Error::BadSkill`], [`Error::GameOver`] and [`Error::TooManyCoins`].
pub fn choose_move(coins: &[i32], skill: u32, random: &mut Random) -> Result<Move, Error> {
    let count = row::checked_len(coins)?;
    opponent::choose(&WholeRow(count), coins, count <= 2, skill, random)
}

/// Fills `coins` with a row of the given kind, as [`crate::deal`] does.
///
/// # Errors
/// As for [`crate::deal`].
pub fn deal(
    kind: DealKind,
    values: RangeInclusive<i32>,
    random: &mut Random,
    coins: &mut [i32],
) -> Result<(), Error> {
    let count = row::checked_len(coins)?;
    let never_loses = Rules::Ends.first_never_loses(count);
    play::deal::search::<2>(&WholeRow(count), never_loses, kind, &values, random, coins)
}

/// A best first move, and the final score, when the second player always takes the larger end, and
/// the left one on a tie. Of two best moves it gives the left one.
///
/// It takes quadratic time. `work` is scratch, with an item for each coin.
///
/// # Errors
/// [`Error::GameOver`] for the empty row, [`Error::BufferTooSmall`] and [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Score, ends};
///
/// let best = ends::against_greedy(&[3, 2, 10, 4], &mut [0; 4])?;
/// assert_eq!((best.mv.index, best.score), (0, Score { first: 13, second: 6 }));
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub fn against_greedy(coins: &[i32], work: &mut [i64]) -> Result<MoveOption, Error> {
    let (count, needed) = (row::checked_len(coins)?, coins.len());
    if count == 0 {
        return Err(Error::GameOver);
    }
    let work = work.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
    let (first, take) = ends::against_greedy::solve(coins, work);
    let score = Score { first, second: row::total(coins) - first };
    Ok(MoveOption { mv: WholeRow(count).locate(take), score })
}
