//! Rows of text, cut into cells.

use std::io::{Cursor, SeekFrom};

use super::lines::is_padding;
use super::split::Split;
use super::symbols::{Code, Codes};
use crate::formats::error::{Fault, Parsed};
use crate::grid::{MAX_SIDE, Pos};
use crate::words::tr;

const MOST_ROWS: usize = MAX_SIDE as usize;
/// Leaves room for margins, which are not known until every row is read.
const MOST_CELLS: usize = 2 * MAX_SIDE as usize;

/// Where a sheet's cells are in the text.
#[derive(Debug)]
pub struct Source<'t> {
    pub rows: Vec<&'t str>,
    pub split: Split,
    /// The empty cells to the left of every row.
    pub margin: usize,
}

/// The cells of all rows, end to end, before their lengths are known to agree.
pub struct Ragged<'t> {
    pub source: Source<'t>,
    pub cells: Vec<Code>,
    pub lengths: Vec<usize>,
    pub codes: Codes,
    fields: Option<csv::Reader<Cursor<Vec<u8>>>>,
}

impl<'t> Source<'t> {
    /// The cell's text, or the end of its row where that is too short.
    pub fn cell(&self, pos: Pos) -> &'t str {
        let row = self.rows[pos.row as usize];
        let end = &row[row.trim_end().len()..];
        self.split.cells(row).nth(self.margin + pos.col as usize).unwrap_or(end)
    }
}

impl<'t> Ragged<'t> {
    pub fn read(
        rows: impl Iterator<Item = &'t str>,
        split: Split,
        text: &'t str,
    ) -> Parsed<'t, Self> {
        let rows: Vec<&str> = rows.take(MOST_ROWS + 1).collect();
        if let Some(extra) = rows.get(MOST_ROWS) {
            return Err(Fault::at(
                extra,
                tr!("a board has at most {max_side} rows", max_side = MAX_SIDE),
            ));
        }
        let mut ragged = Self {
            source: Source { rows: Vec::new(), split, margin: 0 },
            cells: Vec::new(),
            lengths: Vec::with_capacity(rows.len()),
            codes: Codes::default(),
            fields: None,
        };
        for &row in &rows {
            let start = ragged.cells.len();
            if !ragged.push_plain(row) {
                ragged.push_any(row)?;
            }
            let length = ragged.cells.len() - start;
            if length > MOST_CELLS {
                return Err(Fault::at(
                    row,
                    tr!("a board has at most {max_side} columns", max_side = MAX_SIDE),
                ));
            }
            if start == 0 {
                ragged.cells.reserve((length * (rows.len() - 1)).min(text.len()));
            }
            ragged.lengths.push(length);
        }
        ragged.source.rows = rows;
        Ok(ragged)
    }

    /// Copies a tidy row of ASCII at the speed of memory, or declines.
    fn push_plain(&mut self, row: &str) -> bool {
        let (row, separator) = match self.source.split {
            _ if row.len() > 2 * MOST_CELLS => return false,
            Split::Letters => (row.trim_matches(is_padding), None),
            Split::Exact => (row, None),
            Split::Words => (row.trim_matches(is_padding), Some(b' ')),
            Split::Fields(delimiter) => (row, Some(delimiter)),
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

    fn push_any(&mut self, row: &'t str) -> Parsed<'t, ()> {
        let (cells, codes) = (&mut self.cells, &mut self.codes);
        let push = |cell: &str| codes.code(cell).map(|code| cells.push(code));
        // Only quotes need the CSV reader, which is too slow to build for each of many cases.
        let pushed = if let Split::Fields(delimiter) = self.source.split
            && row.contains('"')
        {
            let reader = self.fields.get_or_insert_with(|| csv_reader(delimiter));
            let record = csv_record(reader, row).map_err(|why| Fault::at(row, why.to_string()))?;
            record.iter().take(MOST_CELLS + 1).try_for_each(push)
        } else {
            self.source.split.cells(row).take(MOST_CELLS + 1).try_for_each(push)
        };
        pushed.ok_or_else(|| Fault::at(row, tr!("there are too many different symbols for a grid")))
    }
}

pub fn median(lengths: &[usize]) -> usize {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}

fn csv_reader(delimiter: u8) -> csv::Reader<Cursor<Vec<u8>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::default())
}

/// One reader serves every line.
fn csv_record(
    reader: &mut csv::Reader<Cursor<Vec<u8>>>,
    row: &str,
) -> csv::Result<csv::StringRecord> {
    // More than any row within the limits needs, and it bounds the record's memory.
    const LONGEST: usize = 1 << 20;
    let row = row.trim_start_matches(|c: char| c != '\t' && c.is_whitespace());
    *reader.get_mut() = Cursor::new(row[..row.floor_char_boundary(LONGEST)].into());
    reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
    let mut record = csv::StringRecord::new();
    reader.read_record(&mut record)?;
    Ok(record)
}
