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

/// One place gives a row, and several give a row a line.
fn gather(body: Body, places: &[usize], reading: &mut Reading) -> Result<(), Problem> {
    let (rows, mut gaps, mut hole, mut next_line) =
        (&mut reading.rows, Skipped::default(), None, None);
    body.each(|record| {
        let problem = |message| Problem::at(record.line, message);
        (next_line.unwrap_or(record.line)..record.line)
            .for_each(|line| gaps.add(|| line.to_string()));
        next_line = Some(record.line + record.raw.lines().count());
        let is_total = |cell: &str| {
            ["total", "sum", "summe", "gesamt"]
                .iter()
                .any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
        };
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

/// `None` if there is no table, or if every column is coins and so it reads as plain lines.
pub fn read(text: &str, format: Format, wanted: Option<&str>) -> Option<Result<Reading, Problem>> {
    let mut reading = Reading::default();
    let headed = records::header(text).and_then(|header| {
        // A lone name over lone numbers is a plain column, which need not be read twice.
        let most = if wanted.is_none()
            && header.names.len() == 1
            && !header.line.raw.starts_with([' ', '"'])
        {
            0
        } else {
            header.names.len() + 1
        };
        let (mut columns, lines) = columns::survey(header.body, most)?;
        name(&mut columns, lines, &header, text).then_some((header, columns, lines))
    });
    let (body, line, columns, places) = match (headed, wanted) {
        (Some((header, columns, lines)), _) => {
            let places = match wanted {
                Some(wanted) => columns::named(&columns, wanted).map(|place| vec![place]),
                None => columns::of_coins(&columns, lines, format == Format::Rows),
            };
            reading.note("the heading", &header.titles);
            reading.notes.push(format!("skipped the header {}", quoted(header.line.text)));
            (header.body, header.line.number, columns, places)
        }
        (None, Some(wanted)) => {
            let Some(first) = tokens::lines(text).find(|line| !line.is_blank()) else {
                return Some(Err(Problem::anywhere("no coins; for the empty row, write []")));
            };
            let body = Body::from(text, first, records::delimiter(first));
            let (columns, _) = columns::survey(body, usize::MAX)?;
            let place = match is_digits(wanted) {
                true => columns::named(&columns, wanted),
                false => Err(format!(
                    "no header names a column {}; give --column its number",
                    quoted(wanted)
                )),
            };
            (body, first.number, columns, place.map(|place| vec![place]))
        }
        (None, None) => return None,
    };
    let places = match places {
        Ok(places)
            if wanted.is_none()
                && (places.len() == columns.len()
                    || places.iter().all(|&place| columns[place].filled == 0)) =>
        {
            return None;
        }
        Ok(places) => places,
        Err(message) => return Some(Err(Problem::at(line, message))),
    };

    let mut skipped = Skipped::default();
    for (place, column) in
        columns.iter().enumerate().filter(|(place, _)| places.binary_search(place).is_err())
    {
        skipped.add(|| column.shown(place));
    }
    reading.note("column", &skipped);
    Some(gather(body, &places, &mut reading).map(|()| reading).map_err(|mut problem| {
        if places.len() > 1 {
            problem.message += "; or pick one column with --column";
        }
        problem
    }))
}
