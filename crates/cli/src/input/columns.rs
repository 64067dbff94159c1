//! Tells what a column of a table holds.

use super::digits::is_digits;
use super::number::{is_number, is_numberish, starts_as_number};
use super::tokens;

const MONTHS: &str =
    "January February March April May June July August September October November December";

#[derive(Default)]
pub struct Column<'a> {
    pub name: &'a str,
    pub filled: usize,
    texts: usize,
    /// How many cells hold a digit and are no date, and how many of those are like `Level 1`.
    with_digits: usize,
    numbered_names: usize,
    pub has_number: bool,
    pub has_list: bool,
    /// Whether a cell has a piece of a list, so that the lines are code and no table.
    pub has_cut_list: bool,
    /// Whether a cell has several numbers, as `8 15` has.
    pub has_several: bool,
    /// How many lines from the top it counts, up from `first`.
    pub counted: usize,
    first: usize,
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn is_text(cell: &str) -> bool {
    if cell.starts_with(|c: char| c.is_ascii_digit()) {
        let has_year = |(day, year): (&str, &str)| day.contains('.') && year.len() == 4;
        return cell.contains(':')
            || cell.matches(['-', '/']).nth(1).is_some()
            || cell.rsplit_once('.').is_some_and(has_year);
    }
    // A list that was cut at its commas is no text, and a lone I or O is hardly a mistyped coin.
    let cut_list = cell.contains(['[', '{']) != cell.contains([']', '}']);
    !cut_list
        && (!is_numberish(cell)
            || matches!(cell, "I" | "O")
            || cell.strip_prefix('#').is_some_and(is_digits))
}

/// Or a time. `8-15-3` is neither.
fn is_date(cell: &str) -> bool {
    let is_month = |word: &str| MONTHS.split(' ').any(|name| word == name || word == &name[..3]);
    let first = cell.split([' ', 'T']).next().unwrap_or(cell);
    match Vec::from_iter(first.split(['-', '/', '.', ':']).map(str::len))[..] {
        _ if cell.split(|c: char| !c.is_alphabetic()).any(is_month) => true,
        _ if !starts_as_number(first) => false,
        [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4] => true,
        [1 | 2, 1 | 2, 2] if first.contains('/') => true,
        [1 | 2, 2] | [1 | 2, 2, 2] => first.contains(':'),
        _ => false,
    }
}

pub fn is_list(cell: &str) -> bool {
    let inside =
        cell.strip_prefix(['[', '{', '(']).and_then(|rest| rest.strip_suffix([']', '}', ')']));
    inside.is_some_and(|inside| !inside.trim_start().starts_with(char::is_alphabetic))
}

impl Column<'_> {
    pub fn note(&mut self, cell: &str, line: usize) {
        if line == 0 {
            self.first = usize::from(cell != "0");
        }
        self.counted += usize::from(self.counted == line && cell.parse() == Ok(self.first + line));
        self.filled += 1;
        if is_digits(cell) || is_number(cell) {
            self.has_number = true;
        } else if is_list(cell) {
            self.has_list = true;
        } else if is_text(cell) {
            self.texts += 1;
            if !has_digit(cell) || is_date(cell) {
                return;
            }
            let is_name = !starts_as_number(cell) && !cell.contains([':', '=', '[', '{']);
            let numbers = cell.split([' ', ',', ';']).filter(|word| has_digit(word)).count();
            self.numbered_names += usize::from(is_name && numbers == 1);
        } else {
            self.has_cut_list |= cell.contains(['[', ']', '{', '}'])
                || cell.trim_end_matches(';').ends_with(')') && !cell.contains(" (");
            self.has_several |= tokens::lines(cell).any(|line| line.words().nth(1).is_some());
        }
        self.with_digits += 1;
    }

    /// Mostly text, or some text and no number. A few words among numbers are typos.
    pub fn is_text(&self) -> bool {
        2 * self.texts > self.filled || (self.texts > 0 && !self.has_number)
    }

    pub fn is_lists(&self) -> bool {
        self.has_list && !self.has_number && !self.is_text()
    }

    /// Whether its text may be coins, as `CHF 8` may. In the first column, `Level 1` names its line.
    pub fn is_mostly_digits(&self, is_first: bool) -> bool {
        2 * (self.with_digits - if is_first { self.numbered_names } else { 0 }) > self.filled
    }
}
