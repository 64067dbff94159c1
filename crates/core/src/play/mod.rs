//! What a game needs beyond the solvers: a state, an opponent and levels.

pub(crate) mod deal;
pub(crate) mod game;
pub(crate) mod opponent;
pub(crate) mod random;
