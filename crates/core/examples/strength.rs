//! Prints three tables of `docs/playing.md`: the opponent's strength, ties, and a campaign.

use coingame_core::tray::{Open, Row, Tray};
use coingame_core::{AnyGame, DealKind, Error, Move, Outcome, Player, Random, Rules, ends};

#[derive(Clone, Copy)]
enum Shape {
    /// So many coins.
    Ends(usize),
    /// So many coins, with a `max_take` of 3.
    Front(usize),
    /// So many rows of 4.
    Tray(usize),
}

impl Shape {
    fn name(self) -> String {
        match self {
            Self::Ends(count) => format!("ends, {count} coins"),
            Self::Front(count) => format!("front 3, {count} coins"),
            Self::Tray(rows) => format!("tray, {rows} rows of 4"),
        }
    }

    /// A game on any coins from 1 to 9.
    fn deal(self, random: &mut Random) -> Result<AnyGame<64>, Error> {
        let mut coins = match self {
            Self::Ends(count) | Self::Front(count) => vec![0; count],
            Self::Tray(rows) => vec![0; 4 * rows],
        };
        ends::deal(DealKind::Any, 1..=9, random, &mut coins)?;
        let mut game = AnyGame::new(Rules::Ends, &coins)?;
        match self {
            Self::Ends(_) => (),
            Self::Front(_) => game.restart(Rules::front(3)?, &coins)?,
            Self::Tray(rows) => {
                let rows = vec![Row { count: 4, open: Open::Both }; rows];
                game.restart_tray(Tray::new(&rows, &coins)?)?;
            }
        }
        Ok(game)
    }
}

/// Plays to the end. Each player is of some skill, or else greedy.
fn play(
    mut game: AnyGame<64>,
    [first, second]: [Option<u32>; 2],
    random: &mut Random,
) -> Result<Outcome, Error> {
    while !game.is_over() {
        game.play(match if game.player() == Player::First { first } else { second } {
            Some(skill) => game.choose_move(skill, random)?,
            None => game.greedy_move()?,
        })?;
    }
    Ok(game.score().outcome())
}

/// The percentage that `skill` scores against `rival`, playing each deal from both sides. A draw
/// counts half.
fn strength(shape: Shape, skill: u32, rival: Option<u32>) -> Result<f64, Error> {
    const DEALS: u32 = 10_000;
    let (mut deals, mut moves, mut points) = (Random::new(1), Random::new(2), 0);
    for _ in 0..DEALS {
        let game = shape.deal(&mut deals)?;
        for (players, won) in
            [([Some(skill), rival], Outcome::Win), ([rival, Some(skill)], Outcome::Loss)]
        {
            let outcome = play(game.clone(), players, &mut moves)?;
            points += 2 * u32::from(outcome == won) + u32::from(outcome == Outcome::Draw);
        }
    }
    Ok(100.0 * f64::from(points) / f64::from(4 * DEALS))
}

/// The percentage of puzzles that `wins` says are won.
fn share(
    shape: Shape,
    traps: u32,
    wins: impl Fn(AnyGame<64>, &mut Random) -> Result<bool, Error>,
) -> Result<f64, Error> {
    const PUZZLES: u32 = 4000;
    let (mut random, mut won) = (Random::new(1), 0);
    for _ in 0..PUZZLES {
        let mut game = shape.deal(&mut random)?;
        while game.deal_puzzle(traps, 1..=9, &mut random) == Err(Error::NotFound) {}
        won += u32::from(wins(game, &mut random)?);
    }
    Ok(100.0 * f64::from(won) / f64::from(PUZZLES))
}

/// Whether some choice among the moves that take the most beats skill 100.
fn greed_can_win(game: AnyGame<64>, random: &mut Random) -> Result<bool, Error> {
    if game.is_over() {
        return Ok(game.score().outcome() == Outcome::Win);
    }
    let takes =
        |mv: Move| game.coins()[mv.index as usize..][..mv.count as usize].iter().sum::<i32>();
    let most = takes(game.greedy_move()?);
    for option in game.analyze().filter(|option| takes(option.mv) == most) {
        let mut next = game.clone();
        next.play(option.mv)?;
        if !next.is_over() {
            next.play(next.choose_move(100, random)?)?;
        }
        if greed_can_win(next, random)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Each level's shape, traps and opponent's skill.
const CAMPAIGN: [(Shape, u32, u32); 12] = [
    (Shape::Ends(10), 1, 10),
    (Shape::Ends(20), 1, 25),
    (Shape::Tray(3), 3, 25),
    (Shape::Front(20), 2, 25),
    (Shape::Tray(4), 3, 50),
    (Shape::Ends(10), 1, 50),
    (Shape::Ends(20), 3, 50),
    (Shape::Front(20), 3, 75),
    (Shape::Tray(3), 3, 75),
    (Shape::Ends(20), 5, 75),
    (Shape::Front(20), 2, 100),
    (Shape::Tray(3), 3, 100),
];

fn main() -> Result<(), Error> {
    println!("| Game | Against | Skill 0 | 25 | 50 | 75 | 100 |\n|---|---|--:|--:|--:|--:|--:|");
    for shape in [Shape::Ends(10), Shape::Front(20), Shape::Tray(3)] {
        for (against, rival) in [("perfect", Some(100)), ("greedy", None)] {
            print!("| {} | {against} |", shape.name());
            for skill in [0, 25, 50, 75, 100] {
                print!(" {:.0}% |", strength(shape, skill, rival)?);
            }
            println!();
        }
    }

    println!("\n| Won by ties | 1 trap | 2 traps | 3 traps |\n|---|--:|--:|--:|");
    for shape in [Shape::Ends(10), Shape::Front(20), Shape::Tray(3)] {
        print!("| {} |", shape.name());
        for traps in 1..=3 {
            print!(" {:.1}% |", share(shape, traps, greed_can_win)?);
        }
        println!();
    }

    println!("\n| Level | Game | Traps | Opponent's skill | Won |\n|--:|---|--:|--:|--:|");
    let mut easier = 100.0;
    for (level, (shape, traps, skill)) in (1..).zip(CAMPAIGN) {
        let wins =
            |game, random: &mut _| Ok(play(game, [Some(50), Some(skill)], random)? == Outcome::Win);
        let rate = share(shape, traps, wins)?;
        println!("| {level} | {} | {traps} | {skill} | {rate:.0}% |", shape.name());
        assert!(rate < easier, "level {level} is no harder than the one before");
        easier = rate;
    }
    Ok(())
}
