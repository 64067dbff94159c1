//! Reads rows as people and their tools save them.
//!
//! [`parse`] decides once what the text is, and one reader then reads it: `plain` for lines of
//! numbers, `table`, `json`, or `code` for lists in brackets. Last, `layout` drops any counts.

mod cells;
mod code;
mod computed;
mod digits;
mod grouping;
mod heading;
mod json;
mod layout;
mod named_game;
mod notes;
mod number;
mod plain;
mod records;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;
use heading::Heading;
pub use layout::Format;
use notes::{Notes, Problem, Result};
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
    /// Read only this column of a table, counted from 1, or this field of JSON
    #[arg(long, value_name = "NAME|NUMBER", conflicts_with = "coins")]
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
    let (format, column, is_file) = (input.format, input.column.as_deref(), input.coins.is_empty());
    let is_tray = game.name == Some(Name::Tray);
    let mut reading =
        Reading { format, column, game: game.clone(), is_tray, is_file, ..Reading::default() };
    let mut place = String::new();
    if is_file {
        let path = input.file.as_deref().filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard input".into(), |p| escaped(&p.to_string_lossy()));
        let bytes = text::bytes(path).context(name.clone())?;
        let text = text::decode(&bytes).context(name.clone())?;
        parse(&text, &mut reading).map_err(|Problem { line, message }| match line {
            Some(line) => anyhow!("{name}, line {line}: {message}"),
            None => anyhow!("{name}: {message}"),
        })?;
        place = name + ": ";
    } else {
        let hint =
            if Path::new(&input.coins[0]).is_file() { "; to read a file, use --file" } else { "" };
        parse(&text::narrowed(input.coins.join(" ").into()), &mut reading)
            .map_err(|problem| anyhow!("{}{hint}", problem.message))?;
    }
    reading.notes.line().inspect(|notes| tell(format_args!("{place}{notes}")));
    Ok(reading.rows)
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
    match heading::read(text, reading)? {
        Heading::Header(table) => table.read(reading)?,
        Heading::Titles(_) if reading.column.is_some() => Table::bare(text)?.read(reading)?,
        Heading::Titles(lines) if code::is_code(text, lines) => code::read(text, reading)?,
        // Only bare lines leave their layout to be guessed.
        Heading::Titles(lines) => return plain::read(text, lines, reading),
    }
    layout::impose(reading)
}
