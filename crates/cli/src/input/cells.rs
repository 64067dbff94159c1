//! Turns the tokens of a line or a list into numbers, and refuses holes and doubtful marks.

use super::grouping::{self, both_readings};
use super::number;
use super::tokens::{Token, parts};
use crate::words::quoted;

#[derive(Default)]
pub struct Cells<'a> {
    stretch: Stretch<'a>,
    /// Whether a delimiter now would close a cell with something in it.
    pub filled: bool,
    /// Whether one has closed an empty cell, which is fine only if no more coins follow.
    pub hole: bool,
}

/// What has been seen since the last line break or bracket.
#[derive(Default)]
pub struct Stretch<'a> {
    pub words: usize,
    pub last_word: &'a str,
    /// The blanks since the last word, if nothing else has come.
    gap: Option<&'a str>,
    /// Whether something more than a space has parted two words.
    has_cells: bool,
    pub has_tabs: bool,
    /// A word such as `1,500`, which is suspect if other words stand beside it.
    pub comma_inside: Option<&'a str>,
    /// Words such as `1 500`, which are suspect if the stretch has cells.
    space_inside: Option<String>,
}

pub fn hole_before(word: &str) -> String {
    format!("before {}: an empty cell among the coins; fill it in or remove it", quoted(word))
}

impl<'a> Cells<'a> {
    fn read(&mut self, token: Token<'a>, in_list: bool, out: &mut Vec<i32>) -> Result<(), String> {
        match token {
            Token::Word { text, quoted } => {
                self.stretch.word(text)?;
                if quoted && grouping::may_be_one_number(text) {
                    return Err(both_readings(text));
                }
                let mut before = "";
                for part in parts(text) {
                    if grouping::is_padded_group(before, part) {
                        return Err(both_readings(&format!("{before},{part}")));
                    }
                    out.push(number::parse(part, in_list)?);
                    before = part;
                }
                if self.hole {
                    return Err(hole_before(text));
                }
                self.filled = true;
            }
            Token::Space(blanks) => self.stretch.gap = self.stretch.gap.map(|_| blanks),
            Token::Delimiter(_) => {
                self.hole |= !self.filled;
                (self.filled, self.stretch.gap) = (false, None);
            }
            Token::Open(bracket) | Token::Close(bracket) => {
                return Err(format!("'{bracket}' is out of place: {MIXED}"));
            }
        }
        Ok(())
    }

    /// Reads the tokens of one line, or those that a list has on one line.
    pub fn read_all(
        &mut self,
        mut tokens: impl Iterator<Item = Token<'a>>,
        in_list: bool,
        numbers: &mut Vec<i32>,
    ) -> Result<Stretch<'a>, String> {
        tokens.try_for_each(|token| self.read(token, in_list, numbers))?;
        self.end_stretch()
    }

    fn end_stretch(&mut self) -> Result<Stretch<'a>, String> {
        match std::mem::take(&mut self.stretch) {
            Stretch { comma_inside: Some(word), words: 2.., .. } => Err(both_readings(word)),
            Stretch { space_inside: Some(words), has_cells: true, .. } => {
                Err(both_readings(&words))
            }
            stretch => Ok(stretch),
        }
    }
}

pub const MIXED: &str = "put all of the coins in brackets, or none";

impl<'a> Stretch<'a> {
    fn word(&mut self, word: &'a str) -> Result<(), String> {
        let before = std::mem::replace(&mut self.last_word, word);
        let may_be_one = || grouping::is_lead(before) && grouping::is_group(word);
        match self.gap.replace("") {
            Some(" ") if grouping::is_padded_group(before, word) => {
                return Err(both_readings(&format!("{before} {word}")));
            }
            Some(" ") if self.space_inside.is_none() && may_be_one() => {
                self.space_inside = Some(format!("{before} {word}"));
            }
            Some(" ") => (),
            // These spaces exist to hold a number together.
            Some(gap @ ("\u{a0}" | "\u{202f}" | "\u{2009}")) if may_be_one() => {
                return Err(both_readings(&format!("{before}{gap}{word}")));
            }
            Some(gap) => match gap.bytes().filter(|&byte| byte == b'\t').count() {
                0 => (),
                1 => (self.has_cells, self.has_tabs) = (true, true),
                _ => return Err(hole_before(word)),
            },
            None => self.has_cells |= self.words > 0,
        }
        if self.comma_inside.is_none() && word.contains([',']) && grouping::may_be_one_number(word)
        {
            self.comma_inside = Some(word);
        }
        self.words += 1;
        Ok(())
    }
}
