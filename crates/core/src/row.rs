//! What every game asks of a row.

use core::ops::Range;

use crate::Error;

/// The most coins in a row: 2^31 - 1, or as many as a slice can hold if that is fewer.
///
/// At this length every index fits a `u32`, and no sum of coins passes 2^62.
pub const MAX_COINS: usize =
    if usize::BITS > 32 { i32::MAX as usize } else { isize::MAX as usize / size_of::<i32>() };

/// The row's length, if it is within [`MAX_COINS`].
#[inline]
pub(crate) fn checked_len(coins: &[i32]) -> Result<u32, Error> {
    if coins.len() > MAX_COINS {
        return Err(Error::TooManyCoins);
    }
    Ok(coins.len() as u32)
}

// One copy saves 220 bytes of a Cortex-M0's flash.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn total(coins: &[i32]) -> i64 {
    coins.iter().map(|&coin| i64::from(coin)).sum()
}

/// The coins whose indices are in `span`.
// One copy saves 150 bytes of a Cortex-M0's flash.
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn part(coins: &[i32], span: Range<u32>) -> &[i32] {
    coins.get(span.start as usize..span.end as usize).unwrap_or_default()
}
