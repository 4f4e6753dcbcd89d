//! A solver's working memory: a few bytes for every cell, laid out for a frontier that spans
//! thousands of rows.

use std::ops::{Index, IndexMut};

use crate::grid::{Pos, Size};
use crate::recording::Memory;

/// Zeroed cells of `N` bytes, with a margin of one cell all round.
pub(super) struct Field<const N: usize> {
    memory: Memory,
    size: Size,
    stride: usize,
}

impl<const N: usize> Field<N> {
    pub fn new(size: Size) -> Self {
        let width = size.cols as usize + 2;
        // Rows that lie a power of two apart would compete for the same few places in the cache.
        let stride = if width < 256 { width } else { (width - 72).next_multiple_of(128) + 72 };
        Self { memory: Memory::zeroed((size.rows as usize + 2) * stride * N), size, stride }
    }

    #[inline]
    fn cells(&self) -> &[[u8; N]] {
        self.memory.bytes().as_chunks().0
    }

    #[inline]
    fn cells_mut(&mut self) -> &mut [[u8; N]] {
        self.memory.bytes_mut().as_chunks_mut().0
    }

    #[inline]
    fn place(&self, pos: Pos) -> usize {
        (pos.row + 1) as u32 as usize * self.stride + (pos.col + 1) as u32 as usize
    }

    /// The eight neighbours of a cell on the board, in the order of `Dir::ALL`.
    #[inline(always)]
    pub fn around(&self, pos: Pos) -> [[u8; N]; 8] {
        let corner = self.place(pos - Pos::new(1, 1));
        let line = |row: usize| {
            let line = &self.cells()[corner + row * self.stride..][..3];
            [line[0], line[1], line[2]]
        };
        let [up_left, up, up_right] = line(0);
        let [left, _, right] = line(1);
        let [down_left, down, down_right] = line(2);
        [right, up, left, down, up_right, up_left, down_left, down_right]
    }

    pub fn row(&self, row: i32) -> &[u8] {
        self.cells()[self.place(Pos::new(row, 0))..][..self.size.cols as usize].as_flattened()
    }

    pub fn row_mut(&mut self, row: i32) -> &mut [u8] {
        let (first, cols) = (self.place(Pos::new(row, 0)), self.size.cols as usize);
        self.cells_mut()[first..][..cols].as_flattened_mut()
    }
}

impl<const N: usize> Index<Pos> for Field<N> {
    type Output = [u8; N];

    #[inline]
    fn index(&self, pos: Pos) -> &[u8; N] {
        &self.cells()[self.place(pos)]
    }
}

impl<const N: usize> IndexMut<Pos> for Field<N> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut [u8; N] {
        let place = self.place(pos);
        &mut self.cells_mut()[place]
    }
}
