//! A rectangle of symbols that have no meaning yet.

use super::margins;
use super::ragged::{Ragged, Source, median};
use super::split::Split;
use super::symbols::{Code, Codes, Tally};
use crate::formats::error::{Fault, Parsed};
use crate::grid::{Grid, Pos, Size};
use crate::words::tr;

#[derive(Debug)]
pub struct Sheet<'t> {
    pub cells: Grid<Code>,
    pub source: Source<'t>,
    /// What was assumed about its edges.
    pub notice: Option<String>,
    codes: Codes,
}

impl<'t> Sheet<'t> {
    /// Reads lines of `text`. `width` is what a header says.
    pub fn read(
        rows: impl Iterator<Item = &'t str>,
        split: Split,
        text: &'t str,
        width: Option<usize>,
    ) -> Parsed<'t, Self> {
        let mut ragged = Ragged::read(rows, split, text)?;
        let notice = margins::trim(&mut ragged, text, width);
        Ok(Self { notice, ..Self::of(ragged, width)? })
    }

    /// Fails unless the rows are of one length.
    pub fn of(ragged: Ragged<'t>, header_width: Option<usize>) -> Parsed<'t, Self> {
        let Ragged { source, cells, lengths, codes, .. } = ragged;
        // The middle length, so that the odd row gets the blame even if it is the first.
        let width = header_width.unwrap_or_else(|| median(&lengths));
        if let Some(row) = lengths.iter().position(|&length| length != width) {
            let found = lengths[row];
            let message = if header_width.is_some() {
                tr!(
                    "this row has {n} cell, but the header says {width}"
                        | "this row has {n} cells, but the header says {width}" % found,
                    width
                )
            } else {
                tr!(
                    "this row has {n} cell, but others have {width}"
                        | "this row has {n} cells, but others have {width}" % found,
                    width
                )
            };
            let at = source.cell(Pos::new(row as i32, width.min(found) as i32));
            return Err(Fault::at(at, message));
        }
        let size = Size::checked(lengths.len() as u64, width as u64)
            .map_err(|why| Fault { at: source.rows.first().copied(), ..Fault::anywhere(why) })?;
        Ok(Self { cells: Grid::from_cells(size, cells), source, notice: None, codes })
    }

    pub fn without_cells(size: Size) -> Self {
        let source = Source { rows: Vec::new(), split: Split::Letters, margin: 0 };
        Self {
            cells: Grid::from_cells(size, Vec::new()),
            source,
            notice: None,
            codes: Codes::default(),
        }
    }

    pub fn census(&self) -> Vec<Tally> {
        self.codes.census(self.cells.cells())
    }
}
