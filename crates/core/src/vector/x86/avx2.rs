//! AVX2, where eight wide lanes take two registers and eight narrow ones take one.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, Sub};

use crate::vector::lanes::Lanes;

/// The low four lanes and the high four.
#[derive(Clone, Copy)]
pub(super) struct Wide(__m256i, __m256i);

/// Applies an intrinsic to the low halves and to the high halves.
macro_rules! halves {
    ($intrinsic:expr, $($lanes:expr),*) => { Wide($intrinsic($($lanes.0),*), $intrinsic($($lanes.1),*)) };
}

/// The eight coins from `at` on. Near the row's end it loads the last eight and moves them down, since
/// a masked load may fault on its masked lanes: AMD's manual allows that, and QEMU does it.
#[inline(always)]
pub(super) fn load_eight(row: &[i32], at: usize, padding: i32) -> __m256i {
    let coins = row.get(at..).unwrap_or_default();
    // SAFETY: the processor has been checked, and a register is plain bytes.
    unsafe {
        let padding = _mm256_set1_epi32(padding);
        match (coins.first_chunk(), row.last_chunk()) {
            (Some(&whole), _) => transmute::<[i32; 8], __m256i>(whole),
            (None, Some(&last)) if !coins.is_empty() => {
                let lanes = _mm256_setr_epi32(8, 9, 10, 11, 12, 13, 14, 15);
                let from = _mm256_sub_epi32(lanes, _mm256_set1_epi32(coins.len() as i32));
                let moved = _mm256_permutevar8x32_epi32(transmute::<[i32; 8], __m256i>(last), from);
                _mm256_blendv_epi8(moved, padding, _mm256_cmpgt_epi32(from, _mm256_set1_epi32(7)))
            }
            _ => padding,
        }
    }
}

impl Add for Wide {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { halves!(_mm256_add_epi64, self, other) } }
}

impl Sub for Wide {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { halves!(_mm256_sub_epi64, self, other) } }
}

impl Lanes for Wide {
    type Lane = i64;
    type Pairs = Self;
    const SHORT: usize = 32;

    instruction_set!("avx2");

    #[inline(always)]
    fn load(row: &[i32], at: usize, padding: i32) -> Self {
        Self(load_eight(row, at, padding), load_eight(row, at + 8, padding))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.if_above(other, other, self)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.if_above(other, self, other)
    }

    methods! {
        fn new(lanes: [i64; 8]) -> Self {
            let [low, high] = transmute::<[i64; 8], [__m256i; 2]>(lanes);
            Self(low, high)
        }
        fn first(self) -> i64 { _mm256_extract_epi64::<0>(self.0) }
        fn unpack(pairs: Self) -> [Self; 2] {
            // Multiplying by one extends the sign of a lane's low half.
            let (second, one) = (halves!(_mm256_srli_epi64::<32>, pairs), Self::splat(1));
            [halves!(_mm256_mul_epi32, pairs, one), halves!(_mm256_mul_epi32, second, one)]
        }
        fn any_above(self, other: Self) -> bool {
            let Self(low, high) = halves!(_mm256_cmpgt_epi64, self, other);
            _mm256_movemask_epi8(_mm256_or_si256(low, high)) != 0
        }
        fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
            let above = halves!(_mm256_cmpgt_epi64, self, other);
            halves!(_mm256_blendv_epi8, otherwise, then, above)
        }
        fn shuffle(self, next: Self, from: [usize; 8]) -> Self {
            // The compiler turns this back into shuffles.
            let all = transmute::<[__m256i; 4], [i64; 16]>([self.0, self.1, next.0, next.1]);
            let lane = |i: usize| all.get(i).copied().unwrap_or(0);
            let [a, b, c, d, e, f, g, h] = from;
            let low = _mm256_setr_epi64x(lane(a), lane(b), lane(c), lane(d));
            Self(low, _mm256_setr_epi64x(lane(e), lane(f), lane(g), lane(h)))
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Narrow(__m256i);

impl Add for Narrow {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { Self(_mm256_add_epi32(self.0, other.0)) } }
}

impl Sub for Narrow {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi32(self.0, other.0)) } }
}

impl Lanes for Narrow {
    type Lane = i32;
    type Pairs = Wide;
    const SHORT: usize = 128;

    instruction_set!("avx2");

    #[inline(always)]
    fn load(row: &[i32], at: usize, padding: i32) -> Wide {
        Wide::load(row, at, padding)
    }

    #[inline(always)]
    fn unpack(pairs: Wide) -> [Self; 2] {
        let (low, high) = (Self(pairs.0), Self(pairs.1));
        [
            low.shuffle(high, [0, 2, 4, 6, 8, 10, 12, 14]),
            low.shuffle(high, [1, 3, 5, 7, 9, 11, 13, 15]),
        ]
    }

    methods! {
        fn new(lanes: [i32; 8]) -> Self { Self(transmute::<[i32; 8], __m256i>(lanes)) }
        fn first(self) -> i64 { _mm256_cvtsi256_si32(self.0).into() }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epi32(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epi32(self.0, other.0)) }
        fn any_above(self, other: Self) -> bool { _mm256_movemask_epi8(_mm256_cmpgt_epi32(self.0, other.0)) != 0 }
        fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
            Self(_mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpgt_epi32(self.0, other.0)))
        }
        fn shuffle(self, next: Self, from: [usize; 8]) -> Self {
            // The compiler turns this back into shuffles.
            let all = transmute::<[__m256i; 2], [i32; 16]>([self.0, next.0]);
            let lane = |i: usize| all.get(i).copied().unwrap_or(0);
            let [a, b, c, d, e, f, g, h] = from;
            Self(_mm256_setr_epi32(lane(a), lane(b), lane(c), lane(d), lane(e), lane(f), lane(g), lane(h)))
        }
    }
}
