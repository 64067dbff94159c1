//! Finds the words above the coins: titles, and the header of a table.

use super::Reading;
use super::notes::{Problem, Result};
use super::number::{is_number, starts_as_number};
use super::table::Table;
use super::tokens::{self, Line, MOST_HEADING, is_rule, is_ruler, is_words};

#[derive(Default)]
pub struct Heading<'a> {
    /// So many lines come before the first that should hold coins.
    pub titles: usize,
    pub table: Option<Table<'a>>,
}

/// A label without its `:` or `=`.
pub fn name(label: &str) -> &str {
    label[..label.len() - 1].trim_end()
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
        let numbers = || line.words().filter(|word| is_number(word));
        // `Coin 1,Coin 2` numbers its names.
        let counts = || {
            numbers().nth(1).is_some() && numbers().zip(1..).all(|(word, n)| word.parse() == Ok(n))
        };
        is_words(line) && !(titled && above_coins() && numbers().next().is_some() && !counts())
    }
}

pub(super) fn read<'a>(text: &'a str, reading: &Reading) -> Result<Heading<'a>> {
    let (mut lines, mut heading, mut above, mut bytes) =
        (tokens::lines(text), Heading::default(), None, 0);
    // The header is the first line that names columns, or over columns of numbers alone, the last title.
    let (mut named, mut last, mut looked_at) = (false, None, 0);
    while let (start, Some(line)) = (lines.clone(), lines.next()) {
        if !line.is_blank() {
            let is_title = is_title(line, above, lines.clone().next(), heading.titles > 0);
            if is_title && bytes + line.text.len() > MOST_HEADING {
                // Lines such as `Ann,8` look like titles.
                if reading.column.is_some() || line.words().any(is_number) {
                    return Ok(Heading::default());
                }
                let limit = MOST_HEADING >> 20;
                let message =
                    format!("the words above the coins are over the limit of {limit} MiB");
                return Err(Problem::at(line.number, message));
            }
            if named && is_title && !is_rule(line.text) {
                last = Some(start);
            } else if !named
                && line.number > looked_at
                && let Some(mut table) = Table::headed_by(text, start, &mut looked_at)
            {
                named = true;
                table.check_rules(&reading.game)?;
                let fits = table.survey(reading.column.is_some())?;
                if fits && (table.is_mixed() || table.has_column(reading.column)) {
                    return Ok(Heading { titles: 0, table: Some(table) });
                }
                let end = table.body.lines.number;
                heading.table = Some(table).filter(|table| fits && table.heads_numbers());
                if end > line.number {
                    return Ok(Heading { titles: end, ..heading });
                }
            }
            if !is_title {
                break;
            }
            (heading.titles, bytes) = (line.number, bytes + line.text.len() + 1);
        }
        above = Some(line);
    }
    if let Some(mut table) = last.and_then(|start| Table::headed_by(text, start, &mut 0))
        && table.survey(false)?
        && table.heads_numbers()
    {
        heading.table = Some(table);
    }
    Ok(heading)
}
