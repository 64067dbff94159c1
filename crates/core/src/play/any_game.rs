//! A game in progress whose kind is chosen at run time.

use core::ops::Range;

use crate::choices::Choices;
use crate::layout::Position;
use crate::moves::{RepliesView, Take, Takes};
use crate::tray::{Row, Tray};
use crate::{Error, GameOf, ManyRows, Move, OneRow, Rules, row};

/// A game of ends, of front or on a tray, for a program that offers them all. Most of its methods
/// are those of [`GameOf`].
///
/// ```
/// use coingame_core::tray::{Open, Row, Tray};
/// use coingame_core::{AnyGame, Rules};
///
/// let mut game = AnyGame::<8>::new(Rules::Ends, &[3, 5, 1, 2])?;
/// assert_eq!((game.rules(), game.best_move()?.index), (Some(Rules::Ends), 3));
/// game.restart_tray(Tray::new(&[Row { count: 4, open: Open::Left }], &[3, 5, 1, 2])?)?;
/// assert_eq!((game.rules(), game.best_move()?.index), (None, 0));
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub type AnyGame<const N: usize> = GameOf<AnyRows, N>;

/// The layout of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyRows(Either);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Either {
    One(OneRow),
    Many(ManyRows),
}

impl<const N: usize> AnyGame<N> {
    /// Starts a game on one row. For a tray, go on to [`restart_tray`](Self::restart_tray).
    ///
    /// # Errors
    /// [`Error::OverCapacity`].
    pub fn new(rules: Rules, coins: &[i32]) -> Result<Self, Error> {
        let mut game = Self::empty();
        game.restart(rules, coins)?;
        Ok(game)
    }

    /// Starts a game on one row in place, as [`Game`](crate::Game) does.
    ///
    /// # Errors
    /// [`Error::OverCapacity`].
    pub fn restart(&mut self, rules: Rules, coins: &[i32]) -> Result<(), Error> {
        let count = row::checked_len(coins).map_err(|_| Error::OverCapacity)?;
        self.load(coins)?;
        self.layout.0 = Either::One(OneRow::new(rules, count));
        Ok(())
    }

    /// Starts a game on a tray, as [`TrayGame`](crate::TrayGame) does.
    ///
    /// # Errors
    /// [`Error::OverCapacity`].
    pub fn restart_tray(&mut self, tray: Tray) -> Result<(), Error> {
        ManyRows::check_capacity(tray)?;
        self.load(tray.coins())?;
        self.layout.0 = Either::Many(ManyRows::new(tray));
        Ok(())
    }

    /// The rules that the game started with; `None` on a tray.
    pub fn rules(&self) -> Option<Rules> {
        match &self.layout.0 {
            Either::One(row) => Some(row.rules),
            Either::Many(_) => None,
        }
    }
}

/// Makes a call on whichever layout is held.
macro_rules! either {
    ($held:expr, $($call:tt)*) => {
        match $held {
            Either::One(layout) => layout.$($call)*,
            Either::Many(layout) => layout.$($call)*,
        }
    };
}

impl Position for AnyRows {
    const EMPTY: Self = Self(Either::One(OneRow::EMPTY));

    fn row_count(&self) -> usize {
        either!(&self.0, row_count())
    }

    fn row(&self, row: usize) -> (Row, Range<u32>) {
        either!(&self.0, row(row))
    }

    fn reset(&mut self) {
        either!(&mut self.0, reset());
    }

    fn remove(&mut self, take: Take) {
        either!(&mut self.0, remove(take));
    }

    fn restore(&mut self, take: Take) {
        either!(&mut self.0, restore(take));
    }

    fn best_take(&self, coins: &[i32]) -> Take {
        either!(&self.0, best_take(coins))
    }
}

impl Choices for AnyRows {
    type Takes = Takes;

    fn takes(&self) -> Takes {
        either!(&self.0, takes())
    }

    fn locate(&self, take: Take) -> Move {
        either!(&self.0, locate(take))
    }

    fn reply(&self, coins: &[i32], take: Take) -> i64 {
        either!(&self.0, reply(coins, take))
    }

    fn replies(&self, coins: &[i32], replies: &mut RepliesView) {
        either!(&self.0, replies(coins, replies));
    }
}
