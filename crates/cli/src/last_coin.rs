//! `coingame last-coin`.

use std::io::Write;

use anyhow::Result;
use coingame_core::{PileMove, last_coin};

use crate::args::LastCoin;
use crate::words::counted;

pub fn run(args: &LastCoin, out: &mut impl Write) -> Result<()> {
    let PileMove { take, wins } = match (args.last_loses, args.pile) {
        (false, pile) => last_coin(pile, args.max_take)?,
        (true, 0) => PileMove { take: 0, wins: true },
        (true, 1) => PileMove { take: 1, wins: false },
        // Whoever takes the last coin but one wins.
        (true, pile) => last_coin(pile - 1, args.max_take)?,
    };
    let coins = counted(take, "coin");
    match (wins, take) {
        (true, 0) => writeln!(out, "The first player wins. There is no move.")?,
        (true, _) => writeln!(out, "The first player wins. Best move: take {coins}.")?,
        (false, 0) => writeln!(out, "The second player wins. There is no move.")?,
        (false, _) => writeln!(out, "The second player wins. Every move loses; take {coins}.")?,
    }
    Ok(())
}
