//! Many boards in one block of memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Board, Letter, Size};

/// A larger board is kept whole, so that getting it copies nothing.
const MOST_CELLS_PACKED: usize = 4096;

/// A list of boards that costs eight bytes for each, and one for a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    entries: Vec<Entry>,
    cells: Vec<Letter>,
    /// By their index.
    large: BTreeMap<usize, Arc<Board>>,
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
    pub fn push(&mut self, board: Arc<Board>) {
        let start = u32::try_from(self.cells.len()).expect("no input has so many cells");
        let Size { rows, cols } = board.size();
        if board.size().area() > MOST_CELLS_PACKED {
            self.large.insert(self.entries.len(), board);
        } else {
            self.cells.extend_from_slice(board.cells());
        }
        self.entries.push(Entry { start, rows: rows as u16, cols: cols as u16 });
    }

    pub fn pop(&mut self) {
        if let Some(entry) = self.entries.pop() {
            self.cells.truncate(entry.start as usize);
            self.large.remove(&self.entries.len());
        }
    }

    pub fn get(&self, index: usize) -> Option<Arc<Board>> {
        if let Some(board) = self.large.get(&index) {
            return Some(board.clone());
        }
        let entry = self.entries.get(index)?;
        let cells = &self.cells[entry.start as usize..][..entry.size().area()];
        Some(Arc::new(Board::from_cells(entry.size(), cells.to_vec())))
    }

    pub fn sizes(&self) -> impl ExactSizeIterator<Item = Size> {
        self.entries.iter().map(|entry| entry.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_and_large_boards_come_back_as_they_went_in() {
        let sizes = [(2, 3), (70, 70), (4096, 0), (1, 1), (80, 80)];
        let board = |((rows, cols), letter)| Arc::new(Board::filled(Size::new(rows, cols), letter));
        let all: Vec<Arc<Board>> = sizes.into_iter().zip(b'a'..).map(board).collect();
        let mut boards = Boards::default();
        all.iter().for_each(|board| boards.push(board.clone()));
        assert!(Arc::ptr_eq(&boards.get(1).unwrap(), &all[1]));
        boards.pop();
        assert_eq!((0..).map_while(|index| boards.get(index)).collect::<Vec<_>>(), all[..4]);
    }
}
