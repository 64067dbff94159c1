//! AVX-512.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, Sub};

use super::avx2::load_eight;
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
    fn load(row: &[i32], at: usize, padding: i32) -> Self {
        // SAFETY: a register is plain bytes. As in AVX2, no load is masked, so this does not rest on
        // either maker's manual.
        Self(unsafe {
            match row.get(at..).and_then(<[i32]>::first_chunk) {
                Some(&chunk) => transmute::<[i32; CHUNK], __m512i>(chunk),
                None => {
                    let halves = [load_eight(row, at, padding), load_eight(row, at + 8, padding)];
                    transmute::<[__m256i; 2], __m512i>(halves)
                }
            }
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
