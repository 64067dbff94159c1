//! How the opponent chooses, over many seeded trials.

use crate::support::{front, parse_list, parse_rules, vectors};
use coingame_core::{DealKind, Error, Game, Move, Player, Random, Rules, deal};

const TRIALS: u32 = 20_000;

/// How often each legal move is chosen.
fn choices(rules: Rules, coins: &[i32], skill: u32) -> Vec<u32> {
    let game = Game::<1024>::new(rules, coins).unwrap();
    let (mut counts, mut random) = (vec![0; game.legal_moves().len()], Random::new(1));
    for _ in 0..TRIALS {
        let mv = game.choose_move(skill, &mut random).unwrap();
        counts[game.legal_moves().position(|legal| legal == mv).unwrap()] += 1;
    }
    counts
}

#[test]
fn the_pinned_games_are_played() {
    for row in vectors(include_str!("../../../tests/vectors/opponent.tsv")) {
        let mut game = Game::<64>::new(parse_rules(row[0], row[1]), &parse_list(row[5])).unwrap();
        let mut random = Random::new(row[3].parse().unwrap());
        while let Ok(mv) = game.choose_move(row[2].parse().unwrap(), &mut random) {
            game.play(mv).unwrap();
        }
        assert!(game.history().map(|mv| mv.index as i32).eq(parse_list(row[6])), "{row:?}");
        assert_eq!(random.state().to_string(), row[4]);
    }
}

#[test]
fn skill_0_is_uniform() {
    for count in choices(front(5), &[9, -9, 1, 1000, 3], 0) {
        assert!(count.abs_diff(TRIALS / 5) < 200, "{count}");
    }
}

#[test]
fn cheap_mistakes_are_commoner_than_dear_ones() {
    for skill in [10, 25, 50, 75] {
        // The greedy move, the 4, costs 1, 3 and 6.
        let counts =
            [5, 7, 10].map(|bait| choices(Rules::Ends, &[4, bait, 0, 0, 10, 10, 1, 1], skill)[0]);
        assert!(counts.is_sorted_by(|cheaper, dearer| cheaper > dearer), "{skill}: {counts:?}");
    }
    // Taking fewer than all four costs 21, 5 and 1.
    let counts = choices(front(4), &[1, 16, 4, 1], 25);
    assert!(counts.is_sorted_by(|dearer, cheaper| dearer < cheaper), "{counts:?}");
}

/// Plays 10 coins of ends against greed, from both sides. Shows `erred` the position and the move of
/// each mistake, and returns the percentage scored, with a draw as half.
fn against_greed(skill: u32, scale: i32, mut erred: impl FnMut(&Game<10>, Move)) -> u32 {
    let (mut random, mut coins, mut points) = (Random::new(1), [0; 10], 0);
    for side in [Player::First, Player::Second].repeat(5000) {
        deal(Rules::Ends, DealKind::Any, 1..=9, &mut random, &mut coins).unwrap();
        let mut game = Game::new(Rules::Ends, &coins.map(|coin| coin * scale)).unwrap();
        while let Ok(mut mv) = game.greedy_move() {
            if game.player() == side {
                mv = game.choose_move(skill, &mut random).unwrap();
                if game.cost(mv) != Ok(0) {
                    erred(&game, mv);
                }
            }
            game.play(mv).unwrap();
        }
        points += 1 + (game.score().of(side) - game.score().of(side.opponent())).signum();
    }
    points as u32 / 200
}

#[test]
fn from_skill_50_most_mistakes_are_greed() {
    for skill in [50, 60, 75, 90, 97] {
        let (mut greedy, mut all) = (0, 0);
        against_greed(skill, 1, |game, mv| {
            greedy += u32::from(game.greedy_move() == Ok(mv));
            all += 1;
        });
        assert!(all > 100 && 100 * greedy >= 70 * all, "{skill}: {greedy} of {all}");
    }
}

#[test]
fn from_skill_25_slips_are_between_like_coins_and_never_on_the_last_two() {
    for (skill, widest) in [(25, 3), (30, 2), (40, 1), (50, 0)] {
        let mut gaps = Vec::new();
        against_greed(skill, 1, |game, mv| {
            assert!(game.coins_left() > 2);
            let worth = |mv: Move| game.coins()[mv.index as usize];
            gaps.push(worth(game.greedy_move().unwrap()) - worth(mv));
        });
        assert_eq!(gaps.iter().max(), Some(&widest), "{skill}");
    }
}

#[test]
fn a_greedy_newcomer_beats_skill_25_and_each_step_is_stronger() {
    for scale in [1, 1000, 200_000_000] {
        let scores = [0, 25, 50, 75, 100].map(|skill| against_greed(skill, scale, |_, _| ()));
        assert!(scores[1] < 45 && scores.is_sorted_by(|a, b| a < b), "{scale}: {scores:?}");
    }
}

#[test]
fn the_scale_of_the_coins_makes_no_difference() {
    let coins = [3, -5, 1, 9, 2, 7];
    for rules in [Rules::Ends, front(3)] {
        assert_eq!(choices(rules, &coins, 40), choices(rules, &coins.map(|c| c * 200_000_000), 40));
    }
}

#[test]
fn a_cost_past_40_bits_is_weighed_like_a_small_one() {
    let mistakes = |coin: i32| choices(Rules::Ends, &[coin, -coin].repeat(400), 5)[1];
    assert!(mistakes(1) > 100 && mistakes(1).abs_diff(mistakes(i32::MAX)) < 10);
}

#[test]
fn each_step_of_skill_gives_up_less() {
    let given_up = Vec::from_iter((0..=10).map(|step| {
        let mut points = 0;
        against_greed(step * 10, 1, |game, mv| points += game.cost(mv).unwrap());
        points
    }));
    assert!(given_up.is_sorted_by(|worse, better| worse > better), "{given_up:?}");
    assert_eq!(given_up[10], 0);
}

#[test]
fn a_refused_choice_draws_nothing() {
    let mut random = Random::new(1);
    let game = |coins| Game::<1>::new(Rules::Ends, coins).unwrap();
    assert_eq!(game(&[1]).choose_move(101, &mut random), Err(Error::BadSkill));
    assert_eq!(game(&[]).choose_move(50, &mut random), Err(Error::GameOver));
    assert_eq!(random.state(), 1);
}
