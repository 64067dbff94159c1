//! Statuses and their messages.

use core::ffi::c_char;

use coingame_core::Error;

/// COINGAME_OK, or a negative COINGAME_ERROR_*. The numbers never change.
pub type coingame_status = i32;

/// The call succeeded.
pub const COINGAME_OK: coingame_status = 0;
/// A pointer is NULL, other than to an array of length 0.
pub const COINGAME_ERROR_NULL_POINTER: coingame_status = -1;
/// The rules' `game` is neither COINGAME_ENDS nor COINGAME_FRONT.
pub const COINGAME_ERROR_UNKNOWN_GAME: coingame_status = -2;
/// `max_take` is outside the range that the game allows.
pub const COINGAME_ERROR_BAD_MAX_TAKE: coingame_status = -3;
/// A row has more than 2^31 - 1 coins, or it or its line would pass PTRDIFF_MAX bytes.
pub const COINGAME_ERROR_TOO_MANY_COINS: coingame_status = -4;
/// `capacity` is too small. `*len` holds one that will do.
pub const COINGAME_ERROR_BUFFER_TOO_SMALL: coingame_status = -5;
/// No coins are left, so there is no move.
pub const COINGAME_ERROR_GAME_OVER: coingame_status = -6;
/// A state cannot hold so many coins or rows.
pub const COINGAME_ERROR_OVER_CAPACITY: coingame_status = -7;
/// The rules do not allow that move in this position.
pub const COINGAME_ERROR_ILLEGAL_MOVE: coingame_status = -8;
/// No move has been made.
pub const COINGAME_ERROR_NOTHING_TO_UNDO: coingame_status = -9;
/// The state is zeroed, and has not been set up.
pub const COINGAME_ERROR_BAD_STATE: coingame_status = -10;
/// `skill` is above COINGAME_MAX_SKILL.
pub const COINGAME_ERROR_BAD_SKILL: coingame_status = -11;
/// A deal's `low` is above its `high`.
pub const COINGAME_ERROR_BAD_RANGE: coingame_status = -12;
/// A deal's `kind` is not a COINGAME_DEAL_*.
pub const COINGAME_ERROR_UNKNOWN_KIND: coingame_status = -13;
/// The search for a deal gave up.
pub const COINGAME_ERROR_NOT_FOUND: coingame_status = -14;
/// A row's `open` is not a COINGAME_OPEN_*, or the rows' counts do not add up to `count`.
pub const COINGAME_ERROR_BAD_TRAY: coingame_status = -15;
/// The player to move cannot force a win.
pub const COINGAME_ERROR_NO_WIN: coingame_status = -16;
/// The search needs another step. Since 0.1.3.
pub const COINGAME_ERROR_NOT_YET: coingame_status = -17;
/// The search has ended, is damaged, or is not for this state and spec. Since 0.1.3.
pub const COINGAME_ERROR_BAD_SEARCH: coingame_status = -18;

/// A short English description of any status, known or not. Never NULL, and never to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn coingame_status_message(status: coingame_status) -> *const c_char {
    match status {
        COINGAME_OK => c"ok",
        COINGAME_ERROR_NULL_POINTER => c"a pointer is NULL",
        COINGAME_ERROR_UNKNOWN_GAME => c"unknown game",
        COINGAME_ERROR_BAD_MAX_TAKE => c"max_take is out of range",
        COINGAME_ERROR_TOO_MANY_COINS => c"too many coins",
        COINGAME_ERROR_BUFFER_TOO_SMALL => c"the buffer is too small",
        COINGAME_ERROR_GAME_OVER => c"no coins are left",
        COINGAME_ERROR_OVER_CAPACITY => c"the row is over capacity",
        COINGAME_ERROR_ILLEGAL_MOVE => c"the move is not legal",
        COINGAME_ERROR_NOTHING_TO_UNDO => c"no move to undo",
        COINGAME_ERROR_BAD_STATE => c"the state is not set up",
        COINGAME_ERROR_BAD_SKILL => c"skill is above 100",
        COINGAME_ERROR_BAD_RANGE => c"low is above high",
        COINGAME_ERROR_UNKNOWN_KIND => c"unknown kind of deal",
        COINGAME_ERROR_NOT_FOUND => c"no such row was found",
        COINGAME_ERROR_BAD_TRAY => c"bad tray",
        COINGAME_ERROR_NO_WIN => c"no forced win",
        COINGAME_ERROR_NOT_YET => c"not yet",
        COINGAME_ERROR_BAD_SEARCH => c"bad search",
        _ => c"unknown status",
    }
    .as_ptr()
}

/// An error status on its way out through `?`.
pub struct Failure(pub(crate) coingame_status);

pub(crate) type Result<T> = core::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::BadMaxTake => COINGAME_ERROR_BAD_MAX_TAKE,
            Error::TooManyCoins => COINGAME_ERROR_TOO_MANY_COINS,
            Error::BufferTooSmall { .. } => COINGAME_ERROR_BUFFER_TOO_SMALL,
            Error::GameOver => COINGAME_ERROR_GAME_OVER,
            Error::OverCapacity => COINGAME_ERROR_OVER_CAPACITY,
            Error::IllegalMove => COINGAME_ERROR_ILLEGAL_MOVE,
            Error::NothingToUndo => COINGAME_ERROR_NOTHING_TO_UNDO,
            Error::BadSkill => COINGAME_ERROR_BAD_SKILL,
            Error::BadRange => COINGAME_ERROR_BAD_RANGE,
            Error::NotFound => COINGAME_ERROR_NOT_FOUND,
            Error::BadTray => COINGAME_ERROR_BAD_TRAY,
            Error::NoWin => COINGAME_ERROR_NO_WIN,
            Error::BadSearch => COINGAME_ERROR_BAD_SEARCH,
            // The core may grow errors. Until one has a status, it reads as "unknown status".
            _ => coingame_status::MIN,
        })
    }
}

/// Runs the body of an export.
pub(crate) fn status(body: impl FnOnce() -> Result<()>) -> coingame_status {
    match body() {
        Ok(()) => COINGAME_OK,
        Err(Failure(status)) => status,
    }
}
