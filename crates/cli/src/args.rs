//! The command line.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, ValueEnum, value_parser};
use coingame_core::{MAX_TAKE, Rules};

use crate::input::Format;

/// A perfect player for the coins-in-a-line games.
#[derive(Parser)]
#[command(name = "coingame", version)]
pub enum Command {
    /// Who wins a row, by how much, and with which move
    #[command(after_help = "Examples:
  coingame solve 3 5 1 2
  coingame solve --game front --max-take 3 -1 -2 -3
  coingame solve --file contest.txt --print first")]
    Solve(Solve),
    /// Show the best game, each opening move's worth and what greed costs
    #[command(after_help = "Example:\n  coingame explain 1 3 17 5 9 8")]
    Explain(Input),
    /// Deal rows for levels, puzzles and exercises
    Deal(Deal),
    /// Who takes the last coin of a pile
    LastCoin(LastCoin),
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// Print one bare line a row
    #[arg(long, value_name = "WHAT")]
    pub print: Option<Print>,
    /// Print one JSON object a row, with the line of play
    #[arg(long, conflicts_with = "print")]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Print {
    /// The first player's total
    First,
    /// The second player's total
    Second,
    /// Both totals
    Totals,
    /// The first total minus the second
    Margin,
    /// first, second or draw
    Winner,
}

#[derive(Args)]
pub struct Input {
    /// The row. Without it or --file, rows come from standard input
    #[arg(allow_negative_numbers = true)]
    pub coins: Vec<String>,
    /// Read rows from a file, or from standard input for -
    #[arg(long, value_name = "PATH", conflicts_with = "coins")]
    pub file: Option<PathBuf>,
    /// How the numbers make up rows
    #[arg(long, default_value = "auto")]
    pub format: Format,
    #[command(flatten)]
    pub game: Game,
}

#[derive(Args)]
pub struct Game {
    /// Which game is played
    #[arg(long = "game", value_name = "GAME", default_value = "ends")]
    name: GameName,
    /// The most coins that a move takes in the front game [default: 2]
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..=MAX_TAKE.into()))]
    max_take: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GameName {
    /// Take one coin from either end
    Ends,
    /// Take 1 to K coins from the left
    Front,
}

impl Game {
    pub fn rules(&self) -> Result<Rules, coingame_core::Error> {
        match self.name {
            GameName::Ends => Ok(Rules::Ends),
            GameName::Front => Rules::front(self.max_take.unwrap_or(2)),
        }
    }
}

#[derive(Args)]
pub struct Deal {
    /// Coins in a row
    #[arg(long, value_name = "N")]
    pub count: usize,
    /// The least value of a coin
    #[arg(long, value_name = "A", default_value_t = 1, allow_negative_numbers = true)]
    pub low: i32,
    /// The greatest value of a coin
    #[arg(long, value_name = "B", default_value_t = 9, allow_negative_numbers = true)]
    pub high: i32,
    /// What each row must be like under best play
    #[arg(long, default_value = "any")]
    pub kind: Kind,
    /// The same seed gives the same rows. Without it, a new one is shown on standard error
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many rows
    #[arg(long, value_name = "R", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub rows: u32,
    #[command(flatten)]
    pub game: Game,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Kind {
    /// Any row
    Any,
    /// The first player wins
    FirstWins,
    /// The second player wins
    SecondWins,
    /// The first player wins, but loses by taking the most on the first move
    GreedyTrap,
}

#[derive(Args)]
pub struct LastCoin {
    /// Coins in the pile
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub pile: u64,
    /// The most coins that a move takes
    #[arg(long, value_name = "K", default_value_t = 2, value_parser = value_parser!(u32).range(1..))]
    pub max_take: u32,
}

/// Keeps clap from taking a list such as `-1,2,3` for a flag.
fn shield(arg: OsString) -> OsString {
    match arg.to_str() {
        Some(list)
            if matches!(list.as_bytes(), [b'-', b'0'..=b'9', ..])
                && list.parse::<f64>().is_err() =>
        {
            format!(" {list}").into()
        }
        _ => arg,
    }
}

/// Parses the arguments, or exits with status 2 and a word on how to use the command.
pub fn parse() -> Command {
    let command = Command::parse_from(std::env::args_os().map(shield));
    let (name, input, game) = match &command {
        Command::Solve(Solve { input, .. }) => ("solve", Some(input), &input.game),
        Command::Explain(input) => ("explain", Some(input), &input.game),
        Command::Deal(deal) => ("deal", None, &deal.game),
        Command::LastCoin(_) => return command,
    };
    let mut all = Command::command();
    all.build();
    let usage = all.find_subcommand_mut(name).expect("each name above is a subcommand");

    if game.name == GameName::Ends && game.max_take.is_some_and(|max_take| max_take > 1) {
        let message = "a move in the ends game takes one coin; --max-take goes with --game front";
        usage.error(ErrorKind::ArgumentConflict, message).exit();
    }
    if input.is_some_and(|i| i.coins.is_empty() && i.file.is_none()) && io::stdin().is_terminal() {
        anstream::eprint!("{}", usage.render_help().ansi());
        std::process::exit(2);
    }
    command
}
