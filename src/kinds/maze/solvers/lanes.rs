//! Straight jumps for jump point search, 64 cells at a time.

use crate::grid::{Dir, Letter, Pos};
use crate::kinds::maze::rules::{Diagonals, Maze};
use crate::kinds::maze::tiles::WALL;

pub(super) struct Lanes {
    rows: Lines,
    cols: Lines,
}

impl Lanes {
    pub fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let mut rows = Lines::closed(size.rows, size.cols);
        let mut cols = Lines::closed(size.cols, size.rows);
        for (row, letters) in (0..).zip(maze.board.rows()) {
            let first = rows.bit(row, 0) / 64;
            for (word, block) in rows.open[first..].iter_mut().zip(letters.chunks(64)) {
                *word = open_bits(block);
            }
        }
        // Eight rows give each column a byte.
        let mut bytes: Vec<u8> = vec![0; size.cols as usize];
        for top in (0..size.rows).step_by(8) {
            bytes.fill(0);
            for row in top..size.rows.min(top + 8) {
                let bit: u8 = 1 << (row - top);
                for (byte, &letter) in bytes.iter_mut().zip(maze.board.row(row)) {
                    *byte |= if letter == WALL { 0 } else { bit };
                }
            }
            let first = cols.bit(0, top) / 64;
            for (word, &byte) in cols.open[first..].iter_mut().step_by(cols.stride).zip(&bytes) {
                *word |= u64::from(byte) << (top % 64);
            }
        }
        rows.find_stops(maze.diagonals);
        cols.find_stops(maze.diagonals);
        for exit in maze.exits() {
            rows.stop_at(exit.row, exit.col);
            cols.stop_at(exit.col, exit.row);
        }
        Self { rows, cols }
    }

    /// The moves to the next exit or forced turn in a straight direction, unless a wall is first.
    #[inline]
    pub fn jump(&self, from: Pos, dir: Dir) -> Option<i32> {
        match dir {
            Dir::Right => self.rows.jump_on(from.row, from.col),
            Dir::Left => self.rows.jump_back(from.row, from.col),
            Dir::Down => self.cols.jump_on(from.col, from.row),
            _ => self.cols.jump_back(from.col, from.row),
        }
    }
}

/// A bit for each of up to 64 cells, set where it is open.
fn open_bits(letters: &[Letter]) -> u64 {
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags: [u8; 64] = [0; 64];
    flags.iter_mut().zip(letters).for_each(|(flag, &letter)| *flag = u8::from(letter != WALL));
    let bytes = flags.as_chunks::<8>().0.iter().rev();
    bytes.fold(0, |bits, &eight| bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}

/// The board's rows or its columns, end to end, with wall after each and round them all.
struct Lines {
    /// The words in a line.
    stride: usize,
    open: Vec<u64>,
    /// Where a jump towards higher bits must stop.
    stops_on: Vec<u64>,
    stops_back: Vec<u64>,
}

impl Lines {
    /// Lines of wall before the first and after the last.
    const MARGIN: usize = 2;

    fn closed(count: i32, length: i32) -> Self {
        let stride = length as usize / 64 + 1;
        let words = (count as usize + 2 * Self::MARGIN) * stride;
        Self {
            stride,
            open: vec![0; words],
            stops_on: vec![!0; words],
            stops_back: vec![!0; words],
        }
    }

    #[inline]
    fn bit(&self, line: i32, place: i32) -> usize {
        (line as usize + Self::MARGIN) * self.stride * 64 + place as usize
    }

    fn find_stops(&mut self, diagonals: Diagonals) {
        let (open, margin) = (&self.open, Self::MARGIN * self.stride);
        // For each cell of a word, whether the cell before it, or after it, is open.
        let before = |word: usize| open[word] << 1 | open[word - 1] >> 63;
        let after = |word: usize| open[word] >> 1 | open[word + 1] << 63;
        for word in margin..open.len() - margin {
            let (mut on, mut back) = (!open[word], !open[word]);
            for side in [word - self.stride, word + self.stride] {
                if diagonals == Diagonals::OneSideOpen {
                    // The last wall alongside: a diagonal can cut past it.
                    on |= !open[side] & after(side) & after(word);
                    back |= !open[side] & before(side) & before(word);
                } else {
                    // The first open cell after a wall alongside.
                    on |= open[side] & !before(side);
                    back |= open[side] & !after(side);
                }
            }
            (self.stops_on[word], self.stops_back[word]) = (on, back);
        }
    }

    fn stop_at(&mut self, line: i32, place: i32) {
        let bit = self.bit(line, place);
        self.stops_on[bit / 64] |= 1 << (bit % 64);
        self.stops_back[bit / 64] |= 1 << (bit % 64);
    }

    #[inline]
    fn jump_on(&self, line: i32, place: i32) -> Option<i32> {
        let from = self.bit(line, place);
        let (mut word, mut stops) = (from / 64, self.stops_on[from / 64] & !1 << (from % 64));
        while stops == 0 {
            word += 1;
            stops = self.stops_on[word];
        }
        self.landing(from, word, stops.trailing_zeros())
    }

    #[inline]
    fn jump_back(&self, line: i32, place: i32) -> Option<i32> {
        let from = self.bit(line, place);
        let (mut word, mut stops) = (from / 64, self.stops_back[from / 64] & !(!0 << (from % 64)));
        while stops == 0 {
            word -= 1;
            stops = self.stops_back[word];
        }
        self.landing(from, word, stops.ilog2())
    }

    #[inline]
    fn landing(&self, from: usize, word: usize, bit: u32) -> Option<i32> {
        (self.open[word] >> bit & 1 == 1).then(|| from.abs_diff(word * 64 + bit as usize) as i32)
    }
}
