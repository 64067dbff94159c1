//! Reads JSON that has objects. Bare arrays are lists like any others.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use clap::ValueEnum;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::Reading;
use super::code::{MOST_DEPTH, too_deep};
use super::digits::is_digits;
use super::notes::Result;
use super::number::{self, starts_as_number};
use crate::game::{Flags, Name};
use crate::rule::Rule;
use crate::words::quoted;

/// Whether the text is one or more JSON values, of which the first is or lists an object with fields.
pub fn is_json(text: &str) -> bool {
    let object = text.trim_start_matches(['[', ' ', '\t', '\n', '\r']).strip_prefix('{');
    object.is_some_and(|fields| fields.trim_start().starts_with('"'))
        && values(text).all(|value| value.is_some())
}

fn values(text: &str) -> impl Iterator<Item = Option<&str>> {
    Deserializer::from_str(text).into_iter().map(|value| value.ok().map(RawValue::get))
}

/// A list that may turn out to be a row: where its items lie in [`Walk::items`], and its game.
struct List(Range<u32>, Option<Rc<Flags>>);

/// Walks text that is known to be JSON. A tree of it would take a hundred times the memory.
#[derive(Default)]
struct Walk<'a> {
    rest: &'a str,
    flags: Flags,
    /// The field that is read where an object has it; its other fields are then skipped.
    wanted: &'a str,
    seen: bool,
    items: Vec<&'a str>,
    lists: Vec<List>,
    /// That field's values where they are single ones, as in a list of records.
    column: Vec<&'a str>,
    /// A few of the fields that were skipped, and of those that were read for want of that one.
    skipped: BTreeSet<&'a str>,
    guessed: BTreeSet<&'a str>,
    /// For each rule, a value that has stood apart from any game, and whether a game with it is named.
    apart: [Option<&'a str>; 3],
    needed: [bool; 3],
}

fn name<'a>(few: &mut BTreeSet<&'a str>, field: &'a str) {
    if few.len() < 8 {
        few.insert(field);
    }
}

/// A string's text, with its escapes as they are, or any other token.
fn bare(token: &str) -> &str {
    token.strip_prefix('"').map_or(token, |text| &text[..text.len() - 1])
}

fn coin(token: &str) -> Result<i32, String> {
    // JSON has no digit grouping and no rounding, so `1.000` is 1, and `1E5` is exact.
    let exact = || token.parse::<f64>().ok().filter(|&number| f64::from(number as i32) == number);
    let coin = token.parse().ok().or_else(|| exact().map(|number| number as i32));
    coin.map_or_else(|| number::parse(bare(token), false), Ok)
}

impl<'a> Walk<'a> {
    /// The next bracket or single value.
    fn token(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
        let len = match rest.bytes().next() {
            Some(b'[' | b']' | b'{' | b'}') => Some(1),
            Some(b'"') => values(rest).next().flatten().map(str::len),
            _ => rest.find([' ', '\t', '\n', '\r', ',', ']', '}', '[', '{', '"']),
        };
        let len = len.unwrap_or(rest.len());
        self.rest = &rest[len..];
        &rest[..len]
    }

    /// Walks the value that starts with `token`, and says whether it is a single one.
    fn value(&mut self, token: &str, depth: usize) -> Result<bool> {
        match token {
            "[" | "{" if depth == MOST_DEPTH => return Err(too_deep().into()),
            "[" => self.array(depth + 1)?,
            "{" => self.object(depth + 1)?,
            _ => return Ok(true),
        }
        Ok(false)
    }

    fn end_list(&mut self, start: usize) {
        self.lists.push(List(start as u32..self.items.len() as u32, None));
    }

    fn array(&mut self, depth: usize) -> Result<()> {
        let (start, mut has_number, mut inner) = (self.items.len(), false, None);
        while let token = self.token()
            && token != "]"
        {
            if self.value(token, depth)? {
                has_number = has_number || starts_as_number(bare(token));
                self.items.push(token);
            } else {
                inner = Some(token);
            }
        }
        if has_number || (inner.is_none() && start == self.items.len()) {
            // A bracket among numbers is as wrong as a word.
            self.items.extend(inner);
            self.end_list(start);
        }
        Ok(())
    }

    fn object(&mut self, depth: usize) -> Result<()> {
        let (first, mut wanted, mut rules, mut counts) = (self.lists.len(), None, [None; 3], None);
        // pandas writes a column as an object whose names are the lines' numbers.
        let (mut numbered, mut others) = (Vec::new(), BTreeSet::new());
        while let token = self.token()
            && token != "}"
        {
            let (field, start, before, column) =
                (bare(token), self.rest, self.lists.len(), self.column.len());
            let key = serde_json::from_str::<String>(token).unwrap_or_default();
            let is_wanted = wanted.is_none() && key == self.wanted;
            let token = self.token();
            let is_single = self.value(token, depth)?;
            self.seen |= is_wanted;
            let value = || start[..start.len() - self.rest.len()].trim_start()[1..].trim();
            if let Some(rule) = Rule::called(&key).filter(|_| token != "null") {
                rules[rule as usize] = Some(value());
            } else if key.eq_ignore_ascii_case("counts") && token != "null" {
                counts = Some(value());
            }
            if is_wanted && is_single {
                self.column.push(token);
            } else if is_wanted {
                wanted = Some(before);
            } else if is_single && is_digits(field) && wanted.is_none() {
                numbered.push(token);
            } else if wanted.is_none() && self.lists[before..].iter().any(|list| !list.0.is_empty())
            {
                name(&mut others, field);
            } else {
                // An empty list under another name may be a list of anything.
                self.lists.truncate(before);
                self.column.truncate(if wanted.is_some() { column } else { usize::MAX });
                name(&mut self.skipped, field);
            }
        }
        let read = if wanted.is_some() { &mut self.skipped } else { &mut self.guessed };
        others.into_iter().for_each(|field| name(read, field));
        if let Some(start) = wanted {
            self.lists.drain(first..start);
        } else if !numbered.is_empty() {
            let start = self.items.len();
            self.items.append(&mut numbered);
            self.lists.truncate(first);
            self.end_list(start);
        }
        if rules == [None; 3] && counts.is_none() {
            return Ok(());
        }
        let game = self.game(first, rules)?.map(Rc::new);
        let names = [self.flags.name, game.as_ref().and_then(|game| game.name)];
        if let Some(counts) = counts.filter(|_| names.contains(&Some(Name::Tray))) {
            self.split_tray(first, counts, wanted.is_some())?;
        }
        if let Some(game) = game {
            self.lists[first..].iter_mut().for_each(|list| _ = list.1.get_or_insert(game.clone()));
            self.skipped.retain(|field| Rule::called(field).is_none() && *field != "counts");
        }
        Ok(())
    }

    /// The game that an object's rules give its lists, which are those from `first` on.
    fn game(&mut self, first: usize, rules: [Option<&'a str>; 3]) -> Result<Option<Flags>> {
        let [text, max_take, _] = rules;
        let string = text.and_then(|text| serde_json::from_str::<String>(text).ok());
        let named = string.as_ref().and_then(|name| Name::from_str(name.trim(), true).ok());
        let by_flag = self.flags.name.filter(|&name| name == Name::Front && max_take.is_some());
        let lists = &self.lists[first..];
        let name = named.or(by_flag).filter(|_| !lists.is_empty());
        if name.is_none() {
            self.flags.cannot_apply(Rule::Game, string.as_deref().or(text).unwrap_or_default())?;
        }
        let mut game = Flags { name, ..Flags::default() };
        for (rule, owner) in [(Rule::MaxTake, Name::Front), (Rule::Open, Name::Tray)] {
            self.needed[rule as usize] |= name == Some(owner);
            let Some(value) = rules[rule as usize].filter(|_| self.flags.leave(rule)) else {
                continue;
            };
            // A rule does not reach the lists of an inner object that has a game of its own.
            if name.is_none() || lists.iter().any(|list| list.1.is_some()) {
                self.apart[rule as usize] = Some(value);
            } else if self.flags.name.or(name) == Some(owner) {
                game.apply(rule, value)?;
                continue;
            }
            self.flags.cannot_apply(rule, value)?;
        }
        Ok(name.map(|_| game))
    }

    /// A tray is written as all of its coins, and then the rows' counts.
    fn split_tray(&mut self, first: usize, counts: &str, is_wanted: bool) -> Result<()> {
        let counts: Vec<u32> = serde_json::from_str(counts).unwrap_or_default();
        let sum = counts.iter().map(|&count| u64::from(count)).sum::<u64>();
        match &self.lists[first..] {
            [List(all, _)] if is_wanted && sum == all.len() as u64 => {
                let mut end = all.start;
                self.lists.truncate(first);
                for count in counts {
                    self.lists.push(List(end..end + count, None));
                    end += count;
                }
            }
            _ if self.flags.name.is_some_and(|name| name != Name::Tray) => (),
            [_] if is_wanted => Err("the tray's counts do not add up to its coins")?,
            _ if is_wanted => (),
            _ => Err("the tray has counts, but no coins; name their field with --column")?,
        }
        Ok(())
    }
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<()> {
    let Reading { rows, notes, column, game, is_tray, .. } = reading;
    let wanted = column.unwrap_or("coins");
    let mut walk = Walk { rest: text, flags: game.clone(), wanted, ..Walk::default() };
    while let token = walk.token()
        && !token.is_empty()
    {
        if walk.value(token, 0)? {
            Err(format!("{} stands outside the JSON's objects; remove it", quoted(token)))?;
        }
    }
    for rule in Rule::ALL.into_iter().filter(|&rule| walk.needed[rule as usize]) {
        walk.apart[rule as usize].map_or(Ok(()), |value| Err(rule.refusal(value)))?;
    }
    if !walk.column.is_empty() && (walk.lists.is_empty() || column.is_some()) {
        (walk.items, walk.lists) = (std::mem::take(&mut walk.column), Vec::new());
        walk.end_list(0);
    } else if !walk.column.is_empty() {
        walk.skipped.insert(walk.wanted);
    }
    if walk.lists.is_empty() || (column.is_some() && !walk.seen) {
        let wanted = quoted(wanted);
        Err(format!("the JSON has no list of numbers or field {wanted}; name one with --column"))?;
    }

    for List(items, game) in walk.lists {
        // Under --game tray, rows of other games make one tray between them.
        let game = game.filter(|game| !*is_tray || game.name == Some(Name::Tray));
        let last = rows.groups.last().and_then(|(_, game)| game.as_ref());
        if game.as_ref().map(Rc::as_ptr) != last.map(Rc::as_ptr) {
            rows.groups.push((rows.len(), game));
        }
        for token in &walk.items[items.start as usize..items.end as usize] {
            rows.numbers.push(coin(token).map_err(|why| why + ", or pick a field with --column")?);
        }
        rows.end_row();
    }
    walk.skipped.iter().for_each(|field| notes.skip("the JSON field {}", || quoted(field)));
    if !walk.seen && walk.guessed.len() > 1 {
        notes.guess("read the lists of several fields as rows; to pick one, give --column");
    }
    Ok(())
}
