//! Finds one side's block values in turn, many coins at a time.
//!
//! A score needs only the values of the blocks, not their lengths. So a walk never steps back: where
//! it stops, it already has the least sum so far of the next block.

use super::lanes::{CHUNK, Lane, Lanes, Op};

/// Coins to a skip, which only bounds their prefix sums.
const SKIP: usize = 128;
/// With fewer coins to go, the sums are seldom far enough from their limits for a skip.
const SKIP_FROM: usize = 4096;
/// How many coins ahead to prefetch, which is never past the row.
const AHEAD: isize = 1024;
const _: () = assert!(SKIP + AHEAD as usize <= SKIP_FROM);

/// Walks in from the left, or from the right if `BACK`.
#[derive(Clone, Copy)]
pub(super) struct Walker<'a, const BACK: bool> {
    unread: &'a [i32],
    /// The sum of the coins read.
    total: i64,
    /// The latest even sum. It is positive after a stop, unless the block is the valley's bottom.
    sum: i64,
    /// The least odd sum so far: the block's value, after a stop.
    pub(super) value: i64,
}

impl<'a, const BACK: bool> Walker<'a, BACK> {
    /// Stops at the first block. `bottom` is the other walker's, if it has found it.
    #[inline(always)]
    pub(super) fn start<L: Lanes>(coins: &'a [i32], bottom: Option<i64>) -> Self {
        Self { unread: coins, total: 0, sum: 0, value: L::Lane::TOP.into() }.walk::<L>(bottom)
    }

    /// Stops at the next block, which starts with the run from the end of this one to its stop.
    #[inline(always)]
    pub(super) fn advance<L: Lanes>(&mut self, bottom: Option<i64>) {
        self.value -= self.sum;
        self.sum = self.read().map_or(0, |coin| self.value - coin);
        if self.sum <= 0 {
            *self = self.walk::<L>(bottom);
        }
    }

    /// The value of the valley's bottom, if this walker has stopped there.
    pub(super) fn bottom(&self) -> Option<i64> {
        (self.sum <= 0).then_some(self.value)
    }

    /// The row's total, if this walker has read all of it.
    pub(super) fn total(&self) -> Option<i64> {
        self.unread.is_empty().then_some(self.total)
    }

    /// Walks on to a positive even sum, to the far end, or to a sum as low as the bottom.
    #[inline(always)]
    fn walk<L: Lanes>(mut self, bottom: Option<i64>) -> Self {
        let bottom = bottom.unwrap_or(i64::MIN / 2);
        if !L::HAS_VECTORS {
            self.step(bottom);
            return self;
        }
        L::run(
            #[inline(always)]
            move || {
                while self.unread.len() >= SKIP_FROM
                    && (self.skip::<L>() || self.leap::<L>(SKIP, bottom))
                {}
                while self.leap::<L>(L::Lane::STRIDE, bottom) {}
                self.step(bottom);
                self
            },
        )
    }

    /// Walks to its end a pair of coins at a time.
    #[inline(always)]
    fn step(&mut self, bottom: i64) {
        while self.sum <= 0 && self.value > bottom {
            let Some((&[left, right], rest)) = Self::split(self.unread, 2) else {
                self.value = self.read().map_or(self.value, |last| self.value.min(self.sum + last));
                return;
            };
            let [ours, theirs] = if BACK { [right, left] } else { [left, right] }.map(i64::from);
            (self.unread, self.value) = (rest, self.value.min(self.sum + ours));
            (self.sum, self.total) = (self.sum + ours - theirs, self.total + ours + theirs);
        }
    }

    #[inline(always)]
    fn read(&mut self) -> Option<i64> {
        let coin = if BACK { self.unread.split_off_last() } else { self.unread.split_off_first() };
        coin.map(|&coin| i64::from(coin)).inspect(|coin| self.total += coin)
    }

    /// The next `len` coins, and those after them.
    #[inline(always)]
    fn split(coins: &[i32], len: usize) -> Option<(&[i32], &[i32])> {
        let (low, high) =
            coins.split_at_checked(if BACK { coins.len().checked_sub(len)? } else { len })?;
        Some(if BACK { (high, low) } else { (low, high) })
    }

    /// The coin of each pair that this walker meets first, and the other.
    #[inline(always)]
    fn load<L: Lanes>(chunk: &[i32]) -> [L; 2] {
        let [left, right] = L::unpack(L::load(chunk, 0, 0));
        if BACK { [right, left] } else { [left, right] }
    }

    /// Passes the next `SKIP` coins if no order of their pairs could stop the walk or lower its value.
    #[inline(always)]
    fn skip<L: Lanes>(&mut self) -> bool {
        let Some((coins, rest)) = Self::split(self.unread, SKIP) else { return false };
        let [mut ours, mut theirs, mut larger] = [L::splat(0); 3];
        let mut least = Op::Min.identity::<L>();
        for chunk in coins.as_chunks::<CHUNK>().0 {
            L::prefetch(chunk, if BACK { -AHEAD } else { AHEAD });
            let [our, their] = Self::load::<L>(chunk);
            (ours, theirs) = (ours + our, theirs + their);
            (larger, least) = (larger + our.max(their), least.min(our));
        }
        let (ours, theirs) = (ours.reduce(Op::Sum), theirs.reduce(Op::Sum));
        let larger = larger.reduce(Op::Sum);
        let (rise, fall) = (larger - theirs, larger - ours);
        let safe = self.sum + rise <= 0 && self.sum - fall + least.reduce(Op::Min) >= self.value;
        if safe {
            (self.unread, self.sum, self.total) =
                (rest, self.sum + rise - fall, self.total + ours + theirs);
        }
        safe
    }

    /// Passes up to `most` coins by their exact prefix sums, a chunk at a time, but not the chunk in
    /// which the walk ends. Says whether it passed them all.
    #[inline(always)]
    fn leap<L: Lanes>(&mut self, mut most: usize, bottom: i64) -> bool {
        // A sum too deep for narrow lanes is lifted, and so is all that it is compared with.
        let depth = L::Lane::DEPTH;
        let lift = if L::Lane::NARROW { (-depth - self.sum).max(0) } else { 0 };
        let [start, value, above_bottom] =
            [self.sum, self.value, bottom + 1].map(|sum| (sum + lift).max(-depth - depth / 2));
        let (zero, above_bottom) = (L::splat(0), L::splat(above_bottom));
        let (mut sum, mut least, mut all_theirs) = (L::splat(start), L::splat(value), zero);
        while most > 0
            && let Some((coins, rest)) = Self::split(self.unread, CHUNK)
        {
            let [ours, theirs] = Self::load::<L>(coins);
            let gains = (ours - theirs).running(Op::Sum, BACK);
            if (sum + gains).max(above_bottom - least).any_above(zero) {
                break;
            }
            (least, sum) = (least.min(sum + gains + theirs), sum + gains.last(BACK));
            (all_theirs, self.unread, most) = (all_theirs + theirs, rest, most - CHUNK);
        }
        self.total += 2 * all_theirs.reduce(Op::Sum) + (sum.first() - start);
        (self.sum, self.value) = (sum.first() - lift, self.value.min(least.reduce(Op::Min) - lift));
        most == 0
    }
}
