//! Reads lines of bare numbers, under any heading.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::cells::{Cells, Stretch, hole_before};
use super::grouping::{self, both_readings};
use super::notes::Result;
use super::source::{self, Form, Source};
use super::tokens::{self, Line, Lines, Tokens, is_ruler};
use super::{Format, Reading, heading, layout, number, records, totals};
use crate::words::quoted;

/// Evidence on whether lines such as `1,500` are rows, or a column's numbers.
#[derive(Default)]
struct LoneWords<'a> {
    commas_separate: bool,
    grouped: Option<Line<'a>>,
    decimal: Option<Line<'a>>,
}

impl<'a> LoneWords<'a> {
    fn note(&mut self, stretch: &Stretch<'a>, line: Line<'a>) {
        let word = stretch.last_word;
        if stretch.words > 1 || !word.contains([',']) {
            return;
        }
        let line = Line { text: word, ..line };
        if grouping::is_grouped(word, ',') && grouping::ungrouped(word).parse::<i32>().is_ok() {
            self.grouped.get_or_insert(line);
        } else if stretch.comma_inside.is_some() && word.matches(',').count() == 1 {
            self.decimal.get_or_insert(line);
        } else {
            self.commas_separate = true;
        }
    }

    /// A decimal alone in the input would be no row at all, so only a column of them is suspect.
    fn suspect(&self, lines: usize) -> Option<Line<'a>> {
        self.grouped.or(self.decimal.filter(|_| lines > 1)).filter(|_| !self.commas_separate)
    }
}

/// Evidence on whether a tab at the start of a line is indentation, or an empty cell.
#[derive(Default)]
struct Indents<'a> {
    /// The least indent of a line whose cells are parted by tabs.
    least: Option<usize>,
    /// The most indented line that could be one of those.
    deepest: Option<(usize, Line<'a>)>,
}

impl<'a> Indents<'a> {
    fn note(&mut self, line: Line<'a>, has_tabs: bool) {
        let indent = line.indent();
        if has_tabs {
            self.least = Some(self.least.map_or(indent, |least| least.min(indent)));
        }
        if indent > self.deepest.map_or(0, |(most, _)| most) {
            self.deepest = Some((indent, line));
        }
    }

    fn hole(&self) -> Option<Line<'a>> {
        let (indent, line) = self.deepest?;
        (indent > self.least?).then_some(line)
    }
}

/// Passes the next line if it is as programs write them: digits and minus signs, with single spaces.
/// Nothing in such a line needs the checks of [`Scanner::line`], which take ten times as long.
fn read_simple(lines: &mut Lines, numbers: &mut Vec<i32>) -> bool {
    let (bytes, before, mut at) = (lines.rest.as_bytes(), numbers.len(), 0);
    loop {
        let negative = bytes.get(at) == Some(&b'-');
        let (start, mut size) = (at + usize::from(negative), 0i64);
        at = start;
        while let Some(digit @ 0..10) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            (size, at) = (size.wrapping_mul(10).wrapping_add(digit.into()), at + 1);
        }
        // A zero in front may be part of `1 000`.
        let is_plain =
            at == start + 1 || ((2..=10).contains(&(at - start)) && bytes[start] != b'0');
        let (true, Ok(coin)) =
            (is_plain, i32::try_from(if negative { size.wrapping_neg() } else { size }))
        else {
            break;
        };
        numbers.push(coin);
        match bytes.get(at) {
            Some(b' ') => at += 1,
            None | Some(b'\n' | b'\r') => {
                lines.pass(at);
                return true;
            }
            Some(_) => break,
        }
    }
    numbers.truncate(before);
    false
}

/// Whether a comment may be a header whose first name is `#`, as `#,coin` may above `1,8`.
fn heads(comment: &str, line: Line) -> bool {
    records::delimiter(line).is_some_and(|delimiter| {
        comment.split(delimiter).next().is_some_and(|name| name.trim() == "#")
            && comment.matches(delimiter).count() == line.text.matches(delimiter).count()
    })
}

#[derive(Default)]
struct Scanner<'a> {
    cells: Cells<'a>,
    lone: LoneWords<'a>,
    indents: Indents<'a>,
    /// A line of #s, which in a column is a cell too narrow for its number.
    ruler: Option<Line<'a>>,
    /// The first blank line since the last coin.
    blank: Option<usize>,
    /// Whether the header has bars between its names, but none before the first.
    unbarred: bool,
    /// The first line of coins that starts with a bar, and whether another has bars but does not.
    barred: Option<Line<'a>>,
    has_inner_bars: bool,
    /// The last comment that had a line to itself.
    comment: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, mut line: Line<'a>, reading: &mut Reading) -> Result<(), String> {
        if is_ruler(line.text) {
            self.ruler.get_or_insert(line);
            reading.notes.skip("the comment {}", || quoted(line.text));
            return Ok(());
        }
        if let Some((label, coins)) = heading::label(line) {
            if reading.rows.len() > 0 && reading.column.is_none() && totals::is_named(label) {
                return Err(format!(
                    "{} may not be coins; remove the line, or rename it",
                    quoted(label)
                ));
            }
            reading.notes.skip("the label {}", || quoted(label));
            line = coins;
        }
        // A Markdown table's lines start with a bar. In other tables, that ends an empty cell.
        let is_barred = line.starts_with_bar() && (!self.unbarred || line.text.ends_with('|'));
        let tokens = Tokens { rest: &line.text[is_barred.into()..] };
        let stretch = self.cells.read_all(tokens, false, &mut reading.rows.numbers)?;
        let empty_cell_above = self.cells.hole && line.text.is_empty();
        (self.cells.filled, self.cells.hole) = (false, line.is_empty_cell() || empty_cell_above);
        if stretch.words > 0 {
            let comment =
                self.comment.filter(|_| reading.rows.len() == 0 && reading.format == Format::Auto);
            if let Some(comment) = comment.filter(|comment| heads(comment, line)) {
                let doubt = "may head a column that counts the lines";
                return Err(format!("{} {doubt}; {}", quoted(comment), layout::PICK_A_COLUMN));
            }
            self.end_row(reading);
            self.lone.note(&stretch, line);
            if is_barred {
                self.barred.get_or_insert(line);
            } else if stretch.words > 1 {
                self.has_inner_bars |= line.text.as_bytes().contains(&b'|');
            }
            if stretch.has_tabs || stretch.words == 1 {
                self.indents.note(line, stretch.has_tabs);
            }
        } else if line.comment.is_empty() {
            self.blank.get_or_insert(line.number);
        } else {
            self.comment = Some(line.comment);
        }
        Ok(())
    }

    #[inline(never)] // a thirtieth of the time of a column
    fn simple_lines(&mut self, lines: &mut Lines, reading: &mut Reading) {
        while read_simple(lines, &mut reading.rows.numbers) {
            self.end_row(reading);
        }
    }

    #[inline(always)] // a tenth of the time of a column
    fn end_row(&mut self, reading: &mut Reading) {
        if let Some(line) = self.blank.take().filter(|_| reading.rows.len() > 0) {
            layout::gap(reading, line, reading.rows.pending() > 1 || reading.is_tray);
        }
        reading.rows.end_row();
    }

    fn check(&self, Reading { rows, format, .. }: &Reading) -> Result<()> {
        if let Some(line) = self.indents.hole().or(self.barred.filter(|_| self.has_inner_bars)) {
            return Err(line.problem(hole_before(line.words().next().unwrap_or_default())));
        }
        if let Some(line) = self.ruler.filter(|_| rows.len() == rows.numbers.len()) {
            number::parse(line.text, false).map_err(|message| line.problem(message))?;
        }
        if let (Format::Auto | Format::Column, Some(line)) = (format, self.lone.suspect(rows.len()))
        {
            let way_out = "or, if commas part the coins, give --format rows, counted or cases";
            return Err(line.problem(format!("{}; {way_out}", both_readings(line.text))));
        }
        Ok(())
    }
}

/// The name of a line's numbers, if it has any.
fn name_of(line: Line<'_>) -> Option<&str> {
    let has_coins = !line.is_blank() && !is_ruler(line.text);
    has_coins.then(|| heading::label(line).map_or("", |(label, _)| heading::name(label)))
}

/// The labels of the lines that are not coins.
fn left_out<'a>(text: &'a str, heading: usize, reading: &mut Reading) -> Result<HashSet<&'a str>> {
    let mut names = IndexMap::new();
    if memchr::memchr2(b':', b'=', text.as_bytes()).is_some() {
        for line in tokens::lines(text).skip(heading) {
            name_of(line).map(|name| names.entry(name).or_insert(line.number));
        }
    }
    if names.keys().all(|name| name.is_empty()) {
        let cause =
            "a header that starts with '# ' is a comment, and one must name every cell below it";
        return reading.column.map_or(Ok(HashSet::new()), |name| {
            Err(format!(
                "no header names a column {}: {cause}; give --column its number",
                quoted(name)
            )
            .into())
        });
    }
    let sources =
        Vec::from_iter(names.keys().map(|&name| Source { name: name.into(), ..Source::default() }));
    let chosen = source::choose(&sources, Form::Text, reading, &|place| Some(names[place]))?;
    reading.notes.skip_others(&sources, &chosen);
    let others = names.keys().enumerate().filter(|(place, _)| chosen.binary_search(place).is_err());
    Ok(others.map(|(_, &name)| name).collect())
}

/// `heading` is the number of lines above the coins.
pub(super) fn read(text: &str, heading: usize, reading: &mut Reading) -> Result<()> {
    let (mut lines, mut scanner) = (tokens::lines(text), Scanner::default());
    let left_out = left_out(text, heading, reading)?;
    let takes_all = left_out.is_empty();
    let is_taken =
        |line: &Line| takes_all || name_of(*line).is_none_or(|name| !left_out.contains(name));
    loop {
        if takes_all && !scanner.cells.hole {
            scanner.simple_lines(&mut lines, reading);
        }
        let Some(line) = lines.find(|line| line.number <= heading || is_taken(line)) else { break };
        if line.has_doubtful_comment() {
            reading.notes.skip("the comment {}", || quoted(line.comment));
        }
        if line.number > heading {
            scanner.line(line, reading).map_err(|message| line.problem(message))?;
        } else if !line.is_blank() {
            reading.notes.skip("the heading {}", || quoted(line.text));
            // Only the last title can be the header of the columns.
            scanner.indents.least = line.text.contains('\t').then(|| line.indent());
            if line.text.contains('|') {
                scanner.unbarred = !line.starts_with_bar();
            }
        }
    }
    scanner.check(reading)?;
    if reading.rows.len() == 0 {
        let line = tokens::lines(text).find(|line| !line.is_blank()).ok_or(layout::NO_COINS)?;
        let shown = quoted(line.text);
        return Err(line
            .problem(format!("no coins, only {shown}; to take them from a table, give --column")));
    }
    if scanner.indents.least > Some(0) {
        reading.notes.guess("took the tabs that start the lines for indentation");
    }
    // Only its blank lines tell what `deal` writes of such short counted rows from a column.
    let is_short = |row: &str| row == "0" || row.strip_prefix("1\n").is_some_and(number::is_number);
    let mut parts = text.trim_end().split("\n\n");
    let starts_short = text.starts_with("0\n") || text.starts_with("1\n");
    if reading.format == Format::Auto
        && starts_short
        && parts.clone().all(is_short)
        && parts.nth(1).is_some()
    {
        reading.format = Format::Counted;
    }
    let line_of = |at| {
        let lines =
            tokens::lines(text).skip(heading).filter(|line| !is_ruler(line.text) && is_taken(line));
        let lines = lines.map(|line| heading::label(line).map_or(line, |(_, coins)| coins));
        lines.flat_map(|line| line.words().map(move |_| line.number)).nth(at)
    };
    let first = tokens::lines(text).find(|line| !line.raw.trim().is_empty());
    layout::arrange(reading, &line_of, heading > 0 || first.is_some_and(Line::is_blank))
}

/// The position and the rest of a line such as `[13]  8 15`, with which R's console prints a row.
fn position(line: Line<'_>) -> Option<(usize, Line<'_>)> {
    let (position, text) = line.text.strip_prefix('[')?.split_once([']'])?;
    Some((position.parse().ok()?, Line { text, ..line }))
        .filter(|_| text.starts_with(' ') && !text.contains(['[', '#']))
}

fn is_command(line: &Line) -> bool {
    line.text.starts_with('>')
}

pub fn is_printed(text: &str) -> bool {
    let mut lines = tokens::lines(text).filter(|line| !line.text.is_empty() && !is_command(line));
    text.trim_start().starts_with(['[', '>'])
        && matches!(lines.next().and_then(position), Some((1, _)))
}

pub(super) fn read_printed(text: &str, Reading { rows, notes, .. }: &mut Reading) -> Result<()> {
    notes.skip("the positions that R prints, such as {}", || quoted("[1]"));
    for line in tokens::lines(text).filter(|line| !line.text.is_empty()) {
        let next = rows.pending() + 1;
        if is_command(&line) {
            notes.skip("the command {}", || quoted(line.text));
        } else if let Some((at, coins)) = position(line).filter(|&(at, _)| at == 1 || at == next) {
            if at < next {
                rows.end_row();
            }
            let read = Cells::default().read_all(coins.tokens(), false, &mut rows.numbers);
            read.map_err(|why| line.problem(why))?;
        } else {
            let message = format!("R would start this line with [{next}]; paste its output whole");
            return Err(line.problem(message));
        }
    }
    rows.end_row();
    Ok(())
}
