//! [`Lanes`] in a plain array, for any processor. The compiler vectorises what it can.

use core::array::from_fn;
use core::ops::{Add, Sub};

use super::lanes::{Lane, Lanes};

/// With `EVERY_KERNEL`, which is for tests, it also takes the kernels that it runs slowly.
#[derive(Clone, Copy)]
pub(super) struct Array<T, const EVERY_KERNEL: bool = false>([T; 8]);

impl<T: Lane, const EVERY_KERNEL: bool> Array<T, EVERY_KERNEL> {
    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(T, T) -> T) -> Self {
        Self(from_fn(|i| op(self.0[i], other.0[i])))
    }
}

impl<T: Lane, const EVERY_KERNEL: bool> Add for Array<T, EVERY_KERNEL> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl<T: Lane, const EVERY_KERNEL: bool> Sub for Array<T, EVERY_KERNEL> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl<T: Lane, const EVERY_KERNEL: bool> Lanes for Array<T, EVERY_KERNEL> {
    type Lane = T;
    type Pairs = Array<i64, EVERY_KERNEL>;
    const SHORT: usize = if EVERY_KERNEL { 128 } else { 16 };
    const HAS_VECTORS: bool = EVERY_KERNEL;

    #[inline(never)]
    fn run<R>(kernel: impl FnOnce() -> R) -> R {
        kernel()
    }

    #[inline(always)]
    fn new(lanes: [T; 8]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn first(self) -> i64 {
        self.0[0].into()
    }

    #[inline(always)]
    fn load(row: &[i32], at: usize, padding: i32) -> Self::Pairs {
        let coins = row.get(at..).unwrap_or_default();
        let coin = |i: usize| coins.get(i).copied().unwrap_or(padding);
        let chunk: [i32; 16] = coins.first_chunk().copied().unwrap_or_else(|| from_fn(coin));
        Array(from_fn(|i| i64::from(chunk[2 * i] as u32) | i64::from(chunk[2 * i + 1]) << 32))
    }

    #[inline(always)]
    fn unpack(pairs: Self::Pairs) -> [Self; 2] {
        [
            Self(pairs.0.map(|pair| T::from(pair as i32))),
            Self(pairs.0.map(|pair| T::from((pair >> 32) as i32))),
        ]
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, T::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, T::max)
    }

    #[inline(always)]
    fn any_above(self, other: Self) -> bool {
        (0..8).any(|i| self.0[i] > other.0[i])
    }

    #[inline(always)]
    fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(from_fn(|i| {
            core::hint::select_unpredictable(self.0[i] > other.0[i], then.0[i], otherwise.0[i])
        }))
    }

    #[inline(always)]
    fn shuffle(self, next: Self, from: [usize; 8]) -> Self {
        Self(from.map(|i| if i < 8 { self.0[i] } else { next.0[i % 8] }))
    }
}
