//! Traps against their definition, and the puzzles that are dealt.

use crate::support::search::{Search, Shape, Spans};
use crate::support::{any_game, front, parse_list, parse_rows, parse_shape, seeded, vectors};
use coingame_core::{AnyGame, Error, Game, Move, Outcome, PuzzleSearch, Random, Rules};
use proptest::prelude::*;
use std::task::Poll;

/// The moves of the play-out, and whether each leaves a trap. `lead` is the solver's.
fn by_definition(
    search: &mut Search,
    mut spans: Spans,
    mut lead: i64,
) -> Result<Vec<(Move, bool)>, Error> {
    if lead + search.margin(&spans) <= 0 {
        return Err(Error::NoWin);
    }
    let mut trace = Vec::new();
    loop {
        let (choices, best) = (search.choices(&spans), search.margin(&spans));
        let Some(most) = choices.iter().map(|choice| choice.worth).max() else { return Ok(trace) };
        let solver = trace.len() % 2 == 0;
        let greedy = choices.iter().find(|c| solver && c.worth == most && lead + c.margin > 0);
        let choice = greedy.or(choices.iter().find(|choice| choice.margin == best)).unwrap();
        trace.push((choice.mv, solver && greedy.is_none()));
        lead += if solver { choice.worth } else { -choice.worth };
        spans = choice.after.clone();
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn traps_are_as_defined_in_every_position((shape, coins) in any_game(), seed: u64) {
        let (mut game, mut search) = (shape.game(&coins), Search::new(&shape, &coins));
        let mut random = Random::new(seed);
        loop {
            let lead = game.score().of(game.player()) - game.score().of(game.player().opponent());
            let expected = by_definition(&mut search, game.spans().collect(), lead);
            let count = expected.clone().map(|trace| trace.iter().filter(|step| step.1).count() as u32);
            let mut trace = Vec::new();
            prop_assert_eq!(game.trace_traps(|mv, trap| trace.push((mv, trap))).map(|_| trace), expected);
            prop_assert_eq!(game.traps(), count);
            let Ok(mv) = game.choose_move(40, &mut random) else { break };
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn the_pinned_puzzles_are_dealt() {
    for row in vectors(include_str!("../../../tests/vectors/puzzles.tsv")) {
        let (coins, values) =
            (parse_list(row[8]), row[4].parse().unwrap()..=row[5].parse().unwrap());
        let mut game = parse_shape(row[0], row[1], row[2]).game(&vec![0; coins.len()]);
        let mut random = Random::new(row[6].parse().unwrap());
        game.deal_puzzle(row[3].parse().unwrap(), values, &mut random).unwrap();
        assert_eq!((game.coins(), &*random.state().to_string()), (&coins[..], row[7]));
    }
}

fn greed_against_skill_100(mut game: AnyGame<64>, random: &mut Random) -> Outcome {
    while let Ok(mv) = game.greedy_move() {
        game.play(mv).unwrap();
        _ = game.choose_move(100, random).map(|mv| game.play(mv).unwrap());
    }
    game.score().outcome()
}

#[test]
fn greed_never_wins_a_puzzle_with_traps_against_skill_100() {
    let mut random = Random::new(1);
    let game = AnyGame::new(Rules::Ends, &[1, 3, 3, 4, 6, 4, 3, 7, 5, 2]).unwrap();
    assert_eq!(game.traps(), Ok(3));
    assert_ne!(greed_against_skill_100(game, &mut random), Outcome::Win);

    for (shape, count) in [
        (Shape::Row(Rules::Ends), 10),
        (Shape::Row(front(3)), 20),
        (Shape::Tray(parse_rows("4B 4B 4B")), 12),
        (Shape::Tray(parse_rows("4L 4R 4L 4R")), 16),
    ] {
        let mut game = shape.game(&vec![0; count]);
        for traps in (1..=3).cycle().take(1000) {
            game.deal_puzzle(traps, 1..=9, &mut random).unwrap();
            assert_ne!(
                greed_against_skill_100(game.clone(), &mut random),
                Outcome::Win,
                "{game:?}"
            );
        }
    }
}

/// The table in `docs/playing.md`.
#[test]
fn every_seed_finds_each_count_up_to_the_documented_one() {
    let tray = |rows| Shape::Tray(parse_rows(rows));
    for (shape, count, most) in [
        (Shape::Row(Rules::Ends), 8, 3),
        (Shape::Row(Rules::Ends), 10, 4),
        (Shape::Row(Rules::Ends), 11, 3),
        (Shape::Row(Rules::Ends), 20, 8),
        (Shape::Row(front(2)), 12, 3),
        (Shape::Row(front(2)), 20, 6),
        (Shape::Row(front(3)), 12, 2),
        (Shape::Row(front(3)), 20, 4),
        (tray("4B 4B 4B"), 12, 5),
        (tray("4L 4L 4L 4L"), 16, 6),
    ] {
        let mut game = shape.game(&vec![0; count]);
        for (traps, seed) in (0..=most).flat_map(|traps| (0..100).map(move |seed| (traps, seed))) {
            let dealt = game.deal_puzzle(traps, 1..=9, &mut Random::new(seed));
            assert_eq!((dealt, game.traps()), (Ok(()), Ok(traps)), "{shape:?} {count} {seed}");
            assert!(game.coins().iter().all(|coin| (1..=9).contains(coin)));
            assert_eq!(game, shape.game(game.coins()));
            game.play(game.greedy_move().unwrap()).unwrap();
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_leaves_a_fresh_game_and_a_new_seed() {
    for (count, traps, values) in
        [(0, 0, 1..=9), (4, 2, 1..=9), (10, 0, 5..=5), (10, u32::MAX, 1..=9)]
    {
        let mut game = Game::<10>::new(Rules::Ends, &vec![1; count]).unwrap();
        _ = game.play(Move { index: 0, count: 1 });
        let mut random = Random::new(1);
        assert_eq!(game.deal_puzzle(traps, values, &mut random), Err(Error::NotFound));
        assert_eq!((game.coins_left(), game.moves_made()), (count, 0));
        assert_ne!(random.state(), 1);
    }
}

#[test]
fn a_trap_on_every_other_coin_is_not_refused_out_of_hand() {
    let mut game = Shape::Tray(parse_rows("2L 3L")).game(&[0; 5]);
    assert_eq!(game.deal_puzzle(2, 1..=9, &mut Random::new(1)), Ok(()));
    assert_eq!(game.traps(), Ok(2));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn between_steps_the_game_is_one_that_its_history_replays((shape, coins) in any_game(), traps in 0..3u32, seed: u64) {
        let (mut game, mut random, mut search) = (shape.game(&coins), Random::new(seed), PuzzleSearch::new());
        for _ in 0..200 {
            let step = game.deal_puzzle_step(traps, -9..=9, &mut random, &mut search);
            let mut replayed = shape.game(game.coins());
            game.history().for_each(|mv| replayed.play(mv).unwrap());
            prop_assert_eq!(&game, &replayed);
            if step.is_ready() {
                break;
            }
        }
    }
}

#[test]
fn a_search_that_is_handed_another_request_or_game_changes_nothing() {
    let mut game = Game::<12>::new(Rules::Ends, &[0; 10]).unwrap();
    let (mut random, mut search) = (Random::new(1), PuzzleSearch::new());
    assert!(game.deal_puzzle_step(2, 1..=9, &mut random, &mut search).is_pending());
    let mut played = game.clone();
    played.play(Move { index: 0, count: 1 }).unwrap();
    let longer = Game::new(Rules::Ends, &[0; 12]).unwrap();
    for (game, traps, values) in [
        (&game, 3, 1..=9),
        (&game, 2, 0..=9),
        (&game, 2, 1..=8),
        (&played, 2, 1..=9),
        (&longer, 2, 1..=9),
    ] {
        let mut copy = (game.clone(), random.clone(), search.clone());
        let step = copy.0.deal_puzzle_step(traps, values, &mut copy.1, &mut copy.2);
        assert_eq!(step, Poll::Ready(Err(Error::BadSearch)));
        assert_eq!((&copy.0, &copy.1, &copy.2), (game, &random, &search));
    }
}
