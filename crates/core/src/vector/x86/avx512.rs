//! AVX-512.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, Sub};

use crate::vector::lanes::{CHUNK, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Wide(__m512i);

impl Add for Wide {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) } }
}

impl Sub for Wide {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) } }
}

impl Lanes for Wide {
    type Lane = i64;
    type Pairs = Self;
    const SHORT: usize = 128;

    instruction_set!("avx512f");

    #[inline(always)]
    fn load(coins: &[i32], padding: i32) -> Self {
        let present = ((1u32 << coins.len().min(CHUNK)) - 1) as u16;
        // SAFETY: the processor has been checked, and the load touches only the coins present.
        Self(unsafe {
            _mm512_mask_loadu_epi32(_mm512_set1_epi32(padding), present, coins.as_ptr())
        })
    }

    methods! {
        fn new(lanes: [i64; 8]) -> Self { Self(transmute::<[i64; 8], __m512i>(lanes)) }
        fn first(self) -> i64 { _mm_cvtsi128_si64(_mm512_castsi512_si128(self.0)) }
        fn unpack(pairs: Self) -> [Self; 2] {
            let first = _mm512_srai_epi64::<32>(_mm512_slli_epi64::<32>(pairs.0));
            [Self(first), Self(_mm512_srai_epi64::<32>(pairs.0))]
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
