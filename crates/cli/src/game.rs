//! The games that the command knows. They are told apart here, and in what `explain` adds for ends.

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use coingame_core::tray::{self, Open, Row, RowWork, Tray};
use coingame_core::{AnyGame, Error, MAX_TAKE, Move, Rules, Score, analyze, line, solve};

use crate::words::{Joined, counted};

#[derive(Args, Clone, Default)]
pub struct Flags {
    /// Which game is played [default: ends]
    #[arg(long = "game", value_name = "GAME")]
    pub name: Option<Name>,
    /// The most coins that a move takes in the front game [default: 2]
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..=MAX_TAKE.into()))]
    pub max_take: Option<u32>,
    /// The open ends of a tray's rows: one value, or a list with one a row [default: both]
    #[arg(long, value_name = "ENDS", value_delimiter = ',')]
    pub open: Vec<Ends>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Name {
    /// Take one coin from either end
    Ends,
    /// Take 1 to K coins from the left
    Front,
    /// Take one coin from an open end of any row
    Tray,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Ends {
    Both,
    Left,
    Right,
}

/// A game, before it has coins.
pub enum Shape {
    Row(Rules),
    Tray(Vec<Row>),
}

impl Flags {
    pub fn conflict(&self) -> Option<&'static str> {
        if self.name != Some(Name::Front) && self.max_take.is_some_and(|max_take| max_take > 1) {
            return Some("a move in this game takes one coin; --max-take goes with --game front");
        }
        (self.name != Some(Name::Tray) && !self.open.is_empty())
            .then_some("--open goes with --game tray")
    }

    /// These flags outrank what the input has `named`. `counts` are the rows' lengths, which are read
    /// only for a tray.
    pub fn shape(&self, named: &Self, counts: impl Iterator<Item = usize>) -> Result<Shape> {
        let open = if self.open.is_empty() { &named.open } else { &self.open };
        Ok(match self.name.or(named.name).unwrap_or(Name::Ends) {
            Name::Ends => Shape::Row(Rules::Ends),
            Name::Front => Shape::Row(Rules::front(self.max_take.or(named.max_take).unwrap_or(2))?),
            Name::Tray => {
                let mut opens = open.iter().cycle().map(|ends| match ends {
                    Ends::Both => Open::Both,
                    Ends::Left => Open::Left,
                    Ends::Right => Open::Right,
                });
                let row =
                    |count| Row { count: count as u32, open: opens.next().unwrap_or(Open::Both) };
                let rows = Vec::from_iter(counts.map(row));
                ensure!(
                    open.len() <= 1 || open.len() == rows.len(),
                    "--open has {} values for {}; give one value, or one a row",
                    open.len(),
                    counted(rows.len(), "row"),
                );
                Shape::Tray(rows)
            }
        })
    }
}

/// A game before its first move.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub shape: &'a Shape,
    pub coins: &'a [i32],
}

impl Start<'_> {
    pub fn noun(self) -> &'static str {
        if matches!(self.shape, Shape::Tray(_)) { "Tray" } else { "Row" }
    }

    pub fn score(self) -> Result<Score> {
        Ok(match self.shape {
            Shape::Row(rules) => solve(*rules, self.coins)?,
            Shape::Tray(rows) => {
                Tray::new(rows, self.coins)?.solve(&mut vec![RowWork::new(); rows.len()])?
            }
        })
    }

    pub fn line(self) -> Result<Vec<Move>> {
        let mut moves = vec![Move::default(); self.coins.len()];
        let len = match self.shape {
            Shape::Row(rules) => line(*rules, self.coins, &mut moves)?.len(),
            Shape::Tray(rows) => Tray::new(rows, self.coins)?
                .line(&mut vec![RowWork::new(); rows.len()], &mut moves)?
                .len(),
        };
        moves.truncate(len);
        Ok(moves)
    }

    /// The best first moves, and whether they are all. A tray too large for a game gets just one,
    /// as each further end would take a solve of its own.
    pub fn best_moves(self) -> Result<(Vec<Move>, bool)> {
        let options: Vec<_> = match self.shape {
            Shape::Row(rules) => analyze(*rules, self.coins)?.collect(),
            Shape::Tray(rows) => match self.game::<{ tray::MAX_GAME_COINS }>() {
                Ok(game) => game.analyze().collect(),
                Err(_) => {
                    return Ok((
                        Vec::from_iter(Tray::new(rows, self.coins)?.best_move().ok()),
                        false,
                    ));
                }
            },
        };
        let best = options.iter().map(|option| option.score.first).max();
        Ok((options.iter().filter(|o| Some(o.score.first) == best).map(|o| o.mv).collect(), true))
    }

    pub fn game<const N: usize>(self) -> Result<AnyGame<N>, Error> {
        let mut game = AnyGame::empty();
        match self.shape {
            Shape::Row(rules) => game.restart(*rules, self.coins)?,
            Shape::Tray(rows) => game.restart_tray(Tray::new(rows, self.coins)?)?,
        }
        Ok(game)
    }

    /// One optimal game, as `explain --moves` reads it.
    pub fn written_line(self) -> Result<String> {
        let (line, mut left) = (self.line()?.into_iter(), 0);
        let side = |mv: Move| {
            left += u32::from(mv.index == left);
            if mv.index < left { 'L' } else { 'R' }
        };
        Ok(match self.shape {
            Shape::Row(Rules::Ends) => line.map(side).collect(),
            Shape::Row(_) => Joined(&Vec::from_iter(line.map(|mv| mv.count)), ",").to_string(),
            Shape::Tray(_) => Joined(&Vec::from_iter(line.map(|mv| mv.index)), ",").to_string(),
        })
    }

    /// What an opening move takes.
    pub fn opening(self, mv: Move) -> Result<String> {
        let side = |from_left| if from_left { "left" } else { "right" };
        let coin = self.coins[mv.index as usize];
        Ok(match self.shape {
            Shape::Row(Rules::Ends) => format!("the {coin} from the {}", side(mv.index == 0)),
            Shape::Row(Rules::Front(_)) => counted(mv.count, "coin"),
            Shape::Row(rules) => bail!("the command does not know the game {}", rules.name()),
            Shape::Tray(rows) => {
                let (mut place, mut index) = (0, mv.index);
                while index >= rows[place].count {
                    (place, index) = (place + 1, index - rows[place].count);
                }
                let side = side(index == 0 && rows[place].open != Open::Right);
                format!("the {coin} from the {side} of row {}", place + 1)
            }
        })
    }
}
