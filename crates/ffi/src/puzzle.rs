//! The exports that rate moves and positions, and deal puzzles.

use core::task::Poll;

use coingame_core::PuzzleSearch;

use crate::pointers::{generator, in_out, input, output};
use crate::state::{coingame_state, game, game_mut};
use crate::status::{COINGAME_ERROR_NOT_YET, Failure, coingame_status, status};
use crate::types::coingame_move;

/// What puzzle to deal.
#[repr(C)]
pub struct coingame_puzzle_spec {
    /// The least value of a coin.
    pub low: i32,
    /// The greatest value of a coin.
    pub high: i32,
    /// What coingame_state_traps must give.
    pub traps: u32,
}

/// How far coingame_state_deal_puzzle_step has come. Set it to all zeros to begin. It holds no pointer,
/// so `=` clones it. Its bytes are private, as a state's are. Since 0.1.3.
#[repr(C)]
pub struct coingame_search {
    /// Private.
    pub opaque: [u64; 8],
}

const _: () = {
    assert!(size_of::<PuzzleSearch>() <= size_of::<coingame_search>());
    assert!(align_of::<PuzzleSearch>() <= align_of::<coingame_search>());
};

/// What `move` takes off the mover's final total: 0 for a best move. Since 0.1.1.
///
/// May give COINGAME_ERROR_GAME_OVER or COINGAME_ERROR_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_cost(
    state: *const coingame_state,
    r#move: *const coingame_move,
    out: *mut i64,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, &mv, out) = unsafe { (game(state)?, input(r#move)?, output(out)?) };
        out.write(game.cost(mv.into())?);
        Ok(())
    })
}

/// How many traps the player to move, the solver, meets on one way to a win. Since 0.1.1.
///
/// The game is played out, with "first" meaning first in coingame_analyze's order. The opponent makes
/// the first best move. The solver makes the first of the moves that take the most now and still
/// force a win. If none of them does, that is a trap, and the solver makes the first best move.
///
/// COINGAME_MAX_SKILL plays that very opponent. Against it, a player who always plays
/// coingame_state_greedy never wins a game with a trap, and a solver who plays as above meets exactly
/// this many. Another opponent, or other winning moves, may lead to more traps or fewer.
///
/// Gives COINGAME_ERROR_NO_WIN if the solver cannot force a win, counting what is already taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_traps(
    state: *const coingame_state,
    out: *mut u32,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, out) = unsafe { (game(state)?, output(out)?) };
        out.write(game.traps()?);
        Ok(())
    })
}

/// Restarts `state`, with the same rules and the same rows' lengths, on new coins that the first
/// player wins with exactly `traps` traps. It advances `*random` as coingame_state_choose does.
/// Since 0.1.1.
///
/// A seed that gives a puzzle gives the same one in every later release. May give
/// COINGAME_ERROR_BAD_RANGE.
///
/// Some requests have no answer, so the search is bounded and may end in COINGAME_ERROR_NOT_FOUND.
/// That error alone advances `*random`, and leaves a fresh game of the same shape on any coins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_deal_puzzle(
    state: *mut coingame_state,
    spec: *const coingame_puzzle_spec,
    random: *mut u64,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, spec, random) = unsafe { (game_mut(state)?, input(spec)?, generator(random)?) };
        let values = spec.low..=spec.high;
        Ok(game.deal_puzzle(spec.traps, values, random)?)
    })
}

/// A short piece of coingame_state_deal_puzzle, for a game that must not stop. It solves at most two
/// positions, and so takes linear time. Since 0.1.3.
///
/// Call it with the same arguments for as long as it gives COINGAME_ERROR_NOT_YET. Then the status,
/// `state` and `*random` are those of coingame_state_deal_puzzle. In between, `state` is a valid game
/// of the same shape, partly played on any coins, so deal in a state of its own. You may give up at
/// any step, or copy the state, `*random` and the search together, and go on with the copies.
///
/// A search that has ended gives COINGAME_ERROR_BAD_SEARCH. So does one that is handed another spec,
/// or a state with another number of coins or of moves made, as far as a 32-bit sum of these can tell.
/// One that is damaged, or is handed any other state, may give that too. If not, it ends within the
/// usual number of candidates, and leaves a valid game that may not be the puzzle that you asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_deal_puzzle_step(
    state: *mut coingame_state,
    spec: *const coingame_puzzle_spec,
    random: *mut u64,
    search: *mut coingame_search,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract. A `PuzzleSearch` fits a search, and
        // any bytes are a value of it.
        let (game, spec, random, search) = unsafe {
            (
                game_mut(state)?,
                input(spec)?,
                generator(random)?,
                in_out(search.cast::<PuzzleSearch>())?,
            )
        };
        match game.deal_puzzle_step(spec.traps, spec.low..=spec.high, random, search)? {
            Poll::Ready(()) => Ok(()),
            Poll::Pending => Err(Failure(COINGAME_ERROR_NOT_YET)),
        }
    })
}
