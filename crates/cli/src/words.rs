//! Results in plain words.

use coingame_core::{Move, Outcome, Player, Rules, Score};

pub fn player(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn winner(score: Score) -> &'static str {
    match score.outcome() {
        Outcome::Win => "first",
        Outcome::Draw => "draw",
        Outcome::Loss => "second",
    }
}

pub fn result(score: Score) -> String {
    let Score { first, second } = score;
    match score.outcome() {
        Outcome::Win => format!("The first player wins, {first} to {second}."),
        Outcome::Draw => format!("A draw, {first} each."),
        Outcome::Loss => format!("The second player wins, {second} to {first}."),
    }
}

/// `1 coin`, `2 coins`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// What an opening move takes.
pub fn opening(rules: Rules, coins: &[i32], mv: Move) -> String {
    let coin = coins[mv.index as usize];
    match rules {
        Rules::Ends if mv.index == 0 => format!("the {coin} from the left"),
        Rules::Ends => format!("the {coin} from the right"),
        _ => counted(mv.count, "coin"),
    }
}

/// Shows coins with a separator between them.
pub struct Joined<'a>(pub &'a [i32], pub &'a str);

impl std::fmt::Display for Joined<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(coins, separator) = self;
        let mut coins = coins.iter();
        coins.next().map_or(Ok(()), |coin| write!(f, "{coin}"))?;
        coins.try_for_each(|coin| write!(f, "{separator}{coin}"))
    }
}
