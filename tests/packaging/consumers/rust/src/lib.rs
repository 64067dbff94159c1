//! A user's `no_std` crate.
#![no_std]

use coingame_core::{Error, Rules, solve};

pub fn first_total(coins: &[i32]) -> Result<i64, Error> {
    Ok(solve(Rules::Ends, coins)?.first)
}
