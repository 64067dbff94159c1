//! Cuts a table into records, and those into cells.
//!
//! The `csv` crate would let a quote that never closes swallow the rest of the table in silence.

use super::notes::{Problem, Result};
use super::number::{is_number, is_numberish};
use super::tokens::{self, Line, Lines, is_rule};

const MOST_COLUMNS: usize = 1_000_000;
pub const COMMENT_OR_RECORD: &str =
    "this may be a comment or a record; remove the line, or take the mark off its first cell";

#[derive(Clone, Default)]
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
    /// Whether the first record is indented and has bars, as psql prints them all.
    pub is_printed: bool,
    /// The first line like `# 2,15`, which is a record if `is_printed` and otherwise a comment.
    pub numbered: Option<Line<'a>>,
}

/// The first delimiter, in order of likelihood, that the line has outside quotes.
pub fn delimiter(line: Line) -> Option<char> {
    let unquoted = |&c: &char| line.raw.split(['"']).step_by(2).any(|part| part.contains([c]));
    ['\t', ';', '|', ','].into_iter().find(unquoted)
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
        Self { lines, delimiter: delimiter.unwrap_or(' '), barred, ..Self::default() }
    }

    /// Whether a line has nothing but a comment. In `,# 2,15` the # only starts one of the cells.
    fn is_comment(&mut self, line: Line<'a>) -> Result<bool> {
        if line.comment.is_empty() || !line.is_blank() {
            return Ok(false);
        }
        let mut cells = line.raw.split([self.delimiter, '"']).map(str::trim);
        // `#1` and `"# a"` may be names, but then a coin follows.
        let is_doubtful = line.has_doubtful_comment() && self.delimiter != ' ';
        if (is_doubtful || line.raw.starts_with('"')) && cells.any(is_number) {
            return Ok(false);
        }
        let mut cells = line.comment.split(self.delimiter).map(str::trim);
        let name = cells.next().unwrap_or_default();
        if self.delimiter == ' ' || !cells.any(is_numberish) {
            return Ok(true);
        }
        let is_printed = self.is_printed && line.raw.starts_with(' ');
        if line.raw[..line.raw.len() - line.comment.len()].contains(self.delimiter) {
            Ok(false)
        } else if is_number(name.trim_matches(['#', '/', ' '])) {
            self.numbered.get_or_insert(line);
            Ok(!is_printed)
        } else if is_printed {
            Err(line.problem(COMMENT_OR_RECORD))
        } else {
            Ok(true)
        }
    }

    /// Reads the next record that is not a comment, a rule or empty, and gives its first line.
    pub fn next(&mut self) -> Result<Option<Line<'a>>> {
        while let (rest, Some(line)) = (self.lines.rest, self.lines.next()) {
            if self.is_comment(line)? {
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
                    if self.width.is_none() {
                        self.width = Some(self.cells.len());
                        self.is_printed = self.delimiter == '|' && line.raw.starts_with(' ');
                    }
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
