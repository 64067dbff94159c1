//! Games, drawn a move a line.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use coingame_core::{AnyGame, Move, Player};

use super::style::{MARK, WIDTH, ratio, widest};
use crate::words::{self, Joined};

/// Each move is a line of output, so a longer row would explain nothing.
pub const MOST_COINS: usize = 1000;

pub type Game = AnyGame<MOST_COINS>;

pub struct Turn {
    player: Player,
    /// The coins that were left in each row.
    spans: Vec<Range<usize>>,
    mv: Move,
    score: String,
    remark: String,
}

impl Turn {
    pub fn play(game: &mut Game, mv: Move, remark: String) -> Result<Self> {
        let (player, spans) = (game.player(), game.spans().collect());
        game.play(mv)?;
        Ok(Self { player, spans, mv, score: ratio(game.score()), remark })
    }

    /// The coins that are left, with the taken ones in brackets. Each keeps its column.
    fn in_place(&self, game: &Game) -> String {
        let taken = self.mv.index as usize..(self.mv.index + self.mv.count) as usize;
        let mut coins = game.coins().iter().enumerate();
        let rows = game.rows().zip(&self.spans).map(|(row, span)| {
            let cells = coins.by_ref().take(row.count as usize).map(|(index, coin)| {
                let open = if index == taken.start { '[' } else { ' ' };
                let close = if index + 1 == taken.end { ']' } else { ' ' };
                let cell = format!("{open}{coin}{close}");
                if span.contains(&index) { cell } else { " ".repeat(cell.len()) }
            });
            cells.collect::<String>()
        });
        rows.collect::<Vec<_>>().join("|")
    }

    /// The move's own row in at most `room` columns, cut at the end that is further from the move.
    fn cut(&self, game: &Game, room: usize) -> String {
        let index = self.mv.index as usize;
        let row = self.spans.iter().position(|span| span.contains(&index)).unwrap_or(0);
        let name = if self.spans.len() > 1 { format!("row {}: ", row + 1) } else { String::new() };
        let left = &game.coins()[self.spans[row].clone()];
        let picture = |shown: usize| {
            let more = if shown < left.len() { " ..." } else { "" };
            if index != self.spans[row].start {
                let (rest, taken) = left[left.len() - shown..].split_at(shown - 1);
                let text = format!("{more} {} [{}]", Joined(rest, " "), taken[0]);
                return text.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            match left[..shown].split_at_checked(self.mv.count as usize) {
                Some((taken, [])) => format!("[{}]{more}", Joined(taken, " ")),
                Some((taken, rest)) => {
                    format!("[{}] {}{more}", Joined(taken, " "), Joined(rest, " "))
                }
                None => format!("[{} ...]", Joined(&left[..shown], " ")),
            }
        };
        let mut pictures = (1..=left.len().min(room)).rev().map(picture);
        let picture =
            pictures.find(|text| name.len() + text.len() <= room).unwrap_or_else(|| picture(1));
        name + &picture
    }
}

pub fn draw(game: &Game, turns: &[Turn], out: &mut impl Write) -> Result<()> {
    let scores = widest(turns.iter().map(|turn| &turn.score));
    let remarks = widest(turns.iter().map(|turn| &turn.remark));
    let room = WIDTH.saturating_sub("  second ".len() + 2 + scores + 2 + remarks);
    let full = turns.first().map_or(0, |turn| turn.in_place(game).len());
    for turn in turns {
        let picture = if full <= room { turn.in_place(game) } else { turn.cut(game, room) };
        let picture = format!("{picture:0$}", full.min(room))
            .replace(']', &format!("]{MARK:#}"))
            .replacen('[', &format!("{MARK}["), 1);
        let player = words::player(turn.player);
        let text = format!("  {player:6} {picture}  {:>scores$}  {}", turn.score, turn.remark);
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}
