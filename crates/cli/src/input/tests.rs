//! Properties of the reader. The forms that people use are listed in `tests/inputs.tsv`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Format, parse, source};

const FORMATS: &[Format] =
    &[Format::Auto, Format::Rows, Format::Column, Format::Counted, Format::Cases];

fn read(bytes: &[u8], format: Format) -> Result<Vec<Vec<i32>>, String> {
    let text = source::decode(bytes).map_err(|error| error.to_string())?;
    let (rows, _) = parse(&text, format).map_err(|problem| problem.message)?;
    Ok(rows.iter().map(<[i32]>::to_vec).collect())
}

#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    /// How a coin is written, with `N` for its number.
    cell: &'static str,
    brackets: (&'static str, &'static str),
    preamble: &'static str,
    newline: &'static str,
    encoding: u8,
}

fn any_style() -> impl Strategy<Value = Style> {
    let separator = select(&[" ", "   ", "\t", ",", ", ", ";", " ; ", " | "][..]);
    let cell = select(&["N", "N", "\"N\"", "N.0"][..]);
    let brackets = select(&[("", ""), ("", ""), ("[", "]"), ("{ ", " };"), ("", ";;")][..]);
    let preamble = select(&["", "\n\n", "coins\n", "Round 2\n# 1 2 3\n"][..]);
    (separator, cell, brackets, preamble, select(&["\n", "\r\n", "\r"][..]), 0..4u8).prop_map(
        |(separator, cell, brackets, preamble, newline, encoding)| Style {
            separator,
            cell,
            brackets,
            preamble,
            newline,
            encoding,
        },
    )
}

impl Style {
    fn write(&self, rows: &[Vec<i32>], format: Format) -> Vec<u8> {
        let cells = |row: &[i32], separator| {
            Vec::from_iter(row.iter().map(|n| self.cell.replace('N', &n.to_string())))
                .join(separator)
        };
        let mut text = self.preamble.to_string();
        if format == Format::Cases {
            text += &format!("{}\n", rows.len());
        }
        for row in rows {
            let (open, close) = self.brackets;
            text += &match format {
                Format::Column => cells(row, "\n") + "\n",
                Format::Rows => format!("{open}{}{close}\n", cells(row, self.separator)),
                _ => format!("{}\n{}\n", row.len(), cells(row, self.separator)),
            };
        }
        let text = text.replace('\n', self.newline);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

fn any_rows() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let coin = || prop_oneof![-9..=9, 0..=999, any::<i32>(), Just(i32::MIN)];
    vec(prop_oneof![9 => vec(coin(), 1..6), 1 => vec(coin(), 253..258)], 1..4)
}

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "35",
    "500",
    "000",
    "2147483648",
    "-",
    "−",
    "+",
    ".",
    "e",
    "E+",
    ",",
    ";",
    " ",
    "\t",
    "\n",
    "\n",
    "\r",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "'",
    "#",
    "//",
    "=",
    "|",
    "x",
    "é",
    "coins",
    "\u{a0}",
    "\u{feff}",
    "\u{1b}",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1097),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rows_read_back_under_their_format(
        mut rows in any_rows(),
        style in any_style(),
        format in select(&FORMATS[1..]),
    ) {
        if matches!(format, Format::Column | Format::Counted) {
            rows.truncate(1);
        }
        let bytes = style.write(&rows, format);
        prop_assert_eq!(read(&bytes, format), Ok(rows.clone()));

        // Auto may refuse. It differs only where its rules say so: on rows of one coin.
        if let Ok(guessed) = read(&bytes, Format::Auto) {
            prop_assert!(guessed == rows || (format == Format::Rows && rows[0].len() == 1));
        }
    }

    #[test]
    fn no_text_panics_or_puts_controls_in_an_error(
        pieces in vec(select(PIECES), 0..12),
        format in select(FORMATS),
    ) {
        if let Err(message) = read(pieces.concat().as_bytes(), format) {
            prop_assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
        }
    }

    #[test]
    fn no_bytes_panic(
        mark in select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF"]),
        bytes in vec(any::<u8>(), 0..20),
    ) {
        let coins = read(&[mark, &bytes].concat(), Format::Auto).unwrap_or_default().concat();
        prop_assert!(coins.len() <= bytes.len());
    }

    #[test]
    fn a_stray_letter_in_a_row_is_always_refused(
        row in vec(0..100, 3..7),
        place in any::<prop::sample::Index>(),
        letter in "[a-df-zA-DF-Z]",
        replace: bool,
    ) {
        let mut line = Vec::from_iter(row.iter().map(i32::to_string)).join(" ");
        let at = place.index(line.len());
        let digit = line[at..].starts_with(|c: char| c.is_ascii_digit());
        line.replace_range(at..at + usize::from(replace && digit), &letter);
        let text = line + "\n1 2 3\n";
        prop_assert!(read(text.as_bytes(), Format::Auto).is_err());
    }
}

#[test]
fn utf16_is_read_across_chunks() {
    let text = format!("\u{feff}{}", "12345 ".repeat(20_000));
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes, Format::Auto), Ok(vec![vec![12345; 20_000]]));
}

#[test]
fn windows_1252_is_read() {
    assert_eq!(read(b"M\xFCnzen\r\n3\xA05", Format::Auto), Ok(vec![vec![3, 5]]));
}
