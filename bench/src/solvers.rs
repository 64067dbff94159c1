//! The library and the baselines, each behind its C interface.

#[repr(C)]
struct Rules(u32, u32);

type Baseline = unsafe extern "C" fn(*const i32, usize, *mut i64) -> i64;

unsafe extern "C" {
    fn coingame_solve(rules: &Rules, coins: *const i32, count: usize, out: &mut [i64; 2]) -> i32;
    fn coinGameDP(coins: *const i32, count: i32) -> i32;
    fn baseline_textbook(coins: *const i32, count: usize, scratch: *mut i64) -> i64;
    fn baseline_fusion(coins: *const i32, count: usize, scratch: *mut i64) -> i64;
    fn baseline_sum(coins: *const i32, count: usize, scratch: *mut i64) -> i64;
    fn baseline_front_2(coins: *const i32, count: usize, scratch: *mut i64) -> i64;
    fn baseline_front_3(coins: *const i32, count: usize, scratch: *mut i64) -> i64;
}

#[derive(Clone, Copy)]
pub enum Solver {
    Ends,
    Front(u32),
    ClassicDp,
    Baseline(Baseline),
}

pub const TEXTBOOK: Solver = Solver::Baseline(baseline_textbook);
pub const FUSION: Solver = Solver::Baseline(baseline_fusion);
pub const SUM: Solver = Solver::Baseline(baseline_sum);
pub const ARRAY_2: Solver = Solver::Baseline(baseline_front_2);
pub const ARRAY_3: Solver = Solver::Baseline(baseline_front_3);

/// Room for a million-coin stack or array, and for the table of 1,000 coins.
pub struct Scratch(Vec<i64>);

impl Scratch {
    pub fn new() -> Self {
        Self(vec![1; 1_000_003])
    }
}

#[inline(always)]
fn solve(rules: &Rules, row: &[i32]) -> i64 {
    let mut score = [0; 2];
    // SAFETY: the pointer and length are a slice's.
    assert_eq!(unsafe { coingame_solve(rules, row.as_ptr(), row.len(), &mut score) }, 0);
    score[0]
}

impl Solver {
    /// The first player's total, except from `FUSION` (the margin) and `SUM`.
    #[inline(always)]
    pub fn run(self, row: &[i32], scratch: &mut Scratch) -> i64 {
        match self {
            Self::Ends => solve(&Rules(1, 1), row),
            Self::Front(max_take) => solve(&Rules(2, max_take), row),
            // SAFETY: the pointer and length are a slice's.
            Self::ClassicDp => unsafe { coinGameDP(row.as_ptr(), row.len() as i32) }.into(),
            // SAFETY: the same, and no benchmark passes a longer row than `Scratch` has room for.
            Self::Baseline(run) => unsafe { run(row.as_ptr(), row.len(), scratch.0.as_mut_ptr()) },
        }
    }
}

/// Checks that the library and the baselines give the same answers for `row`.
pub fn check(row: &[i32], scratch: &mut Scratch) {
    let mut run = |solver: Solver| solver.run(row, scratch);
    assert_eq!(2 * run(Solver::Ends), run(SUM) + run(FUSION));
    assert_eq!(run(Solver::Front(2)), run(ARRAY_2));
    assert_eq!(run(Solver::Front(3)), run(ARRAY_3));
    // With larger coins the textbook program overflows.
    if row.len() <= 1000 && row.iter().all(|coin| (0..=1000).contains(coin)) {
        assert_eq!(run(Solver::ClassicDp), run(TEXTBOOK));
    }
}
