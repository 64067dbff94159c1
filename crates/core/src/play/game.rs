//! A game in progress, whichever game it is.

use core::hint::black_box;
use core::ops::Range;

use heapless::Vec;

use crate::moves::Take;
use crate::tray::Row;
use crate::{Analysis, Error, History, Layout, LegalMoves, Move, Player, Score};

/// A game of up to `N` coins, with its history. It takes 5 bytes a coin and holds no pointer.
///
/// Use it as [`Game`](crate::Game), [`TrayGame`](crate::TrayGame) or [`AnyGame`](crate::AnyGame), and
/// name it only in code that serves them all.
///
/// Indices refer to the starting coins, and [`Player::First`] stays whoever moved first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOf<L, const N: usize> {
    pub(super) layout: L,
    pub(super) coins: Vec<i32, N>,
    history: Vec<Take, N>,
    score: Score,
}

impl<L: Layout, const N: usize> GameOf<L, N> {
    /// A game with no coins, to be restarted. It can sit in a `static`.
    pub const fn empty() -> Self {
        let score = Score { first: 0, second: 0 };
        Self { layout: L::EMPTY, coins: Vec::new(), history: Vec::new(), score }
    }

    /// Starts afresh on a copy of `coins`. The caller then lays them out.
    pub(super) fn load(&mut self, coins: &[i32]) -> Result<(), Error> {
        if coins.len() > N {
            return Err(Error::OverCapacity);
        }
        self.rewind();
        self.coins.clear();
        // A copy that the compiler could see would link a `memcpy`: 700 bytes of a Cortex-M0's flash.
        coins.iter().for_each(|&coin| _ = self.coins.push(black_box(coin)));
        Ok(())
    }

    /// Takes back every move.
    pub(super) fn rewind(&mut self) {
        self.layout.reset();
        self.history.clear();
        self.score = Score::default();
    }

    /// The starting coins, taken or not.
    pub fn coins(&self) -> &[i32] {
        &self.coins
    }

    /// The starting rows. Ends is one row that is open at both ends, and front one that is open on
    /// the left.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> {
        (0..self.layout.row_count()).map(|row| self.layout.row(row).0)
    }

    /// For each row, the indices of the coins that are left in it.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        let spans = (0..self.layout.row_count()).map(|row| self.layout.row(row).1);
        spans.map(|span| span.start as usize..span.end as usize)
    }

    /// How many coins are left.
    pub fn coins_left(&self) -> usize {
        self.spans().map(|span| span.end - span.start).sum()
    }

    /// Whether every coin is taken.
    pub fn is_over(&self) -> bool {
        self.layout.takes().next().is_none()
    }

    /// What each player has taken so far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        Player::after(self.history.len())
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> usize {
        self.history.len()
    }

    /// The moves made so far, oldest first.
    pub fn history(&self) -> History<'_, L> {
        History::new(&self.layout, &self.history)
    }

    /// The moves that [`play`](Self::play) would accept now.
    pub fn legal_moves(&self) -> LegalMoves<L> {
        LegalMoves::new(&self.layout)
    }

    pub(super) fn legal_take(&self, mv: Move) -> Result<Take, Error> {
        let take = self.layout.takes().find(|&take| self.layout.locate(take) == mv);
        take.ok_or_else(|| if self.is_over() { Error::GameOver } else { Error::IllegalMove })
    }

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`] and [`Error::IllegalMove`].
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.make(self.legal_take(mv)?, |coins| mv.worth(coins))
    }

    /// Makes a legal take.
    // A frame of its own would add to the flash of every game.
    #[inline(always)]
    pub(super) fn make(
        &mut self,
        take: Take,
        worth: impl FnOnce(&[i32]) -> i64,
    ) -> Result<(), Error> {
        let player = self.player();
        // Each move takes a coin, so there is always room.
        self.history.push(take).map_err(|_| Error::OverCapacity)?;
        self.score.add(player, worth(&self.coins));
        self.layout.remove(take);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    ///
    /// # Errors
    /// [`Error::NothingToUndo`].
    pub fn undo(&mut self) -> Result<Move, Error> {
        let take = self.history.pop().ok_or(Error::NothingToUndo)?;
        self.layout.restore(take);
        let mv = self.layout.locate(take);
        self.score.add(self.player(), -mv.worth(&self.coins));
        Ok(mv)
    }

    /// A best move for the player whose turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn best_move(&self) -> Result<Move, Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        Ok(self.layout.locate(self.layout.best_take(&self.coins)))
    }

    /// Each legal move with the final score after it, including what is already taken.
    pub fn analyze(&self) -> Analysis<'_, L> {
        Analysis::new(&self.coins, &self.layout, self.player(), self.score)
    }
}
