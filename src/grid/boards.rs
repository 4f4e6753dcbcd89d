//! Many boards in one block of memory.

use super::{Board, Letter, Size};

/// A list of boards that costs eight bytes for each, and one for a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    entries: Vec<Entry>,
    cells: Vec<Letter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    start: u32,
    rows: u16,
    cols: u16,
}

impl Entry {
    fn size(self) -> Size {
        Size::new(self.rows.into(), self.cols.into())
    }
}

impl Boards {
    pub fn push(&mut self, board: &Board) {
        let start = u32::try_from(self.cells.len()).expect("no input has so many cells");
        let Size { rows, cols } = board.size();
        self.entries.push(Entry { start, rows: rows as u16, cols: cols as u16 });
        self.cells.extend_from_slice(board.cells());
    }

    pub fn pop(&mut self) {
        if let Some(entry) = self.entries.pop() {
            self.cells.truncate(entry.start as usize);
        }
    }

    pub fn get(&self, index: usize) -> Option<Board> {
        let entry = self.entries.get(index)?;
        let cells = &self.cells[entry.start as usize..][..entry.size().area()];
        Some(Board::from_cells(entry.size(), cells.to_vec()))
    }

    pub fn sizes(&self) -> impl ExactSizeIterator<Item = Size> {
        self.entries.iter().map(|entry| entry.size())
    }
}
