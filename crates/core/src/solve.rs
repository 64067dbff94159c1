//! Best play on a whole row, for any rules.

use crate::choices::Choices;
use crate::{Error, Move, OneRow, Rules, Score, row};

/// Both totals under best play, in linear time and constant memory. The empty row scores 0:0.
///
/// # Errors
/// [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Rules, Score, solve};
///
/// assert_eq!(solve(Rules::Ends, &[8, 15, 3, 7])?, Score { first: 22, second: 11 });
/// assert_eq!(solve(Rules::front(2)?, &[1, 2, 4])?, Score { first: 3, second: 4 });
/// # Ok::<(), coingame_core::Error>(())
/// ```
#[inline]
pub fn solve(rules: Rules, coins: &[i32]) -> Result<Score, Error> {
    row::checked_len(coins)?;
    Ok(rules.score(coins))
}

/// The first move of [`line()`], with no need for a buffer.
///
/// # Errors
/// [`Error::GameOver`] for the empty row, and [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Move, Rules, best_move};
///
/// assert_eq!(best_move(Rules::front(2)?, &[1, 2, 2])?, Move { index: 0, count: 2 });
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub fn best_move(rules: Rules, coins: &[i32]) -> Result<Move, Error> {
    match row::checked_len(coins)? {
        0 => Err(Error::GameOver),
        count => Ok(OneRow::new(rules, count).locate(rules.best_take(coins))),
    }
}

/// One optimal game from start to end, written to the start of `buffer`, in linear time.
///
/// Indices refer to `coins`. The buffer needs a slot for each coin, and the slots past the line
/// are left with no meaning. The same row gives the same line on every target.
///
/// # Errors
/// [`Error::BufferTooSmall`] and [`Error::TooManyCoins`].
///
/// ```
/// use coingame_core::{Move, Rules, line};
///
/// let mut buffer = [Move::default(); 4];
/// let moves = line(Rules::Ends, &[8, 15, 3, 7], &mut buffer)?;
/// assert!(moves.iter().map(|mv| mv.index).eq([3, 0, 1, 2]));
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub fn line<'a>(rules: Rules, coins: &[i32], buffer: &'a mut [Move]) -> Result<&'a [Move], Error> {
    row::checked_len(coins)?;
    let needed = coins.len();
    let slots = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
    let len = rules.line(coins, slots);
    Ok(slots.get(..len).unwrap_or_default())
}
