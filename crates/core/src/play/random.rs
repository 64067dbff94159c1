//! The random numbers behind the opponent and the deals.
//!
//! Players store seeds, so nothing here may ever give other numbers.

/// A SplitMix64 generator. A seed gives the same numbers on every target and in every release.
///
/// ```
/// use coingame_core::Random;
///
/// let random = Random::new(2026);
/// let saved: u64 = random.state();
/// assert_eq!(Random::new(saved), random);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Random(u64);

impl Random {
    /// Starts from a seed, or resumes from a [`state`](Self::state). Any value will do.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The seed from which the remaining numbers follow.
    pub const fn state(&self) -> u64 {
        self.0
    }

    /// The high half of the next output.
    pub(crate) fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((z ^ (z >> 31)) >> 32) as u32
    }

    /// A number from 0 to `most`, each equally likely. It needs no division, which small cores
    /// lack: it draws just enough bits until they fit, as they do at least half of the time.
    pub(crate) fn up_to(&mut self, most: u32) -> u32 {
        let mut mask = 0;
        while mask < most {
            mask = (mask << 1) | 1;
        }
        loop {
            let number = self.bits() & mask;
            if number <= most {
                return number;
            }
        }
    }
}
