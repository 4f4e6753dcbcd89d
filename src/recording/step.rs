use super::Mark;
use crate::grid::{Dir, MAX_SIDE, Pos, Size};

/// One step of a log: a cell gets a mark, and perhaps a parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub pos: Pos,
    pub mark: Mark,
    /// The way back to where the cell was reached from. A later step without one keeps it.
    pub parent: Option<Dir>,
}

impl Step {
    /// The cell that its parent leads back to.
    pub fn came_from(self) -> Option<Pos> {
        Some(self.pos.step(self.parent?))
    }
}

/// The last that happened to a cell: its mark in the low four bits, its parent in the high four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellState(pub u8);

impl CellState {
    #[inline]
    pub fn new(mark: Mark, parent: Option<Dir>) -> Self {
        Self(mark.slot() as u8 | Dir::code(parent) << 4)
    }

    #[inline]
    pub fn mark(self) -> Mark {
        Mark::from_slot(self.0)
    }

    #[inline]
    pub fn parent(self) -> Option<Dir> {
        Dir::from_code(self.0 >> 4)
    }

    /// This state, with `earlier`'s parent if it names none.
    #[inline]
    pub fn inheriting(self, earlier: Self) -> Self {
        if self.0 < 0x10 { Self(self.0 | earlier.0 & 0xF0) } else { self }
    }
}

/// A step in four bytes. The largest board has exactly 2^24 cells, which leaves one for the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packed(u32);

const _: () = assert!(MAX_SIDE <= 1 << 12, "a packed step has 24 bits for its cell");

impl Packed {
    #[inline]
    pub fn new(index: usize, state: CellState) -> Self {
        Self((index as u32) << 8 | u32::from(state.0))
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline]
    pub fn state(self) -> CellState {
        CellState(self.0 as u8)
    }

    pub fn unpacked(self, size: Size) -> Step {
        let state = self.state();
        Step { pos: size.pos(self.index()), mark: state.mark(), parent: state.parent() }
    }
}
