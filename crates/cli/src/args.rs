//! The command line.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, ValueEnum, value_parser};

use crate::game::{Flags, Name};
use crate::input::{Format, Input};
use crate::words::escaped;

/// A perfect player for the coins-in-a-line games.
#[derive(Parser)]
#[command(name = "coingame", version)]
pub enum Command {
    /// Who wins a row, by how much, and with which move
    #[command(after_help = "Examples:
  coingame solve 3 5 1 2
  coingame solve --game front --max-take 3 -1 -2 -3
  coingame solve --game tray --open right,both,left [1 2] [3 7 4] [9]
  coingame solve --file contest.txt --print first")]
    Solve(Solve),
    /// Show the best game, each opening move's worth and what greed costs
    #[command(after_help = "Examples:
  coingame explain 1 3 17 5 9 8
  coingame explain 3 5 1 2 --moves LRRL")]
    Explain(Explain),
    /// Deal rows for levels, puzzles and exercises
    Deal(Deal),
    /// Who takes the last coin of a pile
    LastCoin(LastCoin),
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub game: Flags,
    /// Print one bare line a row
    #[arg(long, value_name = "WHAT")]
    pub print: Option<Print>,
    /// Print one JSON object a row, with the line of play
    #[arg(long, conflicts_with = "print")]
    pub json: bool,
    /// Play ends against this second player, and not against best play
    #[arg(long, value_name = "PLAYER", conflicts_with = "json")]
    pub against: Option<Against>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Against {
    /// Always takes the larger end, and the left one on a tie
    Greedy,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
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
    /// One optimal game, as `explain --moves` reads it
    Line,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub game: Flags,
    /// Mark a game as played: L and R for ends, counts for front, indices from 0 for a tray
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
}

#[derive(Args)]
pub struct Deal {
    /// Coins in a row; for a tray, a list such as 4,4,4
    #[arg(long, value_name = "N", value_delimiter = ',', required = true, action = clap::ArgAction::Set)]
    pub count: Vec<usize>,
    /// The least value of a coin
    #[arg(long, value_name = "A", default_value_t = 1, allow_negative_numbers = true)]
    pub low: i32,
    /// The greatest value of a coin
    #[arg(long, value_name = "B", default_value_t = 9, allow_negative_numbers = true)]
    pub high: i32,
    /// What each row must be like under best play
    #[arg(long, default_value = "any")]
    pub kind: Kind,
    /// Deal puzzles, which the first player wins past N traps in one game against skill 100. A trap is
    /// a turn on which every move that takes the most throws away the win
    #[arg(long, value_name = "N", conflicts_with = "kind")]
    pub traps: Option<u32>,
    /// How the rows are written
    #[arg(long, default_value = "rows")]
    pub format: Written,
    /// The same seed gives the same rows. Without it, a new one is shown on standard error
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many rows, or how many trays
    #[arg(long, value_name = "R", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub rows: u32,
    #[command(flatten)]
    pub game: Flags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Written {
    /// A row a line
    Rows,
    /// Each row after its number of coins
    Counted,
    /// The number of rows, then each as in counted
    Cases,
    /// The same as rows, under the name with which solve reads several trays
    Trays,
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
    /// Whoever takes the last coin loses, as in the game of 21
    #[arg(long)]
    pub last_loses: bool,
}

impl Deal {
    /// Takes several counts to mean a tray, and says what conflicts.
    fn settle(&mut self) -> Option<&'static str> {
        if self.count.len() > 1 && *self.game.name.get_or_insert(Name::Tray) != Name::Tray {
            return Some("a list of counts goes with --game tray");
        }
        if self.format == Written::Trays && *self.game.name.get_or_insert(Name::Tray) != Name::Tray
        {
            return Some("--format trays goes with --game tray");
        }
        let is_counted = matches!(self.format, Written::Counted | Written::Cases);
        if self.game.name == Some(Name::Tray) && self.rows > 1 && is_counted {
            return Some(
                "counted rows cannot show where a tray ends; deal one tray, or give --format trays",
            );
        }
        if self.game.name == Some(Name::Tray) && self.kind != Kind::Any {
            return Some(
                "--kind is for one row; for a tray that the first player wins, give --traps",
            );
        }
        self.game.conflict()
    }
}

/// Takes `--format trays` to mean the game too, and says what conflicts.
fn settle(input: &Input, game: &mut Flags) -> Option<&'static str> {
    if input.format == Format::Trays && *game.name.get_or_insert(Name::Tray) != Name::Tray {
        return Some("--format trays goes with --game tray");
    }
    game.conflict()
}

impl Solve {
    fn settle(&mut self) -> Option<&'static str> {
        settle(&self.input, &mut self.game).or_else(|| {
            self.against?;
            if self.print == Some(Print::Line) {
                return Some("--against gives the totals and a first move, but no line");
            }
            self.game
                .name
                .filter(|&name| name != Name::Ends)
                .map(|_| "--against is for the game ends")
        })
    }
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
    let args = || std::env::args_os().map(shield);
    let mut command = Command::try_parse_from(args()).unwrap_or_else(|error| {
        // clap quotes a bad argument as it is, and a terminal would obey its escape sequences.
        let harmless = args().map(|arg| escaped(&arg.to_string_lossy()));
        Command::try_parse_from(harmless).err().unwrap_or(error).exit()
    });
    let (name, conflict, input) = match &mut command {
        Command::Solve(solve) => ("solve", solve.settle(), Some(&solve.input)),
        Command::Explain(Explain { input, game, .. }) => {
            ("explain", settle(input, game), Some(&*input))
        }
        Command::Deal(deal) => ("deal", deal.settle(), None),
        Command::LastCoin(_) => return command,
    };
    let mut all = Command::command();
    all.build();
    let usage = all.find_subcommand_mut(name).expect("each name above is a subcommand");

    if let Some(message) = conflict {
        usage.error(ErrorKind::ArgumentConflict, message).exit();
    }
    if input.is_some_and(|i| i.coins.is_empty() && i.file.is_none()) && io::stdin().is_terminal() {
        anstream::eprint!("{}", usage.render_help().ansi());
        std::process::exit(2);
    }
    command
}
