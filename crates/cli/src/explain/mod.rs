//! `coingame explain`: what a teacher would draw.

mod games;
mod table;

use std::io::Write;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, ensure};
use coingame_core::{Move, Rules, Score, analyze, line, solve};

use crate::args::Input;
use crate::{input, words};

/// Each move is a line of output, so a longer row would explain nothing.
const MOST_COINS: usize = 1000;
const WIDTH: usize = 80;

const TITLE: Style = Style::new().bold();
const MARK: Style = AnsiColor::Green.on_default().bold();

pub fn run(args: &Input, out: &mut impl Write) -> Result<()> {
    let rules = args.game.rules()?;
    let rows = input::read(args)?;
    ensure!(
        rows.iter().all(|coins| coins.len() <= MOST_COINS),
        "explain takes rows of up to {MOST_COINS} coins; `coingame solve --json` lists longer games"
    );
    for (number, coins) in (1..).zip(rows.iter()) {
        if rows.len() > 1 {
            writeln!(out, "{}{TITLE}Row {number}{TITLE:#}\n", if number > 1 { "\n" } else { "" })?;
        }
        explain(rules, coins, out)?;
    }
    Ok(out.flush()?)
}

fn explain(rules: Rules, coins: &[i32], out: &mut impl Write) -> Result<()> {
    if coins.is_empty() {
        return Ok(writeln!(out, "The row is empty, so the game is a draw with no moves.")?);
    }
    let mut buffer = vec![Move::default(); coins.len()];
    let best = line(rules, coins, &mut buffer)?;
    games::best_play(rules, coins, best, out)?;
    openings(rules, coins, out)?;
    games::greedy_play(rules, coins, out)?;
    if rules == Rules::Ends {
        table::draw(coins, best, out)?;
    }
    Ok(())
}

fn openings(rules: Rules, coins: &[i32], out: &mut impl Write) -> Result<()> {
    let best = solve(rules, coins)?.first;
    let options: Vec<_> = analyze(rules, coins)?
        .map(|o| (words::opening(rules, coins, o.mv), ratio(o.score), best - o.score.first))
        .collect();
    let takes = widest(options.iter().map(|option| &option.0));
    let scores = widest(options.iter().map(|option| &option.1));

    writeln!(out, "\n{TITLE}Opening moves, and the score they lead to{TITLE:#}")?;
    for (take, score, cost) in options {
        let verdict =
            if cost == 0 { format!("{MARK}best{MARK:#}") } else { format!("costs {cost}") };
        writeln!(out, "  {take:takes$}  {score:>scores$}  {verdict}")?;
    }
    Ok(())
}

fn ratio(score: Score) -> String {
    format!("{}:{}", score.first, score.second)
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(String::len).max().unwrap_or(0)
}
