//! Rows of text cut into cells, before their lengths are known to agree.

use std::ops::Range;

use super::census::too_many_symbols;
use super::codes::{Code, Codes, EMPTY};
use super::split;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::lines::is_padding;
use crate::grid::MAX_SIDE;
use crate::puzzle::Split;
use crate::words::tr;

/// Leaves room for margins, which are not known until every row is read.
const MOST_CELLS: usize = 2 * MAX_SIDE as usize;

pub struct Ragged<'t> {
    pub rows: Vec<Row<'t>>,
    pub split: Split,
    /// Those of all the rows, end to end.
    pub cells: Vec<Code>,
    pub codes: Codes,
    /// Every cell is one ASCII character, and all are spaced alike.
    pub is_tidy: bool,
}

#[derive(Clone)]
pub struct Row<'t> {
    pub text: &'t str,
    /// Its part of [`Ragged::cells`].
    pub cells: Range<usize>,
}

impl<'t> Ragged<'t> {
    pub fn read(rows: &[&'t str], split: Split) -> Parsed<'t, Self> {
        if let Some(extra) = rows.get(MAX_SIDE as usize) {
            return Err(Fault::at(extra, tr!("a board has at most {most} rows", most = MAX_SIDE)));
        }
        Self::read_with(rows, split, Codes::default())
    }

    fn read_with(rows: &[&'t str], split: Split, codes: Codes) -> Parsed<'t, Self> {
        let mut ragged = Self { rows: Vec::new(), split, cells: Vec::new(), codes, is_tidy: true };
        for &text in rows {
            let start = ragged.cells.len();
            let has_room = ragged.push_tidy(text) || ragged.push_any(text);
            if !has_room && ragged.codes.numbers_all {
                return Err(Fault::at(text, too_many_symbols()));
            } else if !has_room {
                return Self::read_with(rows, split, Codes::numbering_all());
            }
            let cells = start..ragged.cells.len();
            if cells.len() > MOST_CELLS {
                let message = tr!("a board has at most {most} columns", most = MAX_SIDE);
                return Err(Fault::at(text, message));
            }
            if start == 0 {
                let bytes: usize = rows.iter().map(|row| row.len()).sum();
                ragged.cells.reserve((cells.len() * (rows.len() - 1)).min(bytes));
            }
            ragged.rows.push(Row { text, cells });
        }
        Ok(ragged)
    }

    pub fn cells_of(&self, row: &Row<'_>) -> &[Code] {
        &self.cells[row.cells.clone()]
    }

    /// The middle length, so that an odd row gets the blame even if it is the first.
    pub fn usual_width(&self) -> usize {
        let mut lengths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }

    /// Keeps only these rows' cells, and fills each up to `width` with empty ones.
    pub fn set_rows(&mut self, mut rows: Vec<Row<'t>>, width: usize) {
        let is_same = rows.iter().map(|row| &row.cells).eq(self.rows.iter().map(|row| &row.cells));
        if is_same && rows.iter().all(|row| row.cells.len() >= width) {
            return;
        }
        let mut cells = Vec::with_capacity(rows.len() * width);
        for row in &mut rows {
            let start = cells.len();
            cells.extend_from_slice(self.cells_of(row));
            cells.resize(cells.len().max(start + width), EMPTY);
            row.cells = start..cells.len();
        }
        (self.rows, self.cells) = (rows, cells);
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
            split::cells(split, row).take(MOST_CELLS + 1).map(|it| split::symbol(split, it));
        symbols.all(|symbol| self.codes.code(&symbol).map(|code| self.cells.push(code)).is_some())
    }
}
