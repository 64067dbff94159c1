//! The flags that a refusal offers. Each is tried, so that it is shown with what it really plays.

use indexmap::IndexSet;

use super::Rows;
use super::notes::Result;
use super::source::{Form, Need, Source, families, is_called};
use crate::words::{Joined, escaped};

/// How many sources, rows or coins a refusal shows.
const FEW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offer {
    pub column: Option<String>,
    pub needs_rows: bool,
}

impl Offer {
    pub const ROWS: Self = Self { column: None, needs_rows: true };

    /// As a shell takes them.
    fn flags(&self) -> String {
        let column = self.column.as_ref().map(|name| {
            match name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)) {
                true => format!("--column {name}"),
                false => format!("--column '{}'", name.replace('\'', r"'\''")),
            }
        });
        let format = self.needs_rows.then(|| "--format rows".to_owned());
        Vec::from_iter(column.into_iter().chain(format)).join(" ")
    }
}

fn is_playable(source: &Source) -> bool {
    !source.has_no_numbers && !matches!(source.need, Need::Rewriting(_))
}

/// By its name if that will do, or else, in a table, by its number.
fn of_one(place: usize, sources: &[Source], form: Form) -> Option<Offer> {
    let name = &*sources[place].name;
    let namesakes = || sources.iter().filter(|other| is_called(&other.name, name));
    let can_be_typed =
        (1..80).contains(&name.len()) && !name.starts_with('-') && escaped(name) == name;
    let column = match form {
        Form::Table if !can_be_typed || namesakes().count() > 1 => (place + 1).to_string(),
        _ => can_be_typed.then(|| name.into())?,
    };
    Some(Offer { column: Some(column), needs_rows: namesakes().any(|s| s.need == Need::Rows) })
}

/// The runs of adjacent columns: whole, then parted by name, and then by what they need.
fn ranges(places: &[usize], sources: &[Source]) -> Vec<Offer> {
    let families = families(sources, Form::Table);
    let runs = |is_like: &dyn Fn(usize, usize) -> bool| {
        let goes_on = |&a: &usize, &b: &usize| {
            a + 1 == b && sources[a].is_aside == sources[b].is_aside && is_like(a, b)
        };
        let runs = places.chunk_by(goes_on).filter(|run| run.len() > 1).take(2);
        Vec::from_iter(runs.map(|run| format!("{}-{}", run[0] + 1, run[0] + run.len())))
    };
    let ranges = [
        runs(&|_, _| true),
        runs(&|a, b| families[a] == families[b]),
        runs(&|a, b| sources[a].need == sources[b].need),
    ];
    ranges
        .into_iter()
        .flatten()
        .map(|range| Offer { column: Some(range), needs_rows: false })
        .collect()
}

/// `given` is the user's own `--column`.
pub fn of(sources: &[Source], form: Form, given: Option<&str>) -> Vec<Offer> {
    let mut named =
        sources.iter().filter(|s| given.is_some_and(|name| is_called(&s.name, name))).peekable();
    if named.peek().is_some() {
        return Vec::from_iter(named.any(|s| s.need == Need::Rows).then_some(Offer::ROWS));
    }
    let places = Vec::from_iter((0..sources.len()).filter(|&place| is_playable(&sources[place])));
    let singly = places.iter().filter_map(|&place| of_one(place, sources, form));
    let mut offers = IndexSet::<_>::from_iter(singly.take(FEW));
    if form == Form::Table {
        offers.extend(ranges(&places, sources));
    } else if given.is_none() && !places.is_empty() {
        offers.retain(|_| sources.len() > 1);
        offers.insert(Offer::ROWS);
    }
    offers.into_iter().collect()
}

fn first_few(rows: &Rows) -> String {
    let more = |len| if len > FEW { " ..." } else { "" };
    let row =
        |row: &[i32]| format!("[{}{}]", Joined(&row[..row.len().min(FEW)], " "), more(row.len()));
    Vec::from_iter(rows.iter().take(FEW).map(row)).join(" ") + more(rows.len())
}

/// A line for each offer, with what it plays or else why it cannot.
pub fn shown(offers: &[Offer], read: impl Fn(&Offer) -> Result<Rows>) -> String {
    let width = offers.iter().map(|offer| offer.flags().chars().count()).max().unwrap_or(0);
    let line = |offer: &Offer| match read(offer) {
        Ok(rows) => format!("\n  {:width$}  plays {}", offer.flags(), first_few(&rows)),
        Err(problem) => {
            let line = problem.line.map_or(String::new(), |line| format!("line {line}: "));
            format!("\n  ({line}{})", problem.message)
        }
    };
    IndexSet::<_>::from_iter(offers.iter().map(line)).into_iter().collect()
}
