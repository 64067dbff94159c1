//! A game in progress, against a model that is a list of moves.

use crate::support::search::{Search, Spans};
use crate::support::{OPENS, any_game, minimax::worth, seeded};
use coingame_core::tray::{Row, RowWork, Tray};
use coingame_core::{AnyGame, Error, Game, Move, Player, Random, Rules, Score};
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Step {
    Legal(usize),
    Wild(Move),
    Undo,
}

fn any_step() -> impl Strategy<Value = Step> {
    let number = || prop_oneof![0..4u32, 0..66u32, Just(u32::MAX)];
    prop_oneof![
        4 => (0..32usize).prop_map(Step::Legal),
        2 => (number(), number()).prop_map(|(index, count)| Step::Wild(Move { index, count })),
        2 => Just(Step::Undo),
    ]
}

/// The list has those moves, and knows at each step how many are left.
fn assert_lists(
    mut list: impl ExactSizeIterator<Item = Move>,
    moves: impl ExactSizeIterator<Item = Move>,
) {
    for (left, mv) in (0..=moves.len()).rev().zip(moves.map(Some).chain([None])) {
        assert_eq!((list.len(), list.size_hint(), list.next()), (left, (left, Some(left)), mv));
    }
}

fn check(game: &AnyGame<64>, search: &mut Search, coins: &[i32], history: &[Move], spans: &Spans) {
    let taken = |player| history.iter().skip(player).step_by(2).map(|&mv| worth(coins, mv)).sum();
    let taken = Score { first: taken(0), second: taken(1) };
    let player = [Player::First, Player::Second][history.len() % 2];
    let left: usize = spans.iter().map(|span| span.len()).sum();
    assert_eq!((game.coins(), game.coins_left(), game.is_over()), (coins, left, left == 0));
    assert!(game.spans().flatten().eq(spans.iter().cloned().flatten()));
    assert_eq!((game.score(), game.player(), game.moves_made()), (taken, player, history.len()));
    assert_lists(game.history(), history.iter().copied());

    let (choices, best) = (search.choices(spans), search.margin(spans));
    let lead = |score: Score| score.of(player) - score.of(player.opponent());
    assert_lists(game.legal_moves(), choices.iter().map(|choice| choice.mv));
    assert_lists(game.analyze().map(|option| option.mv), game.legal_moves());
    for (option, choice) in game.analyze().zip(&choices) {
        assert_eq!((option.mv, lead(option.score)), (choice.mv, lead(taken) + choice.margin));
        assert_eq!(
            option.score.first + option.score.second,
            coins.iter().map(|&c| i64::from(c)).sum()
        );
        assert_eq!(game.cost(choice.mv), Ok((best - choice.margin) / 2));
    }

    let greedy = choices.iter().rev().max_by_key(|choice| choice.worth);
    assert_eq!(game.greedy_move(), greedy.map(|choice| choice.mv).ok_or(Error::GameOver));
    let margin = game.best_move().map(|mv| choices.iter().find(|c| c.mv == mv).unwrap().margin);
    assert_eq!(margin, if left > 0 { Ok(best) } else { Err(Error::GameOver) });
    let first_best = choices.iter().find(|choice| choice.margin == best).map(|choice| choice.mv);
    let perfect = game.choose_move(100, &mut Random::new(history.len() as u64));
    assert_eq!(perfect, first_best.ok_or(Error::GameOver));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_calls_keep_the_game_in_step_with_the_model(
        (shape, coins) in any_game(),
        steps in proptest::collection::vec(any_step(), 0..120),
    ) {
        let (mut game, mut search) = (shape.game(&coins), Search::new(&shape, &coins));
        let (mut history, mut positions) = (Vec::new(), vec![search.start()]);
        for step in steps {
            let legal = shape.moves(&positions[history.len()]);
            let played = match step {
                Step::Legal(nth) => Some(legal.iter().cycle().nth(nth).map(|m| m.0).unwrap_or_default()),
                Step::Wild(mv) => Some(mv),
                Step::Undo => None,
            };
            match played.map(|mv| (mv, legal.iter().find(|(legal, _)| *legal == mv))) {
                Some((mv, Some((_, rest)))) => {
                    assert_eq!(game.play(mv), Ok(()));
                    history.push(mv);
                    positions.push(rest.clone());
                }
                Some((mv, None)) => {
                    let error = if legal.is_empty() { Error::GameOver } else { Error::IllegalMove };
                    assert_eq!((game.cost(mv), game.play(mv)), (Err(error), Err(error)));
                }
                None => assert_eq!(game.undo(), history.pop().ok_or(Error::NothingToUndo)),
            }
            positions.truncate(history.len() + 1);
            check(&game, &mut search, &coins, &history, &positions[history.len()]);
        }
    }
}

#[test]
fn a_game_on_one_row_shows_what_is_left() {
    let mut game = Game::<4>::new(Rules::Ends, &[3, 5, 1, 2]).unwrap();
    game.play(Move { index: 3, count: 1 }).unwrap();
    game.play(Move { index: 0, count: 1 }).unwrap();
    assert_eq!((game.span(), game.table(), game.remaining()), (1..3, 1..3, &[5, 1][..]));
}

#[test]
fn a_game_of_any_kind_holds_exactly_its_capacity_and_a_refusal_changes_nothing() {
    let before = AnyGame::<64>::new(Rules::Ends, &[3, 5, 1, 2]).unwrap();
    for (count, row_count) in
        (0..=65u32).flat_map(|count| (1..=17u32).map(move |rows| (count, rows)))
    {
        let (coins, mut game) = (Vec::from_iter(1..=count as i32), before.clone());
        let row =
            |place| Row { count: (count + place) / row_count, open: OPENS[place as usize % 3] };
        let rows = Vec::from_iter((0..row_count).map(row));
        let tray = Tray::new(&rows, &coins).unwrap();
        let started = game.restart_tray(tray);
        if count > 64 || row_count > 16 {
            assert_eq!((started, &game), (Err(Error::OverCapacity), &before));
        } else {
            assert_eq!(
                (started, game.coins(), game.rows().collect()),
                (Ok(()), &coins[..], rows.clone())
            );
            let best = game.analyze().map(|option| option.score).max_by_key(|score| score.first);
            assert_eq!(Ok(best.unwrap_or_default()), tray.solve(&mut [RowWork::new(); 16]));
        }
        assert_eq!(game.restart(Rules::Ends, &coins).is_ok(), count <= 64);
    }
}

#[test]
fn a_game_holds_exactly_its_capacity() {
    assert_eq!(Game::<2>::new(Rules::Ends, &[1, 2, 3]), Err(Error::OverCapacity));
    let start = Game::<300>::new(Rules::Ends, &[7; 300]).unwrap();
    let mut game = start.clone();
    while let Ok(mv) = game.best_move() {
        game.play(mv).unwrap();
    }
    assert_eq!(game.score(), Score { first: 1050, second: 1050 });
    while game.undo().is_ok() {}
    assert_eq!(game, start);
}
