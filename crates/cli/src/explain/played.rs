//! `explain --moves`: marks a game as it was played.

use std::cmp::Ordering;
use std::io::Write;

use anyhow::{Result, anyhow, bail};
use coingame_core::{Error, Move, Rules};

use super::style::TITLE;
use super::turns::{self, Game, Turn};
use crate::words;
use crate::words::quoted;

/// The moves one by one. Those that are always one character need nothing between them.
fn split<'a>(game: &Game, moves: &'a str) -> Vec<&'a str> {
    let words =
        moves.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let is_name = |word: &str| ["left", "right"].iter().any(|name| word.eq_ignore_ascii_case(name));
    let single = game.rules().is_some_and(|rules| rules.max_take() < 10);
    words.flat_map(|word| word.split_inclusive(move |_| single && !is_name(word))).collect()
}

/// The legal move that a word names, or else what may be written.
fn parse(game: &Game, word: &str) -> Result<Move, String> {
    let legal = Vec::from_iter(game.legal_moves());
    let numbered = |noun: &str, number: fn(&Move) -> u32| {
        let found = legal.iter().copied().find(|mv| word.parse() == Ok(number(mv)));
        let numbers = Vec::from_iter(legal.iter().map(|mv| number(mv).to_string()));
        found.ok_or_else(|| format!("give the {noun} {}", words::either(&numbers)))
    };
    match (game.rules(), &legal[..]) {
        (_, []) => Err(Error::GameOver.to_string()),
        (Some(Rules::Ends), [left, ..]) => match &*word.to_lowercase() {
            "l" | "left" => Ok(*left),
            "r" | "right" => Ok(legal[legal.len() - 1]),
            _ => Err("give L or R".into()),
        },
        (Some(Rules::Front(_)), _) => numbered("count", |mv| mv.count),
        (Some(rules), _) => Err(format!("the command does not know the game {}", rules.name())),
        (None, _) => numbered("index", |mv| mv.index),
    }
}

pub fn mark(mut game: Game, moves: &str, out: &mut impl Write) -> Result<()> {
    let (mut turns, mut verdicts) = (Vec::new(), Vec::new());
    for (number, word) in (1..).zip(split(&game, moves)) {
        let mv = parse(&game, word)
            .map_err(|why| anyhow!("move {number}, {}, is illegal: {why}", quoted(word)))?;
        let (mover, cost) = (game.player(), game.cost(mv)?);
        let Some(option) = game.analyze().find(|option| option.mv == mv) else {
            bail!(Error::IllegalMove)
        };
        let lead = option.score.of(mover) - option.score.of(mover.opponent());
        let lost = match ((lead + 2 * cost).cmp(&0), lead.cmp(&0)) {
            (Ordering::Greater, Ordering::Equal | Ordering::Less) => Some("win"),
            (Ordering::Equal, Ordering::Less) => Some("draw"),
            _ => None,
        };
        let mut remark = if cost == 0 { "best".into() } else { format!("costs {cost}") };
        if let Some(lost) = lost {
            remark += " !";
            verdicts.push(format!(
                "! The {} player lost the {lost} on move {number}.",
                words::player(mover)
            ));
        }
        turns.push(Turn::play(&mut game, mv, remark)?);
    }
    if verdicts.is_empty() {
        verdicts.push("No move changed the outcome.".into());
    }

    writeln!(out, "{TITLE}The game as played{TITLE:#}")?;
    turns::draw(&game, &turns, out)?;
    verdicts.iter().try_for_each(|verdict| writeln!(out, "  {verdict}"))?;
    match game.analyze().map(|option| option.score).max_by_key(|score| score.of(game.player())) {
        Some(score) => writeln!(
            out,
            "  Coins are left. With best play from here:\n  {}",
            words::result(score)
        )?,
        None => writeln!(out, "  {}", words::result(game.score()))?,
    }
    Ok(())
}
