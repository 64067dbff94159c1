//! Refuses text that names a game or one of its rules. Only JSON can have them applied.

use super::notes::Result;
use super::tokens;
use crate::game::Flags;
use crate::rule::Rule;

const KEYS: &str = "game Game GAME max_take maxTake MaxTake MAX_TAKE max-take open Open OPEN";
const QUOTES: [char; 2] = ['"', '\''];

/// What is in the quotes that follow a key's `:` or `=`, if any do.
fn quoted_value(assignment: &str) -> Option<&str> {
    let value = assignment.trim_start_matches([':', '=', ' ', '\t']);
    let quote = value.chars().next().filter(|c| QUOTES.contains(c))?;
    value.split(quote).nth(1)
}

fn check_key(text: &str, key: &str, flags: &Flags) -> Result<()> {
    let Some(rule) = Rule::called(key) else { return Ok(()) };
    let mut lines = tokens::lines(text).filter(|line| !line.text.is_empty()).peekable();
    while let Some(line) = lines.next() {
        let text = line.text.trim_start_matches(|c: char| !c.is_alphanumeric());
        for (at, _) in text.match_indices(key) {
            let (before, after) = (&text[..at], &text[at + key.len()..]);
            let is_word = !before.ends_with(char::is_alphabetic);
            let is_heading =
                rule == Rule::Game && at == 0 && !after.starts_with(char::is_alphabetic);
            let after = after.trim_start_matches(['"', '\'', '*', '`', ' ', '\t']);
            if !is_heading
                && !(is_word && (after.starts_with([':', '=']) || after.starts_with("<-")))
            {
                continue;
            }
            // With no quotes to end it, a value is the rest of the line, or else the next line.
            let quoted = quoted_value(after);
            let rest = || Some(after).filter(|rest| rest.contains(char::is_alphanumeric));
            let value = quoted.or_else(rest).or(lines.peek().map(|next| next.text)).unwrap_or("");
            flags.cannot_apply(rule, value).map_err(|why| line.problem(why))?;
            if quoted.is_none() {
                break;
            }
        }
    }
    Ok(())
}

pub fn check(text: &str, flags: &Flags) -> Result<()> {
    // Every key has an e, and a large file of numbers has none.
    let has_words = memchr::memchr2(b'e', b'E', text.as_bytes()).is_some();
    let mut keys = KEYS.split(' ').filter(|key| has_words && text.contains(key));
    keys.try_for_each(|key| check_key(text, key, flags))
}
