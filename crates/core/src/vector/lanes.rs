//! Eight `i64` lanes, as the kernels see them.

use core::ops::{Add, Sub};

/// Coins to a load: a pair a lane.
pub(super) const CHUNK: usize = 16;

/// Eight lanes in the registers of one instruction set.
///
/// Methods compile to single instructions only when inlined into [`run`](Self::run). So kernels are
/// `#[inline(always)]` throughout, and use plain loops where a closure would hold vector code.
pub(super) trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> {
    /// Calls `kernel` in a function of its own that is compiled for this instruction set.
    fn run<T>(kernel: impl FnOnce() -> T) -> T;

    fn new(lanes: [i64; 8]) -> Self;
    fn first(self) -> i64;
    /// The first eight pairs of coins, packed a pair a lane and padded with `i32::MAX`.
    fn load(coins: &[i32]) -> Self;
    /// The first and the second coins of packed pairs.
    fn widen(self) -> [Self; 2];

    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn any_above(self, other: Self) -> bool;
    /// In each lane, `then` if `self` is above `other`, and else `otherwise`.
    fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Lane `i` is lane `from[i]` of the sixteen in `self` and then `next`. Pass constants.
    fn shuffle(self, next: Self, from: [usize; 8]) -> Self;

    #[inline(always)]
    fn splat(value: i64) -> Self {
        Self::new([value; 8])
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

    /// Swaps lanes whose numbers differ by just `bit`.
    #[inline(always)]
    fn swap(self, bit: usize) -> Self {
        self.shuffle(self, [bit, 1 ^ bit, 2 ^ bit, 3 ^ bit, 4 ^ bit, 5 ^ bit, 6 ^ bit, 7 ^ bit])
    }

    /// Each lane combined with all before it, or with all after it if going `back`.
    #[inline(always)]
    fn running(self, op: Op, back: bool) -> Self {
        let nothing = Self::splat(op.identity());
        let twos = op.apply(self, self.shift(1, back, nothing));
        let fours = op.apply(twos, twos.shift(2, back, nothing));
        op.apply(fours, fours.shift(4, back, nothing))
    }

    #[inline(always)]
    fn reduce(self, op: Op) -> i64 {
        let fours = op.apply(self, self.swap(4));
        let twos = op.apply(fours, fours.swap(2));
        op.apply(twos, twos.swap(1)).first()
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
    pub(super) fn identity(self) -> i64 {
        match self {
            Self::Sum => 0,
            Self::Min => i64::MAX,
            Self::Max => i64::MIN,
        }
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
