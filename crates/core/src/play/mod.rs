//! What a game needs beyond the solvers: a state, an opponent and levels.

pub(crate) mod any_game;
pub(crate) mod deal;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod opponent;
mod play_out;
pub(crate) mod puzzle;
pub(crate) mod random;
pub(crate) mod row_game;
mod search;
mod traps;
pub(crate) mod tray_game;
