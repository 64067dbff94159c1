//! Prints the table of the opponent's strength in `docs/playing.md`.

use coingame_core::tray::{Open, Row, Tray};
use coingame_core::{AnyGame, DealKind, Error, Outcome, Player, Random, Rules, deal};

const DEALS: u32 = 10_000;
const SKILLS: [u32; 5] = [0, 25, 50, 75, 100];

/// A player of some skill, or the greedy one.
type Rival = Option<u32>;

/// Starts a game on these coins.
type Start = fn(&mut AnyGame<64>, &[i32]) -> Result<(), Error>;

/// The percentage that `skill` scores against `rival`, playing each deal from both sides. A draw
/// counts half.
fn percentage(start: Start, count: usize, skill: u32, rival: Rival) -> Result<f64, Error> {
    let (mut deals, mut moves) = (Random::new(1), Random::new(2));
    let (mut game, mut coins) = (AnyGame::empty(), vec![0; count]);
    let mut points = 0;
    for _ in 0..DEALS {
        deal(Rules::Ends, DealKind::Any, 1..=9, &mut deals, &mut coins)?;
        for side in [Player::First, Player::Second] {
            start(&mut game, &coins)?;
            while !game.is_over() {
                game.play(match if game.player() == side { Some(skill) } else { rival } {
                    Some(skill) => game.choose_move(skill, &mut moves)?,
                    None => game.greedy_move()?,
                })?;
            }
            points += match (game.score().outcome(), side) {
                (Outcome::Win, Player::First) | (Outcome::Loss, Player::Second) => 2,
                (Outcome::Draw, _) => 1,
                _ => 0,
            };
        }
    }
    Ok(100.0 * f64::from(points) / f64::from(4 * DEALS))
}

fn main() -> Result<(), Error> {
    println!("| Game | Against | Skill 0 | 25 | 50 | 75 | 100 |\n|---|---|--:|--:|--:|--:|--:|");
    let ends: Start = |game, coins| game.restart(Rules::Ends, coins);
    let front: Start = |game, coins| game.restart(Rules::front(3)?, coins);
    let tray: Start = |game, coins| {
        game.restart_tray(Tray::new(&[Row { count: 4, open: Open::Both }; 3], coins)?)
    };
    for (name, start, count) in [
        ("ends, 10 coins", ends, 10),
        ("ends, 40 coins", ends, 40),
        ("front 3, 20 coins", front, 20),
        ("tray, 3 rows of 4", tray, 12),
    ] {
        for (against, rival) in [("perfect", Some(100)), ("greedy", None), ("random", Some(0))] {
            print!("| {name} | {against} |");
            for skill in SKILLS {
                print!(" {:.1}% |", percentage(start, count, skill, rival)?);
            }
            println!();
        }
    }
    Ok(())
}
