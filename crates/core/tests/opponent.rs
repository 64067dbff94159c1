//! How the opponent chooses, over many seeded trials.

mod support;

use coingame_core::{Error, Game, Random, Rules};
use support::{front, parse_list, parse_rules, vectors};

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
        // Taking fewer than all four costs 21, 5 and 1.
        let counts = choices(front(4), &[1, 16, 4, 1], skill);
        assert!(counts.is_sorted_by(|dearer, cheaper| dearer < cheaper), "{skill}: {counts:?}");
        // With two moves there is one mistake, so compare two rows.
        assert!(choices(Rules::Ends, &[4, 5], skill)[0] > choices(Rules::Ends, &[1, 8], skill)[0]);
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
fn a_stake_past_40_bits_is_weighed_like_a_small_one() {
    let mistakes = |coin: i32| choices(Rules::Ends, &[coin, -coin].repeat(400), 20)[1];
    assert!(mistakes(1) > 100 && mistakes(1).abs_diff(mistakes(i32::MAX)) < 10);
}

#[test]
fn each_step_of_skill_makes_fewer_mistakes() {
    let mistakes: Vec<_> =
        (0..=10).map(|s| choices(Rules::Ends, &[3, 5, 1, 2], s * 10)[0]).collect();
    assert!(mistakes.is_sorted_by(|worse, better| worse > better), "{mistakes:?}");
    assert_eq!(mistakes[10], 0);
}

#[test]
fn a_refused_choice_draws_nothing() {
    let mut random = Random::new(1);
    let game = |coins| Game::<1>::new(Rules::Ends, coins).unwrap();
    assert_eq!(game(&[1]).choose_move(101, &mut random), Err(Error::BadSkill));
    assert_eq!(game(&[]).choose_move(50, &mut random), Err(Error::GameOver));
    assert_eq!(random.state(), 1);
}
