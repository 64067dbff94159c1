//! Times each solver on each kind of row. `report.py` turns the results into ratios.

mod rows;
mod solvers;

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use solvers::{ARRAY_2, ARRAY_3, FUSION, SUM, Scratch, Solver, TEXTBOOK};

const LENGTHS: [usize; 14] =
    [4, 8, 16, 17, 32, 33, 64, 65, 128, 256, 1000, 10_000, 100_000, 1_000_000];

fn time(criterion: &mut Criterion, shape: &str, len: usize, solvers: &[(&str, Solver)]) {
    let (pool, row_len) = rows::pool(shape, len);
    let mut scratch = Scratch::new();
    solvers::check(&pool[..row_len], &mut scratch);

    let mut group = criterion.benchmark_group(shape);
    group.sampling_mode(SamplingMode::Flat);
    for &(name, solver) in solvers {
        let mut rows = pool.chunks_exact(row_len).cycle();
        group.bench_function(BenchmarkId::new(name, len), |bencher| {
            bencher.iter(|| solver.run(rows.next().unwrap(), &mut scratch));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(500))
        .sample_size(20)
        .nresamples(2000)
        .configure_from_args();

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
            time(&mut criterion, shape, len, &solvers);
        }
    }
    for shape in rows::SHAPES {
        for len in [16, 64, 1000, 100_000, 1_000_000] {
            time(&mut criterion, shape, len, &[("solve", Solver::Ends), ("fusion", FUSION)]);
        }
    }
}
