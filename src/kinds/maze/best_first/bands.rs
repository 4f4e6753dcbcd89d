use std::ops::{Index, IndexMut};

use crate::grid::{Memory, Pos, Size};

/// Rows whose cells are stored column by column.
const BAND: usize = 4;

/// A zeroed word for every cell, with a margin of one all round. A frontier crosses far fewer
/// pages of memory here than it would if each row were stored apart.
pub(super) struct Bands {
    words: Memory<u64>,
    band_len: usize,
}

impl Bands {
    pub fn new(size: Size) -> Self {
        // Bands that lie a power of two apart would compete for the same few places in the cache.
        let band_len = BAND * ((size.cols as usize + 2).next_multiple_of(4) + 2);
        Self { words: Memory::zeroed((size.rows as usize + 2).div_ceil(BAND) * band_len), band_len }
    }

    #[inline]
    fn place(&self, pos: Pos) -> usize {
        let (row, col) = ((pos.row + 1) as u32 as usize, (pos.col + 1) as u32 as usize);
        row / BAND * self.band_len + row % BAND + col * BAND
    }

    /// The eight neighbours of a cell on the board, in the order of `Dir::ALL`.
    #[inline(always)]
    pub fn around(&self, pos: Pos) -> [u64; 8] {
        let words: &[u64] = &self.words;
        let line = |row: i32| {
            let line = &words[self.place(pos + Pos::new(row, -1))..][..=2 * BAND];
            [line[0], line[BAND], line[2 * BAND]]
        };
        let [up_left, up, up_right] = line(-1);
        let [left, _, right] = line(0);
        let [down_left, down, down_right] = line(1);
        [right, up, left, down, up_right, up_left, down_left, down_right]
    }
}

impl Index<Pos> for Bands {
    type Output = u64;

    #[inline]
    fn index(&self, pos: Pos) -> &u64 {
        &self.words[self.place(pos)]
    }
}

impl IndexMut<Pos> for Bands {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut u64 {
        let place = self.place(pos);
        &mut self.words[place]
    }
}
