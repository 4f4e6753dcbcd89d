use crate::grid::{Indexing, Pos};

/// A position together with its place in any [`Field`](crate::grid::Field) of the board, in one
/// word, so that a move is one addition. From the top: the row, the column and the place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell(i64);

/// What a move adds to a [`Cell`].
#[derive(Clone, Copy)]
pub(super) struct Offset(i64);

impl Cell {
    #[inline]
    pub fn new(pos: Pos, indexing: Indexing) -> Self {
        Self(indexing.place(Pos::new(0, 0)) as i64).moved(Offset::new(pos, indexing))
    }

    /// The move must stay on the board.
    #[inline]
    pub fn moved(self, by: Offset) -> Self {
        Self(self.0 + by.0)
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new((self.0 as u64 >> 48) as i32, i32::from((self.0 >> 32) as u16))
    }

    #[inline]
    pub fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

impl Offset {
    #[inline]
    pub fn new(delta: Pos, indexing: Indexing) -> Self {
        let (rows, cols) = (i64::from(delta.row), i64::from(delta.col));
        Self((rows << 48) + (cols << 32) + rows * indexing.stride as i64 + cols)
    }
}
