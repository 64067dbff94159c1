//! Rows for levels and puzzles.
//!
//! Players store seeds, so a deal that succeeds must give the same row in every later release.
//! That freezes the order of the draws, the values of `distance` and every constant here but
//! `DRAWS`, which may grow.

use core::ops::RangeInclusive;

use crate::{Analysis, Error, OneRow, Player, Random, Rules, Score, row};

/// How many rows the search draws before it gives up.
const DRAWS: u32 = 64;
/// How many single coins it tries to change in each.
const REPAIRS: u32 = 64;
/// How far in from an end half of those changes stay.
const NEAR_AN_END: u32 = 3;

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
    if values.is_empty() {
        return Err(Error::BadRange);
    }
    let (low, high) = values.into_inner();
    let draw = |random: &mut Random| low.wrapping_add_unsigned(random.up_to(high.abs_diff(low)));

    let hopeless = kind == DealKind::SecondWins && rules.first_never_loses(count);
    if kind != DealKind::Any && (count == 0 || hopeless) {
        random.bits();
        return Err(Error::NotFound);
    }

    for _ in 0..DRAWS {
        coins.fill_with(|| draw(random));
        let mut nearest = distance(rules, kind, coins);
        for _ in 0..REPAIRS {
            if nearest == 0 {
                break;
            }
            let (index, coin) = (place_to_repair(count - 1, random), draw(random));
            let old = replace(coins, index, coin);
            match distance(rules, kind, coins) {
                new if new <= nearest => nearest = new,
                _ => _ = replace(coins, index, old),
            }
        }
        if nearest == 0 {
            return Ok(());
        }
    }
    Err(Error::NotFound)
}

/// An index up to `last`, often near an end: the coins there decide which first move is best.
fn place_to_repair(last: u32, random: &mut Random) -> usize {
    let reach = if random.up_to(1) == 0 { last } else { last.min(NEAR_AN_END) };
    let depth = random.up_to(reach);
    (if random.up_to(1) == 0 { depth } else { last - depth }) as usize
}

fn replace(coins: &mut [i32], index: usize, coin: i32) -> i32 {
    coins.get_mut(index).map_or(coin, |slot| core::mem::replace(slot, coin))
}

/// How many points of margin a row is from being of its kind: 0 if it is.
///
/// It depends on exact scores alone, and so not on how a solver breaks ties.
fn distance(rules: Rules, kind: DealKind, coins: &[i32]) -> u64 {
    match kind {
        DealKind::Any => 0,
        DealKind::FirstWins | DealKind::SecondWins => {
            let Score { first, second } = rules.score(coins);
            short_of_winning(if kind == DealKind::FirstWins {
                first - second
            } else {
                second - first
            })
        }
        DealKind::GreedyTrap => distance_from_trap(rules, coins),
    }
}

fn short_of_winning(margin: i64) -> u64 {
    (1 - margin).max(0) as u64
}

fn distance_from_trap(rules: Rules, coins: &[i32]) -> u64 {
    // The margins after the greedy move, and after the best of the others.
    let (mut greedy, mut other) = (i64::MIN / 2, i64::MIN / 2);
    let (mut most, mut tied) = (i64::MIN, false);
    let layout = OneRow::new(rules, coins.len() as u32);
    for option in &mut Analysis::new(coins, &layout, Player::First, Score::default()) {
        let (mut margin, worth) =
            (option.score.first - option.score.second, option.mv.worth(coins));
        if worth >= most {
            (tied, most) = (worth == most, worth);
            core::mem::swap(&mut greedy, &mut margin);
        }
        other = other.max(margin);
    }
    if tied { u64::MAX } else { short_of_winning(other) + short_of_winning(-greedy) }
}
