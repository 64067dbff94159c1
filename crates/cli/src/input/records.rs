//! Cuts a table into records, and those into cells.
//!
//! The `csv` crate would let a quote that never closes swallow the rest of the table in silence.

use super::notes::{Problem, Result};
use super::number::is_number;
use super::tokens::{self, Line, Lines, is_rule};

const MOST_COLUMNS: usize = 1_000_000;

#[derive(Clone)]
pub struct Records<'a> {
    pub lines: Lines<'a>,
    pub delimiter: char,
    /// Whether the lines start with a bar, as Markdown's do. Otherwise a bar there ends an empty cell.
    barred: bool,
    /// How many cells the first record has.
    width: Option<usize>,
    /// The latest record's cells.
    pub cells: Vec<&'a str>,
    /// The first line with no cell, and the first comment, that have been passed over.
    pub blank: Option<usize>,
    pub comment: Option<&'a str>,
}

/// The first delimiter, in order of likelihood, that the line has outside quotes.
pub fn delimiter(line: Line) -> Option<char> {
    let unquoted = |&c: &char| line.raw.split(['"']).step_by(2).any(|part| part.contains([c]));
    ['\t', ';', '|', ','].into_iter().find(unquoted)
}

/// Whether a line has nothing but a comment. In `,# 2,15` the # only starts one of the cells.
fn is_comment(line: Line, delimiter: char) -> bool {
    if line.comment.is_empty() || !line.is_blank() {
        return false;
    }
    let before = line.raw.strip_suffix(line.comment).unwrap_or_default();
    // psql indents every line, and parts its cells with bars.
    let is_past_start = before.contains(delimiter) || (delimiter == '|' && before.ends_with(' '));
    let is_cell = delimiter != ' ' && is_past_start && line.comment.contains(delimiter);
    !is_cell
}

/// The length of the quoted text at the start, in which `""` stands for a quote.
pub fn quoted_len(text: &str) -> Option<usize> {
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
    pub fn new(lines: Lines<'a>, delimiter: Option<char>, barred: bool) -> Self {
        let (delimiter, cells) = (delimiter.unwrap_or(' '), Vec::new());
        Self { lines, delimiter, barred, width: None, cells, blank: None, comment: None }
    }

    /// Reads the next record that is not a comment, a rule or empty, and gives its first line.
    pub fn next(&mut self) -> Result<Option<Line<'a>>> {
        while let (rest, Some(line)) = (self.lines.rest, self.lines.next()) {
            // `#1` and `"# a"` may be names, but then a coin follows.
            let mut cells = line.raw.split([self.delimiter, '"']).map(str::trim);
            let is_doubtful = line.has_doubtful_comment() && self.delimiter != ' ';
            let mut is_name = || (is_doubtful || line.raw.starts_with('"')) && cells.any(is_number);
            if is_comment(line, self.delimiter) && !is_name() {
                self.comment.get_or_insert(line.comment);
                continue;
            }
            if !line.raw.trim().is_empty() && !is_rule(line.text) {
                self.cut(rest).map_err(|message| Problem::at(line.number, message))?;
                // Markdown lets a line start with a bar even if the header does not.
                let is_wider = self.width.is_some_and(|width| self.cells.len() > width);
                if self.delimiter == '|' && line.starts_with_bar() && (self.barred || is_wider) {
                    self.cells.remove(0);
                }
                if self.cells.iter().any(|cell| !cell.is_empty()) {
                    self.width.get_or_insert(self.cells.len());
                    return Ok(Some(line));
                }
            }
            self.blank.get_or_insert(line.number);
        }
        Ok(None)
    }

    /// Cuts the record at the start of `rest`, whose first line has been passed.
    fn cut(&mut self, mut rest: &'a str) -> Result<(), String> {
        let (delimiter, spaced) = (self.delimiter, self.delimiter == ' ');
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
