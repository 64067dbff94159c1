//! The parts that numbers are written with.

pub fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '−' | '–')
}

pub fn unsigned(word: &str) -> &str {
    word.strip_prefix(is_sign).unwrap_or(word)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn starts_as_number(word: &str) -> bool {
    let has_digit_first = |text: &str| text.as_bytes().first().is_some_and(u8::is_ascii_digit);
    has_digit_first(word) || has_digit_first(unsigned(word))
}

/// Whether a word is a number of any kind, whole or not.
pub fn is_number(word: &str) -> bool {
    starts_as_number(word) && unsigned(word).parse::<f64>().is_ok()
}

/// Whether a word could be a number, mistyped or missing.
pub fn is_numberish(word: &str) -> bool {
    let missing = ["na", "<na>", "n/a", "nan", "null", "none", "inf"];
    // LibreOffice writes `Err:502`, with the word in the user's language.
    let error_code =
        word.split_once(":5").is_some_and(|(_, code)| code.len() == 2 && is_digits(code));
    missing.iter().any(|name| word.eq_ignore_ascii_case(name))
        || error_code
        || word.starts_with(|c: char| c.is_numeric() || is_sign(c) || c == '#')
        || word.chars().all(|c| !c.is_alphabetic() || "lIOo".contains(c))
}
