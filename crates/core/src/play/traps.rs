//! What a move costs, and how hard a win is to find.

use super::play_out::{PlayOut, Step};
use crate::{Error, GameOf, Layout, Move};

impl<L: Layout, const N: usize> GameOf<L, N> {
    /// What a move takes off the mover's final total: 0 for a best move.
    ///
    /// # Errors
    /// [`Error::GameOver`] and [`Error::IllegalMove`].
    ///
    /// ```
    /// use coingame_core::{Game, Rules};
    ///
    /// let game = Game::<4>::new(Rules::Ends, &[3, 5, 1, 2])?;
    /// assert_eq!(game.cost(game.greedy_move()?)?, 2);
    /// assert_eq!(game.traps()?, 1);
    /// # Ok::<(), coingame_core::Error>(())
    /// ```
    pub fn cost(&self, mv: Move) -> Result<i64, Error> {
        let reply = |take| self.layout.reply(&self.coins, take);
        Ok(reply(self.legal_take(mv)?) - reply(self.layout.best_take(&self.coins)))
    }

    /// How many traps the player to move, the *solver*, meets on one way to a win.
    ///
    /// The game is played out, with "first" meaning first among the legal moves. The opponent makes
    /// the first best move. The solver makes the first of the moves that take the most now and still
    /// force a win. If none of them does, that is a *trap*, and the solver makes the first best move.
    ///
    /// [`MAX_SKILL`](crate::MAX_SKILL) plays that very opponent. Against it, a player who always
    /// makes the [`greedy_move`](Self::greedy_move) never wins a game with a trap.
    ///
    /// It takes quadratic time.
    ///
    /// # Errors
    /// [`Error::NoWin`] if the solver cannot force a win, counting what is already taken.
    pub fn traps(&self) -> Result<u32, Error> {
        self.trace_traps(|_, _| ())
    }

    /// [`traps`](Self::traps), showing `visit` each move of both players, and whether it is the way
    /// out of a trap.
    ///
    /// # Errors
    /// [`Error::NoWin`].
    pub fn trace_traps(&self, mut visit: impl FnMut(Move, bool)) -> Result<u32, Error> {
        let (score, solver) = (self.score(), self.player());
        let lead = score.of(solver) - score.of(solver.opponent());
        let mut layout = self.layout;
        let mut play_out = PlayOut::new();
        play_out.start(&layout, &self.coins, lead).map_err(|_| Error::NoWin)?;
        loop {
            match play_out.step(&layout, &self.coins) {
                Step::Weighed => (),
                Step::Chose { take, trap, .. } => {
                    visit(layout.locate(take), trap);
                    layout.remove(take);
                }
                Step::Over => return Ok(play_out.traps),
            }
        }
    }
}
