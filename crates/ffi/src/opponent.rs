//! The exports that suggest a move in a game in progress.

use coingame_core::MAX_SKILL;

use crate::pointers::{generator, output};
use crate::state::{coingame_state, game};
use crate::status::{coingame_status, status};
use crate::types::coingame_move;

/// The skill that never gives up a point.
pub const COINGAME_MAX_SKILL: u32 = 100;

const _: () = assert!(COINGAME_MAX_SKILL == MAX_SKILL);

/// A best move for the player whose turn it is.
///
/// Like the next two functions, it does not make the move, and gives COINGAME_ERROR_GAME_OVER
/// when no coins are left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_best_move(
    state: *const coingame_state,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, out) = unsafe { (game(state)?, output(out)?) };
        out.write(game.best_move()?.into());
        Ok(())
    })
}

/// The move of a player of some skill, from 0 (any legal move, uniformly) to COINGAME_MAX_SKILL
/// (the first best move in coingame_analyze's order). In between, cheap mistakes come more often than
/// dear ones.
///
/// `*random` is the state of a SplitMix64 generator: seed it with any value, and the call advances
/// it. A later release may retune the skills in between. May give COINGAME_ERROR_BAD_SKILL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_choose(
    state: *const coingame_state,
    skill: u32,
    random: *mut u64,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, random, out) = unsafe { (game(state)?, generator(random)?, output(out)?) };
        out.write(game.choose_move(skill, random)?.into());
        Ok(())
    })
}

/// The move that takes the most value now; on a tie, the first in coingame_analyze's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_state_greedy(
    state: *const coingame_state,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (game, out) = unsafe { (game(state)?, output(out)?) };
        out.write(game.greedy_move()?.into());
        Ok(())
    })
}
