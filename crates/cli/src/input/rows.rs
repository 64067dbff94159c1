//! Many rows, in little more than four bytes a coin.

#[derive(Debug, Default)]
pub struct Rows {
    pub(super) numbers: Vec<i32>,
    /// Each row's length, as a run of 255s and then a smaller byte, to be added up.
    lengths: Vec<u8>,
    len: usize,
    /// How many of `numbers` belong to finished rows.
    used: usize,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = &[i32]> {
        let mut rest = &self.numbers[..];
        self.lengths.split_inclusive(|&byte| byte < u8::MAX).map_while(move |bytes| {
            rest.split_off(..bytes.iter().map(|&byte| usize::from(byte)).sum())
        })
    }

    /// The coins of all rows, one after another.
    pub fn coins(&self) -> &[i32] {
        &self.numbers
    }

    /// Numbers that are not in any row yet.
    pub(super) fn ungrouped(numbers: Vec<i32>) -> Self {
        Self { numbers, ..Self::default() }
    }

    /// How many numbers come after the last row.
    pub(super) fn pending(&self) -> usize {
        self.numbers.len() - self.used
    }

    /// Makes a row of them.
    pub(super) fn end_row(&mut self) {
        self.group(self.pending());
    }

    pub(super) fn drop_pending(&mut self) {
        self.numbers.truncate(self.used);
    }

    /// Makes a row of the next `len` numbers.
    pub(super) fn group(&mut self, len: usize) {
        self.lengths.extend(std::iter::repeat_n(u8::MAX, len / 255));
        self.lengths.push((len % 255) as u8);
        self.len += 1;
        self.used += len;
    }
}
