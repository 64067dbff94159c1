//! The game that [`traps`](crate::GameOf::traps) plays out, weighing one move at a time.

use crate::moves::Take;
use crate::{Layout, row};

/// Whose move is being looked for: a greedy one of the solver's that still wins, the solver's way
/// out of a trap, or the opponent's. They are plain numbers since a C caller keeps these bytes.
const GREEDY: u8 = 0;
const TRAPPED: u8 = 1;
const OPPONENT: u8 = 2;

/// The caller keeps the position, and makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlayOut {
    /// The sum of the coins left, and the part of it that best play concedes to the mover's opponent.
    rest: i64,
    conceded: i64,
    /// What the solver can still give up, and win.
    slack: i64,
    pub(super) traps: u32,
    turn: u8,
    /// The takes below this one have been weighed.
    next: Take,
}

pub(super) enum Step {
    /// No move was chosen yet.
    Weighed,
    Chose {
        take: Take,
        worth: i64,
        trap: bool,
    },
    Over,
}

impl PlayOut {
    pub(super) const fn new() -> Self {
        Self { rest: 0, conceded: 0, slack: 0, traps: 0, turn: GREEDY, next: 0 }
    }

    /// Fails with the points of margin by which the solver falls short of a win. `lead` is the
    /// solver's so far.
    pub(super) fn start(
        &mut self,
        layout: &impl Layout,
        coins: &[i32],
        lead: i64,
    ) -> Result<(), u64> {
        let left_in = |row| row::total(row::part(coins, layout.row(row).1));
        self.rest = (0..layout.row_count()).map(left_in).sum();
        self.conceded = match layout.takes().next() {
            Some(_) => layout.reply(coins, layout.best_take(coins)),
            None => 0,
        };
        let margin = lead + self.rest - 2 * self.conceded;
        (self.slack, self.traps, self.turn, self.next) = ((margin - 1) >> 1, 0, GREEDY, 0);
        if margin > 0 { Ok(()) } else { Err((1 - margin) as u64) }
    }

    /// Solves at most one position. Whatever the fields hold, every move that it chooses is legal,
    /// and it weighs each at most twice. Its sums wrap, since damaged bytes may overflow them.
    pub(super) fn step(&mut self, layout: &impl Layout, coins: &[i32]) -> Step {
        let mut found = None;
        if self.turn == GREEDY {
            found = self.next_greedy(layout, coins);
            if found.is_none() {
                (self.turn, self.next) = (TRAPPED, 0);
            }
        }
        let Some(take) = found.or_else(|| layout.takes().find(|&take| take >= self.next)) else {
            return Step::Over;
        };

        let reply = layout.reply(coins, take);
        let cost = reply.wrapping_sub(self.conceded);
        let affordable = if self.turn == GREEDY { self.slack } else { 0 };
        if cost > affordable {
            self.next = take + 1;
            return Step::Weighed;
        }
        let (worth, trap) = (layout.worth(coins, take), self.turn == TRAPPED);
        self.traps = self.traps.wrapping_add(trap.into());
        self.slack = self.slack.wrapping_sub(cost);
        self.rest = self.rest.wrapping_sub(worth);
        self.conceded = self.rest.wrapping_sub(reply);
        (self.turn, self.next) = (if self.turn == OPPONENT { GREEDY } else { OPPONENT }, 0);
        Step::Chose { take, worth, trap }
    }

    /// The first untried one of the takes that are worth the most now.
    fn next_greedy(&self, layout: &impl Layout, coins: &[i32]) -> Option<Take> {
        let mut most = i64::MIN;
        let mut found = None;
        for take in layout.takes() {
            let worth = layout.worth(coins, take);
            if worth > most {
                most = worth;
                found = None;
            }
            let is_untried = take >= self.next;
            if worth == most && is_untried && found.is_none() {
                found = Some(take);
            }
        }
        found
    }
}
