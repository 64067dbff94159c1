//! `coingame deal`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::{Result, bail, ensure};
use coingame_core::{DealKind, Error, Random, deal};

use crate::args::{Deal, Kind};
use crate::words::Joined;

/// Few enough that `solve` can read them back, however long each is.
const MOST_COINS: usize = 30_000_000;

pub fn run(args: &Deal, out: &mut impl Write) -> Result<()> {
    let &Deal { count, low, high, .. } = args;
    let (rules, rows) = (args.game.rules()?, args.rows as usize);
    let kind = match args.kind {
        Kind::Any => DealKind::Any,
        Kind::FirstWins => DealKind::FirstWins,
        Kind::SecondWins => DealKind::SecondWins,
        Kind::GreedyTrap => DealKind::GreedyTrap,
    };
    ensure!(
        count.max(1).saturating_mul(rows) <= MOST_COINS,
        "--count times --rows may be at most {MOST_COINS}"
    );

    // Every row is dealt before any is printed, so that an error leaves no partial result.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let (mut random, mut coins) = (Random::new(seed), vec![0; count * rows]);
    for row in 0..rows {
        match deal(rules, kind, low..=high, &mut random, &mut coins[row * count..][..count]) {
            Err(Error::BadRange) => bail!("--low {low} is above --high {high}"),
            Err(Error::NotFound) if args.kind == Kind::SecondWins => bail!(
                "found no such row; note that the second player never wins an even row of ends"
            ),
            Err(Error::NotFound) => bail!("found no such row; try another count, range or seed"),
            dealt => dealt?,
        }
    }
    if args.seed.is_none() {
        crate::tell(format_args!("to deal this again, add --seed {seed}"));
    }
    for row in 0..rows {
        let row = Joined(&coins[row * count..][..count], " ");
        // Bare rows this short would read back as a column, or as blank lines.
        let short = count == 0 || (count == 1 && rows > 1);
        if short { writeln!(out, "[{row}]") } else { writeln!(out, "{row}") }?;
    }
    Ok(())
}
