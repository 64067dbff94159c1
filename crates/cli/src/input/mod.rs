//! Reads rows as people and their tools save them. Whatever could be misread is refused, and
//! whatever is skipped or guessed is told.
//!
//! `source` turns bytes into text. The numbers then come from the first reader that the text suits:
//! `json`, R's `printed` output, a `table`, `plain` lines, or the bracketed `lists` in any other
//! text. Last, `layout` decides which of them are counts.

mod cells;
mod digits;
mod grouping;
mod heading;
mod json;
mod layout;
mod lists;
mod number;
mod plain;
mod printed;
mod problem;
mod rows;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use layout::Format;
pub use problem::quoted;
use problem::{Problem, Reading};
pub use rows::Rows;

use crate::words::tell;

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
    format: Format,
    /// Read only this column of a table, counted from 1, or this field of JSON
    #[arg(long, value_name = "NAME|NUMBER", conflicts_with = "coins")]
    column: Option<String>,
}

/// Reads the rows that the command line points at, and tells the user of anything dropped.
pub fn read(input: &Input) -> Result<Rows> {
    let path = input.file.as_deref().filter(|&path| path != Path::new("-"));
    let name = path.map_or("standard input".into(), |p| problem::escaped(&p.to_string_lossy()));
    let (reading, place) = if let Some(first) = input.coins.first() {
        let text = source::normalised(input.coins.join(" "));
        let hint = if Path::new(first).is_file() { "; to read a file, use --file" } else { "" };
        let reading = parse(&text, input.format, None);
        (reading.map_err(|problem| anyhow!("{}{hint}", problem.message))?, String::new())
    } else {
        let text = source::read(path).with_context(|| name.clone())?;
        let reading = parse(&text, input.format, input.column.as_deref());
        let reading = reading.map_err(|problem| match problem.line {
            Some(line) => anyhow!("{name}, line {line}: {}", problem.message),
            None => anyhow!("{name}: {}", problem.message),
        })?;
        (reading, format!("{name}: "))
    };
    if !reading.notes.is_empty() {
        tell(format_args!("{place}{}", reading.notes.join("; ")));
    }
    Ok(reading.rows)
}

fn parse(text: &str, format: Format, column: Option<&str>) -> Result<Reading, Problem> {
    let or_lists = |problem| lists::read(text).unwrap_or(Err(problem));
    let found = if let Some(found) = json::read(text, column) {
        found
    } else if let Some(column) = column {
        table::read_column(text, column)
    } else if let Some(found) = printed::read(text) {
        found
    } else if let Some(found) = table::read(text, format) {
        found.or_else(or_lists)
    } else {
        match plain::read(text, format) {
            // Only plain lines leave the layout to be guessed, so their reader has seen to it.
            Ok(reading) => return Ok(reading),
            Err(problem) => or_lists(problem),
        }
    };
    layout::impose(found?, format)
}
