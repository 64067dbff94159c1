//! What is left of a tray while it is played.

use core::ops::Range;

use heapless::Vec;

use super::{MAX_GAME_ROWS, Open, Row, RowWork, Tray, solver};
use crate::layout::Position;
use crate::moves::{Replies, Take, Takes};
use crate::{Error, Move};

/// The layout of a tray.
// Take 2r is from the left of row r, and take 2r + 1 from its right. Indices have 16 bits so that
// 64 coins in 16 rows fit the 512 bytes of C's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManyRows {
    /// The takes whose ends are open.
    open: u32,
    rows: Vec<Rest, MAX_GAME_ROWS, u8>,
}

/// A row's starting length, and the indices of the coins left in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rest {
    count: u16,
    start: u16,
    end: u16,
}

impl ManyRows {
    pub(crate) fn check_capacity(tray: Tray) -> Result<(), Error> {
        let fits = tray.rows.len() <= MAX_GAME_ROWS && u16::try_from(tray.coins.len()).is_ok();
        if fits { Ok(()) } else { Err(Error::OverCapacity) }
    }

    /// The tray must have passed [`check_capacity`](Self::check_capacity).
    pub(crate) fn lay_out(&mut self, tray: Tray) {
        self.open = 0;
        self.rows.clear();
        for row in tray.rows {
            self.open |= (row.open as u32) << (2 * self.rows.len());
            _ = self.rows.push(Rest { count: row.count as u16, start: 0, end: 0 });
        }
        self.reset();
    }

    fn open(&self, row: usize) -> Open {
        match self.open >> (2 * row) & 3 {
            1 => Open::Left,
            2 => Open::Right,
            _ => Open::Both,
        }
    }

    /// The rows for the solver, as they are now or as they would be `after` a take.
    fn work(&self, after: Option<Take>) -> impl Iterator<Item = RowWork> {
        self.rows.iter().enumerate().map(move |(row, rest)| {
            let taken = |side| u32::from(after == Some(2 * row as Take + side));
            let span = u32::from(rest.start) + taken(0)..u32::from(rest.end) - taken(1);
            RowWork::of(span, self.open(row))
        })
    }

    /// Moves the end of a take inwards by `step`.
    fn shift(&mut self, take: Take, step: i16) {
        match (self.rows.get_mut(usize::from(take / 2)), take % 2) {
            (Some(rest), 0) => rest.start = rest.start.wrapping_add_signed(step),
            (Some(rest), _) => rest.end = rest.end.wrapping_add_signed(-step),
            (None, _) => (),
        }
    }
}

impl Position for ManyRows {
    const EMPTY: Self = Self { open: 0, rows: Vec::new() };

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn row(&self, row: usize) -> (Row, Range<u32>) {
        let &Rest { count, start, end } =
            self.rows.get(row).unwrap_or(&Rest { count: 0, start: 0, end: 0 });
        (Row { count: count.into(), open: self.open(row) }, start.into()..end.into())
    }

    fn reset(&mut self) {
        let mut end = 0;
        for rest in &mut self.rows {
            (rest.start, end) = (end, end + rest.count);
            rest.end = end;
        }
    }

    fn takes(&self) -> Takes {
        let mut takes = 0;
        for (row, rest) in self.rows.iter().enumerate() {
            let ends = match (rest.end - rest.start, self.open(row)) {
                (0, _) => 0,
                // A lone coin is one move.
                (1, Open::Both) => Open::Left as u32,
                (_, open) => open as u32,
            };
            takes |= ends << (2 * row);
        }
        Takes(takes)
    }

    fn locate(&self, take: Take) -> Move {
        let (_, span) = self.row(usize::from(take / 2));
        Move::one(if take.is_multiple_of(2) { span.start } else { span.end - 1 })
    }

    fn remove(&mut self, take: Take) {
        self.shift(take, 1);
    }

    fn restore(&mut self, take: Take) {
        self.shift(take, -1);
    }

    fn best_take(&self, coins: &[i32]) -> Take {
        let best = solver::best_end(coins, self.work(None));
        self.takes().find(|&take| Some(self.locate(take).index) == best).unwrap_or(0)
    }

    // Never inlined, so that the scratch is on the stack only while a tray is solved.
    #[inline(never)]
    fn reply(&self, coins: &[i32], take: Take) -> i64 {
        let mut work = Vec::<RowWork, MAX_GAME_ROWS, u8>::new();
        self.work(Some(take)).for_each(|row| _ = work.push(row));
        solver::score(coins, &mut work).first
    }

    fn replies(&self, coins: &[i32], replies: &mut Replies) {
        self.takes().for_each(|take| _ = replies.push(self.reply(coins, take)));
    }
}
