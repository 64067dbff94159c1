//! Decides which numbers are coins and which are counts, and where rows end.

use clap::ValueEnum;

use super::scanner::Numbers;
use super::tokens::Line;
use super::{Problem, Rows, quoted};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    /// Work it out, and refuse to guess
    Auto,
    /// A row a line
    Rows,
    /// One row, a coin a line
    Column,
    /// The number of coins, then the coins
    Counted,
    /// The number of cases, then each as in counted
    Cases,
}

/// Why the numbers are not in some layout, and the index of the one that shows it.
struct Misfit(usize, String);

fn count_at(numbers: &[i32], at: usize) -> Result<usize, Misfit> {
    usize::try_from(numbers[at])
        .map_err(|_| Misfit(at, format!("'{}' cannot be a count", numbers[at])))
}

fn announced(at: usize, count: usize, noun: &str, follow: usize) -> Misfit {
    let were = if count == 1 { "was" } else { "were" };
    let follow = format!("{follow} follow{}", if follow == 1 { "s" } else { "" });
    Misfit(at, format!("{} {were} announced and {follow}", counted(count, noun)))
}

fn fits_counted(numbers: &[i32]) -> Result<(), Misfit> {
    let (count, follow) = (count_at(numbers, 0)?, numbers.len() - 1);
    if count == follow { Ok(()) } else { Err(announced(0, count, "coin", follow)) }
}

fn fits_cases(numbers: &[i32]) -> Result<(), Misfit> {
    let (cases, mut at) = (count_at(numbers, 0)?, 1);
    for case in 0..cases {
        if at == numbers.len() {
            return Err(announced(0, cases, "case", case));
        }
        let (count, follow) = (count_at(numbers, at)?, numbers.len() - at - 1);
        if count > follow {
            return Err(announced(at, count, "coin", follow));
        }
        at += 1 + count;
    }
    match numbers.get(at) {
        Some(extra) => Err(Misfit(at, format!("'{extra}' comes after the last case"))),
        None => Ok(()),
    }
}

/// Drops the counts, in place, from rows that start at `numbers[from]` with a count each.
fn without_counts(numbers: Vec<i32>, mut from: usize) -> Rows {
    let (mut rows, mut to) = (Rows::ungrouped(numbers), 0);
    while let Some(&count) = rows.numbers.get(from) {
        let count = count as usize;
        rows.numbers.copy_within(from + 1..from + 1 + count, to);
        rows.group(count);
        (from, to) = (from + 1 + count, to + count);
    }
    rows.numbers.truncate(to);
    rows
}

/// Picks the format by the rules in `docs/cli.md`.
fn detect(numbers: &Numbers, line_of: impl Fn(usize) -> usize) -> Result<Format, Misfit> {
    let Numbers { rows, bracketed } = numbers;
    if *bracketed || rows.len() == 1 || rows.iter().next().is_some_and(|first| first.len() > 1) {
        return Ok(Format::Rows);
    }
    let (column, first) = (rows.len() == rows.numbers.len(), rows.numbers[0]);
    let (as_counted, as_cases) = (fits_counted(&rows.numbers), fits_cases(&rows.numbers));
    let readings = [
        (column, "a column of coins (--format column)"),
        (as_counted.is_ok(), "a count and its coins (--format counted)"),
        (as_cases.is_ok(), "a number of cases and the cases (--format cases)"),
    ];
    let message = match (column, as_counted, as_cases) {
        (true, Err(_), Err(_)) => return Ok(Format::Column),
        (false, Ok(()), Err(_)) => return Ok(Format::Counted),
        (false, Err(_), Ok(())) => return Ok(Format::Cases),
        (false, Err(Misfit(_, as_counted)), Err(Misfit(at, as_cases))) => format!(
            "the lone '{first}' fits no contest layout. As a count: {as_counted}. As a number of \
             cases: {as_cases} (line {}). If it is a row of one coin, give --format rows",
            line_of(at)
        ),
        _ => {
            let fitting: Vec<_> = readings.iter().filter(|r| r.0).map(|r| r.1).collect();
            format!("'{first}' may start {}; say which", fitting.join(" or "))
        }
    };
    Err(Misfit(0, message))
}

/// The rows, and a note if counts were dropped unasked. `lines` gives the text again, for errors.
pub fn arrange<'a, Lines: Iterator<Item = Line<'a>>>(
    numbers: Numbers,
    format: Format,
    lines: impl Fn() -> Lines,
) -> Result<(Rows, Option<String>), Problem> {
    let needs_a_number = !matches!(format, Format::Auto | Format::Rows);
    if numbers.rows.len() == 0 || (needs_a_number && numbers.rows.numbers.is_empty()) {
        return Err(Problem { line: None, message: "no coins".into() });
    }
    let line_of = |at| lines().flat_map(|line| line.words().map(move |_| line.number)).nth(at);
    let located = |Misfit(at, message)| Problem { line: line_of(at), message };
    let chosen = match format {
        Format::Auto => detect(&numbers, |at| line_of(at).unwrap_or(0)).map_err(located)?,
        _ => format,
    };

    let (rows, note) = match chosen {
        Format::Auto | Format::Rows => (numbers.rows, None),
        Format::Column => {
            let second = |line: Line<'a>| Some((line, line.words().nth(1)?));
            // Auto has already seen that each line holds one number.
            if format == Format::Column
                && let Some((line, word)) = lines().find_map(second)
            {
                return Err(
                    line.problem(format!("{} is a second number in a column", quoted(word)))
                );
            }
            let mut rows = Rows::ungrouped(numbers.rows.numbers);
            rows.group(rows.pending());
            (rows, None)
        }
        Format::Counted => {
            fits_counted(&numbers.rows.numbers).map_err(located)?;
            let note = format!("read the first number, {}, as the count", numbers.rows.numbers[0]);
            (without_counts(numbers.rows.numbers, 0), Some(note + " (--format counted)"))
        }
        Format::Cases => {
            fits_cases(&numbers.rows.numbers).map_err(located)?;
            let rows = without_counts(numbers.rows.numbers, 1);
            let note = format!("read {}, each after its count", counted(rows.len(), "case"));
            (rows, Some(note + " (--format cases)"))
        }
    };
    Ok((rows, note.filter(|_| format == Format::Auto)))
}
