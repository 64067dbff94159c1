//! Each vector path gives the scan's scores. `tests/x86.sh` also runs the whole suite on emulated
//! processors, on which the best path is another.

extern crate std;

use std::vec::Vec;
use std::{eprintln, vec};

use super::dp::{CAPACITY, Dp};
use super::{Ends, x86};
use crate::Random;
use crate::games::ends::scan;

fn check(coins: &[i32]) {
    let mut scores = vec![x86::avx2::<Ends>(coins), x86::avx512::<Ends>(coins)];
    if coins.len() <= CAPACITY {
        scores.extend([x86::avx2::<Dp>(coins), x86::avx512::<Dp>(coins)]);
    }
    let expected = scan::score(coins);
    for (path, score) in scores.into_iter().enumerate() {
        assert_eq!(score.unwrap_or(expected), expected, "path {path} on {coins:?}");
    }
}

/// A row of `len` coins for each alphabet: ties, ordinary coins, any coins, and extreme ones.
fn rows(len: usize, random: &mut Random) -> [Vec<i32>; 5] {
    let extreme = [i32::MIN, i32::MIN + 1, -0x8001, -1, 0, 0x8000, i32::MAX - 1, i32::MAX];
    [0, 1, 2, 3, 4].map(|alphabet| {
        let coin = |bits: u32| match alphabet {
            0 => (bits % 3) as i32 - 1,
            1 => (bits % 1000) as i32 + 1,
            2 => bits as i32,
            3 => extreme[bits as usize % 8],
            _ => [i32::MIN, i32::MAX][bits as usize % 2],
        };
        (0..len).map(|_| coin(random.bits())).collect()
    })
}

#[test]
fn the_paths_on_offer_are_the_processors() {
    let offered = [x86::avx2::<Ends>(&[]).is_some(), x86::avx512::<Ends>(&[]).is_some()];
    let present = [std::is_x86_feature_detected!("avx2"), std::is_x86_feature_detected!("avx512f")];
    eprintln!("testing AVX2: {}, AVX-512: {}", present[0], present[1]);
    assert_eq!(offered, present);
}

#[test]
fn every_length_across_the_kernels_and_their_chunks() {
    let mut random = Random::new(1);
    for len in (0..=330).flat_map(|len| [len; 8]) {
        rows(len, &mut random).iter().for_each(|coins| check(coins));
    }
}

#[test]
fn rows_long_enough_to_skip() {
    let mut random = Random::new(2);
    for len in (4090..4110).chain(4217..4232).chain([20_000, 20_001, 100_000, 100_001]) {
        rows(len, &mut random).iter().for_each(|coins| check(coins));
    }
}

/// In a level row the sums sit right on their limits, so one coin decides a leap or a skip.
#[test]
fn one_odd_coin_anywhere_in_a_level_row() {
    for (len, places) in [(200, 0..200), (4801, 0..330), (4800, 4470..4800)] {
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
    for len in (6000..6002).cycle().take(2000) {
        let mut coins = vec![5; len];
        (coins[0], coins[len - 1]) = (4, 4);
        for _ in 0..12 {
            coins[random.up_to(len as u32 - 1) as usize] = 3 + random.up_to(4) as i32;
        }
        check(&coins);
    }
}

#[test]
fn slopes_around_a_rough_middle() {
    let mut random = Random::new(3);
    for middle in 0..200 {
        for mut coins in rows(200, &mut random) {
            let end = random.up_to(200 - middle) as usize;
            coins[..end].sort_unstable_by(|a, b| b.cmp(a));
            coins[end + middle as usize..].sort_unstable();
            check(&coins);
        }
    }
}
