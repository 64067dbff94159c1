//! Finds the bracketed lists of numbers in code or prose.

use super::cells::{Cells, MIXED};
use super::digits::{is_number, starts_as_number};
use super::problem::{Problem, Reading, Skipped, quoted};
use super::rows::Rows;
use super::tokens::{self, Line, Token, parts};

/// An open bracket. Its words are read as coins until it closes and shows what it is.
#[derive(Default)]
struct Group<'a> {
    bracket: char,
    line: usize,
    /// Whether a name comes just before it, as before an index or a call's arguments.
    after_name: bool,
    cells: Cells<'a>,
    problem: Option<Problem>,
    words: usize,
    numbers: usize,
    starts_with_number: bool,
    commas: usize,
    semicolons: usize,
    holds_groups: bool,
}

impl Group<'_> {
    /// A call's arguments, which are coins only in a text that has no other lists.
    fn is_call(&self) -> bool {
        self.bracket == '(' && self.after_name
    }

    /// Whether it is meant as numbers, so that any other word in it is a typo.
    fn is_numbers(&self) -> bool {
        let word_a_cell = self.commas > 0 && self.commas + 1 >= self.words && self.bracket != '(';
        2 * self.numbers > self.words
            || (self.starts_with_number && self.commas > 0)
            || (word_a_cell && self.numbers > 0)
    }

    /// `declares` says whether what follows it makes it a type or a size, as in `[4]int`.
    fn is_list(&self, declares: bool) -> bool {
        match self.words {
            0 => !self.holds_groups && !self.after_name && !declares,
            1 => self.is_numbers() && (self.bracket == '{' || !(self.after_name || declares)),
            _ => self.is_numbers(),
        }
    }

    /// Whether its brackets must match, as those of prose need not.
    fn is_data(&self) -> bool {
        self.words == 0 || self.is_numbers()
    }
}

/// Rows, and the first thing wrong with them.
#[derive(Default)]
struct Found {
    rows: Rows,
    problem: Option<Problem>,
}

#[derive(Default)]
struct Finder<'a> {
    open: Vec<Group<'a>>,
    lists: Found,
    calls: Found,
    /// A number or a bracket that has no text to explain it.
    stray: Option<Problem>,
    text: Skipped,
}

impl<'a> Finder<'a> {
    fn line(&mut self, line: Line<'a>) {
        let is_text = line.text.contains(char::is_alphabetic);
        let (mut tokens, mut after_name, mut outside) = (line.tokens(), false, is_text);
        while let Some(token) = tokens.next() {
            after_name = match token {
                Token::Open(bracket) => {
                    self.open(bracket, line.number, after_name);
                    false
                }
                Token::Close(bracket) if !self.open.is_empty() => {
                    !self.close(bracket, line, declares(tokens.clone()))
                }
                _ => {
                    if !self.open.is_empty() {
                        self.inside(token, line);
                    } else {
                        outside |= matches!(token, Token::Word { .. });
                        self.outside(token, line, is_text);
                    }
                    match token {
                        Token::Word { text, .. } => {
                            text.ends_with(|c: char| c.is_alphanumeric() || c == '_')
                        }
                        Token::Space(_) => after_name,
                        _ => false,
                    }
                }
            };
        }
        if let Some(group) = self.open.last_mut()
            && let Err(message) = group.cells.end_stretch()
        {
            group.problem.get_or_insert(line.problem(message));
        }
        if outside && line.words().any(|word| !is_number(word)) {
            self.text.add_text(line.text);
        } else if let Some(comment) = line.doubtful_comment() {
            self.text.add_text(comment);
        }
    }

    fn found(&mut self, call: bool) -> &mut Found {
        if call { &mut self.calls } else { &mut self.lists }
    }

    fn outside(&mut self, token: Token, line: Line, is_text: bool) {
        if self.stray.is_none() && !is_text {
            self.stray = match token {
                Token::Word { text, .. }
                    if parts(text).all(|word| is_number(word) && !word.ends_with('.')) =>
                {
                    Some(line.problem(format!("{} is out of place: {MIXED}", quoted(text))))
                }
                Token::Close(bracket) => Some(line.problem(closes_nothing(bracket))),
                _ => None,
            };
        }
    }

    fn inside(&mut self, token: Token<'a>, line: Line) {
        let Some(group) = self.open.last_mut() else { return };
        match token {
            Token::Word { text, .. } => {
                group.starts_with_number |= group.words == 0 && starts_as_number(text);
                let commas = text.bytes().filter(|&byte| byte == b',').count();
                // What follows a bare comma always starts with a digit or a sign.
                group.numbers += commas + usize::from(starts_as_number(text));
                (group.words, group.commas) = (group.words + commas + 1, group.commas + commas);
            }
            Token::Delimiter(',') => group.commas += 1,
            Token::Delimiter(';') => group.semicolons += 1,
            _ => (),
        }
        if group.problem.is_none() && !group.holds_groups {
            let found = if group.is_call() { &mut self.calls } else { &mut self.lists };
            let read = group.cells.read(token, true, &mut found.rows.numbers);
            group.problem = read.err().map(|message| line.problem(message));
        }
    }

    fn open(&mut self, bracket: char, line: usize, after_name: bool) {
        if let Some(outer) = self.open.last_mut() {
            outer.holds_groups = true;
        }
        self.lists.rows.drop_pending();
        self.calls.rows.drop_pending();
        self.open.push(Group { bracket, line, after_name, ..Group::default() });
    }

    /// Says whether the group was a list.
    fn close(&mut self, bracket: char, line: Line, declares: bool) -> bool {
        let Some(mut group) = self.open.pop() else { return false };
        let matched = [('[', ']'), ('{', '}'), ('(', ')')].contains(&(group.bracket, bracket));
        let is_list = group.is_list(declares);
        let found = self.found(group.is_call());
        if !matched && group.is_data() {
            found.problem.get_or_insert(line.problem(closes_nothing(bracket)));
        }
        if !is_list {
            found.rows.drop_pending();
            return false;
        }
        let in_rust = || {
            ["let", "const", "static", "vec!"].iter().any(|word| line.words().any(|w| w == *word))
        };
        let doubt = match group.cells.end_stretch() {
            Err(message) => Some(message),
            Ok(_) if group.holds_groups => {
                Some(format!("a list holds both numbers and brackets; {MIXED}"))
            }
            Ok(stretch) if bracket == ')' && group.words == 1 && group.cells.filled => {
                let shown = quoted(&format!("({})", stretch.last_word));
                Some(format!("{shown} may be a list or a negative number; use [ ] or a minus"))
            }
            Ok(_) if (group.words, group.semicolons) == (2, 1) && in_rust() => {
                Some("in Rust, [a; n] repeats a; write the coins out".into())
            }
            Ok(_) => None,
        };
        found.problem =
            found.problem.take().or(group.problem).or(doubt.map(|doubt| line.problem(doubt)));
        found.rows.end_row();
        true
    }
}

fn closes_nothing(bracket: char) -> String {
    format!("'{bracket}' closes nothing; match the brackets")
}

/// Whether the tokens after a closing bracket go on to declare something.
fn declares<'a>(mut after: impl Iterator<Item = Token<'a>> + Clone) -> bool {
    let is_name =
        |token| matches!(token, Token::Word { text, .. } if text.starts_with(char::is_alphabetic));
    after.clone().next().is_some_and(is_name)
        || match after.find(|token| !matches!(token, Token::Space(_))) {
            Some(Token::Word { text, .. }) => text.starts_with('='),
            _ => false,
        }
}

/// `None` if the text has no list of numbers.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let mut finder = Finder::default();
    tokens::lines(text).for_each(|line| finder.line(line));
    while let Some(group) = finder.open.pop() {
        if group.is_data() && (group.words > 0 || group.holds_groups) {
            let message = format!("'{}' is never closed; match the brackets", group.bracket);
            // With a typo as well, it may be no list at all.
            let problem = match group.problem {
                Some(_) => &mut finder.stray,
                None => &mut finder.found(group.is_call()).problem,
            };
            problem.get_or_insert(Problem::at(group.line, message));
        }
    }
    let has_any = |found: &Found| found.rows.len() > 0 || found.problem.is_some();
    let Found { mut rows, problem } = [finder.lists, finder.calls].into_iter().find(has_any)?;
    if let Some(problem) = problem.or(finder.stray) {
        return Some(Err(problem));
    }
    rows.drop_pending();
    let mut reading = Reading { rows, notes: Vec::new() };
    let lists = crate::words::counted(reading.rows.len(), "list");
    reading.note(&format!("all but {lists} of numbers in"), &finder.text);
    Some(Ok(reading))
}
