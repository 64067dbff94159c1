//! Best play on a whole row, for any rules.

use crate::{Analysis, Error, Move, Rules, Score, front, row, scan};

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
    Ok(score(rules, coins))
}

/// [`solve`], for a row whose length is known to be good.
#[inline]
pub(crate) fn score(rules: Rules, coins: &[i32]) -> Score {
    match rules {
        Rules::Ends => ends(coins),
        Rules::Front(max_take) => front::score(coins, max_take),
    }
}

#[inline]
pub(crate) fn ends(coins: &[i32]) -> Score {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(score) = crate::vector::ends(coins) {
        return score;
    }
    scan::score(coins)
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
    if row::checked_len(coins)? == 0 {
        return Err(Error::GameOver);
    }
    match rules {
        Rules::Ends => Ok(scan::best_move(coins)),
        Rules::Front(_) => {
            let mut options = Analysis::of_row(rules, coins);
            let rank = options.best_rank();
            Ok(options.mv(rank))
        }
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
    let len = match rules {
        Rules::Ends => {
            scan::line(coins, slots);
            needed
        }
        Rules::Front(max_take) => front::line(coins, max_take, slots),
    };
    Ok(slots.get(..len).unwrap_or_default())
}
