//! [`Lanes`] in AVX2 and in AVX-512: all of the core's `unsafe` is here.
//!
//! # Safety
//! An intrinsic needs a processor that has it. The two types are private to this file, and leave it
//! only as the parameter of a [`Kernel`], after the processor has been checked.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, Sub};

use super::Kernel;
use super::lanes::{CHUNK, Lanes};
use crate::Score;

cpufeatures::new!(has_avx2, "avx2");
cpufeatures::new!(has_avx512, "avx512f");

/// Runs a kernel in AVX2, if the processor has it.
#[inline]
pub(super) fn avx2<K: Kernel>(coins: &[i32]) -> Option<Score> {
    has_avx2::get().then(|| K::score::<Avx2>(coins))
}

/// Runs a kernel in AVX-512, if the processor has it.
#[inline]
pub(super) fn avx512<K: Kernel>(coins: &[i32]) -> Option<Score> {
    has_avx512::get().then(|| K::score::<Avx512>(coins))
}

/// Defines always-inlined methods whose bodies need nothing but the instruction set.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the processor has been checked, and a register is plain bytes of the size
            // that `transmute` checks.
            unsafe { $body }
        }
    )*};
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Add for Avx512 {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) } }
}

impl Sub for Avx512 {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) } }
}

impl Lanes for Avx512 {
    #[inline(always)]
    fn run<T>(kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f")]
        #[inline(never)]
        fn run<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: the processor has been checked.
        unsafe { run(kernel) }
    }

    #[inline(always)]
    fn load(coins: &[i32]) -> Self {
        if let Some(&chunk) = coins.first_chunk::<CHUNK>() {
            // SAFETY: a register is plain bytes.
            return Self(unsafe { transmute::<[i32; CHUNK], __m512i>(chunk) });
        }
        let present = ((1u32 << coins.len()) - 1) as u16;
        // SAFETY: the processor has been checked, and the load touches only the coins present.
        Self(unsafe {
            _mm512_mask_loadu_epi32(_mm512_set1_epi32(i32::MAX), present, coins.as_ptr())
        })
    }

    methods! {
        fn new(lanes: [i64; 8]) -> Self { Self(transmute::<[i64; 8], __m512i>(lanes)) }
        fn first(self) -> i64 { _mm_cvtsi128_si64(_mm512_castsi512_si128(self.0)) }
        fn widen(self) -> [Self; 2] {
            let first = _mm512_srai_epi64::<32>(_mm512_slli_epi64::<32>(self.0));
            [Self(first), Self(_mm512_srai_epi64::<32>(self.0))]
        }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epi64(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm512_max_epi64(self.0, other.0)) }
        fn any_above(self, other: Self) -> bool { _mm512_cmpgt_epi64_mask(self.0, other.0) != 0 }
        fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
            let above = _mm512_cmpgt_epi64_mask(self.0, other.0);
            Self(_mm512_mask_blend_epi64(above, otherwise.0, then.0))
        }
        fn shuffle(self, next: Self, from: [usize; 8]) -> Self {
            Self(_mm512_permutex2var_epi64(self.0, Self::new(from.map(|i| i as i64)).0, next.0))
        }
    }
}

/// The low four lanes and the high four.
#[derive(Clone, Copy)]
struct Avx2(__m256i, __m256i);

/// Applies an intrinsic to the low halves and to the high halves.
macro_rules! halves {
    ($intrinsic:expr, $($lanes:expr),*) => { Avx2($intrinsic($($lanes.0),*), $intrinsic($($lanes.1),*)) };
}

impl Add for Avx2 {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { halves!(_mm256_add_epi64, self, other) } }
}

impl Sub for Avx2 {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { halves!(_mm256_sub_epi64, self, other) } }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn run<T>(kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        #[inline(never)]
        fn run<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: the processor has been checked.
        unsafe { run(kernel) }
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
        fn load(coins: &[i32]) -> Self {
            let chunk = match coins.first_chunk() {
                Some(&chunk) => chunk,
                None => core::array::from_fn(|i| coins.get(i).copied().unwrap_or(i32::MAX)),
            };
            Self::new(transmute::<[i32; CHUNK], [i64; 8]>(chunk))
        }
        fn widen(self) -> [Self; 2] {
            // Multiplying by one extends the sign of a lane's low half.
            let (second, one) = (halves!(_mm256_srli_epi64::<32>, self), Self::splat(1));
            [halves!(_mm256_mul_epi32, self, one), halves!(_mm256_mul_epi32, second, one)]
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

/// Asks for the memory `ahead` coins on from the start of `coins`, in or out of bounds.
#[inline(always)]
pub(super) fn prefetch(coins: &[i32], ahead: isize) {
    // SAFETY: a prefetch never faults, and every x86-64 has one.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(coins.as_ptr().wrapping_offset(ahead).cast()) }
}
