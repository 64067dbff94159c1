//! The table of the dynamic program, for a short row of ends.

use std::io::Write;

use anyhow::Result;
use coingame_core::dp::Table;
use coingame_core::{Game, Move, Rules};

use super::{MARK, TITLE, WIDTH};

const MOST_COINS: usize = 16;

pub fn draw(coins: &[i32], line: &[Move], out: &mut impl Write) -> Result<()> {
    let too_long = "\nThe row is too long for its table of sub-rows to fit.";
    let Ok(table) = Table::<MOST_COINS>::new(coins) else {
        return Ok(writeln!(out, "{too_long}")?);
    };
    let total = |from: usize, to: usize| table.score(from..to + 1).filter(|_| from <= to);
    let places = 0..coins.len();
    let totals =
        places.clone().flat_map(|from| places.clone().filter_map(move |to| total(from, to)));
    let width = totals.map(|score| score.first.to_string().len()).max().unwrap_or(0) + 1;
    let label = width.max("from".len());
    if 2 + label + coins.len() * (width + 1) > WIDTH {
        return Ok(writeln!(out, "{too_long}")?);
    }

    let mut game = Game::<MOST_COINS>::new(Rules::Ends, coins)?;
    let mut path = Vec::new();
    for &mv in line {
        path.push(game.table());
        game.play(mv)?;
    }

    writeln!(out, "\n{TITLE}The mover's best total on each sub-row (* marks best play){TITLE:#}")?;
    let mut text = format!("  {:>label$}", "to");
    text.extend(coins.iter().map(|coin| format!(" {coin:>0$} ", width - 1)));
    writeln!(out, "{}\n  {:>label$}", text.trim_end(), "from")?;
    for (from, coin) in coins.iter().enumerate() {
        let mut text = format!("  {coin:>label$}");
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
