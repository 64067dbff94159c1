//! The reference player for games in progress, trays included: try every move. It shares no logic
//! with the library.

use std::collections::HashMap;
use std::ops::Range;

use coingame_core::tray::{Open, Row, Tray};
use coingame_core::{AnyGame, Move, Rules};

use super::minimax::{moves, worth};

#[derive(Clone, Debug)]
pub enum Shape {
    Row(Rules),
    Tray(Vec<Row>),
}

/// The coins that are left in each row.
pub type Spans = Vec<Range<usize>>;

impl Shape {
    pub fn game(&self, coins: &[i32]) -> AnyGame<64> {
        let mut game = AnyGame::empty();
        match self {
            Self::Row(rules) => game.restart(*rules, coins).unwrap(),
            Self::Tray(rows) => game.restart_tray(Tray::new(rows, coins).unwrap()).unwrap(),
        }
        game
    }

    /// Each legal move by index, with what it leaves.
    pub fn moves(&self, spans: &Spans) -> Vec<(Move, Spans)> {
        let mut all = Vec::new();
        for (place, span) in spans.iter().enumerate() {
            let ends = moves(Rules::Ends, span.clone());
            let here = match self {
                Self::Row(rules) => moves(*rules, span.clone()),
                Self::Tray(rows) => match rows[place].open {
                    Open::Left => Vec::from_iter(ends.first().cloned()),
                    Open::Right => {
                        Vec::from_iter(ends.last().map(|(mv, _)| (*mv, span.start..span.end - 1)))
                    }
                    Open::Both => ends,
                },
            };
            for (mv, rest) in here {
                let mut after = spans.clone();
                after[place] = rest;
                all.push((mv, after));
            }
        }
        all
    }
}

/// A legal move, its worth now, the mover's margin on the coins left if they make it, and what it
/// leaves.
#[derive(Clone, Debug)]
pub struct Choice {
    pub mv: Move,
    pub worth: i64,
    pub margin: i64,
    pub after: Spans,
}

pub struct Search<'a> {
    shape: &'a Shape,
    coins: &'a [i32],
    seen: HashMap<Spans, i64>,
}

impl<'a> Search<'a> {
    pub fn new(shape: &'a Shape, coins: &'a [i32]) -> Self {
        Self { shape, coins, seen: HashMap::new() }
    }

    pub fn start(&self) -> Spans {
        let counts = match self.shape {
            Shape::Row(_) => vec![self.coins.len()],
            Shape::Tray(rows) => rows.iter().map(|row| row.count as usize).collect(),
        };
        let start = |place| counts[..place].iter().sum();
        (0..counts.len()).map(|place| start(place)..start(place + 1)).collect()
    }

    pub fn margin(&mut self, spans: &Spans) -> i64 {
        if let Some(&margin) = self.seen.get(spans) {
            return margin;
        }
        let best = self.choices(spans).iter().map(|choice| choice.margin).max().unwrap_or(0);
        self.seen.insert(spans.clone(), best);
        best
    }

    pub fn choices(&mut self, spans: &Spans) -> Vec<Choice> {
        let moves = self.shape.moves(spans);
        let choice = |(mv, after)| {
            let worth = worth(self.coins, mv);
            Choice { mv, worth, margin: worth - self.margin(&after), after }
        };
        moves.into_iter().map(choice).collect()
    }
}
