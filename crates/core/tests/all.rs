//! The core's tests, as one program, which builds several times faster than one a file.

mod api;
mod deal;
mod ends;
mod exhaustive;
mod game;
mod known_answers;
mod opponent;
mod properties;
mod puzzle;
mod support;
mod tray;
