//! The two classroom arguments for the ends game.

use std::io::Write;

use anyhow::Result;
use coingame_core::dp::Table;
use coingame_core::{Game, Move, Rules};

use super::style::{MARK, TITLE, WIDTH};

const MOST_COINS: usize = 16;

/// On an even row, the first player can have all the odd places or all the even ones.
pub fn parity(coins: &[i32], out: &mut impl Write) -> Result<()> {
    if !coins.len().is_multiple_of(2) {
        return Ok(());
    }
    let [odd, even]: [i64; 2] =
        [0, 1].map(|first| coins[first..].iter().step_by(2).map(|&coin| i64::from(coin)).sum());
    writeln!(out, "\n{TITLE}Odd and even places{TITLE:#}")?;
    writeln!(out, "  The odd places sum to {odd}, and the even places to {even}.")?;
    Ok(writeln!(
        out,
        "  The first player can take either set, and so gets at least {}.",
        odd.max(even)
    )?)
}

/// The table of the dynamic program, if the row is short.
pub fn table(coins: &[i32], line: &[Move], out: &mut impl Write) -> Result<()> {
    let too_long = "\nThe row is too long for its table of sub-rows to fit.";
    let Ok(table) = Table::<MOST_COINS>::new(coins) else {
        return Ok(writeln!(out, "{too_long}")?);
    };
    let total = |from: usize, to: usize| table.score(from..to + 1).filter(|_| from <= to);
    let places = 0..coins.len();
    let totals =
        places.clone().flat_map(|from| places.clone().filter_map(move |to| total(from, to)));
    let width = totals.map(|score| score.first.to_string().len()).max().unwrap_or(0);
    let width = width.max(format!("#{}", coins.len()).len()) + 1;
    let label = "#16".len() + width;
    if 2 + label + coins.len() * (width + 1) > WIDTH {
        return Ok(writeln!(out, "{too_long}")?);
    }

    let mut game = Game::<MOST_COINS>::new(Rules::Ends, coins)?;
    let mut path = Vec::new();
    for &mv in line {
        path.push(game.span());
        game.play(mv)?;
    }

    writeln!(out, "\n{TITLE}The mover's best total on each sub-row (* marks best play){TITLE:#}")?;
    let heading = |name: &str, cell: &dyn Fn(usize) -> String| {
        let cells: String =
            places.clone().map(|place| format!("{:>width$} ", cell(place))).collect();
        format!("  {name:>label$}{}", cells.trim_end())
    };
    writeln!(out, "{}", heading("to", &|place| format!("#{}", place + 1)))?;
    writeln!(out, "{}", heading(&format!("{:label$}", "from"), &|place| coins[place].to_string()))?;
    for (from, coin) in coins.iter().enumerate() {
        let mut text = format!("  #{:<2}{coin:>width$}", from + 1);
        text.extend(places.clone().map(|to| match total(from, to) {
            Some(score) if path.contains(&(from..to + 1)) => {
                format!("{MARK}{:>width$}*{MARK:#}", score.first)
            }
            Some(score) => format!("{:>width$} ", score.first),
            None => " ".repeat(width + 1),
        }));
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}
