//! Reads lines of bare numbers, under any heading.

use super::cells::{Cells, Stretch, hole_before};
use super::grouping::{self, both_readings};
use super::layout::{self, Format};
use super::problem::{Problem, Reading, Skipped, quoted};
use super::tokens::{self, Line, Token, is_ruler};
use super::{heading, number};

/// Evidence on whether lines such as `1,500` are rows, or a column's numbers.
#[derive(Default)]
struct LoneWords<'a> {
    commas_separate: bool,
    grouped: Option<Line<'a>>,
    decimal: Option<Line<'a>>,
}

impl<'a> LoneWords<'a> {
    fn note(&mut self, stretch: &Stretch<'a>, line: Line<'a>) {
        let word = stretch.last_word;
        if stretch.words > 1 || !word.contains([',']) {
            return;
        }
        let line = Line { text: word, ..line };
        if grouping::is_grouped(word, ',') && grouping::ungrouped(word).parse::<i32>().is_ok() {
            self.grouped.get_or_insert(line);
        } else if stretch.comma_inside.is_some() && word.matches(',').count() == 1 {
            self.decimal.get_or_insert(line);
        } else {
            self.commas_separate = true;
        }
    }

    /// A decimal alone in the input would be no row at all, so only a column of them is suspect.
    fn suspect(&self, lines: usize) -> Option<Line<'a>> {
        self.grouped.or(self.decimal.filter(|_| lines > 1)).filter(|_| !self.commas_separate)
    }
}

/// Evidence on whether a tab at the start of a line is indentation, or an empty cell.
#[derive(Default)]
struct Indents<'a> {
    /// The least indent of a line whose cells are parted by tabs.
    least: Option<usize>,
    /// The most indented line that could be one of those.
    deepest: Option<(usize, Line<'a>)>,
}

impl<'a> Indents<'a> {
    fn note(&mut self, line: Line<'a>, has_tabs: bool) {
        let indent = line.indent();
        if has_tabs {
            self.least = Some(self.least.map_or(indent, |least| least.min(indent)));
        }
        if indent > self.deepest.map_or(0, |(most, _)| most) {
            self.deepest = Some((indent, line));
        }
    }

    fn hole(&self) -> Option<Line<'a>> {
        let (indent, line) = self.deepest?;
        (indent > self.least?).then_some(line)
    }
}

#[derive(Default)]
struct Scanner<'a> {
    reading: Reading,
    cells: Cells<'a>,
    lone: LoneWords<'a>,
    indents: Indents<'a>,
    /// A line of #s, which in a column is a cell too narrow for its number.
    ruler: Option<Line<'a>>,
    headings: Skipped,
    labels: Skipped,
    comments: Skipped,
    /// The blank lines between coins, and those since the last coin.
    gaps: Skipped,
    blanks: Skipped,
}

impl<'a> Scanner<'a> {
    fn heading(&mut self, line: Line<'a>) {
        if !line.is_blank() {
            self.headings.add_text(line.text);
            // Only the last heading can be the header of the columns.
            self.indents.least = line.text.contains('\t').then(|| line.indent());
        }
    }

    fn line(&mut self, mut line: Line<'a>) -> Result<(), String> {
        if is_ruler(line.text) {
            self.ruler.get_or_insert(line);
            self.comments.add_text(line.text);
            return Ok(());
        }
        if let Some((label, coins)) = heading::label(line) {
            self.labels.add_text(label);
            line = coins;
        }
        let (cells, rows) = (&mut self.cells, &mut self.reading.rows);
        // A Markdown table's lines start with a bar.
        for (place, token) in line.tokens().enumerate() {
            if place > 0 || token != Token::Delimiter('|') {
                cells.read(token, false, &mut rows.numbers)?;
            }
        }
        let stretch = cells.end_stretch()?;
        let empty_cell_above = cells.hole && line.text.is_empty();
        (cells.filled, cells.hole) = (false, line.is_empty_cell() || empty_cell_above);
        if stretch.words > 0 {
            rows.end_row();
            self.lone.note(&stretch, line);
            self.gaps.append(&mut self.blanks);
            if stretch.has_tabs || stretch.words == 1 {
                self.indents.note(line, stretch.has_tabs);
            }
        } else if line.comment.is_empty() {
            self.blanks.add(|| line.number.to_string());
        }
        Ok(())
    }

    fn check(&self, format: Format) -> Result<(), Problem> {
        let rows = &self.reading.rows;
        if let Some(line) = self.indents.hole() {
            return Err(line.problem(hole_before(line.words().next().unwrap_or_default())));
        }
        if let Some(line) = self.ruler.filter(|_| rows.len() == rows.numbers.len()) {
            number::parse(line.text, false).map_err(|message| line.problem(message))?;
        }
        if let (Format::Auto | Format::Column, Some(line)) = (format, self.lone.suspect(rows.len()))
        {
            let way_out = "or, if commas part the coins, give --format rows, counted or cases";
            return Err(line.problem(format!("{}; {way_out}", both_readings(line.text))));
        }
        Ok(())
    }
}

pub fn read(text: &str, format: Format) -> Result<Reading, Problem> {
    let (lines, mut scanner) = (tokens::lines(text), Scanner::default());
    let heading = heading::length(lines.clone());
    for line in lines.clone() {
        if let Some(comment) = line.doubtful_comment() {
            scanner.comments.add_text(comment);
        }
        if line.number <= heading {
            scanner.heading(line);
        } else {
            scanner.line(line).map_err(|message| line.problem(message))?;
        }
    }
    scanner.check(format)?;
    let mut reading = scanner.reading;
    if reading.rows.len() == 0 {
        return Err(match lines.clone().find(|line| !line.is_blank()) {
            Some(line) => line.problem(format!(
                "no coins, only {}; to take them from a table, give --column",
                quoted(line.text)
            )),
            None => Problem::no_coins(),
        });
    }
    reading.note("the heading", &scanner.headings);
    reading.note("the label", &scanner.labels);
    reading.note("the comment", &scanner.comments);
    if scanner.indents.least > Some(0) {
        reading.notes.push("took the tabs that start the lines for indentation".into());
    }

    let line_of = |at| {
        let lines = lines.clone().skip(heading).filter(|line| !is_ruler(line.text));
        let lines = lines.map(|line| heading::label(line).map_or(line, |(_, coins)| coins));
        lines.flat_map(|line| line.words().map(move |_| line.number)).nth(at)
    };
    let chosen = layout::arrange(&mut reading, format, &line_of)?;
    // Where there are counts, they vouch that no coin is missing.
    if matches!(chosen, Format::Rows | Format::Column) {
        reading.note("blank line", &scanner.gaps);
    }
    Ok(reading)
}
