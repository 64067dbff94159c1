//! How an explanation looks.

use anstyle::{AnsiColor, Style};
use coingame_core::Score;

pub const WIDTH: usize = 80;

pub const TITLE: Style = Style::new().bold();
pub const MARK: Style = AnsiColor::Green.on_default().bold();

pub fn ratio(score: Score) -> String {
    format!("{}:{}", score.first, score.second)
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(String::len).max().unwrap_or(0)
}
