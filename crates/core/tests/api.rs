//! The released interface. Add to this file, but never change a line.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::{Range, RangeInclusive};

use coingame_core::*;

type Result<T> = std::result::Result<T, Error>;

/// Each item can stand where the type is wanted.
macro_rules! pin {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

fn plain<T: Copy + Debug + Eq + Hash + Send + Sync + Unpin>() {}
fn owned<T: Clone + Debug + Eq + Send + Sync + Unpin + 'static>() {}
fn list<T: Clone + Debug + ExactSizeIterator<Item = Item> + FusedIterator + Send + Sync, Item>() {}
fn error<T: Display + std::error::Error>() {}

#[test]
#[allow(clippy::type_complexity)]
fn version_0_1_0_holds() {
    pin! {
        solve => fn(Rules, &[i32]) -> Result<Score>;
        best_move => fn(Rules, &[i32]) -> Result<Move>;
        line => for<'a> fn(Rules, &[i32], &'a mut [Move]) -> Result<&'a [Move]>;
        analyze => for<'a> fn(Rules, &'a [i32]) -> Result<Analysis<'a>>;
        last_coin => fn(u64, u32) -> Result<PileMove>;
        deal => fn(Rules, DealKind, RangeInclusive<i32>, &mut Random, &mut [i32]) -> Result<()>;
        dp::solve::<4> => fn(&[i32]) -> Result<Score>;
        dp::Table::new => fn(&[i32]) -> Result<dp::Table<4>>;
        dp::Table::score => fn(&dp::Table<4>, Range<usize>) -> Option<Score>;
        Move::coins => fn(Move, &[i32]) -> Option<&[i32]>;
        Score::outcome => fn(Score) -> Outcome;
        Rules::Front => fn(MaxTake) -> Rules;

        Game::new => fn(Rules, &[i32]) -> Result<Game<4>>;
        Game::restart => fn(&mut Game<4>, Rules, &[i32]) -> Result<()>;
        Game::rules => fn(&Game<4>) -> Rules;
        Game::coins => fn(&Game<4>) -> &[i32];
        Game::table => fn(&Game<4>) -> Range<usize>;
        Game::remaining => fn(&Game<4>) -> &[i32];
        Game::is_over => fn(&Game<4>) -> bool;
        Game::score => fn(&Game<4>) -> Score;
        Game::player => fn(&Game<4>) -> Player;
        Game::history => for<'a> fn(&'a Game<4>) -> History<'a>;
        Game::legal_moves => fn(&Game<4>) -> LegalMoves;
        Game::play => fn(&mut Game<4>, Move) -> Result<()>;
        Game::undo => fn(&mut Game<4>) -> Result<Move>;
        Game::best_move => fn(&Game<4>) -> Result<Move>;
        Game::greedy_move => fn(&Game<4>) -> Result<Move>;
        Game::choose_move => fn(&Game<4>, u32, &mut Random) -> Result<Move>;
        Game::analyze => for<'a> fn(&'a Game<4>) -> Analysis<'a>;

        const { Game::empty() } => Game<4>;
        const { Rules::front(2) } => Result<Rules>;
        const { Rules::Ends.max_take() } => u32;
        const { match Rules::front(2) { Ok(Rules::Front(most)) => most.get(), _ => 0 } } => u32;
        const { Random::new(1u64).state() } => u64;
        const { Player::after(1usize).opponent() } => Player;
        const { Score { first: 1i64, second: 2i64 }.margin() } => i64;
        const { Score { first: 1, second: 2 }.of(Player::First) } => i64;
        MoveOption { mv: Move { index: 0u32, count: 1u32 }, score: Score::default() } => MoveOption;
        (MoveOption::default(), Move::default()) => (MoveOption, Move);
        PileMove { take: 1u32, wins: true } => PileMove;
        Error::BufferTooSmall { needed: 1usize } => Error;
        [Error::BadMaxTake, Error::TooManyCoins, Error::OverCapacity, Error::GameOver] => [Error; 4];
        [Error::IllegalMove, Error::NothingToUndo, Error::BadSkill] => [Error; 3];
        [Error::BadRange, Error::NotFound] => [Error; 2];
        |player| match player { Player::First | Player::Second => () } => fn(Player);
        |outcome| match outcome { Outcome::Win | Outcome::Draw | Outcome::Loss => () } => fn(Outcome);
    }
    plain::<(Move, MoveOption, PileMove, Score, Rules, MaxTake, DealKind, Error, Player, Outcome)>(
    );
    owned::<(Game<4>, Random)>();
    list::<LegalMoves, Move>();
    list::<History, Move>();
    list::<Analysis, MoveOption>();
    error::<Error>();

    assert_eq!((MAX_TAKE, MAX_SKILL), (32u32, 100u32));
    assert_eq!(MAX_COINS, (isize::MAX as usize / 4).min(i32::MAX as usize));
    let kinds = [DealKind::Any, DealKind::FirstWins, DealKind::SecondWins, DealKind::GreedyTrap];
    assert_eq!(kinds.map(|kind| kind as u32), [0, 1, 2, 3]);
    assert_eq!([Player::First, Player::Second].map(|player| player as u32), [0, 1]);
    assert_eq!(
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| outcome as u32),
        [0, 1, 2]
    );
}

#[test]
#[allow(clippy::type_complexity)]
fn version_0_1_1_holds() {
    use tray::{Open, Row, RowWork, Tray};
    type Any = Tray<'static>;
    fn serves_every_game<L: Layout>(game: &GameOf<L, 4>) -> (Vec<Row>, Vec<Range<usize>>) {
        (game.rows().collect(), game.spans().collect())
    }
    pin! {
        Tray::new => fn(&'static [Row], &'static [i32]) -> Result<Any>;
        Tray::rows => fn(Any) -> &'static [Row];
        Tray::coins => fn(Any) -> &'static [i32];
        Tray::solve => fn(Any, &mut [RowWork]) -> Result<Score>;
        Tray::best_move => fn(Any) -> Result<Move>;
        Tray::line => for<'a> fn(Any, &mut [RowWork], &'a mut [Move]) -> Result<&'a [Move]>;
        TrayGame::new => fn(Tray) -> Result<TrayGame<4>>;
        TrayGame::restart => fn(&mut TrayGame<4>, Tray) -> Result<()>;
        AnyGame::restart => fn(&mut AnyGame<4>, Rules, &[i32]) -> Result<()>;
        AnyGame::restart_tray => fn(&mut AnyGame<4>, Tray) -> Result<()>;
        AnyGame::rules => fn(&AnyGame<4>) -> Option<Rules>;
        serves_every_game::<OneRow> => fn(&Game<4>) -> _;
        serves_every_game::<ManyRows> => fn(&TrayGame<4>) -> _;
        serves_every_game::<AnyRows> => fn(&AnyGame<4>) -> _;

        Game::span => fn(&Game<4>) -> Range<usize>;
        Game::coins_left => fn(&Game<4>) -> usize;
        Game::moves_made => fn(&Game<4>) -> usize;
        Game::cost => fn(&Game<4>, Move) -> Result<i64>;
        Game::traps => fn(&Game<4>) -> Result<u32>;
        Game::trace_traps => fn(&Game<4>, fn(Move, bool)) -> Result<u32>;
        Game::deal_puzzle => fn(&mut Game<4>, u32, RangeInclusive<i32>, &mut Random) -> Result<()>;
        dp::Table::refill => fn(&mut dp::Table<4>, &[i32]) -> Result<()>;

        const { dp::Table::empty() } => dp::Table<4>;
        [const { RowWork::new() }, RowWork::default()] => [RowWork; 2];
        Row { count: 1u32, open: Open::Left } => Row;
        [Error::BadTray, Error::NoWin] => [Error; 2];
    }
    plain::<(Row, Open, Tray)>();
    owned::<(TrayGame<4>, AnyGame<4>)>();

    assert_eq!([Open::Left, Open::Right, Open::Both].map(|open| open as u32), [1, 2, 3]);
    assert_eq!((tray::MAX_GAME_ROWS, tray::MAX_GAME_COINS), (16usize, 255usize));
    let names = [Rules::Ends.name(), Rules::front(2).unwrap().name(), tray::NAME];
    assert_eq!(names, ["ends", "front", "tray"]);
}

#[test]
#[allow(clippy::type_complexity)]
fn version_0_1_2_holds() {
    pin! {
        ends::solve => fn(&[i32]) -> Result<Score>;
        ends::best_move => fn(&[i32]) -> Result<Move>;
        ends::choose_move => fn(&[i32], u32, &mut Random) -> Result<Move>;
        ends::deal => fn(DealKind, RangeInclusive<i32>, &mut Random, &mut [i32]) -> Result<()>;
        ends::against_greedy => fn(&[i32], &mut [i64]) -> Result<MoveOption>;
        AnyGame::new => fn(Rules, &[i32]) -> Result<AnyGame<4>>;
    }
    fn plain_layout<L: Layout>(layout: L) -> impl Copy + Debug + Eq {
        layout
    }
    _ = plain_layout::<OneRow>;
}

#[test]
#[allow(clippy::type_complexity)]
fn version_0_1_3_holds() {
    type Step = std::task::Poll<Result<()>>;
    pin! {
        AnyGame::deal_puzzle_step => fn(&mut AnyGame<4>, u32, RangeInclusive<i32>, &mut Random, &mut PuzzleSearch) -> Step;
        [const { PuzzleSearch::new() }, PuzzleSearch::default()] => [PuzzleSearch; 2];
        Error::BadSearch => Error;
    }
    owned::<PuzzleSearch>();
}
