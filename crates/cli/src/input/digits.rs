//! Signs and digits.

pub fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '−' | '–')
}

pub fn unsigned(word: &str) -> &str {
    word.strip_prefix(is_sign).unwrap_or(word)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
