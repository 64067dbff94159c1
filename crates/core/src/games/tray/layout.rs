//! What is left of a tray while it is played.

use core::ops::Range;

use heapless::{Vec, VecView};

use super::{MAX_GAME_COINS, MAX_GAME_ROWS, Open, Row, RowWork, Tray, solver};
use crate::choices::Choices;
use crate::layout::Position;
use crate::moves::{Side, Take, Takes};
use crate::{Error, Move};

/// The layout of a tray.
// Take 2r is from the left of row r, and take 2r + 1 from its right. Indices are bytes, so that a
// small core copies the layout without `memcpy`, which is 700 bytes of flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct ManyRows {
    /// Aligned as a game is, so that one routine clears both.
    aligned: [i64; 0],
    /// How many coins each take has taken.
    taken: [[u8; 2]; MAX_GAME_ROWS],
    /// The takes whose ends are open.
    open: u32,
    /// Row r starts with the coins from `bounds[r - 1]`, or 0, up to `bounds[r]`.
    bounds: [u8; MAX_GAME_ROWS],
    row_count: u8,
}

impl ManyRows {
    pub(crate) fn check_capacity(tray: Tray) -> Result<(), Error> {
        let fits = tray.rows.len() <= MAX_GAME_ROWS && tray.coins.len() <= MAX_GAME_COINS;
        if fits { Ok(()) } else { Err(Error::OverCapacity) }
    }

    /// The tray must have passed [`check_capacity`](Self::check_capacity).
    pub(crate) fn new(tray: Tray) -> Self {
        let (mut layout, mut end) = (Self::EMPTY, 0);
        for (bound, row) in layout.bounds.iter_mut().zip(tray.rows) {
            end += row.count as u8;
            *bound = end;
            layout.open |= (row.open as u32) << (2 * layout.row_count);
            layout.row_count += 1;
        }
        layout
    }

    /// The rows for the solver.
    fn work(&self) -> impl Iterator<Item = RowWork> {
        (0..self.row_count())
            .map(|row| self.row(row))
            .map(|(row, span)| RowWork::of(span, row.open))
    }

    // Never inlined, so that the scratch is on the stack only while a tray is solved.
    #[inline(never)]
    fn reply_on_stack<const ROWS: usize>(&self, coins: &[i32], take: Take) -> i64 {
        self.reply_in(coins, take, &mut Vec::<RowWork, ROWS, u8>::new())
    }

    fn reply_in(&self, coins: &[i32], take: Take, work: &mut VecView<RowWork, u8>) -> i64 {
        self.work().for_each(|row| _ = work.push(row));
        if let Some(row) = work.get_mut(usize::from(take / 2)) {
            row.remove(if take.is_multiple_of(2) { Side::Left } else { Side::Right }, 1);
        }
        solver::play(coins, work, &mut []).first
    }

    fn count_take(&mut self, take: Take, step: i8) {
        if let Some(taken) = self.taken.as_flattened_mut().get_mut(usize::from(take)) {
            *taken = taken.wrapping_add_signed(step);
        }
    }
}

impl Position for ManyRows {
    const EMPTY: Self = Self {
        aligned: [],
        open: 0,
        bounds: [0; MAX_GAME_ROWS],
        taken: [[0; 2]; MAX_GAME_ROWS],
        row_count: 0,
    };

    fn row_count(&self) -> usize {
        self.row_count.into()
    }

    fn row(&self, row: usize) -> (Row, Range<u32>) {
        let bound = |row: usize| self.bounds.get(row).copied().unwrap_or(0);
        let (start, end) = (bound(row.wrapping_sub(1)), bound(row));
        let [left, right] = self.taken.get(row).copied().unwrap_or_default();
        let open = match self.open >> (2 * row) & 3 {
            1 => Open::Left,
            2 => Open::Right,
            _ => Open::Both,
        };
        (Row { count: (end - start).into(), open }, (start + left).into()..(end - right).into())
    }

    fn reset(&mut self) {
        self.taken = Self::EMPTY.taken;
    }

    fn remove(&mut self, take: Take) {
        self.count_take(take, 1);
    }

    fn restore(&mut self, take: Take) {
        self.count_take(take, -1);
    }

    fn best_take(&self, coins: &[i32]) -> Take {
        let best = solver::best_end(coins, self.work());
        best.map_or(0, |(row, side, _)| 2 * row as Take + Take::from(side == Side::Right))
    }
}

impl Choices for ManyRows {
    type Takes = Takes;

    fn takes(&self) -> Takes {
        Takes::new((0..self.row_count()).fold(0, |takes, row| {
            let (Row { open, .. }, span) = self.row(row);
            let ends = match (span.end - span.start, open) {
                (0, _) => 0,
                // A lone coin is one move.
                (1, Open::Both) => Open::Left as u32,
                (_, open) => open as u32,
            };
            takes | ends << (2 * row)
        }))
    }

    fn locate(&self, take: Take) -> Move {
        let (_, span) = self.row(usize::from(take / 2));
        Move::one(if take.is_multiple_of(2) { span.start } else { span.end - 1 })
    }

    fn reply(&self, coins: &[i32], take: Take) -> i64 {
        // With the smaller scratch, the usual trays fit an Arduino Uno's 2 KB.
        match self.row_count {
            0..=4 => self.reply_on_stack::<4>(coins, take),
            _ => self.reply_on_stack::<MAX_GAME_ROWS>(coins, take),
        }
    }
}
