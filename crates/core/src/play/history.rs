//! The moves made so far.

use core::iter::FusedIterator;
use core::slice;

use crate::moves::Take;
use crate::{Layout, Move, OneRow};

/// An iterator over the moves made in a game, oldest first.
#[derive(Clone, Debug)]
pub struct History<'a, L = OneRow> {
    /// As it was before the next move.
    layout: L,
    takes: slice::Iter<'a, Take>,
}

impl<'a, L: Layout> History<'a, L> {
    pub(super) fn new(layout: &L, takes: &'a [Take]) -> Self {
        let mut history = Self { layout: *layout, takes: takes.iter() };
        history.layout.reset();
        history
    }
}

impl<L: Layout> Iterator for History<'_, L> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let &take = self.takes.next()?;
        let mv = self.layout.locate(take);
        self.layout.remove(take);
        Some(mv)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.takes.size_hint()
    }
}

impl<L: Layout> ExactSizeIterator for History<'_, L> {
    fn len(&self) -> usize {
        self.takes.len()
    }
}

impl<L: Layout> FusedIterator for History<'_, L> {}
