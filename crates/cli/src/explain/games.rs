//! Whole games, drawn a move a line.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use coingame_core::{Game, Move, Player, Rules, solve};

use super::{MARK, MOST_COINS, TITLE, WIDTH, ratio, widest};
use crate::words::{self, Joined};

struct Turn {
    player: Player,
    table: Range<usize>,
    mv: Move,
    score: String,
    remark: String,
}

impl Turn {
    fn play(game: &mut Game<MOST_COINS>, mv: Move) -> Result<Self> {
        let (player, table) = (game.player(), game.table());
        game.play(mv)?;
        Ok(Self { player, table, mv, score: ratio(game.score()), remark: String::new() })
    }

    /// The coins on the table, with the taken ones in brackets. Each keeps its column.
    fn in_place(&self, coins: &[i32]) -> String {
        let taken = self.mv.index as usize..(self.mv.index + self.mv.count) as usize;
        let cell = |(index, coin): (usize, &i32)| {
            let open = if index == taken.start { '[' } else { ' ' };
            let close = if index + 1 == taken.end { ']' } else { ' ' };
            let cell = format!("{open}{coin}{close}");
            if self.table.contains(&index) { cell } else { " ".repeat(cell.len()) }
        };
        coins.iter().enumerate().map(cell).collect()
    }

    /// The same in at most `room` columns, cut at the end that is further from the move.
    fn cut(&self, coins: &[i32], room: usize) -> String {
        let table = &coins[self.table.clone()];
        let from_left = self.mv.index as usize == self.table.start;
        let picture = |shown: usize| {
            let more = if shown < table.len() { " ..." } else { "" };
            if !from_left {
                let (rest, taken) = table[table.len() - shown..].split_at(shown - 1);
                let text = format!("{more} {} [{}]", Joined(rest, " "), taken[0]);
                return text.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            match table[..shown].split_at_checked(self.mv.count as usize) {
                Some((taken, [])) => format!("[{}]{more}", Joined(taken, " ")),
                Some((taken, rest)) => {
                    format!("[{}] {}{more}", Joined(taken, " "), Joined(rest, " "))
                }
                None => format!("[{} ...]", Joined(&table[..shown], " ")),
            }
        };
        let mut pictures = (1..=table.len().min(room)).rev().map(picture);
        pictures.find(|text| text.len() <= room).unwrap_or_else(|| picture(1))
    }
}

fn draw(coins: &[i32], turns: &[Turn], out: &mut impl Write) -> Result<()> {
    let scores = widest(turns.iter().map(|turn| &turn.score));
    let remarks = widest(turns.iter().map(|turn| &turn.remark));
    let room = WIDTH.saturating_sub("  second ".len() + 2 + scores + 2 + remarks);
    let full = Joined(coins, "  ").to_string().len() + 2;
    for turn in turns {
        let picture = if full <= room { turn.in_place(coins) } else { turn.cut(coins, room) };
        let picture = format!("{picture:0$}", full.min(room))
            .replace(']', &format!("]{MARK:#}"))
            .replacen('[', &format!("{MARK}["), 1);
        let player = words::player(turn.player);
        let text = format!("  {player:6} {picture}  {:>scores$}  {}", turn.score, turn.remark);
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}

pub fn best_play(rules: Rules, coins: &[i32], line: &[Move], out: &mut impl Write) -> Result<()> {
    let mut game = Game::new(rules, coins)?;
    let turns: Vec<_> = line.iter().map(|&mv| Turn::play(&mut game, mv)).collect::<Result<_>>()?;
    writeln!(out, "{TITLE}Best play{TITLE:#}")?;
    draw(coins, &turns, out)?;
    Ok(writeln!(out, "  {}", words::result(game.score()))?)
}

pub fn greedy_play(rules: Rules, coins: &[i32], out: &mut impl Write) -> Result<()> {
    let mut game = Game::new(rules, coins)?;
    let (mut turns, mut prospect) = (Vec::new(), solve(rules, coins)?.first);
    while !game.is_over() {
        let mv =
            if game.player() == Player::First { game.greedy_move() } else { game.best_move() }?;
        let after = game.analyze().find(|o| o.mv == mv).map_or(prospect, |o| o.score.first);
        let mut turn = Turn::play(&mut game, mv)?;
        if turn.player == Player::First {
            turn.remark = format!("costs {}", prospect - after);
        }
        prospect = after;
        turns.push(turn);
    }
    writeln!(out, "\n{TITLE}A greedy first player against best play{TITLE:#}")?;
    draw(coins, &turns, out)?;
    Ok(writeln!(out, "  {}", words::result(game.score()))?)
}
