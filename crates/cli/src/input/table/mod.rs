//! Reads a table that has columns other than coins.

mod columns;
mod records;

use columns::Column;
use records::{Body, Header};

use super::cells::hole_before;
use super::digits::is_digits;
use super::layout::Format;
use super::problem::{Problem, Reading, Skipped, quoted};
use super::{grouping, number, tokens};

/// Names the columns from the header, and says whether the two belong together.
fn name(columns: &mut [Column], lines: usize, header: &Header, text: &str) -> bool {
    // Any title has spaces between its words, so there the cells must match it exactly.
    let ragged =
        columns.len() < header.names.len() || columns.iter().any(|column| column.filled < lines);
    if header.body.delimiter == b' ' && ragged {
        return false;
    }
    // R and pandas may leave the index out of the header. They then indent the header or quote the
    // index, which tells their tables from rows under a title.
    let short = columns.len() > header.names.len();
    let first_line = tokens::lines(text).skip(header.line.number).find(|line| !line.is_blank());
    let indented = header.line.raw.starts_with(if lines > 1 { " " } else { "  " });
    let marked = indented || first_line.is_some_and(|line| line.text.starts_with('"'));
    if short && !(marked && (columns[0].counts(lines) || columns[0].is_text())) {
        return false;
    }
    for (column, name) in columns.iter_mut().skip(short.into()).zip(&header.names) {
        column.name.clone_from(name);
    }
    true
}

fn coin(cell: &str) -> Result<i32, String> {
    if let Ok(coin) = cell.parse() {
        return Ok(coin);
    }
    let spaced =
        cell.split_once(char::is_whitespace).is_some_and(|(_, rest)| grouping::is_group(rest));
    if spaced || grouping::may_be_one_number(cell) {
        return Err(format!(
            "{} has a mark or a space inside; write a whole coin in digits alone",
            quoted(cell)
        ));
    }
    number::parse(cell, false)
}

fn is_total(cell: &str) -> bool {
    ["total", "sum", "summe", "gesamt"]
        .iter()
        .any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
}

/// One place gives a row, and several give a row a line.
fn gather(body: Body, places: &[usize], reading: &mut Reading) -> Result<(), Problem> {
    let (rows, mut gaps, mut hole, mut next_line) =
        (&mut reading.rows, Skipped::default(), None, None);
    body.each(|record| {
        let problem = |message| Problem::at(record.line, message);
        (next_line.unwrap_or(record.line)..record.line)
            .for_each(|line| gaps.add(|| line.to_string()));
        next_line = Some(record.line + record.raw.lines().count());
        if let Some(total) = record.cells().find(|cell| is_total(cell)) {
            return Err(problem(format!(
                "{} may not be coins; remove the line, or rename it",
                quoted(total)
            )));
        }
        let (mut cells, mut passed) = (record.cells(), 0);
        for &place in places {
            let cell = cells.nth(place - passed).unwrap_or_default();
            passed = place + 1;
            match hole {
                _ if cell.is_empty() => hole = hole.or(Some(record.line)),
                Some(line) => return Err(Problem::at(line, hole_before(cell))),
                None => rows.numbers.push(coin(cell).map_err(problem)?),
            }
        }
        if places.len() > 1 {
            rows.end_row();
            hole = None;
        }
        Ok(())
    })?;
    if places.len() == 1 {
        rows.end_row();
    }
    reading.note("line", &gaps);
    reading.notes.extend(hole.map(|line| format!("skipped the empty cells from line {line} on")));
    Ok(())
}

/// A table whose columns have been surveyed.
struct Table<'a> {
    body: Body<'a>,
    /// The number of its first line.
    line: usize,
    columns: Vec<Column>,
    lines: usize,
    reading: Reading,
}

impl<'a> Table<'a> {
    fn headed(text: &'a str, header: &Header<'a>) -> Option<Self> {
        let (mut columns, lines) = columns::survey(header.body, header.names.len() + 1)?;
        name(&mut columns, lines, header, text).then_some(())?;
        let mut reading = Reading::default();
        reading.note("the heading", &header.titles);
        reading.notes.push(format!("skipped the header {}", quoted(header.line.text)));
        Some(Self { body: header.body, line: header.line.number, columns, lines, reading })
    }

    fn bare(text: &'a str) -> Option<Self> {
        let first = tokens::lines(text).find(|line| !line.is_blank())?;
        let body = Body::from(text, first, records::delimiter(first));
        let (columns, lines) = columns::survey(body, usize::MAX)?;
        Some(Self { body, line: first.number, columns, lines, reading: Reading::default() })
    }

    fn read(mut self, places: &[usize]) -> Result<Reading, Problem> {
        let mut skipped = Skipped::default();
        for (place, column) in self.columns.iter().enumerate() {
            if places.binary_search(&place).is_err() {
                skipped.add(|| column.shown(place));
            }
        }
        self.reading.note("column", &skipped);
        gather(self.body, places, &mut self.reading).map(|()| self.reading)
    }
}

/// Reads the column that the user has named.
pub fn read_column(text: &str, wanted: &str) -> Result<Reading, Problem> {
    let headed = records::header(text).and_then(|header| Table::headed(text, &header));
    if headed.is_none() && !is_digits(wanted) {
        let message =
            format!("no header names a column {}; give --column its number", quoted(wanted));
        return Err(Problem::anywhere(message));
    }
    let table = headed.or_else(|| Table::bare(text)).ok_or_else(Problem::no_coins)?;
    let place = columns::named(&table.columns, wanted)
        .map_err(|message| Problem::at(table.line, message))?;
    table.read(&[place])
}

/// `None` if there is no table, or if every column is coins and so it reads as plain lines.
pub fn read(text: &str, format: Format) -> Option<Result<Reading, Problem>> {
    // A lone name that no index can follow is over a plain column, which need not be read twice.
    let has_columns =
        |header: &Header| header.names.len() > 1 || header.line.raw.starts_with([' ', '"']);
    let table = Table::headed(text, &records::header(text).filter(has_columns)?)?;
    let places = match columns::of_coins(&table.columns, table.lines, format == Format::Rows) {
        Ok(places) => places,
        Err(message) => return Some(Err(Problem::at(table.line, message))),
    };
    let has_coins = places.iter().any(|&place| table.columns[place].filled > 0);
    let way_out = if places.len() > 1 { "; or pick one column with --column" } else { "" };
    (has_coins && places.len() < table.columns.len()).then(|| {
        table
            .read(&places)
            .map_err(|problem| Problem { message: problem.message + way_out, ..problem })
    })
}
