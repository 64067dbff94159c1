//! Tells the words above the coins from a line of coins with a typo.

use super::digits::{is_number, is_numberish, starts_as_number};
use super::tokens::{Line, is_ruler};

pub fn is_heading(line: Line) -> bool {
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
        0 => is_rule(line.text),
        // `Round 2`, but not `xy 2`.
        _ if numbers > 0 => spelled && !line.text.contains(['=', '[', '{']),
        // `coins`, `n` and `c1,c2`, but not `x2`.
        _ => spelled || names > 1 || !line.text.contains(char::is_numeric),
    }
}

/// A line that is drawn under a title or a table's header.
pub fn is_rule(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
        && ["---", "===", "***", "___"].iter().any(|rule| text.contains(rule))
}

/// The `Coins:` and the rest of a line such as `Coins: 8 15 3 7`.
pub fn label(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let text = Some(line.text).filter(|text| text.starts_with(char::is_alphabetic))?;
    let (name, rest) = text.split_at(text.rfind([':', '='])? + 1);
    let (label, coins) = (Line { text: name, ..line }, Line { text: rest.trim_start(), ..line });
    // A lone number may be a date or an answer, and numbers in the label may be coins.
    let several = starts_as_number(coins.text) && coins.words().nth(1).is_some();
    (several && label.words().filter(|word| starts_as_number(word)).nth(1).is_none())
        .then_some((name, coins))
}

/// How many of the lines come before the first that should hold coins.
pub fn length<'a>(mut lines: impl Iterator<Item = Line<'a>> + Clone) -> usize {
    let (mut length, mut titled, mut after_comment) = (0, false, false);
    while let Some(line) = lines.next() {
        let below = lines.clone().next();
        let is_title = if line.is_empty_cell() {
            // A gap between two titles, or else a hole at the top of a column.
            lines.clone().find(|line| !line.is_blank()).is_some_and(is_heading)
        } else if is_ruler(line.text) {
            after_comment || below.is_some_and(|line| !line.comment.is_empty() || is_heading(line))
        } else if line
            .text
            .strip_prefix('#')
            .is_some_and(|name| name.len() > 3 && name.chars().all(char::is_alphabetic))
        {
            // `#COINS` could be a spreadsheet's error, but not above a row.
            below.is_some_and(|line| line.words().nth(1).is_some())
        } else if below.and_then(label).is_some()
            && label(line).is_none()
            && line.text.contains([':', '='])
        {
            // `N = 4`, above `A = 8 15 3 7`.
            line.text.starts_with(char::is_alphabetic)
                && line.words().filter(|word| is_number(word)).count() <= 1
        } else {
            // Between a heading and the coins, `about 8` is a cell gone wrong and not a subtitle.
            let above_coins = below.and_then(|line| line.words().next()).is_some_and(is_number);
            line.is_blank()
                || (is_heading(line) && !(titled && above_coins && line.words().any(is_number)))
        };
        if !is_title {
            break;
        }
        (length, titled, after_comment) =
            (line.number, titled || !line.is_blank(), !line.comment.is_empty());
    }
    length
}
