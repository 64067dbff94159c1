//! Tells the words above the coins from a line of coins with a typo.

use super::number::is_sign;
use super::tokens::{Line, Token};

/// Whether a word could be a number, mistyped or missing.
fn is_numberish(word: &str) -> bool {
    let missing =
        ["na", "n/a", "nan", "null", "none", "inf"].iter().any(|m| word.eq_ignore_ascii_case(m));
    missing
        || word.starts_with(|c: char| c.is_numeric() || is_sign(c) || c == '#')
        || word.chars().all(|c| !c.is_alphabetic() || "lIOo".contains(c))
}

fn is_heading(line: Line) -> bool {
    let (mut names, mut numbers, mut spelled) = (0, 0, false);
    let mut after_number = false;
    // Dashes and the like, which may rule off a title or stand in it, count for nothing.
    for word in line.words().filter(|word| word.chars().any(char::is_alphanumeric)) {
        let numberish = is_numberish(word);
        if numberish && (names == 0 || after_number) {
            return false;
        }
        after_number = numberish;
        *(if numberish { &mut numbers } else { &mut names }) += 1;
        spelled |= !numberish && word.chars().filter(|c| c.is_alphabetic()).nth(2).is_some();
    }
    match names {
        0 => ["---", "===", "***", "___"].iter().any(|rule| line.text.contains(rule)),
        // `Round 2`, but not `xy 2`.
        _ if numbers > 0 => spelled && !line.text.contains(['=', '[', '{']),
        // `coins`, `n` and `c1,c2`, but not `x2`.
        _ => spelled || names > 1 || !line.text.contains(char::is_numeric),
    }
}

/// The `name =` and the list of a line such as `int coins[] = {8, 15, 3, 7};`.
fn declaration(line: Line) -> Option<(Line, Line)> {
    let (name, list) = line.text.split_once('=')?;
    let (name, list) = (name.trim_end(), list.trim_start());
    (name.starts_with(char::is_alphabetic) && list.starts_with(['[', '{', '(']))
        .then_some((Line { text: name, ..line }, Line { text: list, ..line }))
}

/// The first line of the heading, if there is one, and the lines after the heading.
pub fn split<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> (Option<Line<'a>>, impl Iterator<Item = Line<'a>> + Clone) {
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let mut heading = None;
    let first = loop {
        let Some(line) = lines.next() else { break None };
        if let Some((name, list)) = declaration(line) {
            heading.get_or_insert(name);
            break Some(list);
        }
        let is_gap = |token| matches!(token, Token::Space(_) | Token::Delimiter(_));
        if line.tokens().all(is_gap) && !line.is_empty_cell() {
            continue;
        }
        // Between a heading and the coins, `about 8` is a cell gone wrong and not a subtitle.
        let below = lines.clone().next().and_then(|next| next.words().next());
        let is_cell =
            heading.is_some() && below.is_some_and(is_number) && line.words().any(is_number);
        if is_cell || !is_heading(line) {
            break Some(line);
        }
        heading.get_or_insert(line);
    };
    (heading, first.into_iter().chain(lines))
}
