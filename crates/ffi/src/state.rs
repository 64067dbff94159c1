//! The exports for a game in progress.

use coingame_core::{Error, Game, Player};

use crate::pointers::{List, in_out, input, output, position};
use crate::status::{COINGAME_ERROR_BAD_STATE, Failure, Result, coingame_status, status};
use crate::types::{coingame_move, coingame_option, coingame_rules, coingame_score};

/// The most coins that a coingame_state holds.
pub const COINGAME_STATE_CAPACITY: usize = 64;

/// A game in progress, set up by coingame_state_init. It holds no pointer, so `=` clones it.
///
/// In a state, indices refer to the starting row, and `first` and `second` stay the players who
/// moved first and second in it.
///
/// A state that is passed to any other function must be zeroed, which gives
/// COINGAME_ERROR_BAD_STATE, or have been set up, or be a copy of such a state. Anything else, such
/// as an uninitialised variable, is undefined behaviour.
///
/// The bytes are private, and differ between targets and releases: never edit or store them. To
/// save a game, store its rules, its row and its history.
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
    /// The index of the leftmost coin on the table.
    pub start: u32,
    /// How many coins are on the table. The game is over at 0.
    pub remaining: u32,
    /// Whose turn it is: 0 for the first player, 1 for the second.
    pub player: u32,
    /// The length of the history.
    pub moves_made: u32,
}

type StateGame = Game<COINGAME_STATE_CAPACITY>;

/// What the opaque bytes hold.
#[repr(C)]
struct Contents {
    mark: u32,
    game: StateGame,
}

/// Tells a state that has been set up from zeroes, and from most stray bytes.
const MARK: u32 = u32::from_be_bytes(*b"coin");

const _: () = {
    assert!(size_of::<coingame_state>() == 512);
    assert!(align_of::<coingame_state>() == align_of::<u64>());
    assert!(size_of::<Contents>() <= size_of::<coingame_state>());
    assert!(align_of::<Contents>() <= align_of::<coingame_state>());
};

/// # Safety
/// As for [`input`]; and a state that bears the mark was written by this module.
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
unsafe fn game_mut<'a>(state: *mut coingame_state) -> Result<&'a mut StateGame> {
    // SAFETY: `game` has checked the mark.
    unsafe {
        game(state)?;
        Ok(&mut in_out(state.cast::<Contents>())?.game)
    }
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
        // SAFETY: the caller keeps the crate's pointer contract, and `Contents` fits a state.
        let (state, (rules, coins)) =
            unsafe { (output(state.cast::<Contents>())?, position(rules, coins, count)?) };
        // The core checks this too, but only after the old game has been overwritten.
        if count > COINGAME_STATE_CAPACITY {
            return Err(Error::OverCapacity.into());
        }
        // Written from a constant of zeroes, so that it needs no `memcpy` and no copy on the stack.
        let contents = state.write(const { Contents { mark: 0, game: Game::empty() } });
        contents.mark = MARK;
        Ok(contents.game.restart(rules, coins)?)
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
        out.write(coingame_view {
            score: game.score().into(),
            rules: game.rules().try_into()?,
            start: game.span().start as u32,
            remaining: game.span().len() as u32,
            player: (game.player() == Player::Second).into(),
            moves_made: game.history().len() as u32,
        });
        Ok(())
    })
}

/// Lists the coins of the starting row, taken or not.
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
