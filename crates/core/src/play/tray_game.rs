//! A game in progress on a tray.

use crate::tray::Tray;
use crate::{Error, GameOf, ManyRows};

/// A game on a tray of up to `N` coins. Most of its methods are those of [`GameOf`].
///
/// ```
/// use coingame_core::tray::{Open, Row, Tray};
/// use coingame_core::{Score, TrayGame};
///
/// let stacks = [Row { count: 2, open: Open::Left }; 2];
/// let mut game = TrayGame::<4>::new(Tray::new(&stacks, &[5, 9, 4, 1])?)?;
/// assert!(game.legal_moves().map(|mv| mv.index).eq([0, 2]));
/// while !game.is_over() {
///     game.play(game.best_move()?)?;
/// }
/// assert_eq!(game.score(), Score { first: 9, second: 10 });
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub type TrayGame<const N: usize> = GameOf<ManyRows, N>;

impl<const N: usize> TrayGame<N> {
    /// Starts a game on a copy of the tray.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] for more coins than `N` or [`MAX_GAME_COINS`](crate::tray::MAX_GAME_COINS),
    /// or more rows than [`MAX_GAME_ROWS`](crate::tray::MAX_GAME_ROWS).
    #[inline]
    pub fn new(tray: Tray) -> Result<Self, Error> {
        let mut game = Self::empty();
        game.restart(tray)?;
        Ok(game)
    }

    /// Starts a new game in place, which spares a small stack the copy that [`new`](Self::new)
    /// may make.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn restart(&mut self, tray: Tray) -> Result<(), Error> {
        ManyRows::check_capacity(tray)?;
        self.load(tray.coins())?;
        self.layout = ManyRows::new(tray);
        Ok(())
    }
}
