//! Many rows, in little more than four bytes a coin.

use std::rc::Rc;

use anyhow::Result;

use crate::game::{Flags, Shape, Start};

#[derive(Default)]
pub struct Rows {
    pub(super) numbers: Vec<i32>,
    /// Each row's length, as a run of 255s and then a smaller byte, to be added up.
    lengths: Vec<u8>,
    len: usize,
    /// How many of `numbers` belong to finished rows.
    used: usize,
    /// The rows at which a new tray starts, or JSON names a game. The rest go with the row before.
    pub groups: Vec<(usize, Option<Rc<Flags>>)>,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = &[i32]> + Clone {
        let mut rest = &self.numbers[..];
        self.lengths.split_inclusive(|&byte| byte < u8::MAX).map_while(move |bytes| {
            rest.split_off(..bytes.iter().map(|&byte| usize::from(byte)).sum())
        })
    }

    /// The coins of all rows, one after another.
    pub fn coins(&self) -> &[i32] {
        &self.numbers
    }

    /// Shows `visit` each game: a row, or the rows of a tray.
    pub fn each_game(
        &self,
        flags: &Flags,
        mut visit: impl FnMut(Start) -> Result<()>,
    ) -> Result<()> {
        let (mut left, mut coins, unnamed) = (self.iter(), self.coins(), Flags::default());
        let (mut start, mut named) = (0, &unnamed);
        for (end, next) in self.groups.iter().chain([&(self.len, None)]) {
            let mut group = left.by_ref().take(end - start);
            if *end > start {
                let shape = &flags.shape(named, group.by_ref().map(<[i32]>::len))?;
                let mut play =
                    |len| visit(Start { shape, coins: coins.split_off(..len).unwrap_or(&[]) });
                match shape {
                    Shape::Row(_) => group.try_for_each(|row| play(row.len()))?,
                    Shape::Tray(rows) => play(rows.iter().map(|row| row.count as usize).sum())?,
                }
            }
            (start, named) = (*end, next.as_deref().unwrap_or(&unnamed));
        }
        Ok(())
    }

    /// Takes the numbers out of their rows.
    pub(super) fn ungroup(&mut self) {
        *self = Self { numbers: std::mem::take(&mut self.numbers), ..Self::default() };
    }

    /// How many numbers come after the last row.
    pub(super) fn pending(&self) -> usize {
        self.numbers.len() - self.used
    }

    /// Makes a row of them.
    pub(super) fn end_row(&mut self) {
        self.group(self.pending());
    }

    /// Makes a row of the next `len` numbers.
    pub(super) fn group(&mut self, mut len: usize) {
        (self.len, self.used) = (self.len + 1, self.used + len);
        while len >= 255 {
            self.lengths.push(255);
            len -= 255;
        }
        self.lengths.push(len as u8);
    }
}
