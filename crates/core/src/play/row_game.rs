//! A game in progress on one row.

use core::ops::Range;

use crate::{Error, GameOf, OneRow, Rules, row};

/// A game of ends or front on up to `N` coins. Most of its methods are those of [`GameOf`].
///
/// ```
/// use coingame_core::{Game, Move, Rules, Score};
///
/// let mut game = Game::<8>::new(Rules::Ends, &[3, 5, 1, 2])?;
/// game.play(Move { index: 0, count: 1 })?;
/// assert_eq!(game.remaining(), [5, 1, 2]);
/// game.undo()?;
///
/// while !game.is_over() {
///     game.play(game.best_move()?)?;
/// }
/// assert_eq!(game.score(), Score { first: 7, second: 4 });
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub type Game<const N: usize> = GameOf<OneRow, N>;

impl<const N: usize> Game<N> {
    /// Starts a game on a copy of `coins`.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] if the row has more than `N` coins.
    #[inline]
    pub fn new(rules: Rules, coins: &[i32]) -> Result<Self, Error> {
        let mut game = Self::empty();
        game.restart(rules, coins)?;
        Ok(game)
    }

    /// Starts a new game in place, which spares a small stack the copy that [`new`](Self::new)
    /// may make.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] if the row has more than `N` coins.
    pub fn restart(&mut self, rules: Rules, coins: &[i32]) -> Result<(), Error> {
        let count = row::checked_len(coins).map_err(|_| Error::OverCapacity)?;
        self.load(coins)?;
        self.layout = OneRow::new(rules, count);
        Ok(())
    }

    /// The rules that the game started with.
    pub fn rules(&self) -> Rules {
        self.layout.rules
    }

    /// The indices of the coins that are left.
    pub fn span(&self) -> Range<usize> {
        let span = self.layout.span();
        span.start as usize..span.end as usize
    }

    /// Another name for [`span`](Self::span). It has nothing to do with
    /// [`dp::Table`](crate::dp::Table).
    pub fn table(&self) -> Range<usize> {
        self.span()
    }

    /// The coins that are left.
    pub fn remaining(&self) -> &[i32] {
        row::part(&self.coins, self.layout.span())
    }
}
