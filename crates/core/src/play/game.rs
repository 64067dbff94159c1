//! A game in progress.

use core::iter::FusedIterator;
use core::ops::Range;

use heapless::Vec;

use crate::{Analysis, Error, LegalMoves, Move, Player, Rules, Score, best_move, row};

/// A game of up to `N` coins, with its history. It takes 5 bytes a coin and holds no pointer.
///
/// Indices refer to the starting row, and [`Player::First`] stays whoever moved first in it.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<const N: usize> {
    rules: Rules,
    coins: Vec<i32, N>,
    /// Each move's rank among the legal moves of its turn.
    ranks: Vec<u8, N>,
    table: Range<u32>,
    score: Score,
}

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

    /// A game of ends with no coins, to be [`restart`](Self::restart)ed. It can sit in a `static`.
    pub const fn empty() -> Self {
        let score = Score { first: 0, second: 0 };
        Self { rules: Rules::Ends, coins: Vec::new(), ranks: Vec::new(), table: 0..0, score }
    }

    /// Starts a new game in place, which spares a small stack the copy that [`new`](Self::new)
    /// may make.
    ///
    /// # Errors
    /// [`Error::OverCapacity`] if the row has more than `N` coins.
    pub fn restart(&mut self, rules: Rules, coins: &[i32]) -> Result<(), Error> {
        if coins.len() > N {
            return Err(Error::OverCapacity);
        }
        self.table = 0..row::checked_len(coins)?;
        self.rules = rules;
        self.score = Score::default();
        self.ranks.clear();
        self.coins.clear();
        coins.iter().try_for_each(|&coin| self.coins.push(coin)).map_err(|_| Error::OverCapacity)
    }

    /// The rules that the game started with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The starting row.
    pub fn coins(&self) -> &[i32] {
        &self.coins
    }

    /// The indices of the coins that are left.
    pub fn table(&self) -> Range<usize> {
        self.table.start as usize..self.table.end as usize
    }

    /// The coins that are left.
    pub fn remaining(&self) -> &[i32] {
        self.coins.get(self.table()).unwrap_or_default()
    }

    /// Whether every coin is taken.
    pub fn is_over(&self) -> bool {
        self.table.is_empty()
    }

    /// What each player has taken so far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        Player::after(self.ranks.len())
    }

    /// The moves made so far, oldest first.
    pub fn history(&self) -> History<'_> {
        History { rules: self.rules, table: 0..self.coins.len() as u32, ranks: self.ranks.iter() }
    }

    /// The moves that [`play`](Self::play) would accept now.
    pub fn legal_moves(&self) -> LegalMoves {
        LegalMoves::new(self.rules, self.table.clone())
    }

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`] and [`Error::IllegalMove`].
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let rank = self.legal_moves().rank_of(mv).ok_or(Error::IllegalMove)?;
        let player = self.player();
        // Each move takes a coin, so there is always room.
        self.ranks.push(rank).map_err(|_| Error::OverCapacity)?;
        self.score.add(player, mv.worth(&self.coins));
        mv.remove_from(&mut self.table);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    ///
    /// # Errors
    /// [`Error::NothingToUndo`].
    pub fn undo(&mut self) -> Result<Move, Error> {
        let rank = self.ranks.pop().ok_or(Error::NothingToUndo)?;
        let mv = if self.rules == Rules::Ends && rank == 1 {
            self.table.end += 1;
            Move::one(self.table.end - 1)
        } else {
            let count = u32::from(rank) + 1;
            self.table.start -= count;
            Move { index: self.table.start, count }
        };
        self.score.add(self.player(), -mv.worth(&self.coins));
        Ok(mv)
    }

    /// A best move for the player whose turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn best_move(&self) -> Result<Move, Error> {
        best_move(self.rules, self.remaining())
            .map(|mv| Move { index: self.table.start + mv.index, ..mv })
    }

    /// Each legal move with the final score after it, including what is already taken.
    #[inline(always)]
    pub fn analyze(&self) -> Analysis<'_> {
        Analysis::new(self.remaining(), self.legal_moves(), self.player(), self.score)
    }
}

/// An iterator over the moves made in a [`Game`], oldest first.
#[derive(Clone, Debug)]
pub struct History<'a> {
    rules: Rules,
    table: Range<u32>,
    ranks: core::slice::Iter<'a, u8>,
}

impl Iterator for History<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mv = LegalMoves::new(self.rules, self.table.clone()).ranked(*self.ranks.next()?);
        mv.remove_from(&mut self.table);
        Some(mv)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }
}

impl ExactSizeIterator for History<'_> {
    fn len(&self) -> usize {
        self.ranks.len()
    }
}

impl FusedIterator for History<'_> {}
