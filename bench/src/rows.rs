//! The rows that are timed.

use fastrand::Rng;

/// Coins in a pool of rows: far more than a branch predictor can learn.
const POOL: usize = 4_000_000;

pub const RANDOM: [&str; 2] = ["small", "i32"];
pub const SHAPES: [&str; 8] =
    ["rising", "falling", "valley", "mirrored", "peak", "constant", "alternating", "worst"];

/// Many rows of one shape, end to end, and the length of each: `len`, but one less for "worst",
/// which must be odd.
pub fn pool(shape: &str, len: usize) -> (Vec<i32>, usize) {
    let mut rng = Rng::with_seed(1);
    let rows = POOL / len;
    let coins: Vec<i32> = (0..rows).flat_map(|_| row(shape, len, &mut rng)).collect();
    let len = coins.len() / rows;
    (coins, len)
}

fn row(shape: &str, len: usize, rng: &mut Rng) -> Vec<i32> {
    let (low, high) = (rng.i32(1..=500), rng.i32(501..=1000));
    let mut rising = |len: usize| {
        let mut coins: Vec<i32> = (0..len).map(|_| rng.i32(..)).collect();
        coins.sort_unstable();
        coins
    };
    let reversed = |coins: Vec<i32>| -> Vec<i32> { coins.into_iter().rev().collect() };
    match shape {
        "rising" => rising(len),
        "falling" => reversed(rising(len)),
        // Two unrelated slopes, so the larger end cannot be predicted.
        "valley" => [reversed(rising(len / 2)), rising(len / 2)].concat(),
        // A valley whose ends take turns.
        "mirrored" => {
            let slope = rising(len / 2);
            [reversed(slope.clone()), slope].concat()
        }
        "peak" => [rising(len / 2), reversed(rising(len / 2))].concat(),
        "constant" => vec![high; len],
        "alternating" => [high, low].repeat(len / 2),
        // The row on which the scan reads each coin most often.
        "worst" => [&[0, 0, 0, 1], &vec![2; len - 7][..], &[1, 1]].concat(),
        "small" => (0..len).map(|_| rng.i32(1..=1000)).collect(),
        "i32" => (0..len).map(|_| rng.i32(..)).collect(),
        _ => panic!("unknown shape {shape}"),
    }
}
