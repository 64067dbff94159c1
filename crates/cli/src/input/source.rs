//! Gets text from a file or a pipe, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};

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
    let mut utf16: Option<fn([u8; 2]) -> u16> = None;
    while reader.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        match (size, &chunk[..]) {
            (0, [0xFF, 0xFE, ..]) => utf16 = Some(u16::from_le_bytes),
            (0, [0xFE, 0xFF, ..]) => utf16 = Some(u16::from_be_bytes),
            _ => (),
        }
        size += chunk.len() as u64;
        check_size(size)?;
        if let Some(unit) = utf16 {
            let (units, odd) = chunk.as_chunks();
            ensure!(odd.is_empty(), "the UTF-16 text is cut short");
            // A pair split between chunks is lost, but no such character can be part of a number.
            chunk =
                String::from_utf16_lossy(&Vec::from_iter(units.iter().copied().map(unit))).into();
        }
        ensure!(!chunk.contains(&0), "this is not plain text; save it as CSV or text, in UTF-8");
        bytes.append(&mut chunk);
    }
    // DOS programs end a file with this byte.
    bytes.pop_if(|last| *last == 0x1A);
    // Text that is not UTF-8 is most likely from Windows, whose code pages agree with Latin-1 on
    // the no-break space. The other high bytes matter only to how a heading or an error looks.
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|e| e.as_bytes().iter().map(|&b| char::from(b)).collect()))
}
