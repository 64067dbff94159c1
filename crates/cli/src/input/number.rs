//! Reads one number, and tells what looks like one.

use super::digits::{is_sign, unsigned};
use super::grouping;
use crate::words::quoted;

pub fn starts_as_number(word: &str) -> bool {
    unsigned(word).as_bytes().first().is_some_and(u8::is_ascii_digit)
}

/// Whether a word is a number of any kind, whole or not.
pub fn is_number(word: &str) -> bool {
    starts_as_number(word) && unsigned(word).parse::<f64>().is_ok()
}

/// Whether a word could be a number, mistyped or missing.
pub fn is_numberish(word: &str) -> bool {
    let missing = ["na", "<na>", "n/a", "nan", "null", "none", "inf"];
    word.starts_with(|c: char| c.is_numeric() || is_sign(c) || c == '#')
        || word.chars().all(|c| !c.is_alphabetic() || matches!(c, 'l' | 'I' | 'O' | 'o'))
        || missing.iter().any(|name| word.eq_ignore_ascii_case(name))
        // LibreOffice writes `Err:502`, with the word in the user's language.
        || matches!(word.as_bytes(), [.., b':', b'5', b'0'..=b'9', b'0'..=b'9'])
}

/// A whole number, which may be written with a fraction of zeros. A bare point after it, as NumPy
/// prints, is allowed only `in_list`: elsewhere `1.` is likely to number the line.
pub fn parse(word: &str, in_list: bool) -> Result<i32, String> {
    word.parse().or_else(|_| {
        grouping::check_number(word)?;
        parse_unusual(word, in_list).map_err(|complaint| format!("{} {complaint}", quoted(word)))
    })
}

fn parse_unusual(word: &str, in_list: bool) -> Result<i32, &'static str> {
    let (mantissa, exponent) =
        unsigned(word).split_once(['e', 'E']).unwrap_or((unsigned(word), "0"));
    let (whole, fraction) = mantissa.split_once(['.']).unwrap_or((mantissa, ""));
    let digits = whole.bytes().chain(fraction.bytes()).map(|byte| byte.wrapping_sub(b'0'));
    let (len, bare_point) = (whole.len() + fraction.len(), mantissa.ends_with('.') && !in_list);
    let is_decimal = len > 0 && !bare_point && digits.clone().all(|digit| digit < 10);
    let Some(exponent) = exponent.parse::<i32>().ok().filter(|_| is_decimal) else {
        return Err(if word.starts_with('#') {
            "is a spreadsheet's error; mend the cell, or if it is a comment, put a space after the #"
        } else {
            "is not a number; mend it, or put '# ' before a comment"
        });
    };
    let point = (whole.len() as i64 + i64::from(exponent)).max(0) as usize;
    // R writes 100000 as `1e+05`, where that is shorter. A spreadsheet's `1E+05` is rounded to fit.
    if point > len && !(word.contains("e+") && (unsigned(word).len() + 1..40).contains(&point)) {
        return Err("may have been rounded; write the coin out in full");
    }
    let mut digits = digits.chain(std::iter::repeat_n(0, point.saturating_sub(len)));
    let size = digits
        .by_ref()
        .take(point)
        .fold(0, |size, digit| (10 * size + i64::from(digit)).min(1 << 32));
    if digits.any(|digit| digit > 0) {
        return Err("has a fraction, but coins are whole numbers; scale them all up");
    }
    let coin = if word.starts_with(is_sign) && !word.starts_with('+') { -size } else { size };
    coin.try_into().or(Err("is out of range: coins run from -2147483648 to 2147483647"))
}
