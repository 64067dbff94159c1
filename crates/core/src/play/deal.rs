//! Rows for levels.
//!
//! Players store seeds, so a deal that succeeds must give the same row in every later release.
//! That freezes the plan, and the values of `distance`.

use core::mem::swap;
use core::ops::RangeInclusive;

use heapless::Vec;

use super::search::{Plan, Search};
use crate::choices::Choices;
use crate::{Error, MAX_TAKE, OneRow, Random, Rules, row};

/// The coins near the ends decide which first move is best.
const PLAN: Plan = Plan { draws: 64, repairs: 64, near_an_end: 3 };

/// What a dealt row must be like under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealKind {
    /// Any row, each equally likely.
    Any,
    /// The first player wins.
    FirstWins,
    /// The second player wins.
    SecondWins,
    /// The first player wins, but one first move takes strictly the most, and it loses.
    GreedyTrap,
}

/// Fills `coins` with a row of the given kind, drawn from `values`.
///
/// A seed that gives a row gives the same row on every target and in every later release.
///
/// # Errors
/// [`Error::BadRange`] if `values` is empty, and [`Error::TooManyCoins`]. Some requests have no
/// answer, so the search is bounded and may end in [`Error::NotFound`]. That error alone advances
/// `random`, so that a retry differs, and may change `coins`.
///
/// ```
/// use coingame_core::{DealKind, Outcome, Random, Rules, deal, solve};
///
/// let mut coins = [0; 9];
/// deal(Rules::Ends, DealKind::SecondWins, 1..=9, &mut Random::new(42), &mut coins)?;
/// assert_eq!(solve(Rules::Ends, &coins)?.outcome(), Outcome::Loss);
/// # Ok::<(), coingame_core::Error>(())
/// ```
pub fn deal(
    rules: Rules,
    kind: DealKind,
    values: RangeInclusive<i32>,
    random: &mut Random,
    coins: &mut [i32],
) -> Result<(), Error> {
    let count = row::checked_len(coins)?;
    let (start, never_loses) = (OneRow::new(rules, count), rules.first_never_loses(count));
    search::<{ MAX_TAKE as usize }>(&start, never_loses, kind, &values, random, coins)
}

/// The dealer, for every game on one row. Its `start` has at most `MOVES` legal moves.
pub(crate) fn search<const MOVES: usize>(
    start: &impl Choices,
    first_never_loses: bool,
    kind: DealKind,
    values: &RangeInclusive<i32>,
    random: &mut Random,
    coins: &mut [i32],
) -> Result<(), Error> {
    let mut search = Search::new(PLAN, values, random)?;
    let hopeless = kind == DealKind::SecondWins && first_never_loses;
    if kind != DealKind::Any && (coins.is_empty() || hopeless) {
        return search.give_up();
    }
    search.run(coins, |coins| {
        if kind == DealKind::Any {
            return 0;
        }
        let mut replies = Vec::<i64, MOVES, u8>::new();
        start.replies(coins, &mut replies);
        distance(start, kind, coins, &replies)
    })
}

/// How many points of margin a row is from being of its kind: 0 if it is.
///
/// It depends on exact scores alone, and so not on how a solver breaks ties.
// Never inlined, so that its sums are off the stack while the row is solved: 70 bytes on a Cortex-M0.
#[inline(never)]
fn distance(start: &impl Choices, kind: DealKind, coins: &[i32], replies: &[i64]) -> u64 {
    // The margins after the greedy move, and after the best of the others.
    let (mut greedy, mut other) = (i64::MIN / 2, i64::MIN / 2);
    let (mut most, mut tied) = (i64::MIN, false);
    let total = row::total(coins);
    for (take, reply) in start.takes().zip(replies) {
        let (mut margin, worth) = (total - 2 * reply, start.worth(coins, take));
        if worth >= most {
            (tied, most) = (worth == most, worth);
            swap(&mut greedy, &mut margin);
        }
        other = other.max(margin);
    }
    match kind {
        DealKind::FirstWins => short_of_winning(greedy.max(other)),
        DealKind::SecondWins => short_of_winning(-greedy.max(other)),
        _ if tied => u64::MAX,
        _ => short_of_winning(other) + short_of_winning(-greedy),
    }
}

fn short_of_winning(margin: i64) -> u64 {
    (1 - margin).max(0) as u64
}
