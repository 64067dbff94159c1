//! Finds the lists of numbers in a text, each with its name and with how it stands in its statement.

use std::ops::Range;

use indexmap::IndexSet;

use super::cells::MIXED;
use super::heading;
use super::notes::{Problem, Result};
use super::number::{is_number, starts_as_number};
use super::source::is_called;
use super::statement::{self, Role, is_finished, is_name, starts_anew};
use super::tokens::{Line, Token, offset, parts};
use crate::words::quoted;

pub const MOST_DEPTH: usize = 100;

pub fn too_deep() -> String {
    format!("the brackets are nested beyond the limit of {MOST_DEPTH}")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Whole,
    /// In a call, a calculation or a sentence.
    Embedded,
    /// In ( ) after a word of a sentence.
    Tuple,
    /// A call's bare arguments.
    Arguments,
    /// Just two of those, which may be places in a list, as in `best(0, 3)`.
    Pair,
    /// Numbers and words, in ( ) after a name.
    Remark,
    /// Rust's `[7; 4]`.
    Repeat,
    /// A labelled line with no brackets.
    Label,
}

pub struct List {
    pub span: Range<u32>,
    /// Its place in [`Finder::names`], where the first name is empty.
    pub name: u32,
    pub standing: Standing,
    pub is_empty: bool,
}

fn embed<'a>(lists: impl IntoIterator<Item = &'a mut List>) {
    let whole = lists.into_iter().filter(|list| list.standing == Standing::Whole);
    whole.for_each(|list| list.standing = Standing::Embedded);
}

fn unnamed(lists: &mut [List]) -> impl Iterator<Item = &mut List> {
    lists.iter_mut().filter(|list| list.name == 0)
}

/// A statement, or what stands between two commas.
#[derive(Default)]
struct Item {
    /// The place of its first list.
    first: usize,
    /// Where the text since its last list starts, and whether that has anything but blanks.
    lead: usize,
    has_words: bool,
}

/// An open bracket, and what has been seen in it. The outermost stands for the current line.
#[derive(Default)]
struct Group<'a> {
    start: usize,
    line: usize,
    /// Whether a name comes just before it, as before an index or a call's arguments.
    after_name: bool,
    words: usize,
    numbers: usize,
    starts_with_number: bool,
    commas: usize,
    has_semicolon: bool,
    holds_groups: bool,
    /// The place of its first list, and whether one of its items has none.
    first: usize,
    has_others: bool,
    item: Item,
    /// The line above if it is unfinished, as `coins =` is.
    above: &'a str,
    /// The lists that end the line above.
    last_lists: Range<usize>,
}

impl Group<'_> {
    fn count(&mut self, word: &str) {
        self.starts_with_number |= self.words == 0 && starts_as_number(word);
        let commas = word.bytes().filter(|&byte| byte == b',').count();
        // What follows a bare comma always starts with a digit or a sign.
        self.numbers += commas + usize::from(starts_as_number(word));
        (self.words, self.commas) = (self.words + commas + 1, self.commas + commas);
        self.item.has_words = true;
    }

    /// Whether it is meant as numbers, so that any other word in it is a typo.
    fn is_numbers(&self, bracket: char) -> bool {
        let word_a_cell = self.commas > 0 && self.commas + 1 >= self.words && bracket != '(';
        2 * self.numbers > self.words
            || (self.starts_with_number && self.commas > 0)
            || (word_a_cell && self.numbers > 0)
    }

    /// An index or a size, as in `a[4]` and `[4]int`, is no list.
    fn is_list(&self, bracket: char, after: &str) -> bool {
        let declares =
            after.starts_with(char::is_alphabetic) || after.trim_start().starts_with('=');
        match self.words {
            0 => !self.holds_groups && !self.after_name && !declares,
            1 if bracket != '{' && (self.after_name || declares) => false,
            _ => self.is_numbers(bracket),
        }
    }

    /// Ends the item at `at`, and gives its text since its last list.
    fn end_item<'a>(&mut self, text: &'a str, at: usize, lists: &mut [List]) -> &'a str {
        let next = Item { first: lists.len(), lead: at + 1, has_words: false };
        let Item { first, lead, has_words } = std::mem::replace(&mut self.item, next);
        let rest = if has_words { text[lead..at].trim() } else { "" };
        if has_words {
            embed(&mut lists[first..]);
            // NumPy prints an array's type after it.
            self.has_others |= first == lists.len() && !rest.starts_with("dtype");
        }
        rest
    }
}

#[derive(Default)]
pub struct Finder<'a> {
    text: &'a str,
    group: Group<'a>,
    outer: Vec<Group<'a>>,
    in_rust: bool,
    pub lists: Vec<List>,
    pub names: IndexSet<String>,
    /// How many pairs of braces hold lists.
    pub records: usize,
}

impl<'a> Finder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, names: [String::new()].into(), ..Self::default() }
    }

    pub fn line(&mut self, line: Line<'a>) -> Result<(), String> {
        self.start_line(line);
        let is_text = line.text.contains(char::is_alphabetic);
        let (mut tokens, mut after_name) = (line.tokens(), false);
        let is_stray = |word: &str| is_number(word) && !word.ends_with('.');
        while let Some(token) = tokens.next() {
            let at = offset(self.text, tokens.rest) - 1;
            let is_bare = self.outer.is_empty() && !is_text;
            match token {
                Token::Space(_) => continue,
                Token::Open(_) if self.outer.len() == MOST_DEPTH => return Err(too_deep()),
                Token::Open(_) => self.open(at, line.number, after_name),
                Token::Close(end) => {
                    after_name = !self.close(end, at, tokens.rest, is_bare)?;
                    continue;
                }
                Token::Word { text, .. } if is_bare && parts(text).all(is_stray) => {
                    return Err(format!("{} is out of place: {MIXED}", quoted(text)));
                }
                Token::Word { text, .. } => {
                    self.group.count(text);
                    self.in_rust |= matches!(text, "let" | "const" | "static" | "vec!");
                }
                Token::Delimiter(mark) => self.delimiter(mark, at),
            }
            after_name = matches!(token, Token::Word { text, .. } if text.ends_with(is_name));
        }
        self.end_line(line, is_text);
        Ok(())
    }

    fn start_line(&mut self, line: Line) {
        if !starts_anew(line.text) {
            embed(&mut self.lists[self.group.last_lists.clone()]);
        }
        if self.outer.is_empty() {
            self.add_label(line);
            (self.group.first, self.group.has_others) = (self.lists.len(), false);
        }
        let lead = offset(self.text, line.text);
        self.group.item = Item { first: self.lists.len(), lead, has_words: false };
        self.in_rust = false;
    }

    fn end_line(&mut self, line: Line, is_text: bool) {
        let (group, end) = (&mut self.group, offset(self.text, line.text) + line.text.len());
        group.last_lists = group.item.first..self.lists.len();
        let rest = group.end_item(self.text, end, &mut self.lists);
        if is_text || !rest.is_empty() {
            // Only its end is kept, or many lists below a long line would take quadratic time.
            let end = rest.char_indices().nth_back(80).map_or(rest, |(at, _)| &rest[at..]);
            group.above = if is_finished(rest) { "" } else { end };
        }
        if self.outer.is_empty() && group.has_others {
            embed(unnamed(&mut self.lists[group.first..]));
        }
    }

    fn delimiter(&mut self, mark: char, at: usize) {
        let group = &mut self.group;
        // After a list that has a name, a bar is an operator.
        if mark == '|' && self.lists[group.item.first..].last().is_some_and(|list| list.name > 0) {
            group.item.has_words = true;
        } else {
            group.commas += usize::from(mark == ',');
            group.has_semicolon |= mark == ';';
            group.end_item(self.text, at, &mut self.lists);
        }
    }

    fn open(&mut self, start: usize, line: usize, after_name: bool) {
        let first = self.lists.len();
        let item = Item { first, lead: start + 1, has_words: false };
        let group = Group { start, line, after_name, first, item, ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.group, group));
    }

    fn add_label(&mut self, line: Line) {
        let Some((label, coins)) = heading::label(line) else { return };
        let has_several = coins.words().filter(|word| is_number(word)).count() > 1;
        if has_several && !coins.text.contains(['[', '{', '(']) {
            let (at, standing) = (offset(self.text, line.text) as u32, Standing::Label);
            let name = self.names.insert_full(heading::name(label).into()).0 as u32;
            self.lists.push(List { span: at..at, name, standing, is_empty: false });
        }
    }

    /// Closes the innermost group at `at`, and says whether it was a list.
    fn close(&mut self, end: char, at: usize, after: &str, is_bare: bool) -> Result<bool, String> {
        let closes_nothing = || format!("'{end}' closes nothing; match the brackets");
        let Some(outer) = self.outer.pop() else {
            self.group.item.has_words = true;
            return if is_bare { Err(closes_nothing()) } else { Ok(false) };
        };
        let mut group = std::mem::replace(&mut self.group, outer);
        let bracket = char::from(self.text.as_bytes()[group.start]);
        let is_matched = matches!((bracket, end), ('[', ']') | ('{', '}') | ('(', ')'));
        if !is_matched && (group.words == 0 || group.is_numbers(bracket)) {
            return Err(closes_nothing());
        }
        group.end_item(self.text, at, &mut self.lists);
        let is_list = group.is_list(bracket, after);
        self.group.holds_groups = true;
        if is_list || self.lists.len() > group.first {
            self.add_value(&group, bracket, is_list.then_some(at + 1));
            (self.group.item.lead, self.group.item.has_words) = (at + 1, !is_matched);
        } else {
            self.group.item.has_words = true;
        }
        Ok(is_list)
    }

    /// Names and judges the lists of a group that has closed. It has an `end` if it is a list itself.
    fn add_value(&mut self, group: &Group, bracket: char, end: Option<usize>) {
        let Group { item, above, .. } = &self.group;
        let holds_lists = self.lists.len() > group.first;
        let before = if item.has_words { &self.text[item.lead..group.start] } else { "" };
        let (mut name, mut role) = statement::lead(before, bracket, holds_lists);
        if name.is_empty() && !above.is_empty() {
            (name, role) = statement::lead(&format!("{above} {before}"), bracket, holds_lists);
        }
        self.records += usize::from(holds_lists && bracket == '{');

        let inner = &mut self.lists[group.first..];
        // Braces may be a block, whose statements stand on their own.
        if role != Role::Whole && bracket != '{' {
            embed(inner);
        } else if role != Role::Whole || group.has_others {
            embed(unnamed(inner));
        } else if holds_lists && is_called(&name, "coins") {
            embed(inner.iter_mut().filter(|list| list.name > 0));
        }
        if let Some(end) = end {
            let (span, is_empty) = (group.start as u32..end as u32, group.words == 0);
            let standing = self.standing(group, bracket, role);
            self.lists.push(List { span, name: 0, standing, is_empty });
        }
        // Only bare lists may share a statement, as in `[1 2] [3 7 4]`.
        let item = &mut self.group.item;
        let previous = self.lists[item.first..group.first].last();
        if previous.is_some_and(|list| item.has_words || (list.name > 0 && name.is_empty())) {
            embed(&mut self.lists[std::mem::replace(&mut item.first, group.first)..]);
        }
        if !name.is_empty() {
            let place = self.names.insert_full(name).0 as u32;
            unnamed(&mut self.lists[group.first..]).for_each(|list| list.name = place);
        }
    }

    fn standing(&self, group: &Group, bracket: char, role: Role) -> Standing {
        match role {
            _ if self.in_rust && group.words == 2 && group.has_semicolon => Standing::Repeat,
            Role::Whole => Standing::Whole,
            Role::Maker => Standing::Embedded,
            Role::Other if bracket != '(' || !group.after_name => Standing::Embedded,
            _ if group.numbers < group.words => Standing::Remark,
            Role::Other => Standing::Tuple,
            Role::Call if group.words == 2 => Standing::Pair,
            Role::Call => Standing::Arguments,
        }
    }

    /// Deals with the brackets that are still open at the end of the text.
    pub fn finish(&mut self) -> Result<()> {
        while let Some(outer) = self.outer.pop() {
            let group = std::mem::replace(&mut self.group, outer);
            let bracket = char::from(self.text.as_bytes()[group.start]);
            if group.is_numbers(bracket) || (group.words == 0 && group.holds_groups) {
                let message = format!("'{bracket}' is never closed; match the brackets");
                return Err(Problem::at(group.line, message));
            }
            embed(&mut self.lists[self.group.item.first..]);
        }
        Ok(())
    }
}
