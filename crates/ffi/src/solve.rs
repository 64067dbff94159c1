//! The exports that answer for a whole row or pile.

use coingame_core::{Move, analyze, best_move, last_coin, line, solve};

use crate::pointers::{List, initialised, output, position};
use crate::status::{coingame_status, status};
use crate::types::{
    coingame_move, coingame_option, coingame_pile_move, coingame_rules, coingame_score,
};

/// Both players' final totals under best play. The empty row scores 0:0.
///
/// Like the next three functions, it runs in linear time and constant memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_solve(
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
    out: *mut coingame_score,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let ((rules, coins), out) = unsafe { (position(rules, coins, count)?, output(out)?) };
        out.write(solve(rules, coins)?.into());
        Ok(())
    })
}

/// A best first move: the one that coingame_line starts with.
///
/// The empty row gives COINGAME_ERROR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_best_move(
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
    out: *mut coingame_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let ((rules, coins), out) = unsafe { (position(rules, coins, count)?, output(out)?) };
        out.write(best_move(rules, coins)?.into());
        Ok(())
    })
}

/// Lists each legal first move once, by `index` and then `count`, with its final score.
///
/// Room for COINGAME_MAX_TAKE options is always enough; for COINGAME_ENDS, so is room for 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_analyze(
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
    out: *mut coingame_option,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let ((rules, coins), list) =
            unsafe { (position(rules, coins, count)?, List::new(out, capacity, len)?) };
        list.fill(&mut analyze(rules, coins)?)
    })
}

/// Lists the moves of one optimal game, from start to end. Indices refer to the row as passed.
///
/// It needs room for `count` moves even if the line is shorter, and may overwrite all of that
/// room. Where moves tie, it need not agree with calling coingame_best_move after each move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_line(
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
    out: *mut coingame_move,
    capacity: usize,
    len: *mut usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract, and `types` asserts that the two
        // kinds of move have one layout.
        let ((rules, coins), list) = unsafe {
            (position(rules, coins, count)?, List::new(out.cast::<Move>(), capacity, len)?)
        };
        let filler = Move { index: 0, count: 1 };
        list.build(count, |slots| Ok(line(rules, coins, initialised(slots, filler))?.len()))
    })
}

/// Solves the last-coin game: a move takes 1 to `max_take` coins from a pile, and whoever takes
/// the last one wins. An empty pile is a loss.
///
/// `max_take` is from 1 to UINT32_MAX; 0 gives COINGAME_ERROR_BAD_MAX_TAKE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_last_coin(
    pile: u64,
    max_take: u32,
    out: *mut coingame_pile_move,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let out = unsafe { output(out)? };
        out.write(last_coin(pile, max_take)?.into());
        Ok(())
    })
}
