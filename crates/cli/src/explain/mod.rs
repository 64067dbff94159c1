//! `coingame explain`: what a teacher would draw.

mod ends;
mod played;
mod style;
mod turns;

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use coingame_core::tray::{MAX_GAME_COINS, MAX_GAME_ROWS};
use coingame_core::{Error, MAX_SKILL, Move, Player, Random, Rules};
use style::{MARK, TITLE, ratio, widest};
use turns::{Game, MOST_COINS, Turn};

use crate::args::Explain;
use crate::game::{Shape, Start};
use crate::{input, words};

pub fn run(args: &Explain, out: &mut impl Write) -> Result<()> {
    let rows = input::read(&args.input, &args.game)?;
    let game = |start: Start| {
        start.game().map_err(|_| {
            let limit = match start.shape {
                Shape::Row(_) => format!("rows of up to {MOST_COINS} coins"),
                Shape::Tray(_) => {
                    format!("trays of up to {MAX_GAME_COINS} coins in {MAX_GAME_ROWS} rows")
                }
            };
            anyhow!("explain takes {limit}; `coingame solve --json` lists longer games")
        })
    };
    let (mut games, mut number) = (0, 0);
    rows.each_game(&args.game, |start| game(start).map(|_| games += 1))?;
    ensure!(
        games == 1 || args.moves.is_none(),
        "--moves marks one game, but the input has {games}"
    );

    rows.each_game(&args.game, |start| {
        number += 1;
        if games > 1 {
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(out, "{gap}{TITLE}{} {number}{TITLE:#}\n", start.noun())?;
        }
        match &args.moves {
            Some(moves) => played::mark(game(start)?, moves, out),
            None => explain(start, &game(start)?, out),
        }
    })?;
    Ok(out.flush()?)
}

fn explain(start: Start, game: &Game, out: &mut impl Write) -> Result<()> {
    if game.is_over() {
        return Ok(writeln!(out, "There are no coins, so the game is a draw with no moves.")?);
    }
    let best = start.line()?;
    best_play(game.clone(), &best, out)?;
    openings(start, game, out)?;
    greedy_play(game.clone(), out)?;
    traps(game.clone(), out)?;
    if game.rules() == Some(Rules::Ends) {
        ends::parity(start.coins, out)?;
        ends::table(start.coins, &best, out)?;
    }
    Ok(())
}

fn best_play(mut game: Game, line: &[Move], out: &mut impl Write) -> Result<()> {
    let turns = line
        .iter()
        .map(|&mv| Turn::play(&mut game, mv, String::new()))
        .collect::<Result<Vec<_>>>()?;
    writeln!(out, "{TITLE}Best play{TITLE:#}")?;
    turns::draw(&game, &turns, out)?;
    Ok(writeln!(out, "  {}", words::result(game.score()))?)
}

fn openings(start: Start, game: &Game, out: &mut impl Write) -> Result<()> {
    let options =
        game.analyze().map(|o| Ok((start.opening(o.mv)?, ratio(o.score), game.cost(o.mv)?)));
    let options = options.collect::<Result<Vec<_>>>()?;
    let takes = widest(options.iter().map(|option| &option.0));
    let scores = widest(options.iter().map(|option| &option.1));

    writeln!(out, "\n{TITLE}Opening moves, and the score they lead to{TITLE:#}")?;
    for (take, score, cost) in options {
        let verdict =
            if cost == 0 { format!("{MARK}best{MARK:#}") } else { format!("costs {cost}") };
        let text = format!("  {take:takes$}  {score:>scores$}");
        // A tray's moves have long names, and its scores may be as long.
        let gap = if text.len() + format!("  costs {cost}").len() > style::WIDTH {
            "\n    "
        } else {
            "  "
        };
        writeln!(out, "{text}{gap}{verdict}")?;
    }
    Ok(())
}

fn greedy_play(mut game: Game, out: &mut impl Write) -> Result<()> {
    let mut turns = Vec::new();
    while let Ok(greedy) = game.greedy_move() {
        let (mv, remark) = match game.player() {
            Player::First => (greedy, format!("costs {}", game.cost(greedy)?)),
            Player::Second => (game.choose_move(MAX_SKILL, &mut Random::new(0))?, String::new()),
        };
        turns.push(Turn::play(&mut game, mv, remark)?);
    }
    writeln!(out, "\n{TITLE}A greedy first player against best play{TITLE:#}")?;
    turns::draw(&game, &turns, out)?;
    Ok(writeln!(out, "  {}", words::result(game.score()))?)
}

fn traps(mut game: Game, out: &mut impl Write) -> Result<()> {
    let mut trace = Vec::new();
    let count = match game.trace_traps(|mv, trap| trace.push((mv, trap))) {
        Err(Error::NoWin) => {
            return Ok(writeln!(out, "\nNo traps, as the first player has no win to lose.")?);
        }
        Ok(0) => {
            return Ok(writeln!(
                out,
                "\n0 traps: against skill 100, the first player can win by taking the most."
            )?);
        }
        count => count?,
    };
    let mut turns = Vec::new();
    for (number, (mv, trap)) in (1..).zip(trace) {
        turns.extend(
            Some(Turn::play(&mut game, mv, format!("trap, move {number}"))?).filter(|_| trap),
        );
    }
    let count = words::counted(count, "trap");
    writeln!(
        out,
        "\n{TITLE}{count} in one game, where every move that takes the most throws away the win{TITLE:#}"
    )?;
    turns::draw(&game, &turns, out)
}
