//! Finds the numbers of each line, or of each bracketed list.

use super::grouping::{self, both_readings};
use super::tokens::{Line, Token};
use super::{Format, Problem, Rows, number, quoted};

pub struct Numbers {
    /// A row for each line, or for each innermost list.
    pub rows: Rows,
    pub bracketed: bool,
}

struct OpenList<'a> {
    bracket: char,
    line: Line<'a>,
    holds_lists: bool,
}

/// What has been seen since the last line break or bracket.
#[derive(Default)]
struct Stretch<'a> {
    words: usize,
    last_word: &'a str,
    /// The blanks since the last word, if nothing else has come.
    gap: Option<&'a str>,
    /// Whether something more than a space has parted two words.
    has_cells: bool,
    /// A word such as `1,500`, which is suspect if other words stand beside it.
    comma_inside: Option<&'a str>,
    /// Words such as `1 500`, which are suspect if the stretch has cells.
    space_inside: Option<String>,
}

/// Evidence on whether lines such as `1,500` are rows, or a column's numbers.
#[derive(Default)]
struct LoneWords<'a> {
    commas_separate: bool,
    grouped: Option<Line<'a>>,
    decimal: Option<Line<'a>>,
}

#[derive(Default)]
struct Scanner<'a> {
    rows: Rows,
    bracketed: bool,
    lists: Vec<OpenList<'a>>,
    stretch: Stretch<'a>,
    lone: LoneWords<'a>,
    /// Whether a delimiter now would close a cell with something in it.
    cell_filled: bool,
    /// Whether one has closed an empty cell, which is fine only if no more items follow.
    hole: bool,
}

const HOLE: &str = "an empty cell among the coins; fill it in or remove it";
const MIXED: &str = "brackets must hold all of the coins, as one list or a list of lists";

impl<'a> Scanner<'a> {
    fn line(&mut self, line: Line<'a>) -> Result<(), String> {
        for (place, token) in line.tokens().enumerate() {
            match token {
                Token::Word { text, quoted } => self.word(text, quoted)?,
                Token::Space(blanks) => self.stretch.gap = self.stretch.gap.map(|_| blanks),
                Token::Delimiter('|') if place == 0 => (),
                Token::Delimiter(_) => {
                    self.hole |= !self.cell_filled;
                    self.cell_filled = false;
                    self.stretch.gap = None;
                }
                Token::Open(bracket) => self.open(bracket, line)?,
                Token::Close(bracket) => self.close(bracket)?,
            }
        }
        let stretch = self.end_stretch()?;
        if self.lists.is_empty() {
            let empty_cell_above = self.hole && line.text.is_empty();
            (self.cell_filled, self.hole) = (false, line.is_empty_cell() || empty_cell_above);
            if stretch.words > 0 {
                self.rows.group(self.rows.pending());
                self.lone.note(&stretch, line);
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &'a str, in_quotes: bool) -> Result<(), String> {
        self.stretch.word(word)?;
        if in_quotes && grouping::may_be_one_number(word) {
            return Err(both_readings(word));
        }
        let mut before = "";
        for part in word.split(',') {
            if grouping::is_padded_group(before, part) {
                return Err(both_readings(&format!("{before},{part}")));
            }
            self.rows.numbers.push(number::parse(part, !self.lists.is_empty())?);
            before = part;
        }
        if self.lists.last().map_or(self.bracketed, |list| list.holds_lists) {
            return Err(format!("{} is out of place: {MIXED}", quoted(word)));
        }
        self.fill_cell(word)
    }

    fn fill_cell(&mut self, token: &str) -> Result<(), String> {
        self.cell_filled = true;
        if self.hole { Err(format!("before {}: {HOLE}", quoted(token))) } else { Ok(()) }
    }

    fn open(&mut self, bracket: char, line: Line<'a>) -> Result<(), String> {
        let bare_numbers = self.rows.pending() > 0 || (self.rows.len() > 0 && !self.bracketed);
        if bare_numbers || self.lists.len() == 2 {
            return Err(format!("'{bracket}' is out of place: {MIXED}"));
        }
        self.fill_cell(&bracket.to_string())?;
        if let Some(outer) = self.lists.last_mut() {
            outer.holds_lists = true;
        }
        self.lists.push(OpenList { bracket, line, holds_lists: false });
        (self.bracketed, self.cell_filled) = (true, false);
        Ok(())
    }

    fn close(&mut self, bracket: char) -> Result<(), String> {
        let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
        let Some(list) = self.lists.pop().filter(|list| pairs.contains(&(list.bracket, bracket)))
        else {
            return Err(format!("'{bracket}' closes nothing"));
        };
        let word = self.end_stretch()?.last_word;
        if bracket == ')' && self.rows.pending() == 1 && self.cell_filled {
            let shown = quoted(&format!("({word})"));
            return Err(format!("{shown} may be a list or a negative number; use [ ] or a minus"));
        }
        if !list.holds_lists {
            self.rows.group(self.rows.pending());
        }
        (self.cell_filled, self.hole) = (true, false);
        Ok(())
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
            // These spaces exist to hold a number together.
            Some(gap @ ("\u{a0}" | "\u{202f}" | "\u{2009}")) if may_be_one() => {
                return Err(both_readings(&format!("{before}{gap}{word}")));
            }
            Some(gap) if gap.contains("\t\t") => {
                return Err(format!("before {}: {HOLE}", quoted(word)));
            }
            gap => self.has_cells |= self.words > 0 && gap.is_none_or(|gap| gap.contains('\t')),
        }
        if self.comma_inside.is_none() && word.contains(',') && grouping::may_be_one_number(word) {
            self.comma_inside = Some(word);
        }
        self.words += 1;
        Ok(())
    }
}

impl<'a> LoneWords<'a> {
    fn note(&mut self, stretch: &Stretch<'a>, line: Line<'a>) {
        let word = stretch.last_word;
        if stretch.words > 1 || !word.contains(',') {
            return;
        }
        let line = Line { text: word, ..line };
        if grouping::is_grouped(word, ',') && grouping::ungrouped(word).parse::<i32>().is_ok() {
            self.grouped.get_or_insert(line);
        } else if stretch.comma_inside.is_some() && word.matches(',').count() == 1 {
            self.decimal.get_or_insert(line);
        } else {
            self.commas_separate = true;
        }
    }

    /// A decimal alone in the input would be no row at all, so only a column of them is suspect.
    fn suspect(&self, lines: usize) -> Option<Line<'a>> {
        self.grouped.or(self.decimal.filter(|_| lines > 1)).filter(|_| !self.commas_separate)
    }
}

pub fn scan<'a>(lines: impl Iterator<Item = Line<'a>>, format: Format) -> Result<Numbers, Problem> {
    let mut scanner = Scanner::default();
    for line in lines {
        scanner.line(line).map_err(|message| line.problem(message))?;
    }
    if let Some(list) = scanner.lists.last() {
        return Err(list.line.problem(format!("'{}' is never closed", list.bracket)));
    }
    if let (Format::Auto | Format::Column, Some(line)) =
        (format, scanner.lone.suspect(scanner.rows.len()))
    {
        let way_out = "or, if commas part the coins, give --format rows, counted or cases";
        return Err(line.problem(format!("{}; {way_out}", both_readings(line.text))));
    }
    Ok(Numbers { rows: scanner.rows, bracketed: scanner.bracketed })
}
