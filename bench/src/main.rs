//! Times each solver on each kind of row. `report.py` turns the results into ratios.

mod rows;
mod solvers;
mod tray;

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use solvers::{ARRAY_2, ARRAY_3, FUSION, SUM, Scratch, Solver, TEXTBOOK};

const ROUNDS: u32 = 11;
const LENGTHS: [usize; 15] =
    [4, 8, 16, 17, 32, 33, 64, 65, 128, 129, 256, 1000, 10_000, 100_000, 1_000_000];

fn time(
    criterion: &mut Criterion,
    round: u32,
    shape: &str,
    len: usize,
    solvers: &[(&str, Solver)],
) {
    let mut scratch = Scratch::new();
    // Lazily, as a filter on the command line may leave all of these solvers out.
    let pool = LazyCell::new(|| {
        let (pool, row_len) = rows::pool(shape, len);
        solvers::check(&pool[..row_len], &mut Scratch::new());
        (pool, row_len)
    });

    let mut group = criterion.benchmark_group(shape);
    group.sampling_mode(SamplingMode::Flat);
    for &(name, solver) in solvers {
        let mut rows = None;
        group.bench_function(BenchmarkId::new(name, format!("{len}-{round}")), |bencher| {
            let rows = rows.get_or_insert_with(|| pool.0.chunks_exact(pool.1).cycle());
            bencher.iter(|| solver.run(rows.next().unwrap(), &mut scratch));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(5))
        .measurement_time(Duration::from_millis(20))
        .sample_size(10)
        .nresamples(1001)
        .configure_from_args();
    // Each round times everything once, so that a busy spell on the machine touches few of a row's rounds.
    (1..=ROUNDS).for_each(|round| time_all(&mut criterion, round));
}

fn time_all(criterion: &mut Criterion, round: u32) {
    for shape in rows::RANDOM {
        for len in LENGTHS {
            let mut solvers = vec![("solve", Solver::Ends), ("fusion", FUSION), ("sum", SUM)];
            if len <= 1000 {
                solvers.push(("textbook", TEXTBOOK));
            }
            if len == 256 {
                solvers.push(("dp", Solver::ClassicDp));
            }
            if len == 1_000_000 {
                solvers.extend([("front2", Solver::Front(2)), ("array2", ARRAY_2)]);
                solvers.extend([("front3", Solver::Front(3)), ("array3", ARRAY_3)]);
                solvers.push(("front32", Solver::Front(32)));
            }
            time(criterion, round, shape, len, &solvers);
        }
    }
    for (rows, len) in [(1000, 1000), (250_000, 4), (1_000_000, 1)] {
        tray::time(criterion, round, rows, len);
    }
    for shape in rows::SHAPES {
        time(criterion, round, shape, 1_000_000, &[("solve", Solver::Ends), ("fusion", FUSION)]);
    }
}
