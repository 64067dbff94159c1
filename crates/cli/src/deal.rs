//! `coingame deal`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail, ensure};
use coingame_core::tray::MAX_GAME_ROWS;
use coingame_core::{DealKind, Error, Outcome, Random, Rules, deal, solve};

use crate::args::{Deal, Kind, Written};
use crate::game::{Flags, Name, Shape, Start};
use crate::progress;
use crate::words::{Joined, counted, tell};

/// Few enough that `solve` can read them back, however long each is.
const MOST_COINS: usize = 30_000_000;
/// As many as a C state holds, so that the library can deal the same puzzle.
const MOST_PUZZLE_COINS: usize = 64;

/// How often a search may miss. Longer rows take longer to miss, and so get fewer tries.
fn tries(args: &Deal, count: usize) -> usize {
    if args.traps.is_some() { 4 } else { (2_000_000 / count.max(1)).clamp(1, 100) }
}

/// Why no seed can meet the request, where that is plain.
fn impossible(args: &Deal, shape: &Shape, count: usize) -> Result<Option<String>> {
    if let Some(traps) = args.traps {
        let reason = format!("{} cannot hold {}", counted(count, "coin"), counted(traps, "trap"));
        return Ok((count == 0 || traps as usize > count / 2).then_some(reason));
    }
    let (&Shape::Row(rules), false) = (shape, args.kind == Kind::Any) else { return Ok(None) };
    let level = args.low == args.high;
    let level_outcome = level
        .then(|| solve(rules, &vec![args.low; count]))
        .transpose()?
        .map(|score| score.outcome());
    let wanted = if args.kind == Kind::SecondWins { Outcome::Loss } else { Outcome::Win };
    let reason = match (args.kind, rules) {
        _ if count == 0 => "the empty row is a draw",
        (Kind::SecondWins, Rules::Ends) if count.is_multiple_of(2) => {
            "the second player never wins an even row of ends"
        }
        (Kind::GreedyTrap, Rules::Ends) if level => "with one value, no coin is the greedy one",
        (Kind::GreedyTrap, Rules::Front(most)) if most.get() == 1 => {
            "with --max-take 1 there is no choice"
        }
        (Kind::GreedyTrap, _) if count == 1 => "with one coin there is no choice",
        _ if level_outcome.is_some_and(|outcome| outcome != wanted) => {
            "the only row of that one value is not of that kind"
        }
        _ => return Ok(None),
    };
    Ok(Some(reason.into()))
}

fn try_once(
    args: &Deal,
    shape: &Shape,
    random: &mut Random,
    coins: &mut [i32],
) -> Result<(), Error> {
    let values = args.low..=args.high;
    if let Some(traps) = args.traps {
        let mut game = Start { shape, coins }.game::<MOST_PUZZLE_COINS>()?;
        game.deal_puzzle(traps, values, random)?;
        coins.copy_from_slice(game.coins());
        return Ok(());
    }
    let kind = match args.kind {
        Kind::Any => DealKind::Any,
        Kind::FirstWins => DealKind::FirstWins,
        Kind::SecondWins => DealKind::SecondWins,
        Kind::GreedyTrap => DealKind::GreedyTrap,
    };
    match shape {
        Shape::Row(rules) => deal(*rules, kind, values, random, coins),
        // A tray's kind is `Any`, to which the rules make no difference.
        Shape::Tray(_) => deal(Rules::Ends, kind, values, random, coins),
    }
}

/// The coins of every game, one after another.
fn search(args: &Deal, shape: &Shape, count: usize, seed: u64) -> Result<Vec<i32>> {
    let (games, tries) = (args.rows as usize, tries(args, count));
    let (mut random, mut coins) = (Random::new(seed), vec![0; count * games]);
    let (step, mut retried) = (AtomicUsize::new(0), Vec::new());
    let status = || {
        let step = step.load(Relaxed);
        format!("dealing {} of {games}, try {} of {tries}", step / tries + 1, step % tries + 1)
    };
    progress::showing(status, || {
        for game in 0..games {
            let coins = &mut coins[game * count..][..count];
            let mut results = (0..tries).map(|nth| {
                step.store(game * tries + nth, Relaxed);
                let seed = random.state();
                let dealt = try_once(args, shape, &mut random, coins);
                retried.extend((nth > 0 && dealt.is_ok()).then_some((game + 1, seed)));
                dealt
            });
            let easier =
                if args.traps.is_some() { "fewer traps, more coins" } else { "another count" };
            match results.find(|result| *result != Err(Error::NotFound)) {
                None => {
                    bail!("found no such row, and there may be none; try {easier}, range or seed")
                }
                Some(Err(Error::OverCapacity)) => {
                    bail!(
                        "--traps takes up to {MOST_PUZZLE_COINS} coins, in up to {MAX_GAME_ROWS} rows"
                    )
                }
                Some(dealt) => dealt?,
            }
        }
        Ok(())
    })?;
    for (game, seed) in retried {
        tell(format_args!(
            "the search for game {game} missed and went on; the seed that deals it at once is {seed}"
        ));
    }
    Ok(coins)
}

fn write(args: &Deal, mut coins: &[i32], out: &mut impl Write) -> Result<()> {
    let rows = args.count.len() * args.rows as usize;
    // Bare rows this short would read back as a column, as counts or as blank lines.
    let short = args.count.iter().any(|&count| count == 0 || (count == 1 && rows > 1));
    let is_tray = args.game.name == Some(Name::Tray);
    // Blank lines keep counted rows this short from reading back as a column.
    let parted = args.format == Written::Counted && args.count.iter().all(|&count| count <= 1);
    if args.format == Written::Cases {
        writeln!(out, "{rows}")?;
    }
    for (place, &count) in args.count.iter().cycle().take(rows).enumerate() {
        if place > 0 && is_tray && place.is_multiple_of(args.count.len()) {
            writeln!(out)?;
        }
        let row = Joined(coins.split_off(..count).unwrap_or_default(), " ");
        match args.format {
            Written::Rows | Written::Trays if short => writeln!(out, "[{row}]")?,
            Written::Rows | Written::Trays => writeln!(out, "{row}")?,
            Written::Counted if parted && count == 1 && place + 1 < rows => {
                writeln!(out, "1\n{row}\n")?
            }
            Written::Counted | Written::Cases => writeln!(out, "{count}\n{row}")?,
        }
    }
    // A last count of 0 would be taken for the end of the file, or alone for a coin.
    if args.format == Written::Counted && args.count.last() == Some(&0) {
        writeln!(out, "0")?;
    }
    Ok(())
}

pub fn run(args: &Deal, out: &mut impl Write) -> Result<()> {
    let &Deal { low, high, .. } = args;
    let size = args.count.iter().fold(0usize, |size, &count| size.saturating_add(count.max(1)));
    ensure!(
        size.saturating_mul(args.rows as usize) <= MOST_COINS,
        "--count times --rows may be at most {MOST_COINS}"
    );
    ensure!(low <= high, "--low {low} is above --high {high}");
    let (shape, count) =
        (args.game.shape(&Flags::default(), args.count.iter().copied())?, args.count.iter().sum());
    if let Some(reason) = impossible(args, &shape, count)? {
        bail!("there is no such row: {reason}");
    }

    // Every row is dealt before any is printed, so that an error leaves no partial result.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let coins = search(args, &shape, count, seed)?;
    if args.seed.is_none() {
        tell(format_args!("to deal this again, add --seed {seed}"));
    }
    if matches!(shape, Shape::Tray(_)) && args.rows > 1 && args.format == Written::Rows {
        tell("to read these trays back, give solve --format trays");
    }
    write(args, &coins, out)
}
