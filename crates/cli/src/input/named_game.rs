//! Refuses code that names another game than ends, as JSON with a trailing comma or a fence may.

use super::code::offset;
use super::computed::is_name;
use super::notes::Result;
use super::tokens::{self, Line};
use crate::game::{Flags, LONGEST_NAME};

const KEYS: [&str; 3] = ["game", "Game", "GAME"];
const QUOTES: [char; 2] = ['"', '\''];

/// The line up to a comment of any common language.
fn without_comment(line: Line<'_>) -> &str {
    if line.raw.starts_with(" *") || line.text.starts_with(';') {
        return "";
    }
    let starts = ["/*", "(*", "<!--", "-- ", "% "].iter().filter_map(|mark| line.text.find(mark));
    &line.text[..starts.min().unwrap_or(line.text.len())]
}

/// The start of a key's value, if a `:` or `=` shows that it is a key. The value may be on a later line.
fn value(after_key: &str) -> Option<&str> {
    let value =
        after_key.trim_start_matches(QUOTES).trim_start().strip_prefix([':', '='])?.trim_start();
    let quote = value.chars().next().filter(|c| QUOTES.contains(c));
    let value = value.trim_start_matches(QUOTES);
    let is_inside = |c: char| quote.map_or(is_name(c) || " -.:".contains(c), |quote| c != quote);
    let (at, last) =
        value.char_indices().take(LONGEST_NAME).take_while(|&(_, c)| is_inside(c)).last()?;
    Some(&value[..at + last.len_utf8()])
}

pub fn check(text: &str, flags: &Flags) -> Result<()> {
    // Most texts have no such key, and this spares them a pass over their lines.
    if !KEYS.iter().any(|key| text.contains(key)) {
        return Ok(());
    }
    for code in tokens::lines(text).map(without_comment) {
        let keys = KEYS.iter().flat_map(|key| code.match_indices(key));
        for (_, key) in keys.filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic)) {
            let after_key = &text[offset(text, key) + key.len()..];
            flags.cannot_apply(value(after_key).unwrap_or_default())?;
        }
    }
    Ok(())
}
