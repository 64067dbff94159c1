//! What a reader has to say: its rows and what it left out, or what is wrong with the input.

use super::rows::Rows;

#[derive(Default)]
pub struct Reading {
    pub rows: Rows,
    /// What was skipped or guessed.
    pub notes: Vec<String>,
}

impl Reading {
    pub fn note(&mut self, what: &str, skipped: &Skipped) {
        if skipped.count > 0 {
            let more = skipped.count - skipped.first.len();
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            self.notes.push(format!("skipped {what} {}{more}", skipped.first.join(", ")));
        }
    }
}

/// Skipped things of one kind, of which a note names the first few.
#[derive(Default)]
pub struct Skipped {
    first: Vec<String>,
    count: usize,
}

impl Skipped {
    pub fn add(&mut self, name: impl FnOnce() -> String) {
        self.count += 1;
        if self.count <= 4 {
            self.first.push(name());
        }
    }

    pub fn add_text(&mut self, text: &str) {
        self.add(|| quoted(text));
    }

    /// Moves what `later` holds to the end of this.
    pub fn append(&mut self, later: &mut Self) {
        self.count += std::mem::take(&mut later.count);
        self.first.append(&mut later.first);
        self.first.truncate(4);
    }
}

#[derive(Debug, PartialEq)]
pub struct Problem {
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn no_coins() -> Self {
        Self::anywhere("no coins; for the empty row, write []")
    }

    pub fn anywhere(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }
}

/// Text that is safe to print: control and invisible characters are escaped.
pub fn escaped(text: &str) -> String {
    let shown = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

/// A token as an error shows it: in quotes, escaped, and cut if it is long.
pub fn quoted(token: &str) -> String {
    match token.char_indices().nth(32) {
        Some((cut, _)) => format!("'{}...'", escaped(&token[..cut])),
        None => format!("'{}'", escaped(token)),
    }
}
