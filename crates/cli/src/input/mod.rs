//! Reads rows as people and their tools save them.
//!
//! [`parse`] decides once what the text is: `plain` lines of numbers, a `table`, `json`, or `lists` in
//! brackets. That reader finds the numbers under each name, `source` chooses the coins among them, and
//! the reader reads those. Last, `layout` drops any counts.

mod brackets;
mod cells;
mod columns;
mod digits;
mod gather;
mod grouping;
mod heading;
mod json;
mod json_rules;
mod layout;
mod lists;
mod named_game;
mod notes;
mod number;
mod offers;
mod plain;
mod records;
mod rows;
mod source;
mod statement;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod totals;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;
use heading::Heading;
pub use layout::Format;
use notes::{Notes, Problem, Result};
use offers::Offer;
use rows::Rows;
use table::Table;

use crate::game::{Flags, Name};
use crate::words::{escaped, tell};

#[derive(Args)]
pub struct Input {
    /// The row. Without it or --file, rows come from standard input
    #[arg(allow_negative_numbers = true)]
    pub coins: Vec<String>,
    /// Read rows from a file, or from standard input for -
    #[arg(long, value_name = "PATH", conflicts_with = "coins")]
    pub file: Option<PathBuf>,
    /// How the numbers make up rows
    #[arg(long, default_value = "auto")]
    pub format: Format,
    /// The column, list, label or field that holds the coins. A table's columns count from 1, and a
    /// range such as 2-5 gives a row a line
    #[arg(long, value_name = "NAME|NUMBER|RANGE", conflicts_with = "coins")]
    column: Option<String>,
}

/// What the user has asked for, and what has been found.
#[derive(Default)]
struct Reading<'a> {
    format: Format,
    column: Option<&'a str>,
    game: Flags,
    is_tray: bool,
    is_file: bool,
    rows: Rows,
    notes: Notes,
}

/// Reads the rows that the command line points at, and tells the user of anything skipped or guessed.
pub fn read(input: &Input, game: &Flags) -> anyhow::Result<Rows> {
    let (is_file, is_tray) = (input.coins.is_empty(), game.name == Some(Name::Tray));
    let path = input.file.as_deref().filter(|&path| path != Path::new("-"));
    let name = path.map_or("standard input".into(), |path| escaped(&path.to_string_lossy()));
    let bytes = if is_file {
        text::bytes(path).context(name.clone())?
    } else {
        input.coins.join(" ").into()
    };
    let text = text::decode(&bytes).context(name.clone())?;

    let read_with = |offer: &Offer| {
        let format = if offer.needs_rows { Format::Rows } else { input.format };
        let column = offer.column.as_deref().or(input.column.as_deref());
        let mut reading =
            Reading { format, column, game: game.clone(), is_tray, is_file, ..Reading::default() };
        parse(&text, &mut reading).map(|()| (reading.rows, reading.notes))
    };
    let place = |line: Option<usize>| match line {
        _ if !is_file => String::new(),
        Some(line) => format!("{name}, line {line}: "),
        None => format!("{name}: "),
    };
    let (rows, notes) = read_with(&Offer::default()).map_err(|mut problem| {
        // Coins in the arguments take no --column.
        problem.offers.retain(|offer| is_file || offer.column.is_none());
        let offers = offers::shown(&problem.offers, |offer| Ok(read_with(offer)?.0));
        let is_path = input.coins.first().is_some_and(|word| Path::new(word).is_file());
        let hint = if is_path { "; to read a file, use --file" } else { "" };
        anyhow!("{}{}{hint}{offers}", place(problem.line), problem.message)
    })?;
    notes.line().inspect(|notes| tell(format_args!("{}{notes}", place(None))));
    Ok(rows)
}

fn parse(text: &str, reading: &mut Reading) -> Result<()> {
    if json::is_json(text) {
        json::read(text, reading)?;
        return layout::impose(reading);
    }
    named_game::check(text, &reading.game)?;
    if reading.column.is_none() && plain::is_printed(text) {
        plain::read_printed(text, reading)?;
        return layout::impose(reading);
    }
    let Heading { titles, mut table } = heading::read(text, reading)?;
    if table.is_none() && reading.column.and_then(table::numbers).is_some() {
        table = Some(Table::bare(text)?);
    }
    if !table.map_or(Ok(false), |table| table.read(reading))? {
        if !lists::has_any(text, titles) {
            // Only bare lines leave their layout to be guessed.
            return plain::read(text, titles, reading)
                .map_err(|problem| as_bare_table(text, problem));
        }
        lists::read(text, reading)?;
    }
    layout::impose(reading)
}

/// Lines that are refused for their words may be a table with no header, whose columns are then offered.
fn as_bare_table(text: &str, problem: Problem) -> Problem {
    let has_labels = || tokens::lines(text).any(|line| heading::label(line).is_some());
    match Table::bare(text) {
        Ok(table) if table.is_mixed() && !has_labels() => {
            let message = problem.message + "; a table with no header needs a flag";
            Problem { message, offers: table.offers(), ..problem }
        }
        _ => problem,
    }
}
