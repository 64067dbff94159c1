//! `coingame solve`.

use std::io::Write;

use anyhow::Result;
use coingame_core::tray::{self, Open};
use coingame_core::{Move, Player, Score};

use crate::args::{Print, Solve};
use crate::game::{Shape, Start};
use crate::input;
use crate::words::{self, Joined};

pub fn run(args: &Solve, out: &mut impl Write) -> Result<()> {
    let rows = input::read(&args.input)?;
    let shape = args.game.shape(rows.iter().map(<[i32]>::len))?;
    let several = shape.starts(&rows).nth(1).is_some();
    for (number, start) in (1..).zip(shape.starts(&rows)) {
        let score = start.score()?;
        match args.print {
            Some(Print::First) => writeln!(out, "{}", score.first)?,
            Some(Print::Second) => writeln!(out, "{}", score.second)?,
            Some(Print::Totals) => writeln!(out, "{} {}", score.first, score.second)?,
            Some(Print::Margin) => writeln!(out, "{}", score.margin())?,
            Some(Print::Winner) => writeln!(out, "{}", words::winner(score))?,
            None if args.json => write_json(start, score, out)?,
            None => {
                if several {
                    write!(out, "Row {number}: ")?;
                }
                writeln!(out, "{} {}", words::result(score), advice(start)?)?;
            }
        }
    }
    Ok(())
}

fn advice(start: Start) -> Result<String> {
    let (moves, all) = start.best_moves()?;
    let moves: Vec<_> = moves.into_iter().map(|mv| start.opening(mv)).collect::<Result<_>>()?;
    let title = match (moves.len(), all) {
        (0, _) => return Ok("There is no move.".into()),
        (_, false) => "A best move",
        (1, true) => "Best move",
        (_, true) => "Best moves",
    };
    Ok(format!("{title}: take {}.", words::either(&moves)))
}

fn write_json(start: Start, score: Score, out: &mut impl Write) -> Result<()> {
    let (game, max_take) = match start.shape {
        Shape::Row(rules) => (rules.name(), rules.max_take()),
        Shape::Tray(_) => (tray::NAME, 1),
    };
    write!(
        out,
        r#"{{"game":"{game}","max_take":{max_take},"coins":[{}],"#,
        Joined(start.coins, ",")
    )?;
    if let Shape::Tray(rows) = start.shape {
        let counts = Vec::from_iter(rows.iter().map(|row| row.count));
        let open = Vec::from_iter(rows.iter().map(|row| match row.open {
            Open::Left => r#""left""#,
            Open::Right => r#""right""#,
            Open::Both => r#""both""#,
        }));
        write!(out, r#""counts":[{}],"open":[{}],"#, Joined(&counts, ","), Joined(&open, ","))?;
    }
    write!(out, r#""first":{},"second":{},"#, score.first, score.second)?;
    write!(out, r#""margin":{},"winner":"{}","line":["#, score.margin(), words::winner(score))?;
    for (turn, Move { index, count }) in start.line()?.into_iter().enumerate() {
        let (comma, player) = (if turn > 0 { "," } else { "" }, words::player(Player::after(turn)));
        write!(out, r#"{comma}{{"player":"{player}","index":{index},"count":{count}}}"#)?;
    }
    Ok(writeln!(out, "]}}")?)
}
