use super::Mark;
use crate::grid::{Dir, Pos, Size};

/// One step of a log: a cell gets a mark, and perhaps a parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub pos: Pos,
    pub mark: Mark,
    /// The way back to where the cell was reached from. A later step without one keeps it.
    pub parent: Option<Dir>,
}

/// The last that happened to a cell: its mark in the low four bits, its parent in the high four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State(pub u8);

impl State {
    #[inline]
    pub fn new(mark: Mark, parent: Option<Dir>) -> Self {
        Self(mark.slot() as u8 | parent.map_or(0, |dir| dir as u8 + 1) << 4)
    }

    #[inline]
    pub fn mark(self) -> Mark {
        Mark::from_slot(self.0)
    }

    #[inline]
    pub fn parent(self) -> Option<Dir> {
        Dir::ALL.get(usize::from(self.0 >> 4).wrapping_sub(1)).copied()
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

impl Packed {
    #[inline]
    pub fn new(index: usize, state: State) -> Self {
        Self((index as u32) << 8 | u32::from(state.0))
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline]
    pub fn state(self) -> State {
        State(self.0 as u8)
    }

    pub fn unpacked(self, size: Size) -> Step {
        let state = self.state();
        Step { pos: size.pos(self.index()), mark: state.mark(), parent: state.parent() }
    }
}
