//! The `coingame` command.

#![forbid(unsafe_code)]

mod args;
mod deal;
mod explain;
mod game;
mod input;
mod last_coin;
mod progress;
mod rule;
mod solve;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use args::Command;
use words::tell;

fn run(command: Command) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Solve(args) => solve::run(&args, &mut out)?,
        Command::Explain(args) => explain::run(&args, &mut anstream::stdout())?,
        Command::Deal(args) => deal::run(&args, &mut out)?,
        Command::LastCoin(args) => last_coin::run(&args, &mut out)?,
    }
    Ok(out.flush()?)
}

fn main() -> ExitCode {
    let Err(error) = run(args::parse()) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("{error:#}"));
    ExitCode::FAILURE
}
