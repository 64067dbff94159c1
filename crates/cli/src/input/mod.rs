//! Reads rows as people save them. Whatever could be misread is refused.
//!
//! `source` turns bytes into text, `heading` drops what comes before the coins, `scanner` finds
//! the numbers of each line or list, and `layout` decides which of them make up rows.

mod grouping;
mod heading;
mod layout;
mod number;
mod problem;
mod rows;
mod scanner;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

use std::path::Path;

use anyhow::{Context, Result, anyhow};
pub use layout::Format;
use problem::{Problem, quoted};
pub use rows::Rows;

use crate::args::Input;

/// Reads the rows that the command line points at, and tells the user of anything dropped.
pub fn read(input: &Input) -> Result<Rows> {
    if let Some(first) = input.coins.first() {
        return parse_arguments(&input.coins.join(" "), input.format).map_err(|problem| {
            let hint = if Path::new(first).is_file() { "; to read a file, use --file" } else { "" };
            anyhow!("{}{hint}", problem.message)
        });
    }
    let path = input.file.as_deref().filter(|&path| path != Path::new("-"));
    let name = path.map_or("standard input".into(), |p| problem::escaped(&p.to_string_lossy()));
    let text = source::read(path).with_context(|| name.clone())?;
    let (rows, dropped) = parse(&text, input.format).map_err(|problem| match problem.line {
        Some(line) => anyhow!("{name}, line {line}: {}", problem.message),
        None => anyhow!("{name}: {}", problem.message),
    })?;
    if !dropped.is_empty() {
        crate::tell(format_args!("{name}: {}", dropped.join("; ")));
    }
    Ok(rows)
}

fn parse_arguments(text: &str, format: Format) -> Result<Rows, Problem> {
    let lines = || tokens::lines(text);
    Ok(layout::arrange(scanner::scan(lines(), format)?, format, lines)?.0)
}

/// The rows in `text`, and notes on what was not read as coins.
fn parse(text: &str, format: Format) -> Result<(Rows, Vec<String>), Problem> {
    let (heading, lines) = heading::split(tokens::lines(text));
    let numbers = scanner::scan(lines.clone(), format)?;
    if let Some(heading) = heading.filter(|_| numbers.rows.len() == 0) {
        return Err(heading.problem(format!("no coins, only {}", quoted(heading.text))));
    }
    let (rows, counts) = layout::arrange(numbers, format, || lines.clone())?;
    let heading = heading.map(|line| format!("skipped the heading {}", quoted(line.text)));
    Ok((rows, heading.into_iter().chain(counts).collect()))
}
