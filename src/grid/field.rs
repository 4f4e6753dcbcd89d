//! A solver's working memory: a value for every cell, laid out for a frontier that spans
//! thousands of rows.

use std::ops::{Index, IndexMut};

use bytemuck::Pod;

use super::{Board, Letter, Memory, Pos, Size};

/// It has a margin of one cell all round, so any neighbour of a cell can be read.
pub struct Field<T> {
    cells: Memory<T>,
    size: Size,
    indexing: Indexing,
}

/// Where a field keeps each cell. It is the same for all fields of one size.
#[derive(Clone, Copy)]
pub struct Indexing {
    /// From one row to the next.
    pub stride: usize,
}

impl Indexing {
    #[inline]
    pub fn place(self, pos: Pos) -> usize {
        (pos.row + 1) as u32 as usize * self.stride + (pos.col + 1) as u32 as usize
    }
}

impl<T: Pod> Field<T> {
    pub fn zeroed(size: Size) -> Self {
        let width = size.cols as usize + 2;
        // Rows that lie a power of two apart would compete for the same few places in the cache.
        let stride = if width < 256 { width } else { (width - 72).next_multiple_of(128) + 72 };
        let cells = Memory::zeroed((size.rows as usize + 2) * stride);
        Self { cells, size, indexing: Indexing { stride } }
    }

    /// The margin holds `value` too.
    pub fn filled(size: Size, value: T) -> Self {
        let mut field = Self::zeroed(size);
        field.cells.fill(value);
        field
    }

    /// What `value` makes of each tile, in a margin of zeros.
    pub fn of(board: &Board, value: impl Fn(Letter) -> T) -> Self {
        let mut field = Self::zeroed(board.size());
        for (row, letters) in (0..).zip(board.rows()) {
            field
                .row_mut(row)
                .iter_mut()
                .zip(letters)
                .for_each(|(cell, &tile)| *cell = value(tile));
        }
        field
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn indexing(&self) -> Indexing {
        self.indexing
    }

    /// With the margin, as [`Self::indexing`] places them.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The value at `pos`, or `None` off the board.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// The eight neighbours of a cell on the board, in the order of `Dir::ALL`.
    #[inline(always)]
    pub fn around(&self, pos: Pos) -> [T; 8] {
        let corner = self.indexing.place(pos - Pos::new(1, 1));
        let line = |row: usize| {
            let line = &self.cells[corner + row * self.indexing.stride..][..3];
            [line[0], line[1], line[2]]
        };
        let [up_left, up, up_right] = line(0);
        let [left, _, right] = line(1);
        let [down_left, down, down_right] = line(2);
        [right, up, left, down, up_right, up_left, down_left, down_right]
    }

    #[inline]
    pub fn row(&self, row: i32) -> &[T] {
        &self.cells[self.indexing.place(Pos::new(row, 0))..][..self.size.cols as usize]
    }

    #[inline]
    pub fn row_mut(&mut self, row: i32) -> &mut [T] {
        let (first, cols) = (self.indexing.place(Pos::new(row, 0)), self.size.cols as usize);
        &mut self.cells[first..][..cols]
    }
}

impl Field<Letter> {
    pub fn to_board(&self) -> Board {
        let rows: Vec<&[Letter]> = (0..self.size.rows).map(|row| self.row(row)).collect();
        Board::from_cells(self.size, rows.concat())
    }
}

impl<T: Pod> Index<Pos> for Field<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.indexing.place(pos)]
    }
}

impl<T: Pod> IndexMut<Pos> for Field<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let place = self.indexing.place(pos);
        &mut self.cells[place]
    }
}
