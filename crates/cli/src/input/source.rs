//! Gets text from a file or a pipe, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

const MOST_MIB: u64 = 512;
const CHUNK: u64 = 1 << 16;

fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MOST_MIB << 20, "the input is over the limit of {MOST_MIB} MiB");
    Ok(())
}

/// Reads a file, or standard input for `None`.
pub fn read(path: Option<&Path>) -> Result<String> {
    let Some(path) = path else {
        return decode(io::stdin().lock());
    };
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    decode(file)
}

/// UTF-16 is converted a chunk at a time, so that the input is never in memory twice.
pub fn decode(mut reader: impl Read) -> Result<String> {
    let (mut bytes, mut chunk, mut size) = (Vec::new(), Vec::new(), 0);
    let mut utf16 = None;
    while reader.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        if size == 0 {
            let marked = Encoding::for_bom(&chunk).filter(|&(encoding, _)| encoding != UTF_8);
            utf16 = marked.map(|(encoding, _)| encoding.new_decoder());
        }
        size += chunk.len() as u64;
        check_size(size)?;
        if let Some(decoder) = &mut utf16 {
            ensure!(size.is_multiple_of(2), "the UTF-16 text is cut short; save it again");
            let mut text = String::with_capacity(2 * chunk.len() + 8);
            _ = decoder.decode_to_string(&chunk, &mut text, false);
            chunk = text.into();
        }
        ensure!(!chunk.contains(&0), "this is not plain text; save it as CSV or text, in UTF-8");
        bytes.append(&mut chunk);
    }
    // DOS programs end a file with this byte.
    bytes.pop_if(|last| *last == 0x1A);
    // Text that is not UTF-8 is most likely from Windows.
    let from_windows =
        |bytes: &[u8]| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    Ok(normalised(String::from_utf8(bytes).unwrap_or_else(|error| from_windows(error.as_bytes()))))
}

/// The text with one kind of line end, no byte order marks, and ASCII for full-width forms. It is
/// rewritten in place, as no character grows.
pub fn normalised(text: String) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text;
    }
    let (mut bytes, mut from, mut to) = (text.into_bytes(), 0, 0);
    while from < bytes.len() {
        let (len, byte) = match bytes[from..] {
            [b'\r', b'\n', ..] => (2, Some(b'\n')),
            [b'\r', ..] => (1, Some(b'\n')),
            [0xEF, 0xBB, 0xBF, ..] => (3, None),
            // U+FF01 to U+FF5E, and the ideographic comma and brackets.
            [0xEF, 0xBC, low @ 0x81..=0xBF, ..] => (3, Some(low - 0x60)),
            [0xEF, 0xBD, low @ 0x80..=0x9E, ..] => (3, Some(low - 0x20)),
            [0xE3, 0x80, 0x81, ..] => (3, Some(b';')),
            [0xE3, 0x80, 0x90, ..] => (3, Some(b'[')),
            [0xE3, 0x80, 0x91, ..] => (3, Some(b']')),
            _ => (1, Some(bytes[from])),
        };
        from += len;
        if let Some(byte) = byte {
            bytes[to] = byte;
            to += 1;
        }
    }
    bytes.truncate(to);
    String::from_utf8(bytes).expect("whole characters were replaced")
}
