//! Reads the literal lists of numbers in code or prose, and refuses code that computes a row.

use super::cells::{Cells, MIXED};
use super::computed::{OPERATORS, by_call, by_name, from_left, from_right, is_in, is_name};
use super::notes::{Problem, Result};
use super::number::{is_number, starts_as_number};
use super::tokens::{self, Line, Lines, Token, parts};
use super::{Format, Reading, Rows, heading, layout};
use crate::words::quoted;

pub const MOST_DEPTH: usize = 100;

/// The functions that list their arguments, as do those whose names end in `Of`.
const LISTERS: &str = "c of asList newArrayList list List Seq Vector Array array tuple make_tuple \
    cbind rbind qw";

pub fn too_deep() -> String {
    format!("the brackets are nested beyond the limit of {MOST_DEPTH}")
}

/// Whether a bracket stands below the heading and outside any label, or the heading is all there is.
pub fn is_code(text: &str, heading: usize) -> bool {
    let has_bracket = |text: &str| {
        let find = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes());
        find(*b"[{(").or_else(|| find(*b"]})")).is_some()
    };
    let mut body = tokens::lines(text).skip(heading).filter(|line| !line.is_blank()).peekable();
    has_bracket(text)
        && (body.peek().is_none()
            || body.any(|line| {
                has_bracket(heading::label(line).map_or(line, |(_, coins)| coins).text)
            }))
}

/// An open bracket, and what has been seen in it.
#[derive(Default)]
struct Group<'a> {
    /// The text from the bracket on, and the number of its line.
    text: &'a str,
    line: usize,
    /// The text before the bracket on that line.
    before: &'a str,
    /// Whether a name comes just before it, as before an index or a call's arguments.
    after_name: bool,
    words: usize,
    numbers: usize,
    starts_with_number: bool,
    commas: usize,
    semicolons: usize,
    holds_groups: bool,
    holds_rows: bool,
    /// How many lists, texts and NumPy types it has among its items.
    harmless: usize,
    has_loop: bool,
}

impl<'a> Group<'a> {
    fn note(&mut self, token: Token) {
        match token {
            Token::Word { text, quoted } => {
                self.harmless += usize::from(quoted || text.starts_with("dtype"));
                self.starts_with_number |= self.words == 0 && starts_as_number(text);
                self.has_loop |= text == "for" && self.text.starts_with('[');
                let commas = text.bytes().filter(|&byte| byte == b',').count();
                // What follows a bare comma always starts with a digit or a sign.
                self.numbers += commas + usize::from(starts_as_number(text));
                (self.words, self.commas) = (self.words + commas + 1, self.commas + commas);
            }
            Token::Delimiter(',') => self.commas += 1,
            Token::Delimiter(';') => self.semicolons += 1,
            _ => (),
        }
    }

    /// Whether it is meant as numbers, so that any other word in it is a typo.
    fn is_numbers(&self) -> bool {
        let word_a_cell =
            self.commas > 0 && self.commas + 1 >= self.words && !self.text.starts_with('(');
        2 * self.numbers > self.words
            || (self.starts_with_number && self.commas > 0)
            || (word_a_cell && self.numbers > 0)
    }

    /// An index or a size, as in `a[4]` and `[4]int`, is no list.
    fn is_list(&self, after: &str) -> bool {
        let declares =
            after.starts_with(char::is_alphabetic) || after.trim_start().starts_with('=');
        match self.words {
            0 => !self.holds_groups && !self.after_name && !declares,
            1 if !self.text.starts_with('{') && (self.after_name || declares) => false,
            _ => self.is_numbers(),
        }
    }

    /// The text before the group's own name, and that name: `x = np.` and `array`, say.
    fn name(&self) -> (&'a str, &'a str) {
        let named = self.before.trim_end().trim_end_matches('!');
        let generic = named.strip_suffix('>').map(|rest| rest.trim_end_matches(is_name));
        let named = generic.and_then(|rest| rest.strip_suffix('<')).unwrap_or(named);
        named.split_at(named.trim_end_matches(is_name).len())
    }

    /// The function that it gives arguments to. After a space, a word is prose unless it is assigned.
    fn function(&self) -> Option<&'a str> {
        let (before, name) = self.name();
        let is_call =
            !self.before.ends_with(' ') || before.trim_end().ends_with(['=', '-', '(', '.']);
        (self.text.starts_with('(') && is_call && name.starts_with(char::is_alphabetic))
            .then_some(name)
    }

    /// Whether it holds a list, and something that may say what to do with it.
    fn has_list_and_more(&self) -> bool {
        self.holds_rows && (1..=self.commas).contains(&self.harmless)
    }

    /// Whether it is known to be worked on. `assigned` says that its line has an `=` or `<-`.
    fn is_computed(&self, after: &str, assigned: bool, is_row: bool) -> bool {
        let (function, (before_name, _)) = (self.function(), self.name());
        let before_path = || before_name.trim_end_matches(|c| is_name(c) || c == '.');
        let before = function.map_or(self.before.trim_end_matches("vec!"), |_| before_path());
        // In C++, `vector<int> row(4, 5)` is four fives.
        let declared = || self.before.rsplit([')', ']', '}']).next().unwrap_or_default();
        let repeats = || self.words == 2 && declared().contains("vector<");
        let has_operator = || from_left(before, assigned) || from_right(after, assigned);
        let has_more = self.words > 0 || self.commas > 0;
        (self.holds_rows && self.has_loop)
            || function.is_some_and(|name| repeats() || by_call(name, self.text, has_more))
            || function
                .is_some_and(|name| !is_row && self.has_list_and_more() && by_name(name, self.text))
            || (is_row && has_operator())
    }

    /// Reads its items, up to the text that follows it.
    fn read(&self, after: &str, rows: &mut Rows) -> Result<()> {
        let (mut cells, inside) = (Cells::default(), &self.text[..offset(self.text, after) - 1]);
        for line in (Lines { rest: inside, number: self.line - 1 }) {
            let tokens = line.tokens().skip(usize::from(line.number == self.line));
            cells.read_all(tokens, true, &mut rows.numbers).map_err(|why| line.problem(why))?;
        }
        if self.text.starts_with('(') && self.words == 1 && cells.filled {
            let shown = quoted(&self.text[..=inside.len()]);
            let message = format!("{shown} may be a list or a negative number; use [ ] or a minus");
            return Err(Problem::at(self.line, message));
        }
        rows.end_row();
        Ok(())
    }
}

/// Where `part` starts in `text`, of which it is a slice.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether a word starts a cell with `=`, as a sheet's formula does.
fn starts_formula(line: Line, word: &str) -> bool {
    let before = || line.text[..offset(line.text, word)].trim_end_matches(['"', '{']);
    word.strip_prefix('=').is_some_and(|rest| !rest.starts_with(['=', '>']))
        && (before().is_empty() || before().ends_with([',', ';']))
}

fn closes_nothing(bracket: char) -> String {
    format!("'{bracket}' closes nothing; match the brackets")
}

#[derive(Default)]
struct Finder<'a> {
    open: Vec<Group<'a>>,
    /// What stands in parentheses after a name. It counts only in a text that has no other lists.
    calls: Rows,
    problem_in_calls: Option<Problem>,
    /// The first of those that is too like a row to be skipped beside other lists.
    row_in_calls: Option<Line<'a>>,
    /// A blank line since the last list.
    blank: Option<usize>,
    /// Whether a list has stood under the quoted name `coins`, and under another.
    keyed: [bool; 2],
    /// What the line has shown so far.
    assigned: bool,
    starred: bool,
    in_rust: bool,
    in_formula: bool,
}

impl<'a> Finder<'a> {
    fn line(&mut self, text: &'a str, line: Line<'a>, reading: &mut Reading) -> Result<()> {
        let is_text = line.text.contains(char::is_alphabetic);
        let (mut tokens, mut after_name, mut skipped) = (line.tokens(), false, is_text);
        let is_stray = |word: &str| is_number(word) && !word.ends_with('.');
        (self.assigned, self.starred, self.in_rust) = (false, false, false);
        self.in_formula &= !self.open.is_empty();
        while let Some(token) = tokens.next() {
            match (token, self.open.last_mut()) {
                (Token::Open(_), outer) => {
                    outer.into_iter().for_each(|outer| outer.holds_groups = true);
                    let at = offset(text, tokens.rest) - 1;
                    let (before, text) = (&text[offset(text, line.text)..at], &text[at..]);
                    let group = Group { text, before, after_name, ..Group::default() };
                    self.open.push(Group { line: line.number, ..group });
                    if self.open.len() > MOST_DEPTH {
                        return Err(line.problem(too_deep()));
                    }
                }
                (Token::Close(bracket), Some(_)) => {
                    after_name = !self.close(bracket, line, tokens.rest, reading)?;
                    continue;
                }
                (_, Some(group)) => group.note(token),
                (Token::Close(bracket), None) if !is_text => {
                    return Err(line.problem(closes_nothing(bracket)));
                }
                (Token::Word { text, .. }, None) if !is_text && parts(text).all(is_stray) => {
                    return Err(line.problem(format!("{} is out of place: {MIXED}", quoted(text))));
                }
                (_, None) => {
                    skipped |= matches!(token, Token::Word { text, .. } if !is_number(text))
                }
            }
            after_name = match token {
                Token::Word { text, .. } => {
                    self.assigned |= text.contains(['=']) || text.contains("<-");
                    self.in_formula |= starts_formula(line, text);
                    self.starred |= text.starts_with('*');
                    self.in_rust |= matches!(text, "let" | "const" | "static" | "vec!");
                    text.ends_with(is_name)
                }
                Token::Space(_) => after_name,
                _ => false,
            };
        }
        if skipped || line.has_doubtful_comment() {
            reading.notes.skip("all but the lists of numbers in {}", || quoted(line.raw.trim()));
        } else if line.raw.trim().is_empty() && reading.is_tray && reading.rows.len() > 0 {
            self.blank.get_or_insert(line.number);
        }
        Ok(())
    }

    /// Closes the innermost group, and says whether it was a list.
    fn close(
        &mut self,
        end: char,
        line: Line<'a>,
        after: &str,
        reading: &mut Reading,
    ) -> Result<bool> {
        let Some(group) = self.open.pop() else { return Ok(false) };
        let (is_list, function) = (group.is_list(after), group.function());
        let is_row = function.is_none_or(|name| name.ends_with("Of") || is_in(LISTERS, name));
        let is_call = function.is_some() || (group.text.starts_with('(') && group.after_name);
        let matched =
            matches!((group.text.as_bytes()[0], end), (b'[', ']') | (b'{', '}') | (b'(', ')'));
        // A list in *emphasis* is prose, even on a line with an `=`.
        let assigned = self.assigned && !(self.starred && after.starts_with('*'));
        let is_computed = || {
            (self.in_formula && function.is_some()) || group.is_computed(after, assigned, is_row)
        };
        let computes = (is_list || group.holds_rows) && is_computed();
        if let Some(outer) = self.open.last_mut() {
            outer.holds_rows |= is_list || group.holds_rows;
            outer.harmless += usize::from(is_list);
        }
        // `best(0, 3)` beside a list gives places in it.
        let is_numbers = is_list && group.numbers == group.words && group.words > 1;
        if is_call && is_numbers && !computes && (group.words > 2 || is_row) {
            self.row_in_calls.get_or_insert(line);
        }
        if is_call && !group.holds_rows && self.problem_in_calls.is_some() {
            return Ok(is_list);
        }
        let key = group.before.trim_end().strip_suffix(':').filter(|_| is_list);
        if let Some(key) = key.and_then(|key| key.trim_end().strip_suffix(['"', '\''])) {
            // As in JSON, an empty list under another name may be a list of anything.
            if group.words == 0 && !key.ends_with("coins") && matched {
                return Ok(false);
            }
            self.keyed[usize::from(key.ends_with("coins"))] = true;
        }
        // A call that is all of its statement may give a row, as `head(c(8, 15, 3), 2)` does.
        let is_statement = || self.open.is_empty() && matches!(after.trim(), "" | ";");
        let is_in_doubt = !is_row && group.has_list_and_more() && is_statement();

        let refuse = |message: &str| Err(line.problem(message));
        let read = if !matched && (group.words == 0 || group.is_numbers()) {
            refuse(&closes_nothing(end))
        } else if computes {
            refuse(&format!("{} computes a row; run it, and paste the coins", quoted(line.text)))
        } else if is_in_doubt && reading.format == Format::Auto {
            refuse(&format!(
                "{} may compute a row; if its list is the row, give --format rows",
                quoted(line.text)
            ))
        } else if !is_list {
            return Ok(false);
        } else if group.holds_groups {
            refuse(&format!("a list holds both numbers and brackets; {MIXED}"))
        } else if self.in_rust && (group.words, group.semicolons) == (2, 1) {
            refuse("in Rust, [a; n] repeats a; write the coins out")
        } else if self.keyed == [true; 2] {
            refuse("other lists stand beside 'coins'; remove them, or make the text valid JSON")
        } else {
            self.blank.take().inspect(|&line| layout::gap(reading, line, true));
            group.read(after, if is_call { &mut self.calls } else { &mut reading.rows })
        };
        // In `c(8, 15) - [3, 7]`, the second list must not be read without the first.
        let operand = || after.trim_start_matches(|c| c == ' ' || OPERATORS.contains(&c));
        let is_urgent = computes && operand().starts_with('[');
        match read {
            Err(problem) if is_call && is_list && !is_urgent => {
                _ = self.problem_in_calls.get_or_insert(problem)
            }
            read => read?,
        }
        Ok(is_list)
    }
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<()> {
    let mut finder = Finder::default();
    tokens::lines(text).try_for_each(|line| finder.line(text, line, reading))?;
    let is_data = |group: &&Group| group.is_numbers() || (group.words == 0 && group.holds_groups);
    if let Some(group) = finder.open.iter().rev().find(is_data) {
        let shown = quoted(group.before);
        let message = format!("the bracket after {shown} is never closed; match the brackets");
        return Err(Problem::at(group.line, message));
    }
    if reading.rows.len() == 0 {
        reading.rows = finder.problem_in_calls.map_or(Ok(finder.calls), Err)?;
        reading.notes.guess("took a call's arguments for coins");
    } else if let Some(line) = finder.row_in_calls.filter(|_| reading.format == Format::Auto) {
        let way_out = "write that in [ ] too, or to skip it, give --format rows";
        return Err(line.problem(format!("{} may hold another row; {way_out}", quoted(line.text))));
    }
    if reading.rows.len() > 0 {
        return Ok(());
    }
    let has_bracket = |line: &Line| line.text.contains(['[', '{', '(', ']', '}', ')']);
    let line = tokens::lines(text).find(has_bracket).ok_or(layout::NO_COINS)?;
    let shown = quoted(line.text);
    Err(line.problem(format!("{shown} has a bracket but no list of numbers; {MIXED}")))
}
