//! `coingame solve`.

use std::io::Write;

use anyhow::Result;
use coingame_core::{Move, Player, Rules, Score, best_move, line, solve};

use crate::args::{Print, Solve};
use crate::input;
use crate::words::{self, Joined};

pub fn run(args: &Solve, out: &mut impl Write) -> Result<()> {
    let rules = args.input.game.rules()?;
    let rows = input::read(&args.input)?;
    for (number, coins) in (1..).zip(rows.iter()) {
        let score = solve(rules, coins)?;
        match args.print {
            Some(Print::First) => writeln!(out, "{}", score.first)?,
            Some(Print::Second) => writeln!(out, "{}", score.second)?,
            Some(Print::Totals) => writeln!(out, "{} {}", score.first, score.second)?,
            Some(Print::Margin) => writeln!(out, "{}", score.margin())?,
            Some(Print::Winner) => writeln!(out, "{}", words::winner(score))?,
            None if args.json => write_json(rules, coins, score, out)?,
            None => {
                if rows.len() > 1 {
                    write!(out, "Row {number}: ")?;
                }
                write_words(rules, coins, score, out)?;
            }
        }
    }
    Ok(())
}

fn write_words(rules: Rules, coins: &[i32], score: Score, out: &mut impl Write) -> Result<()> {
    let advice = match coins {
        [] => "There is no move.".into(),
        _ => format!("Best move: take {}.", words::opening(rules, coins, best_move(rules, coins)?)),
    };
    Ok(writeln!(out, "{} {advice}", words::result(score))?)
}

fn write_json(rules: Rules, coins: &[i32], score: Score, out: &mut impl Write) -> Result<()> {
    let game = if rules == Rules::Ends { "ends" } else { "front" };
    write!(out, r#"{{"game":"{game}","max_take":{},"#, rules.max_take())?;
    write!(out, r#""coins":[{}],"#, Joined(coins, ","))?;
    write!(out, r#""first":{},"second":{},"#, score.first, score.second)?;
    write!(out, r#""margin":{},"winner":"{}","line":["#, score.margin(), words::winner(score))?;
    let mut buffer = vec![Move::default(); coins.len()];
    for (turn, Move { index, count }) in line(rules, coins, &mut buffer)?.iter().enumerate() {
        let (comma, player) = (if turn > 0 { "," } else { "" }, words::player(Player::after(turn)));
        write!(out, r#"{comma}{{"player":"{player}","index":{index},"count":{count}}}"#)?;
    }
    Ok(writeln!(out, "]}}")?)
}
