//! Finds the words above the coins: titles, and the header of a table.

use super::Reading;
use super::notes::{Problem, Result};
use super::number::{is_number, starts_as_number};
use super::table::Table;
use super::tokens::{self, Line, MOST_HEADING, is_ruler, is_words};

pub enum Heading<'a> {
    /// So many lines come before the first that should hold coins.
    Titles(usize),
    /// Below any titles is a table that has other columns than coins.
    Header(Box<Table<'a>>),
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

fn is_title(line: Line, above: Option<Line>, below: Option<Line>, titled: bool) -> bool {
    if is_ruler(line.text) {
        // Part of a banner, or else a cell that is too narrow for its number.
        [above, below].iter().flatten().any(|line| !line.comment.is_empty())
            || below.is_some_and(is_words)
    } else if line.text.contains([':', '='])
        && below.and_then(label).is_some()
        && label(line).is_none()
    {
        // `N = 4`, above `A = 8 15 3 7`.
        line.text.starts_with(char::is_alphabetic)
            && line.words().filter(|word| is_number(word)).nth(1).is_none()
    } else {
        // Between a title and the coins, `about 8` is a cell gone wrong and not a subtitle.
        let above_coins = || below.and_then(|line| line.words().next()).is_some_and(is_number);
        is_words(line) && !(titled && above_coins() && line.words().any(is_number))
    }
}

pub(super) fn read<'a>(text: &'a str, reading: &Reading) -> Result<Heading<'a>> {
    let (mut lines, mut above, mut titles, mut bytes) = (tokens::lines(text), None, 0, 0);
    // Only the first line that names columns can be the header.
    let mut named = false;
    while let (start, Some(line)) = (lines.clone(), lines.next()) {
        if !line.is_blank() {
            let is_title = is_title(line, above, lines.clone().next(), titles > 0);
            if is_title && bytes + line.text.len() > MOST_HEADING {
                let limit = MOST_HEADING >> 20;
                let message =
                    format!("the words above the coins are over the limit of {limit} MiB");
                return Err(Problem::at(line.number, message));
            }
            if !named && let Some(mut table) = Table::headed_by(text, start) {
                named = true;
                table.check_rules(&reading.game)?;
                if table.survey(reading.column.is_some())? {
                    return Ok(Heading::Header(table.into()));
                } else if table.body.lines.number > line.number {
                    return Ok(Heading::Titles(table.body.lines.number));
                }
            }
            if !is_title {
                break;
            }
            (titles, bytes) = (line.number, bytes + line.text.len() + 1);
        }
        above = Some(line);
    }
    Ok(Heading::Titles(titles))
}
