//! Gets text from a file or a pipe.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};

const MOST_BYTES: u64 = 512 << 20;

/// Reads a file, or standard input for `None`.
pub fn bytes(path: Option<&Path>) -> Result<Vec<u8>> {
    let (source, size): (Box<dyn Read>, _) = match path {
        Some(path) => (Box::new(File::open(path)?), path.metadata()?.len()),
        None => (Box::new(io::stdin().lock()), 0),
    };
    let too_large = format!("the input is over the limit of {} MiB", MOST_BYTES >> 20);
    ensure!(size <= MOST_BYTES, too_large);
    let mut bytes = Vec::with_capacity(size as usize);
    ensure!(source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MOST_BYTES, too_large);
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, damaged) = UTF_8.decode(bytes);
    ensure!(
        !damaged || encoding == UTF_8,
        "the UTF-16 text is damaged or cut short; save it again"
    );
    // Windows-1252 makes three letters of UTF-8's byte order mark.
    let as_1252 = || WINDOWS_1252.decode_without_bom_handling(bytes).0.replace("ï»¿", "").into();
    let text = if damaged { as_1252() } else { text };
    let is_binary = memchr::memchr(0, text.as_bytes()).is_some();
    ensure!(!is_binary, "this is not plain text; save it as CSV or text, in UTF-8");
    Ok(narrowed(text))
}

/// The text with ASCII for the full-width forms that East Asian keyboards type, and without the byte
/// order marks of joined files or the mark that DOS programs end a file with.
pub fn narrowed(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.ends_with('\x1a') {
        return text;
    }
    let narrow = |c| match c {
        '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xFEE0),
        '、' => Some(';'),
        '【' => Some('['),
        '】' => Some(']'),
        _ => Some(c),
    };
    text.trim_end_matches('\x1a').chars().filter_map(narrow).collect()
}
