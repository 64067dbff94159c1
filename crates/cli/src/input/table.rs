//! Finds a table's header and columns, and has its coins chosen among them.

use super::columns::Column;
use super::digits::is_digits;
use super::notes::{Problem, Result};
use super::number::{is_number, is_numberish, starts_as_number};
use super::offers::{self, Offer};
use super::records::{self, COMMENT_OR_RECORD, Records};
use super::source::{self, Form, Need, Source, has_coin};
use super::tokens::{self, Line, Lines, is_rule, is_words};
use super::{Reading, gather, layout, totals};
use crate::game::Flags;
use crate::rule::Rule;
use crate::words::{counted, quoted};

#[derive(Default)]
pub struct Table<'a> {
    text: &'a str,
    header: Option<Line<'a>>,
    names: Vec<&'a str>,
    /// Whether the header has several names, and shares its delimiter with the line below.
    cuts_cells: bool,
    pub body: Records<'a>,
    columns: Vec<Column<'a>>,
    /// Whether the first column has no name, and counts the lines.
    has_index: bool,
    /// How many records the body has.
    lines: usize,
}

impl<'a> Table<'a> {
    /// The table whose header is the next line, if that can name the columns of the line below.
    /// `looked_at` becomes the last line of that record, since no header starts inside a quoted cell.
    pub fn headed_by(text: &'a str, lines: Lines<'a>, looked_at: &mut usize) -> Option<Self> {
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
        let header = records.next();
        *looked_at = records.lines.number;
        header.ok()?;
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
        // A spreadsheet pads a title with empty cells. One word just above the numbers may name an index.
        let is_title = names.iter().skip(1).all(|name| name.is_empty())
            && (names.len() < 2
                || below.number > line.number + 1
                || line.words().nth(1).is_some()
                || has_coin(line.text));
        let cuts_cells = !spaced && !is_title && first.len() > 1;
        is_header.then(|| Self {
            text,
            header: Some(line),
            names,
            body,
            cuts_cells,
            ..Self::default()
        })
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

    /// Looks at every cell, and says whether the header can belong to them. A lone name is taken for a
    /// title, unless `any_table`.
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
                if self.header.is_some()
                    && place > self.names.len()
                    && !(self.cuts_cells && is_number(cell))
                {
                    return Ok(false);
                }
                self.columns.resize_with(self.columns.len().max(place + 1), Column::default);
                self.columns[place].note(cell, self.lines);
            }
            self.lines += 1;
        }
        let Some(header) = self.header else {
            // There, `[1]` is more likely a position, as R prints it.
            self.columns.iter_mut().for_each(|column| column.has_list = false);
            return Ok(true);
        };

        // Any title has spaces between its words, so there the cells must match it exactly.
        let ragged = self.columns.len() < self.names.len()
            || self.columns.iter().any(|column| column.filled < self.lines);
        if ragged && self.body.delimiter == ' ' {
            return Ok(false);
        }
        // R and pandas may leave the index out of the header. They then indent the header or quote
        // the index, which tells their tables from rows under a title.
        let unnamed = self.columns.len().saturating_sub(self.names.len());
        let marked =
            quoted_index || header.raw.starts_with(if self.lines > 1 { " " } else { "  " });
        if unnamed > 1
            || (unnamed == 1 && !(marked && (self.counts(0) || self.columns[0].is_text())))
        {
            // It is not known which columns the names are for.
            return Ok(self.cuts_cells && self.columns.iter().all(|column| column.has_number));
        }
        for (column, name) in self.columns.iter_mut().skip(unnamed).zip(&self.names) {
            column.name = name;
        }
        self.has_index =
            !self.columns.is_empty() && self.columns[0].name.is_empty() && self.counts(0);
        Ok(true)
    }

    fn counts(&self, place: usize) -> bool {
        self.columns[place].counted == self.lines
    }

    fn has_numbers(&self, place: usize) -> bool {
        let column = &self.columns[place];
        // On one line alone, an empty cell is a hole.
        !column.is_text()
            && (place > 0 || !self.has_index)
            && (column.filled > 0 || self.lines == 1)
    }

    fn number_columns(&self) -> impl Iterator<Item = &Column<'a>> + Clone {
        (0..self.columns.len())
            .filter(|&place| self.has_numbers(place))
            .map(|place| &self.columns[place])
    }

    fn has_coins(&self) -> bool {
        self.number_columns().any(|column| column.filled > 0)
            && !self.number_columns().any(|column| column.has_cut_list)
    }

    /// Whether it has a column of numbers, and one of something else.
    pub fn is_mixed(&self) -> bool {
        self.has_coins() && self.number_columns().count() < self.columns.len()
    }

    /// Whether it has only numbers, under a line that may be a header and not only a title.
    pub fn heads_numbers(&self) -> bool {
        let is_spaced = self.body.delimiter == ' ' && self.names.len() > 1 && self.lines > 1;
        (self.cuts_cells || is_spaced) && self.has_coins() && !self.is_mixed()
    }

    /// Whether `--column` asks for one of its columns, and not for a list or a label below a title.
    pub fn has_column(&self, wanted: Option<&str>) -> bool {
        wanted.is_some_and(|wanted| is_digits(wanted) || self.places_of(wanted).is_ok())
    }

    /// A column's name, or else its number.
    fn shown(&self, place: usize) -> String {
        let name = self.columns[place].name;
        if name.is_empty() { (place + 1).to_string() } else { quoted(name) }
    }

    /// The columns that `--column` asks for, and whether it is a range. A name comes before a number.
    fn places_of(&self, wanted: &str) -> Result<(Vec<usize>, bool), String> {
        let (name, shown) = (wanted.trim().to_lowercase(), quoted(wanted));
        let is_wanted = |&place: &usize| self.columns[place].name.to_lowercase() == name;
        let places = Vec::from_iter((0..self.columns.len()).filter(is_wanted));
        let width = if wanted.contains('-') { self.names.len() } else { 0 }.max(self.columns.len());
        match (places.len(), numbers(wanted)) {
            (1, _) => Ok((places, false)),
            (0, Some((first, last)))
                if 0 < first && first <= last && last <= width && first <= self.columns.len() =>
            {
                Ok(((first - 1..last.min(self.columns.len())).collect(), wanted.contains('-')))
            }
            (0, _) => Err(format!(
                "there is no column {shown}; the table has {}",
                counted(width, "column")
            )),
            _ => Err(format!("several columns are named {shown}; give --column its number")),
        }
    }

    fn sources(&self) -> Vec<Source<'a>> {
        let places =
            Vec::from_iter((0..self.columns.len()).filter(|&place| self.has_numbers(place)));
        let has_lists = self.columns.iter().any(Column::is_lists);
        let is_first = |place| place == usize::from(self.has_index);
        let source = |(place, column): (usize, &Column<'a>)| {
            let is_between = places.first() < Some(&place) && Some(&place) < places.last();
            let may_be_coins = column.is_text()
                && (column.is_mostly_digits(is_first(place)) || (self.lines == 1 && is_between));
            let stands_alone = places == [self.columns.len() - 1];
            let need = match () {
                () if !self.has_numbers(place) => {
                    Need::Column("column {} may be coins, but does not hold plain numbers")
                }
                () if self.header.is_none() || (column.name.is_empty() && places.len() > 1) => {
                    Need::Column("a column has no name, so it may be coins or something else")
                }
                () if self.lines > 2 && self.counts(place) && !stands_alone => {
                    Need::Column("column {} counts the lines, so it may be an index or coins")
                }
                () => Need::Nothing,
            };
            let is_aside = !self.has_numbers(place) || (has_lists && !column.is_lists());
            let has_no_numbers = !self.has_numbers(place) && !may_be_coins;
            Source { name: column.name.into(), need, has_no_numbers, is_aside, is_rival: false }
        };
        self.columns.iter().enumerate().map(source).collect()
    }

    pub fn offers(&self) -> Vec<Offer> {
        offers::of(&self.sources(), Form::Table, None)
    }

    /// The columns of coins, and whether they were given as a range.
    fn choose(&self, reading: &Reading) -> Result<(Vec<usize>, bool)> {
        let line = self.header.map(|line| line.number);
        if let Some(wanted) = reading.column {
            let offering = |message| Problem { line, message, offers: self.offers() };
            return self.places_of(wanted).map_err(offering);
        }
        let mut places = source::choose(&self.sources(), Form::Table, reading, &|_| line);
        let may_be_title = self.body.delimiter == ' ' && !self.is_mixed();
        if may_be_title && let Err(problem) = &mut places {
            problem.offers.push(Offer::ROWS);
        }
        Ok((places?, false))
    }

    /// Reads the coins, and says whether it has. Where every cell is a coin, the lines are left to be
    /// read as plain ones, which may have counts.
    pub(super) fn read(mut self, reading: &mut Reading) -> Result<bool> {
        let (line, (places, is_range)) =
            (self.header.map(|line| line.number), self.choose(reading)?);
        let is_plain = |column: &Column| !column.has_several && !column.is_lists();
        if reading.column.is_none() && !self.is_mixed() && self.columns.iter().all(is_plain) {
            return Ok(false);
        }
        let titles = tokens::lines(self.text).take(line.unwrap_or(0));
        for line in titles.filter(|line| !line.is_blank()) {
            reading.notes.skip("the heading {}", || quoted(line.text));
        }
        for place in (0..self.columns.len()).filter(|place| places.binary_search(place).is_err()) {
            reading.notes.skip("column {}", || self.shown(place));
        }
        gather::read(&mut self.body, &self.columns, &places, is_range, reading)?;
        // Among names, `# 2` is hardly the number 2 in a comment. Among numbers, it is hardly a name.
        if let Some(line) = self.body.numbered
            && self.body.is_printed != self.columns[0].is_text()
        {
            return Err(line.problem(COMMENT_OR_RECORD));
        }
        if line.is_none() && layout::starts_with_places(&reading.rows) {
            reading.notes.guess("read the first line as coins; if it is a header, remove it");
        }
        totals::note(reading);
        Ok(true)
    }
}

/// The first and the last of the columns that `2` or `2-5` stands for.
pub fn numbers(column: &str) -> Option<(usize, usize)> {
    let (first, last) = column.split_once('-').unwrap_or((column, column));
    first.parse().ok().zip(last.parse().ok())
}
