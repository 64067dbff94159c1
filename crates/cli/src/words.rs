//! Results in plain words.

use std::fmt::{self, Display};
use std::io::{self, Write};

use coingame_core::{Outcome, Player, Score};

pub fn player(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn winner(score: Score) -> &'static str {
    match score.outcome() {
        Outcome::Win => "first",
        Outcome::Draw => "draw",
        Outcome::Loss => "second",
    }
}

pub fn result(score: Score) -> String {
    let Score { first, second } = score;
    match score.outcome() {
        Outcome::Win => format!("The first player wins, {first} to {second}."),
        Outcome::Draw => format!("A draw, {first} each."),
        Outcome::Loss => format!("The second player wins, {second} to {first}."),
    }
}

/// `1 coin`, `2 coins`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub fn either(choices: &[String]) -> String {
    match choices {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => choices.concat(),
    }
}

/// Writes a line to standard error; if that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    _ = writeln!(io::stderr(), "coingame: {message}");
}

/// Shows items with a separator between them.
pub struct Joined<'a, T>(pub &'a [T], pub &'a str);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(items, separator) = self;
        let mut items = items.iter();
        items.next().map_or(Ok(()), |item| write!(f, "{item}"))?;
        items.try_for_each(|item| write!(f, "{separator}{item}"))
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

/// A token as a message shows it: in quotes, escaped, and cut if it is long.
pub fn quoted(token: &str) -> String {
    match token.char_indices().nth(32) {
        Some((cut, _)) => format!("'{}...'", escaped(&token[..cut])),
        None => format!("'{}'", escaped(token)),
    }
}
