//! Trays: several rows played at once. A move takes one coin from any open end.
//!
//! ```
//! use coingame_core::tray::{Open, Row, RowWork, Tray};
//! use coingame_core::{Move, Score};
//!
//! let rows = [(2, Open::Right), (3, Open::Both), (1, Open::Left)];
//! let rows = rows.map(|(count, open)| Row { count, open });
//! let tray = Tray::new(&rows, &[1, 2, 3, 7, 4, 9])?;
//! assert_eq!(tray.solve(&mut [RowWork::new(); 3])?, Score { first: 17, second: 9 });
//! assert_eq!(tray.best_move()?, Move { index: 5, count: 1 });
//! # Ok::<(), coingame_core::Error>(())
//! ```
//!
//! To play one, use [`TrayGame`](crate::TrayGame).

pub(crate) mod layout;
mod solver;

pub use solver::RowWork;

use crate::{Error, Move, Score, row};

/// The game's name, as [`Rules::name`](crate::Rules::name) gives the others'.
pub const NAME: &str = "tray";

/// The most rows in a [`TrayGame`](crate::TrayGame). A [`Tray`] may have any number.
pub const MAX_GAME_ROWS: usize = 16;
/// The most coins in a [`TrayGame`](crate::TrayGame), whatever its capacity.
pub const MAX_GAME_COINS: usize = u8::MAX as usize;

/// The ends of a row that coins can be taken from. A row with one open end is a *stack*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum Open {
    /// The end with the lowest index.
    Left = 1,
    /// The end with the highest index.
    Right = 2,
    /// Both, as in the ends game.
    Both = 3,
}

/// The shape of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Row {
    /// How many coins it has. It may be 0.
    pub count: u32,
    /// Where they can be taken.
    pub open: Open,
}

/// Rows, and their coins one after another. A move's `index` counts through all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tray<'a> {
    rows: &'a [Row],
    coins: &'a [i32],
}

impl<'a> Tray<'a> {
    /// Checks that the rows and the coins belong together.
    ///
    /// # Errors
    /// [`Error::BadTray`] unless the rows' counts add up to the number of coins, and
    /// [`Error::TooManyCoins`].
    pub fn new(rows: &'a [Row], coins: &'a [i32]) -> Result<Self, Error> {
        let count = row::checked_len(coins)?;
        match rows.iter().try_fold(count, |rest, row| rest.checked_sub(row.count)) {
            Some(0) => Ok(Self { rows, coins }),
            _ => Err(Error::BadTray),
        }
    }

    /// The rows' shapes.
    pub const fn rows(self) -> &'a [Row] {
        self.rows
    }

    /// The coins of all rows.
    pub const fn coins(self) -> &'a [i32] {
        self.coins
    }

    /// Both totals under best play. `work` is scratch, with an item for each row.
    ///
    /// N coins in R rows that split into B blocks take O(N + B log R) time.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    pub fn solve(self, work: &mut [RowWork]) -> Result<Score, Error> {
        Ok(solver::play(self.coins, self.lay_out(work)?, &mut []))
    }

    /// The first move of [`line`](Self::line), in linear time and with no scratch.
    ///
    /// # Errors
    /// [`Error::GameOver`] if there are no coins.
    pub fn best_move(self) -> Result<Move, Error> {
        let best = solver::best_end(self.coins, self.whole_rows());
        best.map(|(.., index)| Move::one(index)).ok_or(Error::GameOver)
    }

    /// One optimal game, written to the start of `buffer`, which needs a slot for each coin.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], for `work` or else for `buffer`.
    pub fn line<'b>(
        self,
        work: &mut [RowWork],
        buffer: &'b mut [Move],
    ) -> Result<&'b [Move], Error> {
        let (work, needed) = (self.lay_out(work)?, self.coins.len());
        let slots = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
        solver::play(self.coins, work, slots);
        Ok(slots)
    }

    fn whole_rows(self) -> impl Iterator<Item = RowWork> {
        let mut end = 0;
        self.rows.iter().map(move |row| {
            end += row.count;
            RowWork::of(end - row.count..end, row.open)
        })
    }

    fn lay_out(self, work: &mut [RowWork]) -> Result<&mut [RowWork], Error> {
        let needed = self.rows.len();
        let work = work.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
        let mut rows = self.whole_rows();
        // Not `zip`, which would divide by the size of an item.
        work.fill_with(|| rows.next().unwrap_or_default());
        Ok(work)
    }
}
