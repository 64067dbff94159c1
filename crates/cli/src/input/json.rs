//! Reads JSON that has objects. Bare arrays are lists like any others.
//!
//! It is read as a stream, so that only the coins are kept.

use std::collections::BTreeSet;
use std::fmt;

use coingame_core::tray;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::digits::{is_digits, starts_as_number};
use super::number;
use super::problem::{Problem, Reading, Skipped, quoted};

/// What a value holds.
enum Value {
    /// A coin, or why something that looks like a number is none.
    Number(Result<i32, String>),
    /// What would be a typo among numbers.
    Other(String),
    /// Each list of numbers inside it.
    Lists(Vec<Result<Vec<i32>, String>>),
}

struct Walk<'a> {
    /// The field that is read where an object has it; its other fields are then skipped.
    wanted: &'a str,
    /// That field's values where they are single numbers, as in a list of records.
    column: Vec<Result<i32, String>>,
    seen: bool,
    skipped: BTreeSet<String>,
    /// The other fields whose lists were read for want of that one.
    guessed: BTreeSet<String>,
}

fn scalar(text: &str) -> Value {
    if starts_as_number(text) {
        Value::Number(number::parse(text, false))
    } else {
        Value::Other(text.into())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok(i32::try_from(number)
            .map_or_else(|_| scalar(&number.to_string()), |coin| Value::Number(Ok(coin))))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number)
            .map_or_else(|_| Ok(scalar(&number.to_string())), |number| self.visit_i64(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok(scalar(&number.to_string()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(scalar(text))
    }

    fn visit_bool<E: Error>(self, truth: bool) -> Result<Value, E> {
        Ok(scalar(&truth.to_string()))
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(scalar("null"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (mut coins, mut lists, mut typo, mut numbers, mut empty) =
            (Vec::new(), Vec::new(), None, false, true);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            (numbers, empty) = (numbers || matches!(item, Value::Number(_)), false);
            match item {
                Value::Number(Ok(coin)) => coins.push(coin),
                Value::Number(Err(message)) => _ = typo.get_or_insert(message),
                Value::Other(text) => _ = typo.get_or_insert_with(|| typo_in(&text)),
                Value::Lists(inner) => {
                    typo.get_or_insert_with(|| {
                        "a list holds both numbers and brackets; mend it".into()
                    });
                    lists.extend(inner);
                }
            }
        }
        if numbers || empty {
            lists.push(typo.map_or(Ok(coins), Err));
        }
        Ok(Value::Lists(lists))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let (mut wanted, mut others, mut counts, mut is_tray) =
            (None, Vec::new(), Vec::new(), false);
        // pandas writes a column as an object whose names are the lines' numbers.
        let mut numbered = Vec::new();
        while let Some(name) = fields.next_key::<String>()? {
            if wanted.is_some() && is_tray && name == "counts" {
                counts = fields.next_value()?;
            } else if wanted.is_some() {
                fields.next_value::<IgnoredAny>()?;
                self.skipped.insert(name);
            } else {
                let is_wanted = name == self.wanted;
                self.seen |= is_wanted;
                match fields.next_value_seed(&mut *self)? {
                    Value::Lists(lists) if is_wanted => wanted = Some(lists),
                    Value::Number(coin) if is_wanted => self.column.push(coin),
                    Value::Other(text) if is_wanted => self.column.push(Err(typo_in(&text))),
                    Value::Number(coin) if is_digits(&name) => numbered.push(coin),
                    Value::Other(text) if is_digits(&name) => numbered.push(Err(typo_in(&text))),
                    // An empty list under another name may be a list of anything.
                    Value::Lists(lists) if lists.iter().any(|list| list != &Ok(Vec::new())) => {
                        others.push((name, lists))
                    }
                    value => {
                        is_tray |= name == "game"
                            && matches!(value, Value::Other(game) if game == tray::NAME);
                        self.skipped.insert(name);
                    }
                }
            }
        }
        Ok(Value::Lists(match wanted {
            Some(lists) => {
                self.skipped.extend(others.into_iter().map(|(name, _)| name));
                cut(lists, &counts)
            }
            None if !numbered.is_empty() => vec![numbered.into_iter().collect()],
            None => {
                self.guessed.extend(others.iter().map(|(name, _)| name.clone()));
                others.into_iter().flat_map(|(_, lists)| lists).collect()
            }
        }))
    }
}

fn typo_in(text: &str) -> String {
    format!("{} is not a number; mend it", quoted(text))
}

/// `--json` gives a tray as all of its coins, and then the rows' `counts`.
fn cut(lists: Vec<Result<Vec<i32>, String>>, counts: &[usize]) -> Vec<Result<Vec<i32>, String>> {
    match &lists[..] {
        [Ok(coins)]
            if !counts.is_empty()
                && counts.iter().try_fold(coins.len(), |rest, &count| rest.checked_sub(count))
                    == Some(0) =>
        {
            let mut coins = coins.iter().copied();
            counts.iter().map(|&count| Ok(coins.by_ref().take(count).collect())).collect()
        }
        _ => lists,
    }
}

/// `None` unless the text is one or more JSON values, of which the first is or lists an object.
pub fn read(text: &str, column: Option<&str>) -> Option<Result<Reading, Problem>> {
    Some(text).filter(|text| text.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{'))?;
    let wanted = column.unwrap_or("coins");
    let mut walk = Walk {
        wanted,
        column: Vec::new(),
        seen: false,
        skipped: BTreeSet::new(),
        guessed: BTreeSet::new(),
    };
    let (mut json, mut lists) = (serde_json::Deserializer::from_str(text), Vec::new());
    while json.end().is_err() {
        let Value::Lists(found) = walk.deserialize(&mut json).ok()? else { return None };
        lists.extend(found);
    }
    if walk.skipped.is_empty() && !walk.seen && lists.is_empty() {
        // `{}` is an empty row in C.
        return None;
    }
    if !walk.column.is_empty() && (lists.is_empty() || column.is_some()) {
        lists = vec![walk.column.into_iter().collect()];
    } else if !walk.column.is_empty() {
        walk.skipped.insert(wanted.into());
    }
    if lists.is_empty() || (column.is_some() && !walk.seen) {
        let message = format!(
            "the JSON has no list of numbers or field {}; name one with --column",
            quoted(wanted)
        );
        return Some(Err(Problem::anywhere(message)));
    }

    let (mut reading, mut skipped) = (Reading::default(), Skipped::default());
    for list in lists {
        match list {
            Ok(coins) if reading.rows.numbers.is_empty() => reading.rows.numbers = coins,
            Ok(coins) => reading.rows.numbers.extend(coins),
            Err(message) => {
                return Some(Err(Problem::anywhere(message + ", or pick a field with --column")));
            }
        }
        reading.rows.end_row();
    }
    walk.skipped.iter().for_each(|name| skipped.add_text(name));
    reading.note("the JSON field", &skipped);
    if !walk.seen && walk.guessed.len() > 1 {
        let fields = walk.guessed.len();
        reading
            .notes
            .push(format!("read the lists of {fields} fields as rows; to pick one, give --column"));
    }
    Some(Ok(reading))
}
