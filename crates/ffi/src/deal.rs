//! The export that deals rows.

use core::mem::MaybeUninit;
use core::ops::RangeInclusive;

use coingame_core::{DealKind, Error, Random, deal};

use crate::pointers::{generator, initialised, input, output_array};
use crate::status::{COINGAME_ERROR_UNKNOWN_KIND, Failure, coingame_status, status};
use crate::types::coingame_rules;

/// Any row, each equally likely.
pub const COINGAME_DEAL_ANY: u32 = 0;
/// A row that the first player wins with best play.
pub const COINGAME_DEAL_FIRST_WINS: u32 = 1;
/// A row that the second player wins with best play. No even row of ends is one.
pub const COINGAME_DEAL_SECOND_WINS: u32 = 2;
/// A row that the first player wins, but where one first move takes strictly the most and loses.
pub const COINGAME_DEAL_GREEDY_TRAP: u32 = 3;

/// What to deal.
#[repr(C)]
pub struct coingame_deal_spec {
    /// The least value of a coin.
    pub low: i32,
    /// The greatest value of a coin.
    pub high: i32,
    /// A COINGAME_DEAL_*.
    pub kind: u32,
}

/// Fills `coins` with a row of `count` coins, and advances `*random` as coingame_state_choose does.
///
/// A seed that gives a row gives the same row in every later release. May give
/// COINGAME_ERROR_BAD_RANGE or COINGAME_ERROR_UNKNOWN_KIND.
///
/// Some requests have no answer, so the search is bounded and may end in COINGAME_ERROR_NOT_FOUND.
/// That error alone advances `*random`, so that a retry differs, and may change `coins`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn coingame_deal(
    rules: *const coingame_rules,
    spec: *const coingame_deal_spec,
    random: *mut u64,
    coins: *mut i32,
    count: usize,
) -> coingame_status {
    status(|| {
        // SAFETY: the caller keeps the crate's pointer contract.
        let (&rules, spec, random, coins) = unsafe {
            (input(rules)?, input(spec)?, generator(random)?, output_array(coins, count)?)
        };
        let rules = rules.try_into()?;
        let for_rules =
            |kind, values, random: &mut _, coins: &mut _| deal(rules, kind, values, random, coins);
        deal_with(for_rules, spec, random, coins)
    })
}

/// Checks a spec, and has one of the core's dealers meet it.
pub(crate) fn deal_with(
    deal: impl FnOnce(DealKind, RangeInclusive<i32>, &mut Random, &mut [i32]) -> Result<(), Error>,
    spec: &coingame_deal_spec,
    random: &mut Random,
    coins: &mut [MaybeUninit<i32>],
) -> Result<(), Failure> {
    let kind = match spec.kind {
        COINGAME_DEAL_ANY => DealKind::Any,
        COINGAME_DEAL_FIRST_WINS => DealKind::FirstWins,
        COINGAME_DEAL_SECOND_WINS => DealKind::SecondWins,
        COINGAME_DEAL_GREEDY_TRAP => DealKind::GreedyTrap,
        _ => return Err(Failure(COINGAME_ERROR_UNKNOWN_KIND)),
    };
    // The core checks this too, but only after `initialised` has overwritten the row.
    let values = spec.low..=spec.high;
    if values.is_empty() {
        return Err(Error::BadRange.into());
    }
    let coins = initialised(coins, spec.low);
    Ok(deal(kind, values, random, coins)?)
}
