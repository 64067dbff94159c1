//! The exports for the ends game alone.

use coingame_core::ends;

use crate::deal::{coingame_deal_spec, deal_with};
use crate::pointers::{generator, initialised, input, input_array, output, output_array, scratch};
use crate::status::{coingame_status, status};
use crate::types::{coingame_move, coingame_option, coingame_score};

/// What coingame_solve gives for COINGAME_ENDS. Since 0.1.2.
///
/// The coingame_ends_* functions need no rules and no state, so a program that calls only them links
/// no other game. Keep the row yourself, and pass the part that is left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_ends_solve(
    coins: *const i32,
    count: usize,
    out: *mut coingame_score,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (coins, out) = unsafe { (input_array(coins, count)?, output(out)?) };
        out.write(ends::solve(coins)?.into());
        Ok(())
    })
}

/// What coingame_best_move gives for COINGAME_ENDS: an `index` of 0 or `count - 1`. Since 0.1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_ends_best_move(
    coins: *const i32,
    count: usize,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (coins, out) = unsafe { (input_array(coins, count)?, output(out)?) };
        out.write(ends::best_move(coins)?.into());
        Ok(())
    })
}

/// What coingame_state_choose gives in a new game of COINGAME_ENDS on these coins, which may be any
/// number. Since 0.1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_ends_choose(
    coins: *const i32,
    count: usize,
    skill: u32,
    random: *mut u64,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (coins, random, out) =
            unsafe { (input_array(coins, count)?, generator(random)?, output(out)?) };
        out.write(ends::choose_move(coins, skill, random)?.into());
        Ok(())
    })
}

/// What coingame_deal does for COINGAME_ENDS. Since 0.1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_ends_deal(
    spec: *const coingame_deal_spec,
    random: *mut u64,
    coins: *mut i32,
    count: usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (spec, random, coins) =
            unsafe { (input(spec)?, generator(random)?, output_array(coins, count)?) };
        deal_with(ends::deal, spec, random, coins)
    })
}

/// A best first move, and the final score, when the second player always takes the larger end, and
/// the left one on a tie. Of two best moves it gives the left one. Since 0.1.2.
///
/// It takes quadratic time. `work` is scratch, and needs an item for each coin; fewer give
/// COINGAME_ERROR_BUFFER_TOO_SMALL. The empty row gives COINGAME_ERROR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_ends_against_greedy(
    coins: *const i32,
    count: usize,
    work: *mut i64,
    work_count: usize,
    out: *mut coingame_option,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (coins, out, work) = unsafe {
            (input_array(coins, count)?, output(out)?, scratch(work, work_count, count)?)
        };
        out.write(ends::against_greedy(coins, initialised(work, 0))?.into());
        Ok(())
    })
}
