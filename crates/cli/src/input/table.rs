//! Reads a table that has other columns than coins.

use super::cells::hole_before;
use super::digits::is_digits;
use super::notes::{Problem, Result};
use super::number::{self, is_number, is_numberish, starts_as_number};
use super::records::{self, COMMENT_OR_RECORD, Records};
use super::tokens::{self, Line, Lines, is_rule, is_words};
use super::{Format, Reading, grouping, layout};
use crate::game::Flags;
use crate::rule::Rule;
use crate::words::quoted;

/// What a column that counts the lines is called, if it is surely not coins.
const INDEX_NAMES: [&str; 10] =
    ["position", "pos", "index", "idx", "id", "#", "no", "nr", "place", "row"];

#[derive(Default)]
struct Column<'a> {
    name: &'a str,
    filled: usize,
    texts: usize,
    has_number: bool,
    /// Whether a cell that is no text has a bracket, as a list or a piece of one does.
    has_list: bool,
    /// How many lines from the top it counts, up from `first`.
    counted: usize,
    first: usize,
}

fn is_text(cell: &str) -> bool {
    if cell.starts_with(|c: char| c.is_ascii_digit()) {
        // A date or a time.
        return !is_number(cell)
            && (cell.contains(':')
                || cell.matches(['-', '/']).nth(1).is_some()
                || cell
                    .rsplit_once('.')
                    .is_some_and(|(day, year)| day.contains('.') && year.len() == 4));
    }
    // A list that was cut at its commas is no text, and a lone I or O is hardly a mistyped coin.
    let cut_list = cell.contains(['[', '{']) != cell.contains([']', '}']);
    !cut_list
        && (!is_numberish(cell)
            || matches!(cell, "I" | "O")
            || cell.strip_prefix('#').is_some_and(is_digits))
}

impl Column<'_> {
    fn note(&mut self, cell: &str, line: usize) {
        if line == 0 {
            self.first = usize::from(cell != "0");
        }
        self.counted += usize::from(self.counted == line && cell.parse() == Ok(self.first + line));
        if is_digits(cell) {
            self.has_number = true;
        } else if is_text(cell) {
            self.texts += 1;
        } else {
            self.has_list |= cell.contains(['[', ']', '{', '}'])
                || cell.trim_end_matches(';').ends_with(')') && !cell.contains(" (");
        }
        self.has_number = self.has_number || is_number(cell);
        self.filled += 1;
    }

    /// Mostly text, or some text and no number. A few words among numbers are typos.
    fn is_text(&self) -> bool {
        2 * self.texts > self.filled || (self.texts > 0 && !self.has_number)
    }
}

#[derive(Default)]
pub struct Table<'a> {
    text: &'a str,
    header: Option<Line<'a>>,
    names: Vec<&'a str>,
    pub body: Records<'a>,
    columns: Vec<Column<'a>>,
    /// How many records the body has.
    lines: usize,
}

impl<'a> Table<'a> {
    /// The table whose header is the next line, if that can name the columns of the line below.
    pub fn headed_by(text: &'a str, lines: Lines<'a>) -> Option<Self> {
        let line = lines.clone().next().filter(|line| !is_rule(line.text))?;
        let below = lines.clone().skip(1).find(|line| !line.is_blank() && !is_rule(line.text));
        let below =
            below.or_else(|| lines.clone().nth(1).filter(|line| line.has_doubtful_comment()))?;
        // pandas names its columns 0, 1 and so on if nobody else has, and prints no name over its index.
        let is_printed = || below.words().count() == line.words().count() + 1;
        let numbered = line.words().zip(0..).all(|(word, place)| word.parse() == Ok(place))
            && (line.raw.starts_with([',', ';']) || (line.raw.starts_with(' ') && is_printed()));
        let has_number = || starts_as_number(line.text) || line.words().any(is_number);
        if !numbered && !is_words(line) && has_number() {
            return None;
        }
        // The first name may be quoted, and hold a line break.
        let name = line.raw.starts_with('"').then(|| records::quoted_len(lines.rest)).flatten();
        let after_name = name.and_then(|len| tokens::lines(&lines.rest[len..]).next());
        let mut samples = [line].into_iter().chain(after_name).chain([below]);
        let mut records =
            Records::new(lines, samples.find_map(records::delimiter), line.starts_with_bar());
        records.next().ok()?;
        let (names, body) = (std::mem::take(&mut records.cells), records.clone());
        // If this fails, so will the survey, which says why.
        _ = records.next();

        let (first, spaced) = (&records.cells, body.delimiter == ' ');
        let is_coin = |name: &&str| {
            is_number(name) || (name.len() > 1 && is_numberish(name) && !starts_as_number(name))
        };
        // Even a first line that has lost its coin must not be taken for the header.
        let same_cells = !spaced
            && names.len() == first.len()
            && names.iter().filter(|name| !name.is_empty()).count() > 1;
        // `Round 2` below a title is a title too.
        let is_subtitle = || spaced && first.len() != names.len() && is_words(below);
        let has_coins = same_cells || first.iter().any(|cell| starts_as_number(cell));
        let is_header = numbered || (has_coins && !names.iter().any(is_coin) && !is_subtitle());
        is_header.then(|| Self { text, header: Some(line), names, body, ..Self::default() })
    }

    /// The text as a table with no header.
    pub fn bare(text: &'a str) -> Result<Self> {
        let lines = || tokens::lines(text).filter(|line| !line.is_blank() && !is_rule(line.text));
        let first = lines().next().ok_or(layout::NO_COINS)?;
        // A title or a source may stand beside the table, and has none of its delimiters.
        let delimiter =
            lines().find_map(|line| records::delimiter(Line { raw: line.text, ..line }));
        let barred = lines().filter(|line| line.text.contains('|')).all(Line::starts_with_bar);
        let body = Records::new(tokens::lines(text), delimiter, barred);
        let mut table = Self { text, body, ..Self::default() };
        table.survey(true)?;
        // `Round 2` has the shape of `Ann 8`, but stands above numbers.
        if delimiter.is_none() && is_words(first) && !table.columns[0].is_text() {
            return Err(first.problem("this may be a title or a record; put '# ' before a title"));
        }
        Ok(table)
    }

    /// Refuses a column that names a game or one of its rules.
    pub fn check_rules(&self, flags: &Flags) -> Result<()> {
        for rule in Rule::ALL {
            let place = self
                .names
                .iter()
                .position(|name| Rule::called(name.trim_matches('*')) == Some(rule));
            let (Some(place), mut body) = (place, self.body.clone()) else { continue };
            while let Ok(Some(line)) = body.next() {
                // An index with no name, or a space in a cell, moves the cells along.
                let more = body.cells.len().saturating_sub(self.names.len());
                let mut cells = body.cells.iter().skip(place).take(1 + more);
                cells
                    .try_for_each(|cell| flags.cannot_apply(rule, cell))
                    .map_err(|why| line.problem(why))?;
            }
        }
        Ok(())
    }

    /// Looks at every cell, and says whether the header belongs to them. Unless `any_table`, there
    /// must also be a column of coins and one of something else.
    pub fn survey(&mut self, any_table: bool) -> Result<bool> {
        let marked = |line: Line| line.raw.starts_with([' ', '"']);
        if !any_table && self.names.len() == 1 && !self.header.is_some_and(marked) {
            return Ok(false);
        }
        let (mut body, mut quoted_index) = (self.body.clone(), false);
        while let Some(line) = body.next()? {
            quoted_index |= self.lines == 0 && line.text.starts_with('"');
            for (place, cell) in body.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
            {
                if self.header.is_some() && place > self.names.len() {
                    return Ok(false);
                }
                self.columns.resize_with(self.columns.len().max(place + 1), Column::default);
                self.columns[place].note(cell, self.lines);
            }
            self.lines += 1;
        }
        let Some(header) = self.header else { return Ok(true) };

        // Any title has spaces between its words, so there the cells must match it exactly.
        let ragged = self.columns.len() < self.names.len()
            || self.columns.iter().any(|column| column.filled < self.lines);
        // R and pandas may leave the index out of the header. They then indent the header or quote
        // the index, which tells their tables from rows under a title.
        let short = self.columns.len() > self.names.len();
        let marked =
            quoted_index || header.raw.starts_with(if self.lines > 1 { " " } else { "  " });
        if (ragged && self.body.delimiter == ' ')
            || (short && !(marked && (self.counts(0) || self.columns[0].is_text())))
        {
            return Ok(false);
        }
        for (column, name) in self.columns.iter_mut().skip(short.into()).zip(&self.names) {
            column.name = name;
        }
        let places = self.places_of_coins();
        let coins = || places.iter().map(|&place| &self.columns[place]);
        Ok(any_table
            || (coins().any(|column| column.filled > 0)
                && !coins().any(|column| column.has_list)
                && (places.len() < self.columns.len() || self.doubt(&places).is_some())))
    }

    fn counts(&self, place: usize) -> bool {
        self.columns[place].counted == self.lines
    }

    /// A column's name, or else its number.
    fn shown(&self, place: usize) -> String {
        let name = self.columns[place].name;
        if name.is_empty() { (place + 1).to_string() } else { quoted(name) }
    }

    fn places_of_coins(&self) -> Vec<usize> {
        let is_coins = |&place: &usize| {
            let column = &self.columns[place];
            let is_index = place == 0 && column.name.is_empty() && self.counts(0);
            // On one line alone, an empty cell is a hole.
            !column.is_text() && !is_index && (column.filled > 0 || self.lines == 1)
        };
        (0..self.columns.len()).filter(is_coins).collect()
    }

    /// Why one of several columns of numbers may not be coins, and the ways out.
    fn doubt(&self, places: &[usize]) -> Option<String> {
        let &[first, .., last] = places else { return None };
        // One line of small coins often counts to 1 by chance, and two lines of many may count to 2.
        let counts = |&&place: &&usize| {
            self.counts(place) && self.lines > if place == first { 1 } else { 2 }
        };
        // `Row one`, above one line of two coins, is a title.
        let is_header = self.lines > 1 || self.body.delimiter != ' ';
        let is_index = |&&place: &&usize| {
            let name = self.columns[place].name.trim_end_matches([':', '.']);
            is_header && INDEX_NAMES.iter().any(|index| name.eq_ignore_ascii_case(index))
        };
        // With no other kind of column, rows that start with 1 and 2 are as likely.
        let counter = places.iter().find(counts).filter(|_| places.len() < self.columns.len());
        let (place, doubt) = if let Some(&place) = places.iter().find(is_index).or(counter) {
            (place, "counts the lines or names them, so it may be an index or coins")
        } else if first == 0 && self.columns[0].name.is_empty() && self.columns[0].filled > 0 {
            (0, "has no name, so it may be an index or coins")
        } else {
            let is_text = |&place: &usize| self.lines == 1 && self.columns[place].is_text();
            ((first..last).find(is_text)?, "has text among the coins")
        };
        let (shown, other) =
            (self.shown(place), self.shown(if place == last { first } else { last }));
        Some(format!(
            "column {shown} {doubt}; for one column as the row, give --column {other}, and for a row a line, --format rows"
        ))
    }

    /// The place of the column that `--column` names. A name comes before a number.
    fn place_of(&self, wanted: &str) -> Result<usize, String> {
        let (all, name) = (0..self.columns.len(), wanted.trim().to_lowercase());
        let is_wanted = |&place: &usize| self.columns[place].name.to_lowercase() == name;
        let places = Vec::from_iter(all.clone().filter(is_wanted));
        let numbered = wanted.parse().ok().filter(|number| (1..=all.end).contains(number));
        let names = Vec::from_iter(all.take(12).map(|place| self.shown(place))).join(", ");
        let shown = quoted(wanted);
        match (&places[..], numbered) {
            (&[place], _) => Ok(place),
            ([], Some(number)) => Ok(number - 1),
            ([], None) if self.header.is_none() && !is_digits(wanted) => {
                let cause = "a header that starts with '# ' is a comment, and one must name every cell below it";
                Err(format!("no header names a column {shown}: {cause}; give --column its number"))
            }
            ([], None) => Err(format!("there is no column {shown}; give --column one of {names}")),
            _ => Err(format!("several columns are named {shown}; give --column its number")),
        }
    }

    pub(super) fn read(mut self, reading: &mut Reading) -> Result<()> {
        let at_top = |message| Problem { line: self.header.map(|line| line.number), message };
        let places = match reading.column {
            Some(wanted) => vec![self.place_of(wanted).map_err(at_top)?],
            None => self.places_of_coins(),
        };
        if let (Format::Auto | Format::Column | Format::Counted | Format::Cases, Some(doubt)) =
            (reading.format, self.doubt(&places))
        {
            return Err(at_top(doubt));
        }
        let titles = tokens::lines(self.text).take(self.header.map_or(0, |line| line.number));
        for line in titles.filter(|line| !line.is_blank()) {
            reading.notes.skip("the heading {}", || quoted(line.text));
        }
        for place in (0..self.columns.len()).filter(|place| places.binary_search(place).is_err()) {
            reading.notes.skip("column {}", || self.shown(place));
        }
        let way_out = if places.len() > 1 { "; or pick one column with --column" } else { "" };
        gather(&mut self.body, &places, reading)
            .map_err(|problem| Problem { message: problem.message + way_out, ..problem })?;
        // Among names, `# 2` is hardly the number 2 in a comment. Among numbers, it is hardly a name.
        if let Some(line) = self.body.numbered
            && self.body.is_printed != self.columns[0].is_text()
        {
            return Err(line.problem(COMMENT_OR_RECORD));
        }
        layout::note_total(reading);
        Ok(())
    }
}

fn coin(cell: &str) -> Result<i32, String> {
    let spaced =
        || cell.split_once(char::is_whitespace).is_some_and(|(_, rest)| grouping::is_group(rest));
    let advice = "has a mark or a space inside; write a whole coin in digits alone";
    number::parse(cell, false).map_err(|why| match spaced() || grouping::may_be_one_number(cell) {
        true => format!("{} {advice}", quoted(cell)),
        false => why,
    })
}

/// One place gives a row, and several give a row a line.
fn gather(body: &mut Records, places: &[usize], reading: &mut Reading) -> Result<()> {
    let mut hole = None;
    while let Some(line) = body.next()? {
        if let Some(blank) = body.blank.take().filter(|_| !reading.rows.numbers.is_empty()) {
            layout::gap(reading, blank, places.len() > 1);
        }
        body.cells
            .iter()
            .try_for_each(|cell| layout::refuse_total(cell))
            .map_err(|why| line.problem(why))?;
        // The first place that the record lacks is enough to make a hole.
        for &place in places.iter().take(body.cells.len() + 1) {
            match (body.cells.get(place).filter(|cell| !cell.is_empty()), hole) {
                (None, _) => hole = hole.or(Some(line.number)),
                (Some(cell), Some(line)) => return Err(Problem::at(line, hole_before(cell))),
                (Some(cell), None) => {
                    reading.rows.numbers.push(coin(cell).map_err(|why| line.problem(why))?)
                }
            }
        }
        if places.len() > 1 {
            reading.rows.end_row();
            hole = None;
        }
    }
    if places.len() == 1 {
        reading.rows.end_row();
    }
    body.comment.inspect(|comment| reading.notes.skip("comments, from {} on", || quoted(comment)));
    hole.inspect(|line| reading.notes.skip("the empty cells from line {} on", || line.to_string()));
    Ok(())
}
