//! Gives JSON's lists the game and the rules of the objects that they stand in.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use clap::ValueEnum;

use super::notes::Result;
use crate::game::{Flags, Name};
use crate::rule::Rule;

/// An object that has a rule or a tray's counts, and where it lies in the text.
#[derive(Default)]
pub struct Object<'a> {
    pub span: Range<u32>,
    pub has_wanted: bool,
    rules: [Option<&'a str>; 3],
    counts: Option<&'a str>,
}

impl<'a> Object<'a> {
    pub fn note(&mut self, key: &str, value: &'a str) {
        match Rule::called(key) {
            _ if value == "null" => (),
            Some(rule) => self.rules[rule as usize] = Some(value),
            None if key.eq_ignore_ascii_case("counts") => self.counts = Some(value),
            None => (),
        }
    }

    pub fn matters(&self) -> bool {
        self.rules != [None; 3] || self.counts.is_some()
    }
}

#[derive(Default)]
pub struct Games {
    pub of_lists: Vec<Option<Rc<Flags>>>,
    /// The lists that hold all of a tray's coins, each with its rows' counts.
    pub counts: HashMap<usize, Vec<u32>>,
    /// For each rule, a value that has stood apart from any game, and whether a game with it is named.
    apart: [Option<String>; 3],
    needed: [bool; 3],
}

impl Games {
    /// `lists` has each list's end in the text, and its length. Inner objects come before outer ones.
    pub fn of(lists: &[(u32, u32)], objects: &[Object], flags: &Flags) -> Result<Self> {
        let mut games = Self { of_lists: vec![None; lists.len()], ..Self::default() };
        for object in objects {
            let place = |at| lists.partition_point(|&(end, _)| end <= at);
            let inside = place(object.span.start)..place(object.span.end);
            let game = games.game(inside.clone(), object.rules, flags)?.map(Rc::new);
            let is_tray =
                flags.name.or(game.as_ref().and_then(|game| game.name)) == Some(Name::Tray);
            let names_tray =
                is_tray || game.as_ref().is_some_and(|game| game.name == Some(Name::Tray));
            if let Some(counts) = object.counts.filter(|_| names_tray) {
                let counts: Vec<u32> = serde_json::from_str(counts).unwrap_or_default();
                let sum = counts.iter().map(|&count| u64::from(count)).sum::<u64>();
                match lists[inside.clone()] {
                    [(_, len)] if object.has_wanted && sum == u64::from(len) => {
                        _ = games.counts.insert(inside.start, counts)
                    }
                    _ if !is_tray => (),
                    [_] if object.has_wanted => {
                        Err("the tray's counts do not add up to its coins")?
                    }
                    _ if object.has_wanted => (),
                    _ => Err("the tray has counts, but no coins; name their field with --column")?,
                }
            }
            games.of_lists[inside].iter_mut().for_each(|own| *own = own.take().or(game.clone()));
        }
        for rule in Rule::ALL.into_iter().filter(|&rule| games.needed[rule as usize]) {
            games.apart[rule as usize].as_ref().map_or(Ok(()), |value| Err(rule.refusal(value)))?;
        }
        Ok(games)
    }

    /// The game that an object's rules give the lists `inside` it.
    fn game(
        &mut self,
        inside: Range<usize>,
        rules: [Option<&str>; 3],
        flags: &Flags,
    ) -> Result<Option<Flags>> {
        let [text, max_take, _] = rules;
        let string = text.and_then(|text| serde_json::from_str::<String>(text).ok());
        let named = string.as_ref().and_then(|name| Name::from_str(name.trim(), true).ok());
        let by_flag = flags.name.filter(|&name| name == Name::Front && max_take.is_some());
        let name = named.or(by_flag).filter(|_| !inside.is_empty());
        if name.is_none() {
            flags.cannot_apply(Rule::Game, string.as_deref().or(text).unwrap_or_default())?;
        }
        let mut game = Flags { name, ..Flags::default() };
        for (rule, owner) in [(Rule::MaxTake, Name::Front), (Rule::Open, Name::Tray)] {
            self.needed[rule as usize] |= name == Some(owner);
            let Some(value) = rules[rule as usize].filter(|_| flags.leave(rule)) else {
                continue;
            };
            // A rule does not reach the lists of an inner object that has a game of its own.
            if name.is_none() || self.of_lists[inside.clone()].iter().any(Option::is_some) {
                self.apart[rule as usize] = Some(value.into());
            } else if flags.name.or(name) == Some(owner) {
                game.apply(rule, value)?;
                continue;
            }
            flags.cannot_apply(rule, value)?;
        }
        Ok(name.map(|_| game))
    }
}
