//! Surveys a table's columns, and decides which of them hold coins.

use super::records::Body;
use crate::input::digits::{is_number, is_numberish};
use crate::input::problem::quoted;

#[derive(Default)]
pub struct Column {
    pub name: String,
    pub filled: usize,
    texts: usize,
    has_number: bool,
    /// How many lines from the top it counts, up from `first`.
    counted: usize,
    first: usize,
}

fn is_text(cell: &str) -> bool {
    let is_date_or_time = cell.contains(':')
        || cell.matches(['-', '/']).nth(1).is_some()
        || cell.rsplit_once('.').is_some_and(|(day, year)| day.contains('.') && year.len() == 4);
    if cell.starts_with(|c: char| c.is_ascii_digit()) {
        return is_date_or_time && !is_number(cell);
    }
    // A list that was cut at its commas is no text, and a lone I or O is hardly a mistyped coin.
    let cut_list = cell.contains(['[', '{']) != cell.contains([']', '}']);
    !cut_list && (!is_numberish(cell) || matches!(cell, "I" | "O"))
}

impl Column {
    fn note(&mut self, cell: &str, line: usize) {
        if line == 0 {
            self.first = usize::from(cell != "0");
        }
        self.counted += usize::from(self.counted == line && cell.parse() == Ok(self.first + line));
        self.texts += usize::from(is_text(cell));
        self.has_number = self.has_number || is_number(cell);
        self.filled += 1;
    }

    /// Mostly text, or some text and no number. A few words among numbers are typos.
    pub fn is_text(&self) -> bool {
        2 * self.texts > self.filled || (self.texts > 0 && !self.has_number)
    }

    pub fn counts(&self, lines: usize) -> bool {
        self.counted == lines
    }

    /// Its name, or else its number.
    pub fn shown(&self, place: usize) -> String {
        if self.name.is_empty() { (place + 1).to_string() } else { quoted(&self.name) }
    }
}

/// The columns, without their names, and the number of lines. `None` as soon as a line has more than
/// `most` cells.
pub fn survey(body: Body, most: usize) -> Option<(Vec<Column>, usize)> {
    let (mut columns, mut lines) = (Vec::new(), 0);
    let surveyed = body.each(|record| {
        for (place, cell) in record.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if place >= most {
                return Err(());
            }
            columns.resize_with(columns.len().max(place + 1), Column::default);
            columns[place].note(cell, lines);
        }
        lines += 1;
        Ok(())
    });
    surveyed.ok().map(|()| (columns, lines))
}

/// The place of the column that `--column` names. A name comes before a number.
pub fn named(columns: &[Column], wanted: &str) -> Result<usize, String> {
    let same_name =
        |&place: &usize| columns[place].name.to_lowercase() == wanted.trim().to_lowercase();
    let places = Vec::from_iter((0..columns.len()).filter(same_name));
    let numbered = wanted.parse().ok().filter(|number| (1..=columns.len()).contains(number));
    match (&places[..], numbered) {
        (&[place], _) => Ok(place),
        ([], Some(number)) => Ok(number - 1),
        ([], None) => {
            let all = Vec::from_iter(
                columns.iter().enumerate().take(12).map(|(place, column)| column.shown(place)),
            );
            Err(format!(
                "there is no column {}; give --column one of {}",
                quoted(wanted),
                all.join(", ")
            ))
        }
        _ => Err(format!("several columns are named {}; give --column its number", quoted(wanted))),
    }
}

/// The places of the columns of coins. `by_lines` says that the user has asked for a row a line.
pub fn of_coins(columns: &[Column], lines: usize, by_lines: bool) -> Result<Vec<usize>, String> {
    let is_index =
        |place: usize| place == 0 && columns[0].name.is_empty() && columns[0].counts(lines);
    // On one line alone, an empty cell is a hole.
    let is_unused = |place: usize| columns[place].filled == 0 && lines > 1;
    let is_coins =
        |&place: &usize| !columns[place].is_text() && !is_index(place) && !is_unused(place);
    let places = Vec::from_iter((0..columns.len()).filter(is_coins));
    let (&[first, .., last], false) = (&places[..], by_lines) else { return Ok(places) };

    // One line of small coins often counts to 1 by chance, and two lines of many may count to 2.
    let counts = |&&place: &&usize| {
        columns[place].counts(lines) && lines > if place == first { 1 } else { 2 }
    };
    let (place, doubt) = if let Some(&place) = places.iter().find(counts) {
        (place, "counts the lines, so it may be an index or coins")
    } else if first == 0 && columns[0].name.is_empty() && columns[0].filled > 0 {
        (0, "has no name, so it may be an index or coins")
    } else if let Some(place) = (first..last).find(|&place| lines == 1 && columns[place].is_text())
    {
        (place, "has text among the coins")
    } else {
        return Ok(places);
    };
    let other = if place == last { first } else { last };
    Err(format!(
        "column {} {doubt}; for one column as the row, give --column {}, and for a row a line, --format rows",
        columns[place].shown(place),
        columns[other].shown(other),
    ))
}
