//! Reads lists in brackets.

use std::borrow::Cow;

use indexmap::IndexSet;

use super::brackets::{Finder, List, Standing};
use super::cells::{Cells, MIXED};
use super::notes::{Problem, Result};
use super::source::{self, Form, Need, Source};
use super::tokens::{self, Line, offset};
use super::{Reading, Rows, heading, layout};
use crate::words::quoted;

const ARGUMENTS: Need = Need::Rewriting(
    "the numbers in ( ) may be a call's arguments, and no code is run; write the coins in [ ]",
);
const REPEAT: Need = Need::Rewriting("in Rust, [a; n] repeats a; write the coins out");

/// Whether a bracket stands below the heading and outside any label, or the heading is all there is.
pub fn has_any(text: &str, heading: usize) -> bool {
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

/// The text with an empty word for each line of a `/* */` comment, which so leaves no line blank.
fn without_comments(text: &str) -> Cow<'_, str> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("/*") {
        let line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
        if line.contains('#') || line.contains("//") || line.matches('"').count() % 2 == 1 {
            let end = rest.len() - after.trim_start_matches(|c| c != '\n' && c != '\r').len();
            (kept, rest) = (kept + &rest[..end], &rest[end..]);
            continue;
        }
        let Some(len) = after.find("*/").map(|len| len + 2) else { break };
        let lines = Vec::from_iter(tokens::lines(&after[..len]).map(|_| " \"\" "));
        (kept, rest) = (kept + before + &lines.join("\n"), &after[len..]);
    }
    if kept.is_empty() { text.into() } else { (kept + rest).into() }
}

/// Reads one list, brackets and all, as a row. A problem's line is counted from the list's first.
pub fn read_one(list: &str, rows: &mut Rows) -> Result<()> {
    let (mut cells, inside) = (Cells::default(), &list[..list.len() - 1]);
    let mut sections = usize::from(!inside.trim_end().ends_with(';'));
    for line in tokens::lines(inside) {
        let tokens = line.tokens().skip(usize::from(line.number == 1));
        cells.read_all(tokens, true, &mut rows.numbers).map_err(|why| line.problem(why))?;
        sections += line.text.bytes().filter(|&byte| byte == b';').count();
    }
    let doubt = |doubt| Err(Problem::at(1, format!("{} may be {doubt}", quoted(list))));
    if list.starts_with('(') && rows.pending() == 1 && cells.filled {
        return doubt("a list or a negative number; use [ ] or a minus");
    } else if (2..rows.pending()).contains(&sections) {
        return doubt("one row or several; give each row its own [ ]");
    }
    rows.end_row();
    Ok(())
}

/// What the lists of a text show together.
struct Company<'a> {
    text: &'a str,
    /// Beside a list in [ ] or { }, some numbers in ( ) are no source.
    has_brackets: bool,
    /// Beside a quoted `coins`, as in JSON, a format adds no other field.
    has_field_coins: bool,
    /// One record may have its coins under another name than the next.
    has_records: bool,
}

/// The text before the colon that leads to a list.
fn key<'a>(text: &'a str, list: &List) -> Option<&'a str> {
    text[..list.span.start as usize].trim_end().strip_suffix(':').map(str::trim_end)
}

impl<'a> Company<'a> {
    fn of(text: &'a str, Finder { lists, records, .. }: &Finder) -> Self {
        let is_coins = |key: &str| key.ends_with("\"coins\"") || key.ends_with("'coins'");
        let in_brackets = |list: &List| text[list.span.start as usize..].starts_with(['[', '{']);
        let has_field_coins = lists.iter().filter_map(|list| key(text, list)).any(is_coins);
        Self {
            text,
            has_brackets: lists.iter().any(in_brackets),
            has_field_coins,
            has_records: *records > 1,
        }
    }

    fn source(&self, list: &List, name: &'a str) -> Option<Source<'a>> {
        let key = key(self.text, list);
        let is_other_field = key.is_some_and(|key| key.ends_with(['"', '\''])) && name != "coins";
        let (need, is_aside) = match list.standing {
            Standing::Whole => {
                (Need::Nothing, is_other_field && (list.is_empty || self.has_field_coins))
            }
            Standing::Embedded => (Need::Rows, false),
            Standing::Tuple => (Need::Rows, self.has_brackets),
            Standing::Remark if self.has_brackets => return None,
            Standing::Pair if self.has_brackets && name.is_empty() => return None,
            Standing::Arguments | Standing::Pair | Standing::Remark => {
                (ARGUMENTS, self.has_brackets)
            }
            Standing::Repeat => (REPEAT, false),
            Standing::Label => (Need::Rewriting(MIXED), true),
        };
        let has_no_numbers = list.is_empty && !(name.is_empty() && need == Need::Nothing);
        let is_rival = self.has_records && key.is_some();
        Some(Source { name: name.into(), need, has_no_numbers, is_aside, is_rival })
    }
}

pub(super) fn read(whole_text: &str, reading: &mut Reading) -> Result<()> {
    let text = &*without_comments(whole_text);
    let shown = |line: Line| {
        quoted(tokens::lines(whole_text).nth(line.number - 1).unwrap_or(line).raw.trim())
    };
    let (mut finder, mut blanks) = (Finder::new(text), Vec::new());
    for line in tokens::lines(text) {
        if line.text.contains(char::is_alphabetic) || line.has_doubtful_comment() {
            reading.notes.skip("all but the lists of numbers in {}", || shown(line));
        }
        if !line.text.is_empty() {
            finder.line(line).map_err(|why| line.problem(why))?;
        } else if line.comment.is_empty()
            && reading.is_tray
            && blanks.last().is_none_or(|&(lists, _)| lists < finder.lists.len())
        {
            blanks.push((finder.lists.len(), line.number));
        }
    }
    finder.finish()?;

    let (company, Finder { lists, names, .. }) = (Company::of(text, &finder), &finder);
    if reading.is_tray && names.iter().any(|name| source::is_called(name, "counts")) {
        Err("a tray's counts are applied only in valid JSON; mend it, or write a list a row")?;
    }
    let mut sources = IndexSet::new();
    let owners = Vec::from_iter(lists.iter().map(|list| {
        let source = company.source(list, &names[list.name as usize]);
        source.map_or(u32::MAX, |source| sources.insert_full(source).0 as u32)
    }));
    if sources.is_empty() {
        let has_bracket = |line: &Line| line.text.contains(['[', '{', '(', ']', '}', ')']);
        let line = tokens::lines(text).find(has_bracket).ok_or(layout::NO_COINS)?;
        let shown = shown(line);
        return Err(line.problem(format!("{shown} has a bracket but no list of numbers; {MIXED}")));
    }
    let line_of = |list: &List| {
        tokens::lines(text)
            .take_while(|line| offset(text, line.raw) <= list.span.start as usize)
            .count()
    };
    let first_line =
        |source| Some(line_of(&lists[owners.iter().position(|&owner| owner as usize == source)?]));
    let sources = Vec::from_iter(sources);
    let chosen = source::choose(&sources, Form::Text, reading, &first_line)?;
    reading.notes.skip_others(&sources, &chosen);

    let mut blanks = blanks.into_iter().peekable();
    for (place, list) in lists
        .iter()
        .enumerate()
        .filter(|(place, _)| chosen.binary_search(&(owners[*place] as usize)).is_ok())
    {
        let gap = std::iter::from_fn(|| blanks.next_if(|&(next, _)| next <= place)).min();
        if let Some((_, line)) = gap.filter(|_| reading.rows.len() > 0) {
            layout::gap(reading, line, true);
        }
        read_one(&text[list.span.start as usize..list.span.end as usize], &mut reading.rows)
            .map_err(|problem| problem.below(line_of(list) - 1))?;
    }
    Ok(())
}
