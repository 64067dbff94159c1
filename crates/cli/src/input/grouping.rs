//! Spots a comma, point or space that may be inside one number, and not between two.

use super::digits::{is_digits, unsigned};
use crate::words::quoted;

/// Whether `word` can be the part of a grouped number before its first mark.
pub fn is_lead(word: &str) -> bool {
    let digits = unsigned(word);
    digits.len() <= 3 && is_digits(digits) && !digits.starts_with('0')
}

/// Whether `word` can follow a grouping mark.
pub fn is_group(word: &str) -> bool {
    let digits = word.split(['.', ',']).next().unwrap_or(word);
    digits.len() == 3 && is_digits(digits)
}

/// Nobody writes a coin as `050` unless its neighbours are padded too, so this is one number.
pub fn is_padded_group(before: &str, word: &str) -> bool {
    word.starts_with('0') && is_group(word) && is_lead(before)
}

/// `1,234,567`, or `12,34,567` as in India.
pub fn is_grouped(word: &str, mark: char) -> bool {
    let Some((rest, last)) = word.rsplit_once([mark]) else {
        return false;
    };
    let grouped_by =
        |size| rest.split([mark]).skip(1).all(|part| part.len() == size && is_digits(part));
    let lead = rest.split([mark]).next().unwrap_or(rest);
    is_lead(lead) && is_group(last) && (grouped_by(3) || unsigned(lead).len() < 3 && grouped_by(2))
}

/// Whether a word with bare commas in it can also be read as one number.
pub fn may_be_one_number(word: &str) -> bool {
    let decimal =
        unsigned(word).split_once([',']).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    decimal || is_grouped(word, ',')
}

/// The number that `text` is, if its marks are for grouping.
pub fn ungrouped(text: &str) -> String {
    let whole =
        text.rsplit_once('.').filter(|(_, end)| end.len() != 3).map_or(text, |(whole, _)| whole);
    whole.chars().filter(|c| c.is_ascii_digit() || *c == '-').collect()
}

/// Names both readings of numbers with commas or spaces between them, and how to write each.
pub fn both_readings(text: &str) -> String {
    let parts = Vec::from_iter(text.split(|c: char| c == ',' || c.is_whitespace()).take(40));
    let one = match parts[..] {
        [whole, fraction] if !is_group(fraction) => format!("{whole}.{fraction}"),
        _ => ungrouped(text),
    };
    format!(
        "{} may be the one number {} or the separate coins {}; write whole coins with no digit \
         grouping or decimal comma, and a comma and a space between them",
        quoted(text),
        quoted(&one),
        quoted(&parts.join(", ")),
    )
}

/// Refuses a single number that has, or may have, grouping marks.
pub fn check_number(word: &str) -> Result<(), String> {
    if word.len() < 5 || !['.', '\'', '’', '_'].into_iter().any(|mark| is_grouped(word, mark)) {
        return Ok(());
    }
    let (shown, number) = (quoted(word), quoted(&ungrouped(word)));
    Err(match word.split_once('.') {
        Some((whole, fraction)) if is_lead(whole) && is_digits(fraction) => {
            let decimal = format!("{whole}.{}", fraction.trim_end_matches('0'));
            let decimal = decimal.trim_end_matches('.');
            format!("{shown} may be {number} or the decimal '{decimal}'; write it with no point")
        }
        _ => format!("{shown} has digit grouping; write it as {number}"),
    })
}
