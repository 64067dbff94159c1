//! Cuts a table into records, and those into cells.
//!
//! The `csv` crate would let a quote that never closes swallow the rest of the table in silence.

use super::heading::is_rule;
use super::notes::{Problem, Result};
use super::tokens::{self, Line, Lines};

const MOST_COLUMNS: usize = 1_000_000;

#[derive(Clone)]
pub struct Records<'a> {
    lines: Lines<'a>,
    pub delimiter: char,
    /// The latest record's cells.
    pub cells: Vec<&'a str>,
}

/// The first delimiter, in order of likelihood, that the line has outside quotes.
pub fn delimiter(line: Line) -> Option<char> {
    let unquoted = |&c: &char| line.raw.split(['"']).step_by(2).any(|part| part.contains([c]));
    ['\t', ';', '|', ','].into_iter().find(unquoted)
}

/// The length of the quoted text at the start, in which `""` stands for a quote.
fn quoted_len(text: &str) -> Option<usize> {
    let mut quotes = memchr::memchr_iter(b'"', text.as_bytes()).skip(1);
    loop {
        let end = quotes.next()? + 1;
        if !text[end..].starts_with('"') {
            return Some(end);
        }
        quotes.next();
    }
}

impl<'a> Records<'a> {
    /// With no delimiter, spaces part the cells.
    pub fn new(lines: Lines<'a>, delimiter: Option<char>) -> Self {
        Self { lines, delimiter: delimiter.unwrap_or(' '), cells: Vec::new() }
    }

    /// The number of the latest record's last line.
    pub fn end(&self) -> usize {
        self.lines.number
    }

    /// Reads the next record that is not a comment, a rule or empty, and gives its first line.
    pub fn next(&mut self) -> Result<Option<Line<'a>>> {
        while let (rest, Some(line)) = (self.lines.rest, self.lines.next()) {
            // `#1` may be a name, but then cells follow it.
            let may_be_name = line.has_doubtful_comment()
                && self.delimiter != ' '
                && line.raw.contains(self.delimiter);
            if (!line.text.is_empty() || may_be_name) && !is_rule(line.text) {
                self.cut(rest, line).map_err(|message| Problem::at(line.number, message))?;
                if self.cells.iter().any(|cell| !cell.is_empty()) {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// Cuts the record at the start of `rest`, whose first line has been passed.
    fn cut(&mut self, mut rest: &'a str, line: Line) -> Result<(), String> {
        let (delimiter, spaced) = (self.delimiter, self.delimiter == ' ');
        if delimiter == '|' && line.text.starts_with('|') {
            // A Markdown table's lines start with a bar.
            rest = &rest.trim_start()[1..];
        }
        self.cells.clear();
        loop {
            let unclosed =
                "a quote is never closed; close it, or write a quote inside a cell as two";
            let quoted = if rest.starts_with('"') { quoted_len(rest).ok_or(unclosed)? } else { 0 };
            let len =
                rest[quoted..].find([delimiter, '\n', '\r']).map_or(rest.len(), |len| quoted + len);
            let cell = rest[..len].trim();
            if rest[..quoted].contains(['\n', '\r']) {
                // With more of the cell after it, the quote that seems to close this one opens another.
                if cell.len() > quoted {
                    return Err(unclosed.into());
                }
                let number = self.lines.number + tokens::lines(cell).count() - 2;
                self.lines = Lines { rest: &rest[quoted..], number };
                self.lines.next();
            }
            if spaced && matches!(cell, "#" | "//") {
                return Ok(());
            }
            if !(spaced && cell.is_empty()) {
                self.cells.push(cell.trim_matches(['"']).trim());
            }
            if self.cells.len() > MOST_COLUMNS {
                return Err(format!("the table is over the limit of {MOST_COLUMNS} columns"));
            }
            let Some(after) = rest[len..].strip_prefix(delimiter) else { return Ok(()) };
            rest = after;
        }
    }
}
