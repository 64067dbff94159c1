//! The plain C structs, and their conversions to and from the core's types.

use coingame_core::tray::{Open, Row};
use coingame_core::{MAX_TAKE, Move, MoveOption, PileMove, Rules, Score};

use crate::status::{COINGAME_ERROR_BAD_MAX_TAKE, COINGAME_ERROR_UNKNOWN_GAME, Failure, Result};

/// The game in which a move takes one coin from either end. `max_take` must be 1.
pub const COINGAME_ENDS: u32 = 1;
/// The game in which a move takes 1 to `max_take` coins from the left.
pub const COINGAME_FRONT: u32 = 2;
/// What a view reports for a tray, with a `max_take` of 1. As an input it is an unknown game.
pub const COINGAME_TRAY: u32 = 3;
/// The largest `max_take` of COINGAME_FRONT, and the most legal moves in any position.
pub const COINGAME_MAX_TAKE: u32 = 32;

const _: () = assert!(COINGAME_MAX_TAKE == MAX_TAKE);

/// Which game is played, such as {COINGAME_ENDS, 1} or {COINGAME_FRONT, 3}.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct coingame_rules {
    /// COINGAME_ENDS or COINGAME_FRONT.
    pub game: u32,
    /// The most coins that one move takes.
    pub max_take: u32,
}

impl TryFrom<coingame_rules> for Rules {
    type Error = Failure;

    fn try_from(rules: coingame_rules) -> Result<Self> {
        match rules.game {
            COINGAME_ENDS if rules.max_take == 1 => Ok(Self::Ends),
            COINGAME_ENDS => Err(Failure(COINGAME_ERROR_BAD_MAX_TAKE)),
            COINGAME_FRONT => Ok(Self::front(rules.max_take)?),
            _ => Err(Failure(COINGAME_ERROR_UNKNOWN_GAME)),
        }
    }
}

/// A game with no [`Rules`] is a tray.
impl TryFrom<Option<Rules>> for coingame_rules {
    type Error = Failure;

    fn try_from(rules: Option<Rules>) -> Result<Self> {
        let (game, max_take) = match rules {
            Some(Rules::Ends) => (COINGAME_ENDS, 1),
            Some(Rules::Front(max_take)) => (COINGAME_FRONT, max_take.get()),
            Some(_) => return Err(Failure(COINGAME_ERROR_UNKNOWN_GAME)),
            None => (COINGAME_TRAY, 1),
        };
        Ok(Self { game, max_take })
    }
}

/// A row whose coins are taken from the left.
pub const COINGAME_OPEN_LEFT: u32 = 1;
/// A row whose coins are taken from the right.
pub const COINGAME_OPEN_RIGHT: u32 = 2;
/// A row whose coins are taken from either end.
pub const COINGAME_OPEN_BOTH: u32 = 3;

const _: () = {
    assert!(COINGAME_OPEN_LEFT == Open::Left as u32);
    assert!(COINGAME_OPEN_RIGHT == Open::Right as u32);
    assert!(COINGAME_OPEN_BOTH == Open::Both as u32);
};

/// The shape of a row.
#[repr(C)]
pub struct coingame_row {
    /// How many coins it has.
    pub count: u32,
    /// A COINGAME_OPEN_*.
    pub open: u32,
}

impl From<Row> for coingame_row {
    fn from(Row { count, open }: Row) -> Self {
        Self { count, open: open as u32 }
    }
}

/// Both players' totals. A player wins with strictly more; equal totals are a draw.
#[repr(C)]
pub struct coingame_score {
    /// The total of the player who moves first.
    pub first: i64,
    /// The total of the player who moves second.
    pub second: i64,
}

impl From<Score> for coingame_score {
    fn from(Score { first, second }: Score) -> Self {
        Self { first, second }
    }
}

/// A move, which takes coins[index] up to coins[index + count - 1].
#[derive(Clone, Copy)]
#[repr(C)]
pub struct coingame_move {
    /// The position of the first coin taken.
    pub index: u32,
    /// How many coins are taken.
    pub count: u32,
}

impl From<Move> for coingame_move {
    fn from(Move { index, count }: Move) -> Self {
        Self { index, count }
    }
}

impl From<coingame_move> for Move {
    fn from(coingame_move { index, count }: coingame_move) -> Self {
        Self { index, count }
    }
}

// The core builds a line straight in the caller's buffer.
const _: () = {
    use core::mem::offset_of;
    assert!(size_of::<coingame_move>() == size_of::<Move>());
    assert!(align_of::<coingame_move>() == align_of::<Move>());
    assert!(offset_of!(coingame_move, index) == offset_of!(Move, index));
    assert!(offset_of!(coingame_move, count) == offset_of!(Move, count));
};

/// A legal move, and where it leads.
#[repr(C)]
pub struct coingame_option {
    /// The move.
    pub r#move: coingame_move,
    /// The final score if both players play their best after it.
    pub score: coingame_score,
}

impl From<MoveOption> for coingame_option {
    fn from(option: MoveOption) -> Self {
        Self { r#move: option.mv.into(), score: option.score.into() }
    }
}

/// What to do with a pile in the last-coin game.
#[repr(C)]
pub struct coingame_pile_move {
    /// How many coins to take: 1 when every move loses, and 0 from an empty pile.
    pub take: u32,
    /// 1 if the mover can force a win, else 0.
    pub wins: u32,
}

impl From<PileMove> for coingame_pile_move {
    fn from(PileMove { take, wins }: PileMove) -> Self {
        Self { take, wins: wins.into() }
    }
}
