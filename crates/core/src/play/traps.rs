//! What a move costs, and how hard a win is to find.

use crate::{Error, GameOf, Layout, Move, row};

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

    /// How many times the player to move, the *solver*, must resist greed to win.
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
        self.trace_traps(ignore)
    }

    /// [`traps`](Self::traps), showing `visit` each move of both players, and whether it is the way
    /// out of a trap.
    ///
    /// # Errors
    /// [`Error::NoWin`].
    pub fn trace_traps(&self, visit: impl FnMut(Move, bool)) -> Result<u32, Error> {
        let (score, solver) = (self.score(), self.player());
        let lead = score.of(solver) - score.of(solver.opponent());
        play_out(&self.layout, &self.coins, lead, visit).map_err(|_| Error::NoWin)
    }
}

/// One visitor for every caller that has none, so that they share one copy of [`play_out`].
pub(super) fn ignore(_: Move, _: bool) {}

/// Counts the traps, or else gives the points of margin by which the solver falls short of a win.
/// `lead` is the solver's so far.
pub(super) fn play_out(
    start: &impl Layout,
    coins: &[i32],
    lead: i64,
    mut visit: impl FnMut(Move, bool),
) -> Result<u32, u64> {
    let mut layout = *start;
    // The sum of the coins left, and the part of it that best play concedes to the opponent.
    let left_in = |row| row::total(row::part(coins, start.row(row).1));
    let mut rest: i64 = (0..start.row_count()).map(left_in).sum();
    let mut conceded = match layout.takes().next() {
        Some(_) => layout.reply(coins, layout.best_take(coins)),
        None => 0,
    };
    let margin = lead + rest - 2 * conceded;
    if margin <= 0 {
        return Err((1 - margin) as u64);
    }
    // What the solver can still give up, and win.
    let mut slack = (margin - 1) >> 1;

    let (mut traps, mut solvers_turn) = (0, true);
    // Whether the solver has found no greedy move that still wins.
    let mut trap = false;
    while let Some(greedy) = layout.greedy_take(coins) {
        let worth = |take| layout.worth(coins, take);
        let (least_worth, most_cost) =
            if solvers_turn && !trap { (worth(greedy), slack) } else { (i64::MIN, 0) };
        let takes = layout.takes().filter(|&take| worth(take) >= least_worth);
        let mut costs = takes.map(|take| (take, layout.reply(coins, take) - conceded));
        let Some((take, cost)) = costs.find(|&(_, cost)| cost <= most_cost) else {
            trap = true;
            continue;
        };
        visit(layout.locate(take), trap);
        traps += u32::from(trap);
        slack -= cost;
        rest -= worth(take);
        conceded = rest - (conceded + cost);
        (solvers_turn, trap) = (!solvers_turn, false);
        layout.remove(take);
    }
    Ok(traps)
}
