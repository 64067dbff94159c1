//! Reads what R's console prints: each line starts with the position of its first number.

use super::cells::Cells;
use super::problem::{Problem, Reading, Skipped};
use super::tokens::{self, Line};

/// The position and the rest of a line such as `[13]  8 15`.
fn numbered(line: Line<'_>) -> Option<(usize, Line<'_>)> {
    let (position, rest) = line.text.strip_prefix('[')?.split_once(']')?;
    let rest = Line { text: rest.strip_prefix(' ')?, ..line };
    Some((position.parse().ok()?, rest)).filter(|_| !rest.text.contains(['[', '#']))
}

/// `None` unless the text starts in this way, after any commands.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let is_command = |line: &Line| line.text.starts_with('>');
    let lines = tokens::lines(text).filter(|line| !line.text.is_empty());
    Some(text).filter(|text| text.trim_start().starts_with(['[', '>']))?;
    numbered(lines.clone().find(|line| !is_command(line))?)
        .filter(|&(position, _)| position == 1)?;

    let (mut reading, mut commands) = (Reading::default(), Skipped::default());
    let read = lines.clone().try_for_each(|line| {
        let rows = &mut reading.rows;
        if is_command(&line) {
            commands.add_text(line.text);
            return Ok(());
        }
        let next = rows.pending() + 1;
        let Some((position, rest)) = numbered(line).filter(|&(at, _)| at == 1 || at == next) else {
            return Err(line.problem(format!(
                "R would start this line with [{next}]; paste its output whole"
            )));
        };
        if position < next {
            rows.end_row();
        }
        let mut cells = Cells::default();
        let read = rest.tokens().try_for_each(|token| cells.read(token, false, &mut rows.numbers));
        read.and_then(|()| cells.end_stretch().map(drop)).map_err(|message| line.problem(message))
    });
    reading.rows.end_row();
    reading.notes.push("skipped the positions that R prints, such as '[1]'".into());
    reading.note("the command", &commands);
    Some(read.map(|()| reading))
}
