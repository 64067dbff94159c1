//! Properties of the reader. The forms that people use are listed in `tests/inputs.tsv`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Format, Reading, parse, text};

const FORMATS: &[Format] =
    &[Format::Auto, Format::Rows, Format::Column, Format::Counted, Format::Cases];

fn read(bytes: &[u8], format: Format) -> Result<Vec<Vec<i32>>, String> {
    let text = text::decode(bytes).map_err(|error| error.to_string())?;
    let mut reading = Reading { format, ..Reading::default() };
    parse(&text, &mut reading).map_err(|problem| problem.message)?;
    Ok(reading.rows.iter().map(<[i32]>::to_vec).collect())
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
    (separator, cell, brackets, preamble, select(&["\n", "\r\n", "\r"][..]), 0..5u8).prop_map(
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
        self.encode(&text)
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        let text = text.replace('\n', self.newline);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            0 => text.into(),
            1 => marked.into(),
            4 => encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// What comes first, the pattern of each line, what parts the coins, and what comes last. In a pattern,
/// `@` stands for the coins, `%` for how many they are, and `<` and `>` for the line's number from
/// 0 and from 1.
#[derive(Clone, Copy, Debug)]
enum Tool {
    Lines(&'static str, &'static str, &'static str, &'static str),
    Table(&'static str, &'static str, &'static str),
    Column(&'static str, &'static str),
}

const TOOLS: &[Tool] = &[
    Tool::Column("\"\",\"x\"\n", "\">\",@"),
    Tool::Column("\"x\"\n", "\">\" @"),
    Tool::Column("\tcoins\n", "<\t@.0"),
    Tool::Column("   coins\n", "<  @"),
    Tool::Column("Münzen – 2026\nName;Wert;Tag\n", "Münze >;@;25.12.2026"),
    Tool::Column("| name | value |\n|---|--:|\n", "| c> | @ |"),
    Tool::Table(",a,b,c\n", "<,@", ","),
    Tool::Table("level\ta\tb\tc\n", "Level >\t@", "\t"),
    Tool::Lines("", "Input >: piles = [@]\nOutput: %", ",", ""),
    Tool::Lines("int main(void) {\n", "int a>[%] = {@};", ", ", "return f(a1, 0);\n}\n"),
    Tool::Lines("", "let a>: [i32; %] = [\n@,\n];", ",\n", ""),
    Tool::Lines("", "x> = c(@)", ", ", ""),
    Tool::Lines("", "[1] @", "  ", ""),
    Tool::Lines("", "Row >: @", " ", ""),
    Tool::Lines("", r#"{"n": %, "coins": [@], "ids": [>]}"#, ",", ""),
    Tool::Lines("", "%\n@", " ", ""),
    Tool::Lines("", "%\n@", " ", "0\n"),
    Tool::Lines("", "% @", " ", "0\n"),
];

impl Tool {
    fn write(self, rows: &[Vec<i32>]) -> String {
        let (lines, first, pattern, separator, last): (Vec<&[i32]>, _, _, _, _) = match self {
            Self::Lines(first, pattern, separator, last) => {
                (rows.iter().map(|row| &row[..]).collect(), first, pattern, separator, last)
            }
            Self::Table(first, pattern, separator) => {
                (rows.iter().map(|row| &row[..]).collect(), first, pattern, separator, "")
            }
            Self::Column(first, pattern) => (rows[0].chunks(1).collect(), first, pattern, "", ""),
        };
        let lines = lines.iter().enumerate().map(|(place, coins)| {
            let text =
                pattern.replace('<', &place.to_string()).replace('>', &(place + 1).to_string());
            text.replace('%', &coins.len().to_string())
                .replace('@', &crate::words::Joined(coins, separator).to_string())
                + "\n"
        });
        format!("{first}{}{last}", lines.collect::<String>())
    }
}

fn any_rows() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let coin = || prop_oneof![-9..=9, 0..=999, any::<i32>(), Just(i32::MIN)];
    vec(prop_oneof![9 => vec(coin(), 1..6), 1 => vec(coin(), 253..258)], 1..4)
}

/// Parted by `~`.
const PIECES: &str = "0~1~2~35~500~000~2147483648~-~−~+~.~e~E+~,~;~ ~\t~\n~\n~\r~[~]~(~)~{~}~\"~'~#~//~=~|~x~é\
    ~coins~\u{a0}~\u{feff}~\u{1b}~:~，~#NV~a,b\n~\"coins\":~[1] ~game~front";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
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
        if format == Format::Column {
            rows.truncate(1);
        }
        let bytes = style.write(&rows, format);
        prop_assert_eq!(read(&bytes, format), Ok(rows.clone()));

        // Auto may refuse. It differs only where its rules say so: on rows of one coin.
        if let Ok(guessed) = read(&bytes, Format::Auto) {
            let column = format == Format::Counted && rows.iter().all(|row| row.len() == 1);
            let final_zero = rows.last() == Some(&vec![0]);
            prop_assert!(guessed == rows || column || (format == Format::Rows && (rows[0].len() == 1 || final_zero)));
        }
    }

    #[test]
    fn what_tools_write_reads_back(mut rows in any_rows(), tool in select(TOOLS), style in any_style()) {
        // With fewer or smaller numbers, some of these are rightly ambiguous.
        rows.iter_mut().for_each(|row| row.splice(..0, [1009, -7]).for_each(drop));
        match tool {
            Tool::Column(..) => rows.truncate(1),
            Tool::Table(..) => rows.iter_mut().for_each(|row| row.truncate(3)),
            Tool::Lines(..) => (),
        }
        prop_assert_eq!(read(&style.encode(&tool.write(&rows)), Format::Auto), Ok(rows));
    }

    #[test]
    fn no_text_panics_or_puts_controls_in_an_error(
        pieces in vec(select(Vec::from_iter(PIECES.split('~'))), 0..12),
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
fn utf16_that_is_cut_short_is_refused() {
    let bytes = Vec::from_iter("\u{feff}3 15".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read(&bytes, Format::Auto), Ok(vec![vec![3, 15]]));
    assert!(read(&bytes[..bytes.len() - 1], Format::Auto).unwrap_err().contains("cut short"));
}

#[test]
fn windows_1252_gives_what_utf_8_does() {
    assert_eq!(read(b"M\xFCnzen\r\n3\xA05 \x962", Format::Auto), Ok(vec![vec![3, 5, -2]]));
    for byte in 0x80..=0xFF {
        let bytes = [b'3', b' ', byte, b'5'];
        let text = encoding_rs::WINDOWS_1252.decode(&bytes).0;
        assert_eq!(read(&bytes, Format::Auto), read(text.as_bytes(), Format::Auto));
    }
    assert!(read(b"3\x855", Format::Auto).is_err());
}
