//! `coingame solve`.

use std::io::Write;

use anyhow::{Result, ensure};
use coingame_core::tray::{self, Open};
use coingame_core::{Move, Player, Rules, Score, ends};

use crate::args::{Against, Print, Solve};
use crate::game::{Shape, Start};
use crate::input;
use crate::words::{self, Joined};

/// The time against greed is quadratic, and some seconds at this length.
const MOST_AGAINST_GREED: usize = 50_000;

pub fn run(args: &Solve, out: &mut impl Write) -> Result<()> {
    let rows = input::read(&args.input, &args.game)?;
    // Every game is checked before any is printed, so that an error leaves no partial result.
    let mut games = 0;
    rows.each_game(&args.game, |start| {
        games += 1;
        if args.against.is_some() {
            ensure!(
                matches!(start.shape, Shape::Row(Rules::Ends)),
                "--against is for the game ends"
            );
            ensure!(
                start.coins.len() <= MOST_AGAINST_GREED,
                "--against takes rows of up to {MOST_AGAINST_GREED} coins"
            );
        }
        Ok(())
    })?;

    let mut number = 0;
    rows.each_game(&args.game, |start| {
        let against_greed = match args.against {
            Some(Against::Greedy) if !start.coins.is_empty() => {
                Some(ends::against_greedy(start.coins, &mut vec![0; start.coins.len()])?)
            }
            _ => None,
        };
        let score = against_greed.map_or_else(|| start.score(), |best| Ok(best.score))?;
        match args.print {
            Some(Print::First) => writeln!(out, "{}", score.first)?,
            Some(Print::Second) => writeln!(out, "{}", score.second)?,
            Some(Print::Totals) => writeln!(out, "{} {}", score.first, score.second)?,
            Some(Print::Margin) => writeln!(out, "{}", score.margin())?,
            Some(Print::Winner) => writeln!(out, "{}", words::winner(score))?,
            Some(Print::Line) => writeln!(out, "{}", start.written_line()?)?,
            None if args.json => write_json(start, score, out)?,
            None => {
                number += 1;
                if games > 1 {
                    write!(out, "{} {number}: ", start.noun())?;
                }
                let advice = match against_greed {
                    Some(best) => format!("A best move: take {}.", start.opening(best.mv)?),
                    None => advice(start)?,
                };
                writeln!(out, "{} {advice}", words::result(score))?;
            }
        }
        Ok(())
    })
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
