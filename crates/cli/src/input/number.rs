//! Reads one number.

use super::digits::{is_digits, is_sign, unsigned};
use super::grouping;
use super::problem::quoted;

/// A whole number, which may be written with a fraction of zeros. A bare point after it, as NumPy
/// prints, is allowed only `in_list`: elsewhere `1.` is likely to number the line.
#[inline]
pub fn parse(word: &str, in_list: bool) -> Result<i32, String> {
    word.parse().or_else(|_| parse_unusual(word, in_list))
}

#[cold]
fn parse_unusual(word: &str, in_list: bool) -> Result<i32, String> {
    let complaint = |what: &str| Err(format!("{} {what}", quoted(word)));
    grouping::check_number(word)?;

    let (mantissa, exponent) =
        unsigned(word).split_once(['e', 'E']).unwrap_or((unsigned(word), "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    let bare_point = mantissa.ends_with('.') && !in_list;
    let Some(exponent) = exponent.parse::<i32>().ok().filter(|_| is_digits(&digits) && !bare_point)
    else {
        return complaint(if word.starts_with('#') {
            "is a spreadsheet's error; mend the cell, or if it is a comment, put a space after the #"
        } else {
            "is not a number; mend it, or put '# ' before a comment"
        });
    };
    let point = (whole.len() as i64 + i64::from(exponent)).max(0) as usize;
    // R writes 100000 as `1e+05`, where that is shorter. A spreadsheet's `1E+05` is rounded to fit.
    let round = word.contains("e+") && unsigned(word).len() < point && point < 40;
    let digits = if round { format!("{digits:0<point$}") } else { digits };
    let Some((whole, fraction)) = digits.split_at_checked(point) else {
        return complaint("may have been rounded; write the coin out in full");
    };
    if fraction.bytes().any(|digit| digit != b'0') {
        return complaint("has a fraction, but coins are whole numbers; scale them all up");
    }
    let sign = if word.starts_with(is_sign) && !word.starts_with('+') { "-" } else { "" };
    format!("{sign}0{whole}").parse().or_else(|_| {
        complaint(&format!("is out of range: coins run from {} to {}", i32::MIN, i32::MAX))
    })
}
