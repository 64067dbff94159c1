//! Decides which numbers are coins and which are counts, and where rows end.

use clap::ValueEnum;

use super::notes::{Problem, Result};
use super::rows::Rows;
use super::{Reading, totals};
use crate::words::counted;

pub const NO_COINS: &str = "no coins; for the empty row, write []";
pub const PICK_A_COLUMN: &str =
    "give --column the coins' number or a range such as 2-5, or if all are coins, --format rows";
const GAP: &str = "blank line {}";
const GAP_IN_ROWS: &str = "blank line {}; if blank lines part trays, give --format trays";

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// Work it out, and refuse to guess
    #[default]
    Auto,
    /// A row a line
    Rows,
    /// One row, a coin a line
    Column,
    /// The number of coins, then the coins; again to the end of the input, or to a final 0
    Counted,
    /// The number of cases, then each as in counted
    Cases,
    /// A row a line, and a blank line between trays
    Trays,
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
    let ends = lines.iter().scan(0, |end, line| Some(*end + line.len()).inspect(|at| *end = *at));
    let mut ends = ends.peekable();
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

/// Whether the first of several rows counts up from 0 or 1, as a header of numbers does.
pub fn starts_with_places(rows: &Rows) -> bool {
    let top = rows.iter().next().filter(|top| top.len() > 1 && rows.len() > 1);
    top.is_some_and(|top| matches!(top[0], 0 | 1) && top.iter().zip(top[0]..).all(|(&a, b)| a == b))
}

/// Picks the format by the rules in `docs/cli.md`.
fn detect(reading: &mut Reading, line_of: LineOf, is_headed: bool) -> Result<Format, Misfit> {
    let (lines, notes) = (&reading.rows, &mut reading.notes);
    let top = lines.iter().next().unwrap_or_default();
    if top.len() > 1 || lines.len() == 1 {
        let is_counted =
            top.len() > 1 && lines.iter().all(|line| line[0] as usize == line.len() - 1);
        if is_counted && lines.iter().last() == Some(&[0]) {
            return Ok(Format::Counted);
        }
        let is_wrapped = !reading.is_tray
            && !is_counted
            && lines.len() > 1
            && lines.iter().any(|line| line.len() == 1);
        if is_wrapped && follow(lines, Format::Counted).is_ok_and(|(_, fit)| fit > Fit::Loose) {
            let readings =
                "a row a line (--format rows) or a count and its coins (--format counted)";
            return Err(Misfit(0, format!("'{}' may start {readings}; say which", top[0])));
        }
        if is_counted && reading.is_file {
            notes.guess(
                "read each line as coins; if it starts with its count, give --format counted",
            );
        }
        let counts_up = |end: fn(&[i32]) -> Option<&i32>| {
            let mut ends = lines.iter().filter_map(end).copied();
            matches!(end(top), Some(0 | 1))
                && ends.next().is_some_and(|first| ends.eq((first + 1..).take(lines.len() - 1)))
        };
        let has_counter = lines.len() > 2 && (counts_up(<[_]>::first) || counts_up(<[_]>::last));
        // Whatever stands above may be a header, even if it looks like a comment.
        if has_counter && is_headed {
            return Err(Misfit(0, format!("a column counts the lines; {PICK_A_COLUMN}")));
        } else if lines.len() > 1 && counts_up(<[_]>::first) {
            notes.guess("read the first column as coins; if it numbers the lines, pick another with --column");
        }
        let lengths = lines.iter().skip(1).map(|line| line.len() as i32);
        if starts_with_places(lines) || (reading.is_tray && lengths.eq(top.iter().copied())) {
            let line = line_of(0).unwrap_or(1);
            notes.guess(format!("read line {line} as coins; if it is a header, remove it"));
        }
        return Ok(Format::Rows);
    }

    let (first, after) = (lines.coins()[0], lines.coins().len() - 1);
    let column = lines.len() == after + 1;
    // Many numbers happen to chain as counts, so a chain needs the line breaks on its side.
    let has_final_zero = column && lines.coins()[after] == 0;
    let is_unlikely = column && first as usize != after && !has_final_zero;
    let chain = if is_unlikely { Ok((0, Fit::Loose)) } else { follow(lines, Format::Counted) };
    let as_counted = match chain {
        Ok((_, fit)) if first as usize == after || fit > Fit::Loose => Ok(fit),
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
            if lines.coins().chunks(2).all(|pair| matches!(pair, [1, _])) {
                notes.guess("read a column; if it holds counts too, give --format counted");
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
            let is_counted = as_counted.ok() > as_cases.ok();
            return Ok(if is_counted { Format::Counted } else { Format::Cases });
        }
        _ => {
            let fitting: Vec<_> = readings.iter().filter(|r| r.0).map(|r| r.1).collect();
            format!("'{first}' may start {}; say which", fitting.join(" or "))
        }
    };
    Err(Misfit(0, message))
}

/// Drops the counts, in place, and says what became of them.
fn drop_counts(rows: &mut Rows, format: Format) -> Result<String, Misfit> {
    let way_out = |Misfit(at, why)| Misfit(at, why + "; mend the count, or give another --format");
    let (len, _) = follow(rows, format).map_err(way_out)?;
    let (mut from, mut to) = (usize::from(format == Format::Cases), 0);
    rows.ungroup();
    for _ in 0..len {
        let count = rows.numbers[from] as usize;
        rows.numbers.copy_within(from + 1..from + 1 + count, to);
        rows.group(count);
        (from, to) = (from + 1 + count, to + count);
    }
    let final_zero = if from < rows.numbers.len() { ", up to the final 0" } else { "" };
    rows.numbers.truncate(to);
    Ok(match (format, len) {
        (Format::Cases, _) => {
            format!("read {}, each after its count (--format cases)", counted(len, "case"))
        }
        (_, 1) => {
            format!("read the first number, {to}, as the count{final_zero} (--format counted)")
        }
        _ => format!("read {len} rows, each after its count{final_zero} (--format counted)"),
    })
}

fn regroup(reading: &mut Reading, format: Format) -> Result<(), Misfit> {
    let (rows, is_guess) = (&mut reading.rows, reading.format == Format::Auto);
    match format {
        Format::Auto | Format::Rows | Format::Trays => (),
        _ if rows.coins().is_empty() => {
            return Err(Misfit(0, "no coins; for empty rows, give --format rows".into()));
        }
        Format::Column => {
            if !is_guess
                && let Some((at, line)) = rows.iter().enumerate().find(|(_, line)| line.len() > 1)
            {
                let why = "is a second number in a column; pick one with --column";
                return Err(Misfit(at + 1, format!("'{}' {why}", line[1])));
            }
            rows.ungroup();
            rows.end_row();
        }
        Format::Counted | Format::Cases => {
            let note = drop_counts(rows, format)?;
            // The counts vouch that no coin is missing.
            reading.notes.forget(GAP);
            reading.notes.forget(GAP_IN_ROWS);
            if is_guess {
                reading.notes.guess(note);
            }
        }
    }
    Ok(())
}

/// Makes rows of lines of numbers. `is_headed` says that a title or a comment stands above them.
pub(super) fn arrange(reading: &mut Reading, line_of: LineOf, is_headed: bool) -> Result<()> {
    let located = |Misfit(at, message)| Problem { line: line_of(at), ..message.into() };
    let lines = reading.rows.len();
    let format = match reading.format {
        Format::Auto => detect(reading, line_of, is_headed).map_err(located)?,
        format => format,
    };
    regroup(reading, format).map_err(located)?;
    if lines > 1 && matches!(format, Format::Rows | Format::Column) {
        totals::note(reading);
    }
    Ok(())
}

/// The same for rows that brackets or a header have settled, so that there is nothing to guess.
pub(super) fn impose(reading: &mut Reading) -> Result<()> {
    if reading.format == Format::Column && reading.rows.len() == 1 {
        return Ok(());
    }
    Ok(regroup(reading, reading.format).map_err(|Misfit(_, message)| message)?)
}

/// Deals with a blank line before the next row, or before the next coin of a column.
pub(super) fn gap(reading: &mut Reading, line: usize, in_rows: bool) {
    if reading.format == Format::Trays {
        reading.rows.groups.push((reading.rows.len(), None));
    } else {
        reading.notes.skip(if in_rows { GAP_IN_ROWS } else { GAP }, || line.to_string());
    }
}
