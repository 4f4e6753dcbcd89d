//! The board as two planes of bits, on which a day is a few logical operations.
//!
//! A cell is two bits, high and low: rock 01, paper 10, scissors 11. The foe of `(h, l)` is then
//! `(h ^ l, h)`. Off the board is 00, which is nobody's foe and is its own.
//!
//! A row is cut into eight strips, and a byte holds the same column of each. Neighbouring cells
//! are thus the same bit of neighbouring bytes, and nothing needs shifting but at a strip's ends.

use std::fmt;

use multiversion::multiversion;

use super::tiles::{PAPER, ROCK, SCISSORS};
use crate::grid::{Board, Letter, Memory, Pos, Rect, Size};

/// A cell's two bits: its place in [`SPECIES`](super::tiles::SPECIES), from 1.
pub(super) type CellBits = u8;

/// How many cells hold each of [`SPECIES`](super::tiles::SPECIES).
pub(super) type Census = [u32; 3];

/// The bytes that the processor works on at once. A plane is whole vectors with one more at each
/// end, so that no row needs a slow tail and most reads are aligned.
const VECTOR: usize = 32;

pub struct Planes {
    size: Size,
    /// The columns in a strip.
    width: usize,
    /// Slots for three rows more than the board has; the others hold zeros. A slot is a high plane
    /// and a low one, each with the neighbours from other strips in the byte before and after it.
    slots: Memory<u8>,
    /// The slot of row 0, which is 1 and 2 by turns. A day writes each row over the one before it,
    /// which no later row reads, and so it needs no second board.
    top: usize,
}

impl PartialEq for Planes {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.bytes() == other.bytes()
    }
}

impl fmt::Debug for Planes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

impl Clone for Planes {
    fn clone(&self) -> Self {
        let mut copy = Self::blank(self.size);
        copy.clone_from(self);
        copy
    }

    /// Keeps the memory, which on a large board costs more to get than to fill.
    fn clone_from(&mut self, source: &Self) {
        if self.size != source.size {
            *self = Self::blank(source.size);
        }
        self.bytes_mut().copy_from_slice(source.bytes());
    }
}

impl Planes {
    /// With every cell off the board.
    pub(super) fn blank(size: Size) -> Self {
        let (rows, cols) = if size.area() == 0 { (0, 1) } else { (size.rows, size.cols) };
        let width = (cols as usize).div_ceil(8).next_multiple_of(VECTOR);
        Self { size, width, slots: Memory::zeroed(slot_len(width) * (rows as usize + 3)), top: 1 }
    }

    pub fn new(board: &Board) -> Self {
        let mut planes = Self::blank(board.size());
        let width = planes.width;
        for (row, letters) in planes.bytes_mut().chunks_exact_mut(slot_len(width)).zip(board.rows())
        {
            let (high, low) = planes_mut(row, width);
            for (strip, letters) in letters.chunks(width).enumerate() {
                let bit: u8 = 1 << strip;
                for ((high, low), &letter) in high.iter_mut().zip(&mut *low).zip(letters) {
                    *high |= if letter == ROCK { 0 } else { bit };
                    *low |= if letter == PAPER { 0 } else { bit };
                }
            }
            join_strips(row, width);
        }
        planes
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    /// The bytes in a row.
    pub(super) const fn row_len(&self) -> usize {
        slot_len(self.width)
    }

    /// The rows, one after another.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.slots[self.top * self.row_len()..][..self.slots.len() - 3 * self.row_len()]
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        let (row_len, len) = (self.row_len(), self.bytes().len());
        &mut self.slots[self.top * row_len..][..len]
    }

    /// Fills `out` with the cells from `start` rightwards, each as `decode` makes it.
    #[inline]
    pub(super) fn read<T>(&self, start: Pos, mut out: &mut [T], decode: impl Fn(CellBits) -> T) {
        if out.is_empty() {
            return;
        }
        let row = &self.bytes()[self.row_len() * start.row as usize..];
        let (high, low) = planes(row, self.width, 0);
        let (mut strip, mut from) =
            (start.col as usize / self.width, start.col as usize % self.width);
        while !out.is_empty() {
            let (part, rest) = out.split_at_mut(out.len().min(self.width - from));
            let bit: u8 = 1 << strip;
            for (cell, (high, low)) in part.iter_mut().zip(high[from..].iter().zip(&low[from..])) {
                *cell =
                    decode(2 * CellBits::from(high & bit != 0) + CellBits::from(low & bit != 0));
            }
            (out, strip, from) = (rest, strip + 1, 0);
        }
    }

    pub(super) fn letter(&self, pos: Pos) -> Letter {
        let mut letter = [0];
        self.read(pos, &mut letter, letter_of);
        letter[0]
    }

    /// The cells of `window`, which lies on the board.
    pub(super) fn window(&self, window: Rect) -> Board {
        self.window_on(window.origin, Board::filled(window.size, 0))
    }

    /// Like [`Self::board`], in the memory of another board of the same size.
    pub(super) fn written_on(&self, board: Board) -> Board {
        self.window_on(Pos::default(), board)
    }

    fn window_on(&self, origin: Pos, mut board: Board) -> Board {
        let cols = board.size().cols.max(1) as usize;
        for (row, letters) in (0..).zip(board.cells_mut().chunks_exact_mut(cols)) {
            self.read(origin + Pos::new(row, 0), letters, letter_of);
        }
        board
    }

    pub fn board(&self) -> Board {
        self.window(self.size.rect())
    }

    pub(super) fn census(&self) -> Census {
        let [high, low] = count_bits(self.bytes(), self.width);
        let cells = self.size.area() as u32;
        [cells - high, cells - low, high + low - cells]
    }

    /// Moves on by one day.
    pub fn advance(&mut self) {
        advance(&mut self.slots, self.width, self.top);
        self.top = 3 - self.top;
    }
}

/// Comparisons vectorise, where indexing a table would not.
#[inline(always)]
const fn letter_of(code: CellBits) -> Letter {
    if code == 1 { ROCK } else { PAPER + (code & 1) * (SCISSORS - PAPER) }
}

const fn plane_len(width: usize) -> usize {
    width + 2 * VECTOR
}

const fn slot_len(width: usize) -> usize {
    2 * plane_len(width)
}

/// The high and the low plane of a row, in which each cell has its neighbour `shift` to the right.
#[inline(always)]
fn planes(row: &[u8], width: usize, shift: isize) -> (&[u8], &[u8]) {
    let first = VECTOR.wrapping_add_signed(shift);
    (&row[first..][..width], &row[plane_len(width) + first..][..width])
}

#[inline(always)]
fn planes_mut(row: &mut [u8], width: usize) -> (&mut [u8], &mut [u8]) {
    let (high, low) = row.split_at_mut(plane_len(width));
    (&mut high[VECTOR..][..width], &mut low[VECTOR..][..width])
}

/// Sets the bytes at the ends of both planes.
#[inline(always)]
fn join_strips(row: &mut [u8], width: usize) {
    for first in [VECTOR - 1, plane_len(width) + VECTOR - 1] {
        let plane = &mut row[first..][..width + 2];
        (plane[0], plane[width + 1]) = (plane[width] << 1, plane[1] >> 1);
    }
}

#[multiversion(targets("x86_64+avx2+popcnt", "x86_64+popcnt"))]
fn count_bits(bytes: &[u8], width: usize) -> [u32; 2] {
    let mut counts = [0_u64; 2];
    for (plane, bytes) in bytes.chunks_exact(plane_len(width)).enumerate() {
        for &word in bytes[VECTOR..][..width].as_chunks::<8>().0 {
            counts[plane % 2] += u64::from(u64::from_ne_bytes(word).count_ones());
        }
    }
    counts.map(|count| count as u32)
}

/// Moves the board from slot `top` to the other place, as it will be tomorrow.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn advance(slots: &mut [u8], width: usize, top: usize) {
    // The rule is the same upside down.
    if top == 2 {
        sweep(slots.chunks_exact_mut(slot_len(width)).skip(1), width);
    } else {
        sweep(slots.rchunks_exact_mut(slot_len(width)).skip(1), width);
    }
}

/// Takes an empty slot, the rows, and another empty slot.
/// Inlined, like all that it calls, so that it is compiled for its caller's instruction set.
#[inline(always)]
fn sweep<'a>(mut slots: impl Iterator<Item = &'a mut [u8]>, width: usize) {
    let (Some(mut behind), Some(mut here)) = (slots.next(), slots.next()) else { return };
    for ahead in slots {
        let (high, low) = planes_mut(behind, width);
        advance_row(high, low, here, ahead);
        join_strips(behind, width);
        (behind, here) = (here, ahead);
    }
    behind.fill(0);
}

/// `high` and `low` hold the row behind `here`, and are given what `here` becomes.
#[inline(always)]
fn advance_row(high: &mut [u8], low: &mut [u8], here: &[u8], ahead: &[u8]) {
    let width = high.len();
    let (own_high, own_low) = planes(here, width, 0);
    let others = [planes(here, width, -1), planes(here, width, 1), planes(ahead, width, 0)];
    for at in 0..width {
        let (foe_high, foe_low) = (own_high[at] ^ own_low[at], own_high[at]);
        let mut safe: u8 = (high[at] ^ foe_high) | (low[at] ^ foe_low);
        for (high, low) in others {
            safe &= (high[at] ^ foe_high) | (low[at] ^ foe_low);
        }
        high[at] = own_high[at] & safe | foe_high & !safe;
        low[at] = own_low[at] & safe | foe_low & !safe;
    }
}
