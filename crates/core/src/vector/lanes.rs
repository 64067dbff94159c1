//! Eight lanes, as the kernels see them.

use core::ops::{Add, Sub};

use crate::Score;

/// Coins to a load: a pair a lane.
pub(super) const CHUNK: usize = 16;

/// An algorithm for the score of a row.
pub(super) trait Kernel {
    /// The coins must fit the lanes.
    fn score<L: Lanes>(coins: &[i32]) -> Score;

    /// Whether narrow lanes with no [vectors](Lanes::HAS_VECTORS) still repay the check of the coins.
    const GAINS_WITHOUT_VECTORS: bool = true;

    /// The score in the narrow lanes if the coins fit them, and else in the wide ones.
    #[inline(always)]
    fn by_width<Wide: Lanes, Narrow: Lanes>(coins: &[i32]) -> Score {
        let narrow = (Narrow::HAS_VECTORS || Self::GAINS_WITHOUT_VECTORS) && fits::<Narrow>(coins);
        if narrow { Self::score::<Narrow>(coins) } else { Self::score::<Wide>(coins) }
    }

    /// For wide lanes so fast that a long row does not repay a second trip to memory for the check.
    #[inline(always)]
    #[allow(dead_code, reason = "only AVX-512 has such lanes")]
    fn by_length<Wide: Lanes, Narrow: Lanes>(coins: &[i32]) -> Score {
        let is_long = coins.len() as u64 >= 1 << 17;
        if is_long { Self::score::<Wide>(coins) } else { Self::by_width::<Wide, Narrow>(coins) }
    }
}

/// Whether every coin is from `-TOP - 1` to `TOP`.
#[inline(always)]
fn fits<L: Lanes>(coins: &[i32]) -> bool {
    let top = L::Lane::TOP as u32;
    let raised = |&coin: &i32| (coin as u32).wrapping_add(top + 1);
    // Large coins mostly show at once. Past that, a loop with no exit is one that is vectorised.
    coins.first().is_none_or(|coin| raised(coin) <= 2 * top + 1)
        && L::run(
            #[inline(always)]
            || coins.iter().fold(0, |bits, coin| bits | raised(coin)) <= 2 * top + 1,
        )
}

/// What one lane holds.
pub(super) trait Lane:
    Copy + Ord + Add<Output = Self> + Sub<Output = Self> + From<i32> + Into<i64>
{
    const NARROW: bool;
    const MIN: i64;
    const MAX: i64;
    /// The greatest coin. The least is one below its negative.
    const TOP: i32;
    /// A sum may start this far below 0, and [`STRIDE`](Self::STRIDE) coins take it neither back to 0
    /// nor half as far again.
    const DEPTH: i64;
    const STRIDE: usize;

    fn wrap(value: i64) -> Self;
}

impl Lane for i64 {
    const NARROW: bool = false;
    const MIN: i64 = Self::MIN;
    const MAX: i64 = Self::MAX;
    const TOP: i32 = i32::MAX;
    const DEPTH: i64 = 1 << 62;
    const STRIDE: usize = usize::MAX;

    #[inline(always)]
    fn wrap(value: i64) -> Self {
        value
    }
}

/// For coins of 22 bits, any 256 of which sum to at most 2^29.
impl Lane for i32 {
    const NARROW: bool = true;
    const MIN: i64 = Self::MIN as i64;
    const MAX: i64 = Self::MAX as i64;
    const TOP: i32 = (1 << 21) - 1;
    const DEPTH: i64 = 1 << 30;
    const STRIDE: usize = 256;

    #[inline(always)]
    fn wrap(value: i64) -> Self {
        value as Self
    }
}

/// Eight lanes in the registers of one instruction set.
///
/// Methods compile to single instructions only when inlined into [`run`](Self::run). So kernels are
/// `#[inline(always)]` throughout, and use plain loops where a closure would hold vector code.
pub(super) trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> {
    type Lane: Lane;
    /// Wide lanes, which can hold a pair of coins each.
    type Pairs: Lanes;
    /// The most coins, at least 16, for which the short kernel is both the faster and within the stack's budget.
    const SHORT: usize;
    /// Whether these are a processor's vector registers. If not, a walk is faster a pair of coins at a time.
    const HAS_VECTORS: bool = true;

    /// Calls `kernel` in a function of its own that is compiled for this instruction set.
    fn run<T>(kernel: impl FnOnce() -> T) -> T;

    fn new(lanes: [Self::Lane; 8]) -> Self;
    fn first(self) -> i64;
    /// The eight pairs of coins from `at` on, packed a pair a lane, with `padding` past the row's end.
    /// The row has at least eight coins, and no address outside it is touched.
    fn load(row: &[i32], at: usize, padding: i32) -> Self::Pairs;
    /// The first and the second coins of packed pairs.
    fn unpack(pairs: Self::Pairs) -> [Self; 2];

    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn any_above(self, other: Self) -> bool;
    /// In each lane, `then` if `self` is above `other`, and else `otherwise`.
    fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Lane `i` is lane `from[i]` of the sixteen in `self` and then `next`. Pass constants.
    fn shuffle(self, next: Self, from: [usize; 8]) -> Self;

    /// Asks for the memory `ahead` coins on from the start of `coins`.
    #[inline(always)]
    fn prefetch(_coins: &[i32], _ahead: isize) {}

    #[inline(always)]
    fn splat(value: i64) -> Self {
        Self::new([Self::Lane::wrap(value); 8])
    }

    /// The last lane in every lane; the first if going `back`.
    #[inline(always)]
    fn last(self, back: bool) -> Self {
        self.shuffle(self, [if back { 0 } else { 7 }; 8])
    }

    /// Moves the lanes on by `by` places, or `back`, and fills the gap from the neighbour.
    #[inline(always)]
    fn shift(self, by: usize, back: bool, neighbour: Self) -> Self {
        let (low, high, at) = if back { (self, neighbour, by) } else { (neighbour, self, 8 - by) };
        low.shuffle(high, [at, at + 1, at + 2, at + 3, at + 4, at + 5, at + 6, at + 7])
    }

    /// Each lane combined with all before it, or with all after it if going `back`.
    #[inline(always)]
    fn running(self, op: Op, back: bool) -> Self {
        let nothing = op.identity();
        let twos = op.apply(self, self.shift(1, back, nothing));
        let fours = op.apply(twos, twos.shift(2, back, nothing));
        op.apply(fours, fours.shift(4, back, nothing))
    }

    #[inline(always)]
    fn reduce(self, op: Op) -> i64 {
        let fours = op.apply(self, self.shuffle(self, [4, 5, 6, 7, 0, 1, 2, 3]));
        let twos = op.apply(fours, fours.shuffle(fours, [2, 3, 0, 1, 6, 7, 4, 5]));
        op.apply(twos, twos.shuffle(twos, [1, 0, 3, 2, 5, 4, 7, 6])).first()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Op {
    Sum,
    Min,
    Max,
}

impl Op {
    #[inline(always)]
    pub(super) fn identity<L: Lanes>(self) -> L {
        L::splat(match self {
            Self::Sum => 0,
            Self::Min => L::Lane::MAX,
            Self::Max => L::Lane::MIN,
        })
    }

    #[inline(always)]
    pub(super) fn apply<L: Lanes>(self, a: L, b: L) -> L {
        match self {
            Self::Sum => a + b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}
