//! `coingame last-coin`.

use std::io::Write;

use anyhow::Result;
use coingame_core::{PileMove, last_coin};

use crate::args::LastCoin;
use crate::words::counted;

pub fn run(args: &LastCoin, out: &mut impl Write) -> Result<()> {
    let PileMove { take, wins } = last_coin(args.pile, args.max_take)?;
    let coins = counted(take, "coin");
    match (wins, take) {
        (true, _) => writeln!(out, "The first player wins. Best move: take {coins}.")?,
        (false, 0) => writeln!(out, "The second player wins. There is no move.")?,
        (false, _) => writeln!(out, "The second player wins. Every move loses; take {coins}.")?,
    }
    Ok(())
}
