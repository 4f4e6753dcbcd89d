//! A rectangle of symbols that have no meaning yet.

use super::census::Census;
use super::codes::Code;
use super::ragged::{Ragged, Row};
use super::split::cell_at;
use crate::formats::error::{Fault, Parsed};
use crate::grid::{Grid, Pos, Size};
use crate::puzzle::Split;
use crate::words::tr;

#[derive(Debug)]
pub struct Sheet<'t> {
    pub size: Size,
    /// Until a board is made of them.
    pub cells: Grid<Code>,
    pub census: Census<'t>,
    /// Each from its first cell, or from padding before that.
    pub rows: Vec<&'t str>,
    pub split: Split,
    /// Every cell is one ASCII character, and all are spaced alike.
    pub is_tidy: bool,
    /// Some rows lack the empty cells at their ends.
    pub is_trimmed: bool,
    /// What was assumed about this case.
    pub notices: Vec<String>,
}

impl<'t> Sheet<'t> {
    /// Fails unless the rows are of one length.
    pub fn new(ragged: Ragged<'t>, header_width: Option<usize>) -> Parsed<'t, Self> {
        let width = header_width.unwrap_or_else(|| ragged.usual_width());
        let Ragged { rows, split, cells, codes, is_tidy } = ragged;
        if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
            return Err(wrong_length(row, split, width, header_width.is_some()));
        }
        let rows: Vec<&str> = rows.iter().map(|row| row.text).collect();
        let size = Size::checked(rows.len() as u64, width as u64)
            .map_err(|why| Fault { at: rows.first().copied(), ..Fault::anywhere(why) })?;
        let census = codes.census(&cells, |at| cell_at(split, rows[at / width], at % width));
        let cells = Grid::from_cells(size, cells);
        Ok(Self {
            size,
            cells,
            census,
            rows,
            split,
            is_tidy,
            is_trimmed: false,
            notices: Vec::new(),
        })
    }

    /// One of whose sides is 0.
    pub fn without_cells(size: Size) -> Self {
        Self {
            size,
            cells: Grid::from_cells(size, Vec::new()),
            census: Census::default(),
            rows: Vec::new(),
            split: Split::Letters,
            is_tidy: true,
            is_trimmed: false,
            notices: Vec::new(),
        }
    }

    pub fn symbol(&self, pos: Pos) -> Option<&str> {
        let code = self.cells.get(pos)?;
        self.census.iter().find(|tally| tally.code == code).map(|tally| tally.symbol.as_str())
    }

    /// Where a cell is in the text.
    pub fn text_of(&self, pos: Pos) -> &'t str {
        let row = self.rows[(pos.row as usize).min(self.rows.len() - 1)];
        cell_at(self.split, row, pos.col as usize)
    }
}

fn wrong_length<'t>(row: &Row<'t>, split: Split, width: usize, is_said: bool) -> Fault<'t> {
    let found = row.cells.len();
    let message = if is_said {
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
    Fault::at(cell_at(split, row.text, width.min(found)), message)
}
