//! Each path gives the scan's scores. Plain arrays run every kernel, whatever the processor.

extern crate std;

use std::vec::Vec;
use std::{println, vec};

use super::array::Array;
use super::dp::{CAPACITY, Dp};
use super::ends::Ends;
use super::lanes::{Kernel, Lanes};
use super::{arch, portable};
use crate::games::ends::scan;
use crate::{Random, Score};

/// A path's name, whether the standard library finds it on this processor, and the way into it.
pub(super) type Path = (&'static str, bool, fn(&[i32]) -> Option<Score>);

const TOP: i32 = (1 << 21) - 1;

fn paths<K: Kernel>() -> impl Iterator<Item = Path> {
    type Wide = Array<i64, true>;
    let everywhere: [Path; 3] = [
        ("portable", true, |coins| Some(portable::<K>(coins))),
        ("wide arrays", true, |coins| Some(K::score::<Wide>(coins))),
        ("narrow arrays", true, |coins| Some(K::by_width::<Wide, Array<i32, true>>(coins))),
    ];
    everywhere.into_iter().chain(arch::paths::<K>())
}

fn check(coins: &[i32]) {
    let expected = scan::score(coins);
    assert!(super::ends(coins).is_none_or(|score| score == expected), "{coins:?}");
    for (name, present, score) in
        paths::<Ends>().chain(paths::<Dp>().filter(|_| coins.len() <= CAPACITY))
    {
        assert_eq!(score(coins), present.then_some(expected), "{name} on {coins:?}");
    }
}

/// A row of `len` coins for each alphabet: ties, ordinary coins, any coins, extreme ones, and the
/// extremes of the narrow lanes.
fn rows(len: usize, random: &mut Random) -> [Vec<i32>; 7] {
    let extreme = [i32::MIN, i32::MIN + 1, -0x8001, -1, 0, 0x8000, i32::MAX - 1, i32::MAX];
    [0, 1, 2, 3, 4, 5, 6].map(|alphabet| {
        let coin = |bits: u32| match alphabet {
            0 => (bits % 3) as i32 - 1,
            1 => (bits % 1000) as i32 + 1,
            2 => bits as i32,
            3 => extreme[bits as usize % 8],
            4 => [i32::MIN, i32::MAX][bits as usize % 2],
            5 => bits as i32 >> 10,
            _ => [!TOP, TOP][bits as usize % 2],
        };
        (0..len).map(|_| coin(random.bits())).collect()
    })
}

/// `tests/host/paths.sh` passes these lines on.
#[test]
fn each_path_is_tested_or_named() {
    for (name, present, score) in paths::<Ends>() {
        let expected = present.then_some(Score { first: 22, second: 11 });
        assert_eq!(score(&[8, 15, 3, 7]), expected, "{name}");
        println!("\n{}: {name}", if present { "tested" } else { "absent" });
    }
}

/// Scores a row with the size of a lane, and the alignment of all eight, which is a vector register's.
struct Probe;

impl Kernel for Probe {
    fn score<L: Lanes>(_: &[i32]) -> Score {
        Score { first: size_of::<L::Lane>() as i64, second: align_of::<L>() as i64 }
    }
}

#[test]
fn the_dispatch_picks_vectors_where_there_are_any_and_narrow_lanes_where_they_win() {
    let has_vectors = arch::paths::<Probe>().iter().any(|&(_, present, _)| present);
    let Score { first: lane, second: alignment } = super::best::<Probe>(&[!TOP, TOP]);
    assert_eq!((lane, alignment >= 32), (4, has_vectors && !cfg!(feature = "max-portable")));
    assert_eq!([TOP, TOP + 1].map(|coin| super::best::<Probe>(&[coin]).first), [4, 8]);
    let on = cfg!(all(target_pointer_width = "64", not(feature = "max-scan")));
    let scores = [super::ends(&[]), super::dp(&[0; CAPACITY]), super::dp(&[0; CAPACITY + 1])];
    assert_eq!(scores.map(|score| score.is_some()), [on, on, false]);
    for (name, _, score) in arch::paths::<Probe>().into_iter().filter(|path| path.1) {
        let lanes = [(1 << 17) - 1, 1 << 17].map(|len| score(&vec![1; len]).unwrap().first);
        assert_eq!(lanes, [4, if name == "AVX-512" { 8 } else { 4 }], "{name}");
    }
    let lane = |len| Probe::by_length::<Array<i64>, Array<i32>>(&vec![1; len]).first;
    assert_eq!([lane((1 << 17) - 1), lane(1 << 17)], [4, 8]);
}

#[test]
fn one_large_coin_late_in_a_long_row_of_small_ones() {
    let [_, mut coins, ..] = rows(100_000, &mut Random::new(7));
    for place in [12_288, 50_001, 98_303, 98_304, 99_999] {
        let small = core::mem::replace(&mut coins[place], i32::MAX);
        assert_eq!(super::best::<Probe>(&coins).first, 8);
        check(&coins);
        coins[place] = small;
    }
}

#[test]
fn coins_on_each_side_of_the_narrow_limit_at_every_length() {
    let mut random = Random::new(5);
    for len in (1..=130).chain(380..=520).chain([4095, 4096, 4097, 9000]) {
        for pattern in [[TOP, TOP], [!TOP, !TOP], [TOP, !TOP], [!TOP, TOP]] {
            let mut coins = Vec::from_iter(pattern.into_iter().cycle().take(len));
            check(&coins);
            for place in [0, random.up_to(len as u32 - 1) as usize, len - 1] {
                for beyond in [TOP + 1, !TOP - 1, i32::MAX, i32::MIN] {
                    let within = core::mem::replace(&mut coins[place], beyond);
                    check(&coins);
                    coins[place] = within;
                }
            }
        }
    }
}

/// The sums fall far below what a narrow lane holds, and then rise again.
#[test]
fn small_coins_with_deep_sums() {
    let mut random = Random::new(6);
    for (fall, rise) in [(200, 300), (600, 500), (600, 700), (3000, 2999), (2999, 3000)].repeat(9) {
        let mut coins = [[!TOP, TOP].repeat(fall), [TOP, !TOP].repeat(rise)].concat();
        coins.iter_mut().for_each(|coin| *coin -= coin.signum() * random.up_to(99) as i32);
        coins.truncate(coins.len() - random.up_to(1) as usize);
        check(&coins);
        coins.reverse();
        check(&coins);
    }
}

#[test]
fn every_length_across_the_kernels_their_chunks_and_their_skips() {
    let mut random = Random::new(1);
    let long = (4090..4110).chain(4217..4232).chain([20_000, 20_001, 100_000, 131_071, 131_072]);
    for len in (0..=520).flat_map(|len| [len; 4]).chain(long) {
        rows(len, &mut random).iter().for_each(|coins| check(coins));
    }
}

/// In a level row the sums sit right on their limits, so one coin decides a leap or a skip.
#[test]
fn one_odd_coin_anywhere_in_a_level_row() {
    for (len, places) in [(400, 0..400), (4801, 0..330), (4800, 4470..4800)] {
        for (place, coin) in places.flat_map(|place| [(place, 4), (place, 6), (place, i32::MIN)]) {
            let mut coins = vec![5; len];
            // Ends like these are no slope, so the walkers get the whole row.
            (coins[0], coins[len - 1]) = (3, 3);
            coins[place] = coin;
            check(&coins);
        }
    }
}

/// With so few steps, the bound of a skip is often exact, and often just one off its limit.
#[test]
fn a_few_small_steps_in_a_long_level_row() {
    let mut random = Random::new(4);
    for (len, level) in [(6000, 5), (6001, 5), (6000, -5), (6001, -5)].repeat(1000) {
        let mut coins = vec![level; len];
        (coins[0], coins[len - 1]) = (level - 1, level - 1);
        for _ in 0..12 {
            coins[random.up_to(len as u32 - 1) as usize] = level - 2 + random.up_to(4) as i32;
        }
        check(&coins);
    }
}

#[test]
fn slopes_around_a_rough_middle() {
    let mut random = Random::new(3);
    for middle in (0..600).step_by(3) {
        for mut coins in rows(600, &mut random) {
            let end = random.up_to(600 - middle) as usize;
            coins[..end].sort_unstable_by(|a, b| b.cmp(a));
            coins[end + middle as usize..].sort_unstable();
            check(&coins);
        }
    }
}
