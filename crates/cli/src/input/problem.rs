//! What is wrong with the input.

#[derive(Debug, PartialEq)]
pub struct Problem {
    pub line: Option<usize>,
    pub message: String,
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
