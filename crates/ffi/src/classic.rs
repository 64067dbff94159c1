//! The two functions of the textbook program, for code that already calls them.

#[cfg(not(any(unix, windows)))]
use core::ffi::c_int;

use coingame_core::{Error, Rules, Score, dp, solve};
#[cfg(any(unix, windows))]
use libc::c_int;

use crate::pointers::input_array;

/// The longest row that coinGameDP solves by dynamic programming, in a few KB of stack.
pub const COINGAME_DP_CAPACITY: usize = 256;

/// The first player's total in the ends game on arr[i] to arr[j], of the `n` coins in `arr`.
///
/// An empty range gives 0: that is n == 0, or j == i - 1 with 0 <= i <= n. Bad arguments, and a
/// total outside -INT_MAX to INT_MAX, give INT_MIN. `arr` is never written; it lacks `const` to
/// match the textbook's prototype.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coinGame(arr: *mut c_int, n: c_int, i: c_int, j: c_int) -> c_int {
    // SAFETY: the caller keeps the crate's pointer contract.
    let coins = unsafe { classic_row(arr, n) }.and_then(|coins| match coins {
        [] => Some(coins),
        _ => coins.get(usize::try_from(i).ok()?..usize::try_from(j.checked_add(1)?).ok()?),
    });
    first_total(coins.and_then(|coins| solve(Rules::Ends, coins).ok()))
}

/// Gives what coinGame(arr, n, 0, n - 1) does, by dynamic programming up to COINGAME_DP_CAPACITY
/// coins and in linear time beyond, so that no row is too long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coinGameDP(arr: *mut c_int, n: c_int) -> c_int {
    // SAFETY: the caller keeps the crate's pointer contract.
    let coins = unsafe { classic_row(arr, n) };
    first_total(coins.and_then(|coins| match dp::solve::<COINGAME_DP_CAPACITY>(coins) {
        Err(Error::OverCapacity) => solve(Rules::Ends, coins).ok(),
        score => score.ok(),
    }))
}

/// # Safety
/// As for [`input_array`].
unsafe fn classic_row<'a>(arr: *const c_int, n: c_int) -> Option<&'a [i32]> {
    // SAFETY: the caller's promise.
    unsafe { input_array(arr, usize::try_from(n).ok()?) }.ok()
}

fn first_total(score: Option<Score>) -> c_int {
    score.and_then(|score| c_int::try_from(score.first).ok()).unwrap_or(c_int::MIN)
}
