//! Times trays of random coins, whose rows are open on the left, on the right or at both ends.

use criterion::{BenchmarkId, Criterion, SamplingMode};
use fastrand::Rng;

#[repr(C)]
struct Row(u32, u32);

#[repr(C)]
struct Tray(*const Row, usize);

unsafe extern "C" {
    fn coingame_tray_solve(
        tray: &Tray,
        coins: *const i32,
        count: usize,
        work: *mut [u64; 6],
        work_count: usize,
        out: &mut [i64; 2],
    ) -> i32;
    fn baseline_tray(tray: &Tray, coins: *const i32, count: usize, scratch: *mut i64) -> i64;
}

pub fn time(criterion: &mut Criterion, round: u32, row_count: usize, len: usize) {
    let mut rng = Rng::with_seed(1);
    let rows = Vec::from_iter((0..row_count).map(|_| Row(len as u32, rng.u32(1..=3))));
    let coins = Vec::from_iter((0..row_count * len).map(|_| rng.i32(1..=1000)));
    let (tray, count) = (Tray(rows.as_ptr(), row_count), coins.len());
    let (mut work, mut scratch) = (vec![[1; 6]; row_count], vec![1; count]);
    let mut ours = || {
        let mut score = [0; 2];
        // SAFETY: each pointer and length are a slice's.
        let status = unsafe {
            coingame_tray_solve(
                &tray,
                coins.as_ptr(),
                count,
                work.as_mut_ptr(),
                row_count,
                &mut score,
            )
        };
        assert_eq!(status, 0);
        score[0] - score[1]
    };
    // SAFETY: the same, and the scratch has room for every coin.
    let mut usual = || unsafe { baseline_tray(&tray, coins.as_ptr(), count, scratch.as_mut_ptr()) };
    assert_eq!(ours(), usual());

    let mut group = criterion.benchmark_group(format!("tray{len}"));
    group.sampling_mode(SamplingMode::Flat);
    let id = |name| BenchmarkId::new(name, format!("{row_count}-{round}"));
    group.bench_function(id("solve"), |bencher| bencher.iter(&mut ours));
    group.bench_function(id("usual"), |bencher| bencher.iter(&mut usual));
}
