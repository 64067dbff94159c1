//! The exports for trays, which the `trays` feature can leave out.

use core::slice;

use coingame_core::tray::{Row, RowWork, Tray};
use coingame_core::{Error, Move};

use crate::pointers::{List, initialised, input, input_array, output, scratch};
use crate::state::{COINGAME_STATE_CAPACITY, COINGAME_STATE_ROWS, blank, coingame_state};
use crate::status::{Result, coingame_status, status};
use crate::types::{
    COINGAME_OPEN_BOTH, COINGAME_OPEN_LEFT, coingame_move, coingame_row, coingame_score,
};

/// Several rows played at once: a move takes one coin from any open end.
///
/// The `coins` that go with a tray hold its rows one after another, and a move's `index` counts
/// through all of them. A row may be empty, and there may be none. An unknown `open`, or counts that
/// do not add up to `count`, give COINGAME_ERROR_BAD_TRAY.
///
/// A library built with TRAYS=0 lacks the functions that take a tray.
#[repr(C)]
pub struct coingame_tray {
    /// The rows.
    pub rows: *const coingame_row,
    /// How many there are.
    pub row_count: usize,
}

/// Scratch for one row of a tray. It may be uninitialised.
#[repr(C)]
pub struct coingame_row_work {
    /// Private.
    pub opaque: [u64; 6],
}

const _: () = {
    use core::mem::offset_of;
    assert!(size_of::<RowWork>() <= size_of::<coingame_row_work>());
    assert!(align_of::<RowWork>() <= align_of::<coingame_row_work>());
    assert!(size_of::<Row>() == size_of::<coingame_row>());
    assert!(align_of::<Row>() == align_of::<coingame_row>());
    assert!(offset_of!(Row, open) == offset_of!(coingame_row, open));
};

/// The three arguments that describe a tray.
///
/// # Safety
/// As for [`input`].
unsafe fn checked<'a>(
    tray: *const coingame_tray,
    coins: *const i32,
    count: usize,
) -> Result<Tray<'a>> {
    // SAFETY: the caller's promise.
    let (rows, coins) = unsafe {
        let tray = input(tray)?;
        (input_array(tray.rows, tray.row_count)?, input_array(coins, count)?)
    };
    if !rows.iter().all(|row| (COINGAME_OPEN_LEFT..=COINGAME_OPEN_BOTH).contains(&row.open)) {
        return Err(Error::BadTray.into());
    }
    // SAFETY: the two kinds of row have one layout, and each `open` is a value of the core's enum.
    let rows = unsafe { slice::from_raw_parts(rows.as_ptr().cast::<Row>(), rows.len()) };
    Ok(Tray::new(rows, coins)?)
}

/// Both players' final totals under best play on a tray. Since 0.1.1.
///
/// `work` needs an item for each row; fewer give COINGAME_ERROR_BUFFER_TOO_SMALL. N coins in R rows
/// take O(N log R) time at worst, and close to O(N) when the rows are long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_tray_solve(
    tray: *const coingame_tray,
    coins: *const i32,
    count: usize,
    work: *mut coingame_row_work,
    work_count: usize,
    out: *mut coingame_score,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract, and the core's items are no larger
        // than C's.
        let (tray, out, work) = unsafe {
            let tray = checked(tray, coins, count)?;
            (tray, output(out)?, scratch(work.cast(), work_count, tray.rows().len())?)
        };
        out.write(tray.solve(initialised(work, RowWork::new()))?.into());
        Ok(())
    })
}

/// A best first move on a tray, in linear time and constant memory. Since 0.1.1.
///
/// A tray with no coins gives COINGAME_ERROR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_tray_best_move(
    tray: *const coingame_tray,
    coins: *const i32,
    count: usize,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (tray, out) = unsafe { (checked(tray, coins, count)?, output(out)?) };
        out.write(tray.best_move()?.into());
        Ok(())
    })
}

/// Lists the moves of one optimal game on a tray, a coin a move. Since 0.1.2.
///
/// `work` is as for coingame_tray_solve. If it is too short, `*len` is not set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_tray_line(
    tray: *const coingame_tray,
    coins: *const i32,
    count: usize,
    work: *mut coingame_row_work,
    work_count: usize,
    out: *mut coingame_move,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: as for `coingame_tray_solve`, and `types` asserts that the two kinds of move have
        // one layout.
        let (tray, list, work) = unsafe {
            let tray = checked(tray, coins, count)?;
            let list = List::new(out.cast::<Move>(), capacity, len)?;
            (tray, list, scratch(work.cast(), work_count, tray.rows().len())?)
        };
        list.build(count, |slots| {
            let slots = initialised(slots, Move { index: 0, count: 1 });
            Ok(tray.line(initialised(work, RowWork::new()), slots)?.len())
        })
    })
}

/// Starts a game in `state`, on a copy of the tray. Every coingame_state_* function works on it.
/// Since 0.1.1.
///
/// More than COINGAME_STATE_CAPACITY coins or COINGAME_STATE_ROWS rows give
/// COINGAME_ERROR_OVER_CAPACITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_init_tray(
    state: *mut coingame_state,
    tray: *const coingame_tray,
    coins: *const i32,
    count: usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (state, tray) = unsafe { (output(state)?, checked(tray, coins, count)?) };
        // The core checks this too, but only after the old game has been overwritten.
        if count > COINGAME_STATE_CAPACITY || tray.rows().len() > COINGAME_STATE_ROWS {
            return Err(Error::OverCapacity.into());
        }
        Ok(blank(state).restart_tray(tray)?)
    })
}
