//! Turns C's pointers into references, or refuses them.
//!
//! # Safety
//! Each `unsafe` function here needs a pointer that is NULL, or else is aligned and valid for its
//! length while the result lives, with no other access to anything that may be written.

use core::mem::MaybeUninit;
use core::slice;

use coingame_core::{MAX_COINS, Random, Rules};

use crate::status::{
    COINGAME_ERROR_BUFFER_TOO_SMALL, COINGAME_ERROR_NULL_POINTER, COINGAME_ERROR_TOO_MANY_COINS,
    Failure, Result,
};
use crate::types::coingame_rules;

const NULL: Failure = Failure(COINGAME_ERROR_NULL_POINTER);

pub(crate) unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T> {
    // SAFETY: the module's contract.
    unsafe { pointer.as_ref() }.ok_or(NULL)
}

pub(crate) unsafe fn in_out<'a, T>(pointer: *mut T) -> Result<&'a mut T> {
    // SAFETY: the module's contract.
    unsafe { pointer.as_mut() }.ok_or(NULL)
}

pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: the module's contract; `MaybeUninit<T>` has the layout of `T` and allows any bytes.
    unsafe { in_out(pointer.cast()) }
}

pub(crate) unsafe fn generator<'a>(state: *mut u64) -> Result<&'a mut Random> {
    // SAFETY: the module's contract; a `Random` is transparent over any `u64`.
    unsafe { in_out(state.cast()) }
}

/// The start of an array of `len` items that a slice can be made from.
fn array<T>(pointer: *mut T, len: usize) -> Result<*mut T> {
    if len == 0 {
        Ok(core::ptr::dangling_mut())
    } else if pointer.is_null() {
        Err(NULL)
    } else if len > MAX_COINS.min(isize::MAX as usize / size_of::<T>()) {
        Err(Failure(COINGAME_ERROR_TOO_MANY_COINS))
    } else {
        Ok(pointer)
    }
}

pub(crate) unsafe fn input_array<'a, T>(pointer: *const T, len: usize) -> Result<&'a [T]> {
    // SAFETY: the module's contract; `array` rules out NULL and a slice too long to exist.
    Ok(unsafe { slice::from_raw_parts(array(pointer.cast_mut(), len)?, len) })
}

pub(crate) unsafe fn output_array<'a, T>(
    pointer: *mut T,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    // SAFETY: as for `input_array`, and `MaybeUninit` allows any bytes.
    Ok(unsafe { slice::from_raw_parts_mut(array(pointer, len)?.cast(), len) })
}

/// The `needed` items of an array that has room for `capacity`.
pub(crate) unsafe fn scratch<'a, T>(
    pointer: *mut T,
    capacity: usize,
    needed: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    if pointer.is_null() && capacity > 0 {
        return Err(NULL);
    }
    if needed > capacity {
        return Err(Failure(COINGAME_ERROR_BUFFER_TOO_SMALL));
    }
    // SAFETY: the module's contract, and this takes no more than `capacity`.
    unsafe { output_array(pointer, needed) }
}

/// The first three arguments of each function that takes a row.
pub(crate) unsafe fn position<'a>(
    rules: *const coingame_rules,
    coins: *const i32,
    count: usize,
) -> Result<(Rules, &'a [i32])> {
    // SAFETY: the module's contract.
    unsafe { Ok((Rules::try_from(*input(rules)?)?, input_array(coins, count)?)) }
}

/// Initialises an output, so that the core can use it as an ordinary slice. A filler other than
/// a constant zero keeps one more `memset` routine out of firmware.
pub(crate) fn initialised<T: Copy>(slots: &mut [MaybeUninit<T>], filler: T) -> &mut [T] {
    for slot in &mut *slots {
        slot.write(filler);
    }
    // SAFETY: every item has just been written.
    unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), slots.len()) }
}

/// The `out, capacity, len` through which a function returns a list.
pub(crate) struct List<'a, T> {
    out: *mut T,
    capacity: usize,
    len: &'a mut MaybeUninit<usize>,
}

impl<T> List<'_, T> {
    pub(crate) unsafe fn new(out: *mut T, capacity: usize, len: *mut usize) -> Result<Self> {
        if out.is_null() && capacity > 0 {
            return Err(NULL);
        }
        // SAFETY: the module's contract.
        Ok(Self { out, capacity, len: unsafe { output(len)? } })
    }

    /// Lends `needed` slots to `write`, which says how many of them make up the list.
    pub(crate) fn build(
        self,
        needed: usize,
        write: impl FnOnce(&mut [MaybeUninit<T>]) -> Result<usize>,
    ) -> Result<()> {
        if needed > self.capacity {
            self.len.write(needed);
            return Err(Failure(COINGAME_ERROR_BUFFER_TOO_SMALL));
        }
        // SAFETY: the caller of `new` vouched for `capacity` slots, and this takes no more.
        self.len.write(write(unsafe { output_array(self.out, needed)? })?);
        Ok(())
    }

    pub(crate) fn fill(self, mut items: impl ExactSizeIterator<Item: Into<T>>) -> Result<()> {
        self.build(items.len(), |slots| {
            // Not `zip`, which would link a `memcpy` to copy coins.
            for slot in &mut *slots {
                items.next().map(|item| slot.write(item.into()));
            }
            Ok(slots.len())
        })
    }
}
