//! The ends game by dynamic programming, in buffers of fixed capacity.
//!
//! Both forms take quadratic time. For the score of one row, [`crate::solve`] is faster and has no
//! capacity.

use core::ops::Range;

use heapless::Vec;

use crate::{Error, Score, row, vector};

/// The score of a row of up to `N` coins, from one row of `N` cells of 8 bytes.
///
/// On a 64-bit processor, a row of up to 256 coins goes to a vector form of the same program, which
/// takes up to 5 KB of stack whatever `N` is.
///
/// # Errors
/// [`Error::OverCapacity`] if the row has more than `N` coins.
///
/// ```
/// use coingame_core::{Error, Score, dp};
///
/// assert_eq!(dp::solve::<16>(&[8, 15, 3, 7]), Ok(Score { first: 22, second: 11 }));
/// assert_eq!(dp::solve::<3>(&[8, 15, 3, 7]), Err(Error::OverCapacity));
/// ```
pub fn solve<const N: usize>(coins: &[i32]) -> Result<Score, Error> {
    row::checked_len(coins)?;
    let fast = if coins.len() <= N { vector::dp(coins) } else { None };
    fast.map_or_else(|| by_one_row::<N>(coins), Ok)
}

// Never inlined, so that its cells and a vector form's are not on the stack together.
#[cfg_attr(not(target_os = "none"), inline(never))]
fn by_one_row<const N: usize>(coins: &[i32]) -> Result<Score, Error> {
    let mut margins = Vec::<i64, N>::new();
    margins.resize(coins.len(), 0).map_err(|_| Error::OverCapacity)?;
    for last in 0..coins.len() {
        // Cell `i` goes from the margin of the sub-row that ends before `i + last` to that of the
        // one that ends on it. From the back, so that `inner` is the old value of the next cell.
        let mut inner = margins.get(coins.len() - last).copied().unwrap_or(0);
        let ends = coins.iter().zip(coins.get(last..).unwrap_or_default());
        for (cell, (&left, &right)) in margins.iter_mut().zip(ends).rev() {
            let margin = (i64::from(left) - inner).max(i64::from(right) - *cell);
            inner = core::mem::replace(cell, margin);
        }
    }
    Ok(Score::from_margin(row::total(coins), margins.first().copied().unwrap_or(0)))
}

/// The score of every sub-row of a row of up to `N` coins, in `N` x `N` cells of 8 bytes.
///
/// ```
/// use coingame_core::{Score, dp::Table};
///
/// let table = Table::<8>::new(&[8, 15, 3, 7])?;
/// assert_eq!(table.score(0..4), Some(Score { first: 22, second: 11 }));
/// assert_eq!(table.score(1..3), Some(Score { first: 15, second: 3 }));
/// assert_eq!(table.score(1..5), None);
/// # Ok::<(), coingame_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table<const N: usize> {
    /// `totals[len - 1][start]` is the mover's total on the `len` coins from `start`.
    totals: Vec<Vec<i64, N>, N>,
}

impl<const N: usize> Table<N> {
    /// Fills a new table.
    ///
    /// It passes through the stack, even inside `Box::new`, and at `N` = 1,000 it is 8 MB. Keep a
    /// large table in a `static` that starts [`empty`](Self::empty), and [`refill`](Self::refill) it.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] if the row has more than `N` coins.
    pub fn new(coins: &[i32]) -> Result<Self, Error> {
        let mut table = Self::empty();
        table.refill(coins)?;
        Ok(table)
    }

    /// The table of the empty row.
    pub const fn empty() -> Self {
        Self { totals: Vec::new() }
    }

    /// Fills the table in place, a row of cells at a time.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] if the row has more than `N` coins.
    ///
    /// ```
    /// use std::sync::Mutex;
    /// use coingame_core::dp::Table;
    ///
    /// static TABLE: Mutex<Table<1000>> = Mutex::new(Table::empty());
    /// let mut table = TABLE.lock().unwrap();
    /// table.refill(&[7; 1000])?;
    /// assert_eq!(table.score(0..999).unwrap().first, 3500);
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn refill(&mut self, coins: &[i32]) -> Result<(), Error> {
        if row::checked_len(coins)? as usize > N {
            return Err(Error::OverCapacity);
        }
        self.totals.clear();
        for len in 1..=coins.len() {
            let mut totals = Vec::new();
            let mut sum = row::total(coins.get(..len - 1).unwrap_or_default());
            let ends = coins.iter().zip(coins.get(len - 1..).unwrap_or_default());
            for (start, (&left, &right)) in ends.enumerate() {
                sum += i64::from(right);
                totals.push(sum - self.conceded(start, len)).map_err(|_| Error::OverCapacity)?;
                sum -= i64::from(left);
            }
            self.totals.push(totals).map_err(|_| Error::OverCapacity)?;
        }
        Ok(())
    }

    /// The score of the coins at `range` played as a row of their own, in constant time. `None`
    /// if the range is reversed or reaches outside the row.
    pub fn score(&self, range: Range<usize>) -> Option<Score> {
        let len = range.end.checked_sub(range.start)?;
        (range.end <= self.totals.len()).then(|| Score {
            first: self.total(range.start, len),
            second: self.conceded(range.start, len),
        })
    }

    fn total(&self, start: usize, len: usize) -> i64 {
        let cell = len.checked_sub(1).and_then(|row| self.totals.get(row)?.get(start));
        cell.copied().unwrap_or(0)
    }

    /// What the mover must leave to the opponent.
    fn conceded(&self, start: usize, len: usize) -> i64 {
        let rest = len.saturating_sub(1);
        self.total(start + 1, rest).min(self.total(start, rest))
    }
}
