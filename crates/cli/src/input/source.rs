//! Chooses the coins among the sources, which are the numbers that a text has under each name.

use std::borrow::Cow;

use super::notes::{Problem, Result};
use super::{Format, Reading, offers};
use crate::words::quoted;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Table,
    Json,
    /// Lists and labelled lines.
    Text,
}

/// What a source needs before it is played, and why. In a reason, `{}` stands for its name.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Need {
    #[default]
    Nothing,
    Column(&'static str),
    Rows,
    /// No flag will do.
    Rewriting(&'static str),
}

impl Need {
    fn unmet_by(self, Reading { column, format, .. }: &Reading) -> Option<&'static str> {
        let takes_all = matches!(format, Format::Rows | Format::Trays | Format::Column);
        match self {
            Self::Column(why) if column.is_none() && !takes_all => Some(why),
            Self::Rows if *format != Format::Rows => Some(
                "a list is part of a call, a calculation or a sentence; with --format rows its \
                 numbers are played as written, and no code is run",
            ),
            Self::Rewriting(why) => Some(why),
            _ => None,
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Source<'a> {
    pub name: Cow<'a, str>,
    pub need: Need,
    /// An empty list, or a column of text. It is played only with others of its family.
    pub has_no_numbers: bool,
    /// Whether an explicit `--format`, which takes all the others, leaves it out.
    pub is_aside: bool,
    /// Whether it may be coins even beside a source called `coins`.
    pub is_rival: bool,
}

impl Source<'_> {
    pub fn shown(&self) -> String {
        if self.name.is_empty() { "the numbers with no name".into() } else { quoted(&self.name) }
    }

    /// In JSON, the field that is asked for hides all else in its object.
    fn is_hidden(&self, form: Form) -> bool {
        form == Form::Json && self.is_aside
    }
}

/// `Input: piles` answers to each of its parts too.
pub fn is_called(name: &str, wanted: &str) -> bool {
    let is_wanted = |name: &str| {
        let [name, wanted] =
            [name, wanted].map(|text| text.trim().chars().flat_map(char::to_lowercase));
        name.eq(wanted)
    };
    is_wanted(name) || name.split_once(':').is_some_and(|(a, b)| is_wanted(a) || is_wanted(b))
}

pub fn has_coin(name: &str) -> bool {
    name.to_lowercase().contains("coin")
}

/// A key for each source, which is the same for names that are alike.
pub fn families(sources: &[Source], form: Form) -> Vec<String> {
    let mut letters = ('a'..='z').map(String::from).peekable();
    let family = |Source { name, .. }: &Source| {
        if letters.next_if(|letter| letter.eq_ignore_ascii_case(name)).is_some() {
            return "a".into();
        }
        let stem = name.replace(char::is_numeric, "").trim().to_owned();
        // A column `Row` beside `Row 1` and `Row 2` may well be their index.
        let is_apart = form == Form::Table || stem.is_empty();
        if is_apart && name.contains(char::is_numeric) { stem + "1" } else { stem }
    };
    sources.iter().map(family).collect()
}

/// The places of the sources that are coins, in order, by the rule in `docs/cli.md`. A refusal has the
/// line that `line_of` gives for the source that shows the doubt.
pub(super) fn choose(
    sources: &[Source],
    form: Form,
    reading: &Reading,
    line_of: &dyn Fn(usize) -> Option<usize>,
) -> Result<Vec<usize>> {
    let places = |is_in: &dyn Fn(&Source) -> bool| {
        Vec::from_iter((0..sources.len()).filter(|&place| is_in(&sources[place])))
    };
    let refuse = |line, message| {
        Err(Problem { line, message, offers: offers::of(sources, form, reading.column) })
    };
    // `--format column` does not say which of several.
    let is_unsaid = form == Form::Table
        && reading.format == Format::Column
        && places(&|source| !source.is_aside).len() > 1;
    let is_auto = reading.format == Format::Auto || is_unsaid;

    let wanted = reading.column.unwrap_or("coins");
    let mut chosen = places(&|source| is_called(&source.name, wanted) && !source.is_hidden(form));
    let mut unlike = None;
    if reading.column.is_some() && chosen.is_empty() {
        return refuse(None, format!("there is no list, label or field {}", quoted(wanted)));
    } else if reading.column.is_none() && !(is_auto && stand_out(&chosen, sources, form)) {
        // Even an empty list counts, if it is called `coins`.
        let counts =
            |s: &Source| !s.has_no_numbers || (form != Form::Table && is_called(&s.name, wanted));
        chosen = places(&|source| if is_auto { counts(source) } else { !source.is_aside });
        if chosen.is_empty() {
            chosen = places(&|_| true);
        }
        let families = families(sources, form);
        let family = &families[chosen[0]];
        unlike = chosen.iter().copied().find(|&place| is_auto && families[place] != *family);
        // Beside `C1` and `C3`, the text in `C2` is a typo.
        let is_kin = |&place: &usize| {
            (sources[place].has_no_numbers || form == Form::Table) && families[place] == *family
        };
        chosen.extend((0..sources.len()).filter(is_kin));
        chosen.sort_unstable();
        chosen.dedup();
    }

    for &place in &chosen {
        if let Some(why) = sources[place].need.unmet_by(reading) {
            return refuse(line_of(place), why.replace("{}", &sources[place].shown()));
        }
    }
    let Some(other) = unlike else { return Ok(chosen) };
    let [one, another] = [chosen[0], other].map(|place| sources[place].shown());
    refuse(line_of(other), format!("which are the coins, {one} or {another}?"))
}

/// Whether the sources called `coins` leave no doubt that the others are something else.
fn stand_out(coins: &[usize], sources: &[Source], form: Form) -> bool {
    let are_empty = coins.iter().all(|&place| sources[place].has_no_numbers);
    let is_rival = |(place, source): (usize, &Source)| {
        let may_be_coins =
            are_empty || source.is_rival || source.name.is_empty() || has_coin(&source.name);
        may_be_coins && coins.binary_search(&place).is_err() && !source.is_hidden(form)
    };
    form != Form::Table && !coins.is_empty() && !sources.iter().enumerate().any(is_rival)
}
