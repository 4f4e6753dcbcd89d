//! The board as two planes of bits, on which a day is a few logical operations.
//!
//! A cell is two bits, high and low: rock 01, paper 10, scissors 11. The foe of `(h, l)` is then
//! `(h ^ l, h)`. Off the board is 00, which is nobody's foe and is its own.
//!
//! A row is cut into eight strips, and a byte holds the same column of each. Neighbouring cells
//! are thus the same bit of neighbouring bytes, and nothing needs shifting but at a strip's ends.

use multiversion::multiversion;

use super::tiles::{PAPER, ROCK, SCISSORS};
use crate::grid::{Board, Letter, Pos, Rect, Size};

/// A cell's two bits: its place in [`LETTERS`], from 1.
pub(super) type Code = u8;

/// How many cells hold each of [`LETTERS`].
pub(super) type Census = [u32; 3];

pub(super) const LETTERS: [Letter; 3] = [ROCK, PAPER, SCISSORS];

#[derive(Debug, PartialEq, Eq)]
pub struct Planes {
    size: Size,
    /// The columns in a strip, and so the bytes in one plane of a row.
    width: usize,
    /// For each row, its high plane and then its low one.
    bytes: Vec<u8>,
}

impl Clone for Planes {
    fn clone(&self) -> Self {
        Self { bytes: self.bytes.clone(), ..*self }
    }

    /// Keeps the memory, which on a large board costs more to get than to fill.
    fn clone_from(&mut self, source: &Self) {
        (self.size, self.width) = (source.size, source.width);
        self.bytes.clone_from(&source.bytes);
    }
}

impl Planes {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let width = (size.cols as usize).div_ceil(8).max(1);
        let mut bytes = vec![0_u8; 2 * width * size.rows as usize];
        for (row, letters) in bytes.chunks_exact_mut(2 * width).zip(board.rows()) {
            let (high, low) = row.split_at_mut(width);
            for (strip, letters) in letters.chunks(width).enumerate() {
                let bit: u8 = 1 << strip;
                for ((high, low), &letter) in high.iter_mut().zip(&mut *low).zip(letters) {
                    *high |= if letter == ROCK { 0 } else { bit };
                    *low |= if letter == PAPER { 0 } else { bit };
                }
            }
        }
        Self { size, width, bytes }
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    pub(super) fn memory(&self) -> usize {
        size_of::<Self>() + self.bytes.len()
    }

    /// Fills `out` with the cells from `start` rightwards, each as `decode` makes it.
    #[inline]
    pub(super) fn read<T>(&self, start: Pos, mut out: &mut [T], decode: impl Fn(Code) -> T) {
        let row = &self.bytes[2 * self.width * start.row as usize..][..2 * self.width];
        let (high, low) = row.split_at(self.width);
        let (mut strip, mut from) =
            (start.col as usize / self.width, start.col as usize % self.width);
        while !out.is_empty() {
            let (part, rest) = out.split_at_mut(out.len().min(self.width - from));
            let bit: u8 = 1 << strip;
            for (cell, (high, low)) in part.iter_mut().zip(high[from..].iter().zip(&low[from..])) {
                *cell = decode(2 * Code::from(high & bit != 0) + Code::from(low & bit != 0));
            }
            (out, strip, from) = (rest, strip + 1, 0);
        }
    }

    pub(super) fn letter(&self, pos: Pos) -> Letter {
        self.window(Rect::spanning(pos, pos)).cells()[0]
    }

    /// The cells of `window`, which lies on the board.
    pub(super) fn window(&self, window: Rect) -> Board {
        let mut board = Board::filled(window.size, 0);
        // Comparisons vectorise, where indexing a table would not.
        let decode = |code: Code| match code {
            1 => ROCK,
            _ => PAPER + (code & 1) * (SCISSORS - PAPER),
        };
        for row in 0..window.size.rows {
            self.read(window.origin + Pos::new(row, 0), board.row_mut(row), decode);
        }
        board
    }

    pub fn board(&self) -> Board {
        self.window(self.size.rect())
    }

    pub(super) fn census(&self) -> Census {
        let [high, low] = count_bits(&self.bytes, self.width);
        let cells = self.size.area() as u32;
        [cells - high, cells - low, high + low - cells]
    }

    /// Moves on by one day.
    pub fn advance(&mut self) {
        advance(&mut self.bytes, self.width);
    }
}

#[multiversion(targets("x86_64+avx2+popcnt", "x86_64+popcnt"))]
fn count_bits(bytes: &[u8], width: usize) -> [u32; 2] {
    let mut counts = [0_u64; 2];
    for (plane, bytes) in bytes.chunks_exact(width).enumerate() {
        let (words, rest) = bytes.as_chunks::<8>();
        for &word in words {
            counts[plane % 2] += u64::from(u64::from_ne_bytes(word).count_ones());
        }
        for byte in rest {
            counts[plane % 2] += u64::from(byte.count_ones());
        }
    }
    counts.map(|count| count as u32)
}

/// Works in place, with a copy of the row in hand and of the one above as they were.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn advance(bytes: &mut [u8], width: usize) {
    // Each plane of a copy has a byte more at both ends, for the neighbours in other strips.
    let mut copies = vec![0_u8; 4 * (width + 2)];
    let (mut above, mut here) = copies.split_at_mut(2 * (width + 2));
    let off_board = vec![0_u8; 2 * width];
    let mut rows = bytes.chunks_exact_mut(2 * width).peekable();
    while let Some(row) = rows.next() {
        for (copy, plane) in here.chunks_exact_mut(width + 2).zip(row.chunks_exact(width)) {
            copy[1..=width].copy_from_slice(plane);
            (copy[0], copy[width + 1]) = (plane[width - 1] << 1, plane[0] >> 1);
        }
        let below: &[u8] = rows.peek().map_or(&off_board, |row| row);
        let (high, low) = row.split_at_mut(width);
        advance_row(high, low, above, here, below);
        std::mem::swap(&mut above, &mut here);
    }
}

/// Inlined so that it is compiled for its caller's instruction set.
#[inline(always)]
fn advance_row(high: &mut [u8], low: &mut [u8], above: &[u8], here: &[u8], below: &[u8]) {
    let width = high.len();
    let low = &mut low[..width];
    let neighbours: [(&[u8], &[u8]); 4] = [
        (&here[..width], &here[width + 2..][..width]),
        (&here[2..][..width], &here[width + 4..][..width]),
        (&above[1..][..width], &above[width + 3..][..width]),
        (&below[..width], &below[width..][..width]),
    ];
    for at in 0..width {
        let (foe_high, foe_low) = (high[at] ^ low[at], high[at]);
        let mut safe: u8 = !0;
        for (high, low) in neighbours {
            safe &= (high[at] ^ foe_high) | (low[at] ^ foe_low);
        }
        high[at] = high[at] & safe | foe_high & !safe;
        low[at] = low[at] & safe | foe_low & !safe;
    }
}
