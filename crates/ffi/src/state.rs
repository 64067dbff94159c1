//! The exports for a game in progress.

use core::mem::MaybeUninit;

use coingame_core::{Error, Player, Rules};

use crate::pointers::{List, in_out, input, output, position};
use crate::status::{COINGAME_ERROR_BAD_STATE, Failure, Result, coingame_status, status};
use crate::types::{coingame_move, coingame_option, coingame_row, coingame_rules, coingame_score};

/// The most coins that a coingame_state holds.
pub const COINGAME_STATE_CAPACITY: usize = 64;
/// The most rows that a coingame_state holds.
pub const COINGAME_STATE_ROWS: usize = 16;

/// A game in progress, set up by coingame_state_init or coingame_state_init_tray. It holds no
/// pointer, so `=` clones it.
///
/// In a state, indices refer to the starting coins, and `first` and `second` stay the players who
/// moved first and second.
///
/// A state that is passed to any other function must be zeroed, which gives
/// COINGAME_ERROR_BAD_STATE, or have been set up, or be a copy of such a state. Anything else, such
/// as an uninitialised variable, is undefined behaviour.
///
/// The bytes are private, and differ between targets and releases: never edit or store them. To
/// save a game, store its rules or rows, its coins and its history.
#[repr(C)]
pub struct coingame_state {
    /// Private.
    pub opaque: [u64; 64],
}

/// Where a game stands.
#[repr(C)]
pub struct coingame_view {
    /// What each player has taken so far.
    pub score: coingame_score,
    /// The rules that the game started with.
    pub rules: coingame_rules,
    /// The lowest index of any coin on the table.
    pub start: u32,
    /// How many coins are on the table. The game is over at 0.
    pub remaining: u32,
    /// Whose turn it is: 0 for the first player, 1 for the second.
    pub player: u32,
    /// The length of the history.
    pub moves_made: u32,
}

/// cbindgen:ignore
#[cfg(feature = "trays")]
type StateGame = coingame_core::AnyGame<COINGAME_STATE_CAPACITY>;
/// cbindgen:ignore
#[cfg(not(feature = "trays"))]
type StateGame = coingame_core::Game<COINGAME_STATE_CAPACITY>;

/// What the opaque bytes hold.
#[repr(C)]
struct Contents {
    mark: u32,
    game: StateGame,
}

/// Tells a state that has been set up from zeroes, and from most stray bytes.
const MARK: u32 = u32::from_be_bytes(*b"coin");

const _: () = {
    assert!(COINGAME_STATE_ROWS == coingame_core::tray::MAX_GAME_ROWS);
    assert!(size_of::<coingame_state>() == 512);
    assert!(align_of::<coingame_state>() == align_of::<u64>());
    assert!(size_of::<Contents>() <= size_of::<coingame_state>());
    assert!(align_of::<Contents>() <= align_of::<coingame_state>());
};

/// # Safety
/// As for [`input`]; and a state that bears the mark was written by this module.
// One copy saves 160 bytes of a Cortex-M0's flash.
#[inline(never)]
pub(crate) unsafe fn game<'a>(state: *const coingame_state) -> Result<&'a StateGame> {
    // SAFETY: `Contents` fits a state and starts with the mark, which vouches for the rest.
    unsafe {
        match *input(state.cast::<u32>())? {
            MARK => Ok(&input(state.cast::<Contents>())?.game),
            _ => Err(Failure(COINGAME_ERROR_BAD_STATE)),
        }
    }
}

/// # Safety
/// As for [`game`] and [`in_out`].
pub(crate) unsafe fn game_mut<'a>(state: *mut coingame_state) -> Result<&'a mut StateGame> {
    // SAFETY: `game` has checked the mark.
    unsafe {
        game(state)?;
        Ok(&mut in_out(state.cast::<Contents>())?.game)
    }
}

/// Sets a state up with a game of no coins.
pub(crate) fn blank(state: &mut MaybeUninit<coingame_state>) -> &mut StateGame {
    // SAFETY: `Contents` fits a state, and `MaybeUninit` allows any bytes.
    let state = unsafe { &mut *state.as_mut_ptr().cast::<MaybeUninit<Contents>>() };
    // Written from a constant of zeroes, so that it needs no `memcpy` and no copy on the stack.
    let contents = state.write(const { Contents { mark: 0, game: StateGame::empty() } });
    contents.mark = MARK;
    &mut contents.game
}

/// Starts a game in `state`, on a copy of the row.
///
/// More than COINGAME_STATE_CAPACITY coins give COINGAME_ERROR_OVER_CAPACITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_init(
    state: *mut coingame_state,
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (state, (rules, coins)) = unsafe { (output(state)?, position(rules, coins, count)?) };
        // The core checks this too, but only after the old game has been overwritten.
        if count > COINGAME_STATE_CAPACITY {
            return Err(Error::OverCapacity.into());
        }
        Ok(blank(state).restart(rules, coins)?)
    })
}

/// Tells where the game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_view(
    state: *const coingame_state,
    out: *mut coingame_view,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, out) = unsafe { (game(state)?, output(out)?) };
        #[allow(clippy::useless_conversion, reason = "without trays, a game always has rules")]
        let rules: Option<Rules> = game.rules().into();
        // Once the game is over, this is where the last row ran out.
        let mut start = 0;
        for span in game.spans() {
            start = span.start;
            if !span.is_empty() {
                break;
            }
        }
        out.write(coingame_view {
            score: game.score().into(),
            rules: rules.try_into()?,
            start: start as u32,
            remaining: game.coins_left() as u32,
            player: (game.player() == Player::Second).into(),
            moves_made: game.moves_made() as u32,
        });
        Ok(())
    })
}

/// Sets bit i of `*mask` if coin i is on the table, and clears the others. Since 0.1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_remaining(
    state: *const coingame_state,
    mask: *mut u64,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, mask) = unsafe { (game(state)?, output(mask)?) };
        mask.write(game.spans().flatten().fold(0, |mask, index| mask | 1 << index));
        Ok(())
    })
}

/// Lists the starting rows. COINGAME_ENDS is one row that is open at both ends, and COINGAME_FRONT
/// one that is open on the left. Since 0.1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_rows(
    state: *const coingame_state,
    out: *mut coingame_row,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, list) = unsafe { (game(state)?, List::new(out, capacity, len)?) };
        list.fill(game.rows())
    })
}

/// Lists the starting coins, taken or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_coins(
    state: *const coingame_state,
    out: *mut i32,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, list) = unsafe { (game(state)?, List::new(out, capacity, len)?) };
        list.fill(game.coins().iter().copied())
    })
}

/// Makes a move for the player whose turn it is.
///
/// May give COINGAME_ERROR_GAME_OVER or COINGAME_ERROR_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_play(
    state: *mut coingame_state,
    r#move: *const coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, &mv) = unsafe { (game_mut(state)?, input(r#move)?) };
        Ok(game.play(mv.into())?)
    })
}

/// Takes back the last move. At the start it gives COINGAME_ERROR_NOTHING_TO_UNDO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_undo(state: *mut coingame_state) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        unsafe { game_mut(state)? }.undo()?;
        Ok(())
    })
}

/// Lists the moves made so far, oldest first. There is at most one a coin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_history(
    state: *const coingame_state,
    out: *mut coingame_move,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, list) = unsafe { (game(state)?, List::new(out, capacity, len)?) };
        list.fill(game.history())
    })
}

/// Lists the legal moves as coingame_analyze does; there are none once the game is over. The
/// scores include what is already taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_analyze(
    state: *const coingame_state,
    out: *mut coingame_option,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, list) = unsafe { (game(state)?, List::new(out, capacity, len)?) };
        list.fill(&mut game.analyze())
    })
}
