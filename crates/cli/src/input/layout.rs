//! Decides which numbers are coins and which are counts, and where rows end.

use std::mem::take;

use clap::ValueEnum;

use super::problem::{Problem, Reading};
use super::rows::Rows;
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    /// Work it out, and refuse to guess
    Auto,
    /// A row a line
    Rows,
    /// One row, a coin a line
    Column,
    /// The number of coins, then the coins; again to the end of the input, or to a final 0
    Counted,
    /// The number of cases, then each as in counted
    Cases,
}

/// Why the numbers are not in some layout, and the index of the one that shows it.
struct Misfit(usize, String);

/// How well a contest layout agrees with the line breaks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Only the numbers add up.
    Loose,
    /// Each count starts a line, and either all or none have the line to themselves.
    Aligned,
    /// No row is wrapped, either.
    Exact,
}

/// Finds the line of the number at an index.
type LineOf<'a> = &'a dyn Fn(usize) -> Option<usize>;

fn count_at(numbers: &[i32], at: usize) -> Result<usize, Misfit> {
    usize::try_from(numbers[at])
        .map_err(|_| Misfit(at, format!("'{}' cannot be a count", numbers[at])))
}

fn announced(at: usize, count: usize, noun: &str, follow: usize) -> Misfit {
    let were = if count == 1 { "was" } else { "were" };
    let follow = format!("{follow} follow{}", if follow == 1 { "s" } else { "" });
    Misfit(at, format!("{} {were} announced and {follow}", counted(count, noun)))
}

/// Follows the counts through `lines`, and says how many rows they make and how well they fit.
fn follow(lines: &Rows, format: Format) -> Result<(usize, Fit), Misfit> {
    let numbers = lines.coins();
    let cases = (format == Format::Cases).then(|| count_at(numbers, 0)).transpose()?;
    let mut ends = lines
        .iter()
        .scan(0, |end, line| Some(*end + line.len()).inspect(|new| *end = *new))
        .peekable();
    // The first line end from `at` on.
    let mut line_end = |at: usize| {
        while ends.next_if(|&end| end < at).is_some() {}
        ends.peek().copied()
    };
    let (mut at, mut rows, mut fit, mut style) =
        (usize::from(cases.is_some()), 0, Fit::Exact, None);
    while at < numbers.len() {
        if cases == Some(rows) {
            return Err(Misfit(at, format!("'{}' comes after the last case", numbers[at])));
        }
        let (count, follow) = (count_at(numbers, at)?, numbers.len() - at - 1);
        if count > follow {
            return Err(announced(at, count, "coin", follow));
        }
        let starts_line = at == 0 || line_end(at) == Some(at);
        let alone = line_end(at + 1) == Some(at + 1);
        if !starts_line || (count > 0 && *style.get_or_insert(alone) != alone) {
            fit = Fit::Loose;
        } else if count > 0 && line_end(at + 2) != Some(at + 1 + count) {
            fit = fit.min(Fit::Aligned);
        }
        let is_final_zero = cases.is_none() && rows > 0 && follow == 0;
        (at, rows) = (at + 1 + count, rows + usize::from(!is_final_zero));
    }
    match cases {
        Some(cases) if rows < cases => Err(announced(0, cases, "case", rows)),
        _ => Ok((rows, fit)),
    }
}

/// Drops the counts, in place, from so many rows that start at `numbers[from]` with a count each.
fn without_counts(numbers: Vec<i32>, mut from: usize, len: usize) -> Rows {
    let (mut rows, mut to) = (Rows::ungrouped(numbers), 0);
    for _ in 0..len {
        let count = rows.numbers[from] as usize;
        rows.numbers.copy_within(from + 1..from + 1 + count, to);
        rows.group(count);
        (from, to) = (from + 1 + count, to + count);
    }
    rows.drop_pending();
    rows
}

/// Picks the format by the rules in `docs/cli.md`.
fn detect(reading: &mut Reading, line_of: LineOf) -> Result<Format, Misfit> {
    let lines = &reading.rows;
    if lines.len() == 1 {
        return Ok(Format::Rows);
    }
    if lines.iter().next().is_some_and(|first| first.len() > 1) {
        if lines.iter().all(|line| line[0] as usize == line.len() - 1) {
            if lines.iter().last() == Some(&[0]) {
                return Ok(Format::Counted);
            }
            let note =
                "read each line as coins alone; if it starts with its count, give --format counted";
            reading.notes.push(note.into());
        }
        let first = lines.coins()[0];
        if lines.len() > 2
            && matches!(first, 0 | 1)
            && lines.iter().zip(first..).all(|(line, nth)| line[0] == nth)
        {
            let note = "read the first column as coins; if it numbers the lines, pick another with --column";
            reading.notes.push(note.into());
        }
        return Ok(Format::Rows);
    }

    let (first, after) = (lines.coins()[0], lines.coins().len() - 1);
    let column = lines.len() == after + 1;
    // Many numbers happen to chain as counts, so a chain needs the line breaks on its side.
    let as_counted = match follow(lines, Format::Counted) {
        Ok((_, fit)) if first as usize == after || (fit > Fit::Loose && !column) => Ok(fit),
        Err(misfit @ Misfit(at, _))
            if at == 0 || lines.iter().nth(1).is_some_and(|line| line.len() == first as usize) =>
        {
            Err(misfit)
        }
        _ => Err(announced(0, first as usize, "coin", after)),
    };
    let as_cases = follow(lines, Format::Cases).map(|(_, fit)| fit);
    let readings = [
        (column, "a column of coins (--format column)"),
        (as_counted.is_ok(), "a count and its coins (--format counted)"),
        (as_cases.is_ok(), "a number of cases and the cases (--format cases)"),
    ];
    let message = match (column, as_counted, as_cases) {
        (true, Err(_), Err(_)) => {
            if first as usize == after - 1 && lines.coins()[after] == 0 {
                let note = "read a column; if it is a count, its coins and a final 0, give --format counted";
                reading.notes.push(note.into());
            }
            return Ok(Format::Column);
        }
        (false, Err(as_counted), Err(as_cases)) => {
            let [as_counted, as_cases] = [as_counted, as_cases]
                .map(|Misfit(at, why)| format!("{why} (line {})", line_of(at).unwrap_or(0)));
            format!(
                "the lone '{first}' fits no contest layout. As a count: {as_counted}. As a number of \
                 cases: {as_cases}. If it is a row of one coin, give --format rows"
            )
        }
        (false, as_counted, as_cases) if as_counted.as_ref().ok() != as_cases.as_ref().ok() => {
            return Ok(if as_counted.ok() > as_cases.ok() {
                Format::Counted
            } else {
                Format::Cases
            });
        }
        _ => {
            let fitting: Vec<_> = readings.iter().filter(|r| r.0).map(|r| r.1).collect();
            format!("'{first}' may start {}; say which", fitting.join(" or "))
        }
    };
    Err(Misfit(0, message))
}

/// Regroups the numbers, and says what became of the counts.
fn regroup(lines: &mut Rows, format: Format) -> Result<Option<String>, Misfit> {
    if matches!(format, Format::Auto | Format::Rows) {
        return Ok(None);
    }
    if lines.coins().is_empty() {
        return Err(Misfit(0, "no coins; for empty rows, give --format rows".into()));
    }
    if format == Format::Column {
        if let Some((at, line)) = lines.iter().enumerate().find(|(_, line)| line.len() > 1) {
            let message =
                format!("'{}' is a second number in a column; pick one with --column", line[1]);
            return Err(Misfit(at + 1, message));
        }
        *lines = Rows::ungrouped(take(&mut lines.numbers));
        lines.end_row();
        return Ok(None);
    }
    let way_out = |Misfit(at, why)| Misfit(at, why + "; mend the count, or give another --format");
    let (len, _) = follow(lines, format).map_err(way_out)?;
    let (numbers, cases) = (lines.coins().len(), format == Format::Cases);
    *lines = without_counts(take(&mut lines.numbers), cases.into(), len);
    let final_zero =
        if !cases && numbers > lines.coins().len() + len { ", up to the final 0" } else { "" };
    Ok(Some(match (cases, len) {
        (true, _) => {
            format!("read {}, each after its count (--format cases)", counted(len, "case"))
        }
        (false, 1) => format!(
            "read the first number, {}, as the count{final_zero} (--format counted)",
            lines.coins().len()
        ),
        (false, _) => {
            format!("read {len} rows, each after its count{final_zero} (--format counted)")
        }
    }))
}

/// Makes rows of the lines in `reading`, and returns the format that they had.
pub fn arrange(reading: &mut Reading, format: Format, line_of: LineOf) -> Result<Format, Problem> {
    let located = |Misfit(at, message)| Problem { line: line_of(at), message };
    let chosen = match format {
        Format::Auto => detect(reading, line_of).map_err(located)?,
        _ => format,
    };
    let note = regroup(&mut reading.rows, chosen).map_err(located)?;
    reading.notes.extend(note.filter(|_| format == Format::Auto));
    Ok(chosen)
}

/// The same for rows that brackets or a header have settled, so that there is nothing to guess.
pub fn impose(mut reading: Reading, format: Format) -> Result<Reading, Problem> {
    if format != Format::Column || reading.rows.len() > 1 {
        regroup(&mut reading.rows, format)
            .map_err(|Misfit(_, message)| Problem::anywhere(message))?;
    }
    Ok(reading)
}
