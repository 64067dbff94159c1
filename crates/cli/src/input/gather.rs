//! Reads the chosen columns of a table.

use super::cells::hole_before;
use super::columns::{self, Column};
use super::notes::{Problem, Result};
use super::records::Records;
use super::tokens::Line;
use super::totals::{self, Sums};
use super::{Format, Reading, Rows, grouping, layout, lists, number};
use crate::words::quoted;

fn coin(cell: &str) -> Result<i32, String> {
    let spaced =
        || cell.split_once(char::is_whitespace).is_some_and(|(_, rest)| grouping::is_group(rest));
    let advice = "has a mark or a space inside; write a whole coin in digits alone";
    number::parse(cell, false).map_err(|why| match spaced() || grouping::may_be_one_number(cell) {
        true => format!("{} {advice}", quoted(cell)),
        false => why,
    })
}

/// Adds a cell's coin to the row, or its list to the rows.
fn add(cell: &str, is_list: bool, line: Line, rows: &mut Rows) -> Result<()> {
    match is_list {
        true if !columns::is_list(cell) => {
            Err(line.problem(format!("{} is not a list", quoted(cell))))
        }
        true => lists::read_one(cell, rows).map_err(|problem| problem.below(line.number - 1)),
        false => coin(cell).map(|coin| rows.numbers.push(coin)).map_err(|why| line.problem(why)),
    }
}

/// The cell that calls its line a total, and whether that is the line's name, and no mere note.
fn total_in<'a>(cells: &[&'a str], first_coin: usize) -> Option<(&'a str, bool)> {
    let place = cells.iter().position(|cell| totals::is_named(cell))?;
    let texts = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    Some((cells[place], place < first_coin || texts == 1))
}

/// One place gives a row, several or a range give a row a line, and lists give a row a cell.
pub(super) fn read(
    body: &mut Records,
    columns: &[Column],
    places: &[usize],
    is_range: bool,
    reading: &mut Reading,
) -> Result<()> {
    let are_lists = places.iter().all(|&place| columns[place].is_lists());
    let by_line = !are_lists && (is_range || places.len() > 1);
    let is_auto = reading.format == Format::Auto;
    let format = if by_line || are_lists { "rows" } else { "column" };
    let way_out = format!("remove the line, or to play it, give --format {format}");
    let (mut hole, mut sums, mut last_line) = (None, Sums::default(), 0);
    while let Some(line) = body.next()? {
        if let Some(blank) = body.blank.take().filter(|_| !reading.rows.numbers.is_empty()) {
            layout::gap(reading, blank, by_line || are_lists);
        }
        let (before, rows) = (reading.rows.numbers.len(), &mut reading.rows);
        // The first place that the record lacks is enough to make a hole.
        let read = places.iter().take(body.cells.len() + 1).try_for_each(|&place| {
            match (body.cells.get(place).filter(|cell| !cell.is_empty()), hole) {
                (None, _) => hole = hole.or(Some(line.number)),
                (Some(cell), Some(line)) => return Err(Problem::at(line, hole_before(cell))),
                (Some(cell), None) => add(cell, are_lists, line, rows)?,
            }
            Ok(())
        });
        let coins = &rows.numbers[before..];
        if !coins.is_empty() {
            sums.add(coins);
            last_line = line.number;
        }
        let is_sum = sums.ends_in_total && !coins.is_empty();
        let refuse = |name, way_out: &str| {
            Err(line.problem(format!("{} may be a total; {way_out}", quoted(name))))
        };
        match total_in(&body.cells, places[0]) {
            // A line that has both the name and the sum is no coins under any format.
            Some((name, true)) if is_sum || read.is_err() => refuse(name, "remove the line")?,
            Some((name, is_name)) if is_auto && (is_name || is_sum) => refuse(name, &way_out)?,
            _ => read?,
        }
        if by_line && is_range && coins.is_empty() {
            return Err(line.problem("that range has no coins here; put '# ' before a title"));
        } else if by_line {
            rows.end_row();
            hole = None;
        }
    }
    if is_auto && sums.ends_in_total && sums.lines > 3 && columns.iter().any(Column::is_text) {
        let message = format!("the sum of the lines above may be a total; {way_out}");
        return Err(Problem::at(last_line, message));
    }
    if !by_line && !are_lists {
        reading.rows.end_row();
    }
    body.comment.inspect(|comment| reading.notes.skip("comments, from {} on", || quoted(comment)));
    hole.inspect(|line| reading.notes.skip("the empty cells from line {} on", || line.to_string()));
    Ok(())
}
