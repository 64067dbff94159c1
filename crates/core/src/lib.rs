//! A perfect player for the coins-in-a-line games.
//!
//! Two players take coins from a row in turn, each playing for the highest total. Coins are any
//! `i32` and totals are exact. The crate is `no_std`, and nothing in it allocates, recurses or
//! panics.
//!
//! ```
//! use coingame_core::{Move, Outcome, Rules, best_move, solve};
//!
//! let row = [3, 5, 1, 2];
//! let score = solve(Rules::Ends, &row)?;
//! assert_eq!((score.first, score.second), (7, 4));
//! assert_eq!(score.outcome(), Outcome::Win);
//! assert_eq!(best_move(Rules::Ends, &row)?, Move { index: 3, count: 1 });
//! # Ok::<(), coingame_core::Error>(())
//! ```
//!
//! | To get | Use |
//! |---|---|
//! | both totals, the best move, a whole optimal game | [`solve`], [`best_move`], [`line()`] |
//! | ends alone, with an opponent and deals, in the least flash | [`ends`] |
//! | the score after each legal move | [`analyze`] |
//! | the score and the moves of several rows at once | [`tray::Tray`] |
//! | the winner of a pile of equal coins | [`last_coin`] |
//! | the score of every sub-row | [`dp::Table`] |
//! | a game with undo, hints and an opponent | [`Game`], [`TrayGame`], or [`AnyGame`] for both |
//! | a row for a level, or a puzzle of some difficulty | [`deal`], [`GameOf::deal_puzzle`] |
//!
//! # Features
//!
//! None is on by default, and none changes a result.
//!
//! | Feature | Does |
//! |---|---|
//! | `no-atomics` | builds for processors with no atomic instructions, such as the Game Boy Advance's |
//! | `max-avx2` | keeps scores of ends from using AVX-512 |
//! | `max-portable` | keeps them from using AVX2 as well |
//! | `max-scan` | keeps them to the plain scan, which is the smallest code |

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

mod analysis;
mod choices;
pub mod ends;
mod error;
mod games;
mod layout;
mod moves;
mod play;
mod row;
mod rules;
mod score;
mod solve;
mod vector;

pub use analysis::{Analysis, MoveOption, analyze};
pub use error::Error;
pub use games::ends::dp;
pub use games::last_coin::{PileMove, last_coin};
pub use games::tray::{self, layout::ManyRows};
pub use layout::{Layout, LegalMoves, OneRow};
pub use moves::Move;
pub use play::any_game::{AnyGame, AnyRows};
pub use play::deal::{DealKind, deal};
pub use play::game::GameOf;
pub use play::history::History;
pub use play::opponent::MAX_SKILL;
pub use play::puzzle::PuzzleSearch;
pub use play::random::Random;
pub use play::row_game::Game;
pub use play::tray_game::TrayGame;
pub use row::MAX_COINS;
pub use rules::{MAX_TAKE, MaxTake, Rules};
pub use score::{Outcome, Player, Score};
pub use solve::{best_move, line, solve};
