//! Finds a table's header, and cuts its lines into cells.

use csv::{ReaderBuilder, StringRecord};

use crate::input::digits::{is_number, is_numberish, starts_as_number};
use crate::input::heading::{is_heading, is_rule};
use crate::input::problem::Skipped;
use crate::input::tokens::{self, Line};

/// The lines of a table, below any header.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    text: &'a str,
    first_line: usize,
    pub delimiter: u8,
}

/// One line's cells.
pub struct Record<'a> {
    pub line: usize,
    pub raw: &'a str,
    fields: &'a StringRecord,
    delimiter: u8,
}

impl Record<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        // Spaces come in runs, and a Markdown table's lines start with a bar.
        let border = usize::from(self.delimiter == b'|' && self.raw.trim_start().starts_with('|'));
        let cells = self.fields.iter().skip(border).map(|cell| cell.trim().trim_matches('"'));
        let spaced = self.delimiter == b' ';
        let cells = cells.filter(move |cell| !(spaced && cell.is_empty()));
        cells.take_while(move |&cell| !(spaced && (cell == "#" || cell == "//")))
    }
}

impl<'a> Body<'a> {
    /// The rest of `text` from `line` on.
    pub fn from(text: &'a str, line: Line, delimiter: u8) -> Self {
        let start = line.raw.as_ptr().addr() - text.as_ptr().addr();
        Self { text: &text[start..], first_line: line.number, delimiter }
    }

    /// Shows `visit` each line that is not a comment, a rule or empty, until it fails.
    pub fn each<E>(self, mut visit: impl FnMut(Record) -> Result<(), E>) -> Result<(), E> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.delimiter).has_headers(false).flexible(true);
        let (mut reader, mut fields) =
            (builder.from_reader(self.text.as_bytes()), StringRecord::new());
        // Text in memory can fail neither to be read nor to be UTF-8.
        while let Ok(true) = reader.read_record(&mut fields)
            && let Some(start) = fields.position()
        {
            let span = &self.text[start.byte() as usize..reader.position().byte() as usize];
            let raw = span.trim_start_matches('\n');
            let line = self.first_line + start.line() as usize - 1 + span.len() - raw.len();
            let record = Record { line, raw, fields: &fields, delimiter: self.delimiter };
            let comment = ["# ", "//", "```"].iter().any(|mark| raw.starts_with(mark));
            if !comment && !is_rule(raw) && record.cells().any(|cell| !cell.is_empty()) {
                visit(record)?;
            }
        }
        Ok(())
    }
}

pub fn delimiter(line: Line) -> u8 {
    let unquoted =
        |byte: &u8| line.raw.split('"').step_by(2).any(|part| part.as_bytes().contains(byte));
    b"\t;|,".iter().copied().find(unquoted).unwrap_or(b' ')
}

fn cells(line: Line, delimiter: u8, most: usize) -> Vec<String> {
    let mut cells = Vec::new();
    _ = Body::from(line.raw, line, delimiter).each(|record| {
        cells.extend(record.cells().take(most).map(String::from));
        Err(())
    });
    cells
}

pub struct Header<'a> {
    pub line: Line<'a>,
    pub names: Vec<String>,
    pub body: Body<'a>,
    /// The titles above it.
    pub titles: Skipped,
}

/// Whether a line with these cells can name the columns of the line `below`.
fn names_columns(names: &[String], below: &[String], delimiter: u8) -> bool {
    let is_coin = |name: &String| {
        is_number(name) || (name.len() > 1 && is_numberish(name) && !starts_as_number(name))
    };
    let named = names.iter().filter(|name| !name.is_empty()).count();
    // Even a first line that has lost its coin must not be taken for the header.
    let same_cells = delimiter != b' ' && named > 1 && names.len() == below.len();
    !names.iter().any(is_coin) && (same_cells || below.iter().any(|cell| starts_as_number(cell)))
}

/// The first line that names columns, if it has nothing but titles above it.
pub fn header(text: &str) -> Option<Header<'_>> {
    let mut lines =
        tokens::lines(text).filter(|line| !line.is_blank() && !is_rule(line.text)).peekable();
    let mut titles = Skipped::default();
    loop {
        let line = lines.next()?;
        // pandas names its columns 0, 1 and so on if nobody else has.
        let numbered = line.raw.starts_with([',', ';'])
            && line.words().zip(0..).all(|(word, place)| word.parse() == Ok(place));
        if !numbered
            && !is_heading(line)
            && (starts_as_number(line.text) || line.words().any(is_number))
        {
            return None;
        }
        let below = *lines.peek()?;
        let delimiter =
            [line, below].map(delimiter).into_iter().find(|&byte| byte != b' ').unwrap_or(b' ');
        let names = cells(line, delimiter, usize::MAX);
        let first = cells(below, delimiter, names.len() + 2);
        // `Round 2` below a title is a title too.
        let subtitle = delimiter == b' ' && is_heading(below) && first.len() != names.len();
        if numbered || (names_columns(&names, &first, delimiter) && !subtitle) {
            return Some(Header { line, names, body: Body::from(text, below, delimiter), titles });
        }
        if !is_heading(line) {
            return None;
        }
        titles.add_text(line.text);
    }
}
