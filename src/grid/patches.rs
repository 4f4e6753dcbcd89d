//! A set of cells with a square of 8×8 in each word, so that a flood can move 64 at a time.

use super::{Board, Letter, Pos, Size};

const SIDE: usize = 8;
/// A patch holds a column in each byte, with the top row in the lowest bit.
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Some cells of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquarePatch {
    pub index: usize,
    pub cells: u64,
}

impl SquarePatch {
    /// The cells with their neighbours inside the square.
    #[inline]
    const fn grown(cells: u64) -> u64 {
        cells | cells << 8 | cells >> 8 | (cells & !BOTTOM_ROW) << 1 | (cells & !TOP_ROW) >> 1
    }
}

/// A ring of squares lies around the board, so that every square on it has four neighbours.
pub struct Patches {
    size: Size,
    /// The squares in one band of rows.
    across: usize,
    words: Vec<u64>,
}

impl Patches {
    /// The cells of `board` whose letters are `wanted`.
    pub fn of(board: &Board, wanted: impl Fn(Letter) -> bool) -> Self {
        let size = board.size();
        let [down, across] = [size.rows, size.cols].map(|side| (side as usize).div_ceil(SIDE) + 2);
        let mut words = vec![0_u64; down * across];
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
        for (row, letters) in board.rows().enumerate() {
            let bit: u8 = 1 << (row % SIDE);
            let columns = &mut bytes[((row / SIDE + 1) * across + 1) * SIDE..];
            for (column, &letter) in columns.iter_mut().zip(letters) {
                *column |= if wanted(letter) { bit } else { 0 };
            }
        }
        words.iter_mut().for_each(|word| *word = u64::from_le(*word));
        Self { size, across, words }
    }

    /// Every other cell, those around the board too.
    pub fn inverted(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self
    }

    /// `board`, with `letter` in the cells of this set.
    pub fn painted_on(mut self, mut board: Board, letter: Letter) -> Board {
        self.words.iter_mut().for_each(|word| *word = word.to_le());
        let bytes: &[u8] = bytemuck::cast_slice(&self.words);
        for row in 0..self.size.rows as usize {
            let bit: u8 = 1 << (row % SIDE);
            let columns = &bytes[((row / SIDE + 1) * self.across + 1) * SIDE..];
            for (cell, &column) in board.row_mut(row as i32).iter_mut().zip(columns) {
                *cell ^= if column & bit == 0 { 0 } else { *cell ^ letter };
            }
        }
        board
    }

    /// One more than the highest index of a patch.
    pub fn patch_count(&self) -> usize {
        self.words.len()
    }

    /// A patch for each position, whether or not it is in the set.
    pub fn patches_of(
        &self,
        positions: impl IntoIterator<Item = Pos>,
    ) -> impl Iterator<Item = SquarePatch> {
        positions.into_iter().map(|pos| {
            let (row, col) = (pos.row as usize, pos.col as usize);
            let index = (row / SIDE + 1) * self.across + col / SIDE + 1;
            SquarePatch { index, cells: 1 << (col % SIDE * SIDE + row % SIDE) }
        })
    }

    /// All that is at most one move from `patch`: in its own square, then in the four around it.
    #[inline]
    pub fn reach(&self, SquarePatch { index, cells }: SquarePatch) -> [SquarePatch; 5] {
        [
            SquarePatch { index, cells: SquarePatch::grown(cells) },
            SquarePatch { index: index - 1, cells: cells << 56 },
            SquarePatch { index: index + 1, cells: cells >> 56 },
            SquarePatch { index: index - self.across, cells: (cells & TOP_ROW) << 7 },
            SquarePatch { index: index + self.across, cells: (cells & BOTTOM_ROW) >> 7 },
        ]
    }

    /// The cells of `patch` that are in the set.
    #[inline]
    pub fn shared_with(&self, patch: SquarePatch) -> u64 {
        self.words[patch.index] & patch.cells
    }

    #[inline]
    pub fn remove(&mut self, patch: SquarePatch) {
        self.words[patch.index] &= !patch.cells;
    }

    /// Removes the cells of `patch`, and gives those that were in the set.
    #[inline]
    pub fn take(&mut self, patch: SquarePatch) -> u64 {
        let cells = self.shared_with(patch);
        self.remove(patch);
        cells
    }

    /// Removes every cell that is joined to one of `seeds` through the set. Each visit to a
    /// square removes a cell or ends there, so the time is linear on any board.
    pub fn remove_joined(&mut self, seeds: impl IntoIterator<Item = Pos>) {
        let mut layer: Vec<SquarePatch> = self.patches_of(seeds).collect();
        let mut next: Vec<SquarePatch> = Vec::new();
        while !layer.is_empty() {
            next.resize(4 * layer.len(), layer[0]);
            let mut kept = 0;
            for &patch in &layer {
                let joined = self.joined_within(patch);
                self.remove(joined);
                // Each is written, and kept or overwritten, since a branch here is a coin's toss.
                for &neighbour in &self.reach(joined)[1..] {
                    next[kept] = neighbour;
                    kept += usize::from(self.shared_with(neighbour) != 0);
                }
            }
            next.truncate(kept);
            std::mem::swap(&mut layer, &mut next);
        }
    }

    /// The cells of the set that are joined to `patch` inside its square.
    #[inline]
    fn joined_within(&self, SquarePatch { index, cells }: SquarePatch) -> SquarePatch {
        let within = self.words[index];
        let (mut joined, mut before) = (cells & within, 0_u64);
        while joined != before {
            before = SquarePatch::grown(joined) & within;
            joined = SquarePatch::grown(before) & within;
        }
        SquarePatch { index, cells: joined }
    }
}
