//! Rows of text, cut into cells.

use std::ops::Range;

use crate::formats::error::{Fault, Parsed};
use crate::formats::text::cells;
use crate::formats::text::lines::is_padding;
use crate::formats::text::symbols::{Code, Codes, EMPTY};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Split, Symbol};
use crate::words::tr;

const MOST_ROWS: usize = MAX_SIDE as usize;
/// Leaves room for margins, which are not known until every row is read.
const MOST_CELLS: usize = 2 * MAX_SIDE as usize;

/// The cells of all rows, end to end, before their lengths are known to agree.
pub struct Ragged<'t> {
    pub rows: Vec<&'t str>,
    pub split: Split,
    pub cells: Vec<Code>,
    pub lengths: Vec<usize>,
    pub codes: Codes,
    /// Every cell is one ASCII character, and all are spaced alike.
    pub is_tidy: bool,
}

impl<'t> Ragged<'t> {
    pub fn read(rows: Vec<&'t str>, split: Split) -> Parsed<'t, Self> {
        if let Some(extra) = rows.get(MOST_ROWS) {
            return Err(Fault::at(extra, tr!("a board has at most {most} rows", most = MAX_SIDE)));
        }
        let (cells, lengths, codes) = (Vec::new(), Vec::new(), Codes::default());
        let mut ragged = Self { rows, split, cells, lengths, codes, is_tidy: true };
        while let Some(&row) = ragged.rows.get(ragged.lengths.len()) {
            let start = ragged.cells.len();
            if !ragged.push_tidy(row) && !ragged.push_any(row) {
                if ragged.codes.numbers_all {
                    return Err(Fault::at(row, too_many_symbols()));
                }
                (ragged.cells, ragged.lengths) = (Vec::new(), Vec::new());
                ragged.codes = Codes::numbering_all();
                continue;
            }
            let length = ragged.cells.len() - start;
            if length > MOST_CELLS {
                let message = tr!("a board has at most {most} columns", most = MAX_SIDE);
                return Err(Fault::at(row, message));
            }
            if start == 0 {
                let text: usize = ragged.rows.iter().map(|row| row.len()).sum();
                ragged.cells.reserve((length * (ragged.rows.len() - 1)).min(text));
            }
            ragged.lengths.push(length);
        }
        Ok(ragged)
    }

    /// Lays the cells out anew: these rows, each padded to at least `width`.
    pub fn relay(&mut self, rows: Vec<(&'t str, Range<usize>)>, width: usize) {
        let old = std::mem::replace(&mut self.cells, Vec::with_capacity(rows.len() * width));
        (self.rows, self.lengths) = (Vec::new(), Vec::new());
        for (row, cells) in rows {
            let length = cells.len().max(width);
            self.cells.extend_from_slice(&old[cells.clone()]);
            self.cells.extend(std::iter::repeat_n(EMPTY, length - cells.len()));
            self.rows.push(row);
            self.lengths.push(length);
        }
    }

    /// Each row, with where its cells are.
    pub fn ranges(&self) -> Vec<(&'t str, Range<usize>)> {
        let ranges = self.lengths.iter().scan(0, |end, &length| {
            *end += length;
            Some(*end - length..*end)
        });
        self.rows.iter().copied().zip(ranges).collect()
    }

    /// Copies a tidy row of ASCII at the speed of memory, or declines.
    fn push_tidy(&mut self, row: &str) -> bool {
        let (row, separator) = match self.split {
            _ if row.len() > 2 * MOST_CELLS || self.codes.numbers_all => return false,
            Split::Letters => (row.trim_matches(is_padding), None),
            Split::Exact => (row, None),
            Split::Words => (row.trim_matches(is_padding), Some(b' ')),
            Split::Fields(delimiter) => (row, Some(delimiter as u8)),
            Split::Items | Split::Rooms { .. } => return false,
        };
        // Folds rather than `all`, whose early exit would keep them from being vectorised.
        let is_printable = |byte: u8| byte.wrapping_sub(b' ') < 95;
        let Some(separator) = separator else {
            let is_plain = row.bytes().fold(true, |plain, byte| plain & is_printable(byte));
            self.cells.extend_from_slice(if is_plain { row.as_bytes() } else { &[] });
            return is_plain;
        };
        let (pairs, &[last]) = row.as_bytes().as_chunks::<2>() else { return false };
        let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        let start = self.cells.len();
        self.cells.extend(pairs.clone().map(|pair| pair as Code).chain([last]));
        let strays = pairs.fold(0, |strays, pair| strays | (pair ^ (u16::from(separator) << 8)));
        let is_symbol = |byte: u8| {
            is_printable(byte) & (byte != b' ') & (byte != b',') & (byte != b';') & (byte != b'"')
        };
        let is_plain = strays >> 8 == 0
            && self.cells[start..].iter().fold(true, |plain, &byte| plain & is_symbol(byte));
        if !is_plain {
            self.cells.truncate(start);
        }
        is_plain
    }

    /// Declines once the codes have run out.
    fn push_any(&mut self, row: &str) -> bool {
        self.is_tidy = false;
        let split = self.split;
        let mut symbols =
            cells::of(split, row).take(MOST_CELLS + 1).map(|it| cells::symbol(split, it));
        symbols.all(|symbol| self.codes.code(&symbol).map(|code| self.cells.push(code)).is_some())
    }
}

pub fn too_many_symbols() -> String {
    tr!(
        "there are too many different symbols for a grid, which has at most {most}",
        most = Symbol::MOST
    )
}

pub fn median(lengths: &[usize]) -> usize {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}
