//! Reads JSON that has objects. Bare arrays are lists like any others.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::brackets::{MOST_DEPTH, too_deep};
use super::digits::is_digits;
use super::json_rules::{Games, Object};
use super::notes::Result;
use super::number::{self, starts_as_number};
use super::source::{self, Form, Need, Source, is_called};
use super::totals::{self, Sums};
use super::{Format, Reading, tokens};
use crate::game::Name;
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

/// The bracket or single value that the text starts with.
fn token(text: &str) -> &str {
    let len = match text.bytes().next() {
        Some(b'[' | b']' | b'{' | b'}') => Some(1),
        Some(b'"') => values(text).next().flatten().map(str::len),
        _ => text.find([' ', '\t', '\n', '\r', ',', ']', '}', '[', '{', '"']),
    };
    &text[..len.unwrap_or(text.len())]
}

/// A string's text, or any other token.
fn bare(token: &str) -> Cow<'_, str> {
    match token.strip_prefix('"') {
        Some(text) if !text.contains('\\') => text[..text.len() - 1].into(),
        _ => serde_json::from_str(token).map_or(token.into(), Cow::Owned),
    }
}

fn coin(token: &str) -> Result<i32, String> {
    // JSON has no digit grouping and no rounding, so `1.000` is 1, and `1E5` is exact.
    let exact = || token.parse::<f64>().ok().filter(|&number| f64::from(number as i32) == number);
    let coin = token.parse().ok().or_else(|| exact().map(|number| number as i32));
    coin.map_or_else(|| number::parse(&bare(token), false), Ok)
}

struct List {
    /// Its place in [`Walk::names`], that of its items in [`Walk::items`], and its end in the text.
    name: u32,
    items: Range<u32>,
    end: u32,
    /// Whether it stands beside the wanted field, and whether it is inside that.
    is_aside: bool,
    is_inside: bool,
}

/// What a source stands for: the lists of a name that are or are not aside, or its single values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owned {
    Lists(u32, bool),
    Values(u32),
    Nothing,
}

const IN_DOUBT: Need = Need::Column("the field {} may be coins or something else");

/// Walks text that is known to be JSON. A tree of it would take a hundred times the memory.
#[derive(Default)]
struct Walk<'a> {
    text: &'a str,
    at: u32,
    /// The field that `--column` names, or else `coins`, and how often it has been more than a single value.
    wanted: &'a str,
    seen: usize,
    /// Whether it has held something else than lists, and whether only some records have it.
    holds_objects: bool,
    is_patchy: bool,
    /// The name of each field, and where its single values start. The first name is empty.
    names: IndexMap<Cow<'a, str>, Vec<u32>>,
    records: usize,
    items: Vec<u32>,
    lists: Vec<List>,
    objects: Vec<Object<'a>>,
}

impl<'a> Walk<'a> {
    /// The next token, and where it starts.
    fn next(&mut self) -> (&'a str, u32) {
        let rest =
            self.text[self.at as usize..].trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
        let (token, start) = (token(rest), tokens::offset(self.text, rest) as u32);
        self.at = start + token.len() as u32;
        (token, start)
    }

    fn token_at(&self, start: u32) -> &'a str {
        token(&self.text[start as usize..])
    }

    /// Walks the value that starts with `token`, and says whether it is a single one.
    fn value(&mut self, token: &str, name: u32, depth: usize) -> Result<bool> {
        match token {
            "[" | "{" if depth == MOST_DEPTH => return Err(too_deep().into()),
            "[" => self.array(name, depth + 1)?,
            "{" => self.object(name, depth + 1)?,
            _ => return Ok(true),
        }
        Ok(false)
    }

    fn end_list(&mut self, name: u32, start: usize) {
        let items = start as u32..self.items.len() as u32;
        self.lists.push(List { name, items, end: self.at, is_aside: false, is_inside: false });
    }

    /// The whole text is walked as an array too, at a depth of 0.
    fn array(&mut self, name: u32, depth: usize) -> Result<()> {
        let (start, mut has_number, mut inner) = (self.items.len(), false, None);
        let (mut records, mut has_wanted) = (0, [false; 2]);
        while let (token, at) = self.next()
            && !matches!(token, "]" | "")
        {
            let seen = self.seen;
            if self.value(token, name, depth)? {
                has_number = has_number || starts_as_number(&bare(token));
                self.items.push(at);
            } else {
                (inner, records) = (Some(at), records + usize::from(token == "{"));
                has_wanted[usize::from(self.seen > seen)] = true;
            }
        }
        self.is_patchy |= has_wanted == [true; 2];
        self.records += if records > 1 { records } else { 0 };
        if has_number || (inner.is_none() && start == self.items.len()) {
            // A bracket among numbers is as wrong as a word.
            self.items.extend(inner);
            self.end_list(name, start);
        }
        Ok(())
    }

    fn object(&mut self, own_name: u32, depth: usize) -> Result<()> {
        let (first, from, mut object) = (self.lists.len(), self.at, Object::default());
        // pandas writes a column as an object whose names are the lines' numbers.
        let (mut numbered, mut own_lists) = (Vec::new(), None);
        while let (token, _) = self.next()
            && token != "}"
        {
            let (key, (token, start)) = (bare(token), self.next());
            let (entry, is_wanted) = (self.names.entry(key.clone()), is_called(&key, self.wanted));
            let (name, values, lists) = (entry.index(), entry.or_default().len(), self.lists.len());
            let is_single = self.value(token, name as u32, depth)?;
            object.note(&key, &self.text[start as usize..self.at as usize]);
            if is_single {
                if is_digits(&key) && !is_wanted { &mut numbered } else { &mut self.names[name] }
                    .push(start);
            } else if is_wanted {
                let inner = &mut self.lists[lists..];
                inner.iter_mut().for_each(|list| list.is_inside = true);
                self.holds_objects |= (inner.is_empty() && self.names[name].len() == values)
                    || inner.iter().any(|list| list.name != name as u32 && !list.is_aside);
                own_lists = own_lists.or((key == self.wanted).then_some(lists..self.lists.len()));
                (object.has_wanted, self.seen) = (true, self.seen + 1);
            }
        }
        if !numbered.is_empty() {
            own_lists.get_or_insert(self.lists.len()..self.lists.len() + 1);
            let start = self.items.len();
            self.items.append(&mut numbered);
            self.end_list(own_name, start);
        }
        if let Some(own) = own_lists {
            (first..own.start)
                .chain(own.end..self.lists.len())
                .for_each(|place| self.lists[place].is_aside = true);
        }
        object.span = from..self.at;
        self.objects.extend(Some(object).filter(Object::matters));
        Ok(())
    }

    fn name(&self, name: u32) -> &Cow<'a, str> {
        self.names.get_index(name as usize).map_or(&Cow::Borrowed(""), |(name, _)| name)
    }

    /// What a field that runs through records needs, if it is a source. Any field but the wanted one is
    /// trusted only if it is in every record, and looks like no index and ends in no total.
    fn need_of(&self, values: &[u32], names_total: bool) -> Option<Need> {
        let (tokens, mut sums) = (values.iter().map(|&at| self.token_at(at)), Sums::default());
        let has_digits = tokens.clone().any(|token| bare(token).contains(char::is_numeric));
        let coins = Vec::from_iter(tokens.map_while(|token| coin(token).ok()));
        coins.chunks(1).for_each(|coin| sums.add(coin));
        let counts = coins.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        let is_sure =
            values.len() == self.records && !(counts || sums.ends_in_total || names_total);
        (has_digits && values.len() > 1).then_some(if is_sure { Need::Nothing } else { IN_DOUBT })
    }

    /// The sources, each with the lists that it owns: those of a name and a standing.
    fn sources(&self, reading: &Reading) -> Vec<(Source<'a>, Owned)> {
        // Where a name has lists with numbers, its empty ones are rows too.
        let mut keys = IndexMap::new();
        for list in &self.lists {
            *keys.entry((list.name, list.is_aside)).or_insert(true) &= list.items.is_empty();
        }
        keys.retain(|&(name, _), are_empty| !*are_empty || is_called(self.name(name), self.wanted));
        let named = |name: &Cow<'a, str>, need| Source {
            name: name.clone(),
            need,
            is_rival: self.is_patchy,
            ..Source::default()
        };
        let mut sources =
            Vec::from_iter(keys.iter().map(|(&(name, is_aside), &has_no_numbers)| {
                let source =
                    Source { is_aside, has_no_numbers, ..named(self.name(name), Need::Nothing) };
                (source, Owned::Lists(name, is_aside))
            }));
        let has_wanted = sources.iter().any(|(source, _)| is_called(&source.name, self.wanted));
        let is_auto = reading.format == Format::Auto;
        let names_total = keys.is_empty() && totals::is_named(self.text);
        for (place, (name, values)) in self.names.iter().enumerate() {
            let need = match is_called(name, self.wanted) {
                _ if values.is_empty() => None,
                false if is_auto && (keys.is_empty() || self.holds_objects) => {
                    self.need_of(values, names_total)
                }
                true if keys.is_empty() || (reading.column.is_some() && !has_wanted) => {
                    Some(Need::Nothing)
                }
                true if values.len() > 1 && reading.column.is_some() => {
                    Some(Need::Rewriting("{} has both lists and single values"))
                }
                true if values.len() > 1 && is_auto && !has_wanted => Some(IN_DOUBT),
                _ => None,
            };
            sources.extend(need.map(|need| (named(name, need), Owned::Values(place as u32))));
        }
        if self.holds_objects
            && (is_auto || reading.column.is_some() || keys.keys().all(|&(_, is_aside)| is_aside))
        {
            let need =
                Need::Rewriting("{} is not a list of numbers; name the coins' field with --column");
            sources.push((named(&self.wanted.into(), need), Owned::Nothing));
        }
        sources
    }
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<()> {
    let mut walk = Walk { text, wanted: reading.column.unwrap_or("coins"), ..Walk::default() };
    walk.names.insert("".into(), Vec::new());
    walk.array(0, 0)?;
    // `--column hard` may name an object, among whose fields the choice is then made.
    if walk.holds_objects
        && !is_called(walk.wanted, "coins")
        && walk.lists.iter().any(|list| list.is_inside)
    {
        walk.lists.retain(|list| list.is_inside);
        (reading.column, walk.wanted, walk.holds_objects) = (None, "coins", false);
    }
    let (sources, owned): (Vec<_>, Vec<_>) = walk.sources(reading).into_iter().unzip();
    if sources.is_empty() {
        let wanted = quoted(walk.wanted);
        Err(format!("the JSON has no list of numbers or field {wanted}; name one with --column"))?;
    }
    let chosen = source::choose(&sources, Form::Json, reading, &|_| None)?;
    let owned = IndexSet::<_>::from_iter(chosen.iter().map(|&place| owned[place]));
    walk.lists.retain(|list| owned.contains(&Owned::Lists(list.name, list.is_aside)));
    reading.notes.skip_others(&sources, &chosen);
    for (place, (name, values)) in walk.names.iter().enumerate() {
        if owned.contains(&Owned::Values(place as u32)) {
            if owned.len() > 1 {
                Err("several fields run through the records; name one with --column")?;
            }
            let items = 0..values.len() as u32;
            walk.items.clone_from(values);
            walk.lists.push(List { name: 0, items, end: 0, is_aside: false, is_inside: false });
        } else if !values.is_empty() {
            reading.notes.skip("the JSON field {}", || quoted(name));
        }
    }

    let lists = Vec::from_iter(walk.lists.iter().map(|list| (list.end, list.items.len() as u32)));
    let Games { of_lists, mut counts, .. } = Games::of(&lists, &walk.objects, &reading.game)?;
    let Reading { rows, is_tray, .. } = reading;
    for (place, (List { items, .. }, game)) in walk.lists.iter().zip(of_lists).enumerate() {
        // Under --game tray, rows of other games make one tray between them.
        let game = game.filter(|game| !*is_tray || game.name == Some(Name::Tray));
        let last = rows.groups.last().and_then(|(_, game)| game.as_ref());
        if game.as_ref().map(Rc::as_ptr) != last.map(Rc::as_ptr) {
            rows.groups.push((rows.len(), game));
        }
        for &at in &walk.items[items.start as usize..items.end as usize] {
            rows.numbers.push(
                coin(walk.token_at(at)).map_err(|why| why + ", or pick a field with --column")?,
            );
        }
        match counts.remove(&place) {
            Some(counts) => counts.into_iter().for_each(|count| rows.group(count as usize)),
            None => rows.end_row(),
        }
    }
    Ok(())
}
