//! Spots the lines that sum up the others.

use super::Reading;

/// Whether a name has a word for a total, as `Subtotal` and `Sum of A` have.
pub fn is_named(name: &str) -> bool {
    let has = |part: &str| {
        name.as_bytes().windows(part.len()).any(|at| at.eq_ignore_ascii_case(part.as_bytes()))
    };
    // These two also start names, such as Summer.
    let is_sum =
        |word: &str| word.eq_ignore_ascii_case("sum") || word.to_lowercase().ends_with("summe");
    ["total", "gesamt", "average"].into_iter().any(has)
        || (has("sum") && name.split(|c: char| !c.is_alphabetic()).any(is_sum))
}

/// The sums of the lines so far, column by column.
#[derive(Default)]
pub struct Sums {
    sums: Vec<i64>,
    pub lines: usize,
    /// Whether the last line is the sum of those above it.
    pub ends_in_total: bool,
}

impl Sums {
    pub fn add(&mut self, line: &[i32]) {
        self.ends_in_total = line.iter().map(|&coin| i64::from(coin)).eq(self.sums.iter().copied());
        self.sums.resize(self.sums.len().max(line.len()), 0);
        self.sums.iter_mut().zip(line).for_each(|(sum, &coin)| *sum += i64::from(coin));
        self.lines += 1;
    }
}

/// Says so if the last line is the sum of several above it. One row was a column, a coin a line.
pub(super) fn note(Reading { rows, notes, .. }: &mut Reading) {
    let width = if rows.len() > 1 { rows.iter().next().map_or(0, <[i32]>::len) } else { 1 };
    let (above, last) = rows.coins().split_at(rows.coins().len().saturating_sub(width));
    let is_sum = |(place, &total): (usize, &i32)| {
        above[place..].iter().step_by(width).map(|&coin| i64::from(coin)).sum::<i64>()
            == i64::from(total)
    };
    let is_even = || rows.len() == 1 || rows.iter().all(|row| row.len() == width);
    if width > 0 && above.len() >= 2 * width && last.iter().enumerate().all(is_sum) && is_even() {
        notes.guess(format!("read the last line as coins, though its {} is the sum of those above; if it is a total, remove it", last[0]));
    }
}
