//! Prints the solvers' answers to many games as a Coq file, for `make proof` to compare with its
//! models. With the feature `max-scan`, the scores come from the scan itself.

use coingame_core::tray::{Open, Row, RowWork, Tray};
use coingame_core::{DealKind, Error, Move, Random, Rules, best_move, deal, line, solve};

const EXTREMES: [i32; 6] = [i32::MIN, i32::MIN + 1, -1, 0, i32::MAX - 1, i32::MAX];
const OPENS: [(Open, &str); 3] =
    [(Open::Left, "Stack Left"), (Open::Right, "Stack Right"), (Open::Both, "Both")];

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join("; "))
}

/// So many numbers from 0 to `most`.
fn numbers(count: usize, most: i32, random: &mut Random) -> Result<Vec<i32>, Error> {
    let mut numbers = vec![0; count];
    deal(Rules::Ends, DealKind::Any, 0..=most, random, &mut numbers)?;
    Ok(numbers)
}

/// By turns: full of ties, ordinary, and extreme.
fn random_row(nth: usize, random: &mut Random) -> Result<Vec<i32>, Error> {
    let numbers = numbers(1 + nth % 23, [3, 99, 5][nth % 3], random)?;
    Ok(numbers
        .into_iter()
        .map(|n| if nth % 3 == 2 { EXTREMES[n as usize] } else { n - 1 })
        .collect())
}

fn ends(coins: &[i32]) -> Result<String, Error> {
    let (score, mut moves) = (solve(Rules::Ends, coins)?, vec![Move::default(); coins.len()]);
    let moves = [&[best_move(Rules::Ends, coins)?], line(Rules::Ends, coins, &mut moves)?].concat();
    let answer =
        [score.first, score.second].into_iter().chain(moves.iter().map(|mv| mv.index.into()));
    Ok(format!("{}, {}", list(coins), list(answer)))
}

fn tray(coins: &[i32], random: &mut Random) -> Result<String, Error> {
    let (mut rest, mut rows, mut shown) = (coins, Vec::new(), Vec::new());
    while !rest.is_empty() {
        let shape = numbers(2, 5, random)?;
        let (count, (open, name)) =
            (rest.len().min(shape[0] as usize), OPENS[shape[1] as usize % 3]);
        rows.push(Row { count: count as u32, open });
        shown.push(format!("({name}, {})", list(&rest[..count])));
        rest = &rest[count..];
    }
    let (tray, mut work) = (Tray::new(&rows, coins)?, vec![RowWork::new(); rows.len()]);
    let (margin, mut moves) = (tray.solve(&mut work)?.margin(), vec![Move::default(); coins.len()]);
    let moves = tray.line(&mut work, &mut moves)?.iter().map(|mv| mv.index.into());
    Ok(format!("{}, {}", list(shown), list([margin].into_iter().chain(moves))))
}

fn front(max_take: u32, coins: &[i32]) -> Result<String, Error> {
    let score = solve(Rules::front(max_take)?, coins)?;
    Ok(format!("{max_take}%nat, {}, {}", list(coins), list([score.first, score.second])))
}

fn define(name: &str, games: impl Iterator<Item = Result<String, Error>>) -> Result<(), Error> {
    let games = games.collect::<Result<Vec<_>, _>>()?;
    println!("Definition {name} := [\n  ({})].", games.join(");\n  ("));
    Ok(())
}

fn main() -> Result<(), Error> {
    let mut random = Random::new(1);
    let rows = (0..200).map(|nth| random_row(nth, &mut random)).collect::<Result<Vec<_>, _>>()?;
    // Every row of up to 6 coins from -1, 0 and 1.
    let small = (1..=6).flat_map(|len| {
        (0..3i32.pow(len))
            .map(move |code| Vec::from_iter((0..len).map(|at| code / 3i32.pow(at) % 3 - 1)))
    });

    println!("From Coingame Require Import Scan Tray.");
    define("ends", small.chain(rows.clone()).map(|coins| ends(&coins)))?;
    define("trays", rows.iter().map(|coins| tray(coins, &mut random)))?;
    define(
        "fronts",
        rows.iter().zip((1..=8).cycle()).map(|(coins, max_take)| front(max_take, coins)),
    )
}
