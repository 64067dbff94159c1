//! A game in progress, against a model that is a list of moves.

mod support;

use std::ops::Range;

use coingame_core::{Error, Game, Move, MoveOption, Player, Random, Rules, Score};
use proptest::prelude::*;
use support::minimax::{Minimax, moves, worth};
use support::{any_row, any_rules, seeded};

#[derive(Clone, Debug)]
enum Step {
    Legal(usize),
    Wild(Move),
    Undo,
}

fn any_step() -> impl Strategy<Value = Step> {
    let number = || prop_oneof![0..4u32, 0..26u32, Just(u32::MAX)];
    prop_oneof![
        4 => (0..32usize).prop_map(Step::Legal),
        2 => (number(), number()).prop_map(|(index, count)| Step::Wild(Move { index, count })),
        2 => Just(Step::Undo),
    ]
}

fn check(game: &Game<24>, coins: &[i32], history: &[Move], span: Range<usize>) {
    let taken = |player| history.iter().skip(player).step_by(2).map(|&mv| worth(coins, mv)).sum();
    let taken = Score { first: taken(0), second: taken(1) };
    let player = [Player::First, Player::Second][history.len() % 2];
    assert_eq!((game.coins(), game.remaining()), (coins, &coins[span.clone()]));
    assert_eq!((game.table(), game.is_over()), (span.clone(), span.is_empty()));
    assert_eq!((game.score(), game.player()), (taken, player));
    assert_eq!(game.history().collect::<Vec<_>>(), history);

    let mut options = Minimax::new(game.rules(), coins).options(span);
    for MoveOption { score, .. } in &mut options {
        let (first, second) = (score.of(player), score.of(player.opponent()));
        *score = Score { first: taken.first + first, second: taken.second + second };
    }
    assert_eq!(game.analyze().collect::<Vec<_>>(), options);
    assert!(game.legal_moves().eq(options.iter().map(|option| option.mv)));

    let greedy = options.iter().rev().map(|option| option.mv).max_by_key(|&mv| worth(coins, mv));
    assert_eq!(game.greedy_move(), greedy.ok_or(Error::GameOver));
    let best = options.iter().map(|option| option.score.of(player)).max();
    for hint in [game.best_move(), game.choose_move(100, &mut Random::new(history.len() as u64))] {
        let total = hint.map(|mv| options.iter().find(|o| o.mv == mv).unwrap().score.of(player));
        assert_eq!(total, best.ok_or(Error::GameOver));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_calls_keep_the_game_in_step_with_the_model(
        rules in any_rules(),
        coins in any_row(24),
        steps in proptest::collection::vec(any_step(), 0..120),
    ) {
        let mut game = Game::new(rules, &coins).unwrap();
        let (mut history, mut spans) = (Vec::new(), Vec::from_iter(Some(0..coins.len())));
        for step in steps {
            let legal = moves(rules, spans[history.len()].clone());
            let played = match step {
                Step::Legal(rank) => Some(legal.iter().cycle().nth(rank).map(|m| m.0).unwrap_or_default()),
                Step::Wild(mv) => Some(mv),
                Step::Undo => None,
            };
            match played.map(|mv| (mv, legal.iter().find(|(legal, _)| *legal == mv))) {
                Some((mv, Some((_, rest)))) => {
                    assert_eq!(game.play(mv), Ok(()));
                    history.push(mv);
                    spans.push(rest.clone());
                }
                Some((mv, None)) if legal.is_empty() => assert_eq!(game.play(mv), Err(Error::GameOver)),
                Some((mv, None)) => assert_eq!(game.play(mv), Err(Error::IllegalMove)),
                None => assert_eq!(game.undo(), history.pop().ok_or(Error::NothingToUndo)),
            }
            spans.truncate(history.len() + 1);
            check(&game, &coins, &history, spans[history.len()].clone());
        }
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
