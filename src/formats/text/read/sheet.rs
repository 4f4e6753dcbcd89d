//! A rectangle of symbols that have no meaning yet.

use super::ragged::{Ragged, median};
use super::{drawing, margins};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::case::{Case, find};
use crate::formats::text::cells;
use crate::formats::text::symbols::{Code, Tally};
use crate::grid::{Grid, Size};
use crate::puzzle::{Split, Word};
use crate::words::tr;

#[derive(Debug)]
pub struct Sheet<'t> {
    pub cells: Grid<Code>,
    pub census: Vec<Tally<'t>>,
    /// Each from its first cell, or from padding before that.
    pub rows: Vec<&'t str>,
    pub split: Split,
    /// Every cell is one ASCII character, and all are spaced alike.
    pub is_tidy: bool,
    /// Some rows lack the empty cells at their ends.
    pub is_trimmed: bool,
    /// What was assumed about its edges.
    pub notices: Vec<String>,
}

/// The cell's text, or the end of its row where that is too short.
fn cell(split: Split, row: &str, column: usize) -> &str {
    let found = cells::of(split, row).nth(column).map(|cell| cells::bare(split, cell));
    let found = found.map(|cell| if cell.trim().is_empty() { cell } else { cell.trim() });
    found.unwrap_or(&row[row.trim_end().len()..])
}

impl<'t> Sheet<'t> {
    /// Fails unless the rows have the size that the case's header says.
    pub fn cut(case: &Case<'t>, split: Split) -> Parsed<'t, Self> {
        let ([said, columns], mut rows) = (case.size, case.rows.clone());
        if case.size.contains(&Some(0)) {
            return Ok(Self::without_cells(Size::new(
                said.unwrap_or(0) as i32,
                columns.unwrap_or(0) as i32,
            )));
        }
        let Some(around) = case.around else { return Self::of(Ragged::read(rows, split)?, None) };
        if let Split::Rooms { .. } = split {
            return drawing::sheet(&rows, split, around);
        }
        if let Some((said, columns)) = said.zip(columns).filter(|&(said, _)| rows.len() < said) {
            let all = margins::with_floor_rows(&rows, around, split, columns).take(said + 1);
            rows = Some(all.collect::<Vec<&str>>()).filter(|all| all.len() == said).unwrap_or(rows);
        }
        if rows.len() != said.unwrap_or(rows.len().max(1)) {
            let at = find(&case.values, &Word::Rows)
                .or(find(&case.values, &Word::Size))
                .unwrap_or(around);
            let (said, found) = (tr!("{n} row" | "{n} rows" % said.unwrap_or(1)), rows.len());
            return Err(Fault::at(
                at,
                tr!("the header says {said}, but the grid has {found}", said, found),
            ));
        }
        margins::sheet(rows, split, around, columns)
    }

    /// Fails unless the rows are of one length.
    pub fn of(ragged: Ragged<'t>, header_width: Option<usize>) -> Parsed<'t, Self> {
        let Ragged { rows, split, cells, lengths, codes, is_tidy, .. } = ragged;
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
            return Err(Fault::at(cell(split, rows[row], width.min(found)), message));
        }
        let size = Size::checked(lengths.len() as u64, width as u64)
            .map_err(|why| Fault { at: rows.first().copied(), ..Fault::anywhere(why) })?;
        let census = codes.census(&cells, |at| cell(split, rows[at / width], at % width));
        let cells = Grid::from_cells(size, cells);
        Ok(Self { cells, census, rows, split, is_tidy, ..Self::without_cells(Size::new(0, 0)) })
    }

    fn without_cells(size: Size) -> Self {
        Self {
            cells: Grid::from_cells(size, Vec::new()),
            census: Vec::new(),
            rows: Vec::new(),
            split: Split::Letters,
            is_tidy: true,
            is_trimmed: false,
            notices: Vec::new(),
        }
    }

    pub fn cell(&self, row: usize, column: usize) -> &'t str {
        cell(self.split, self.rows[row.min(self.rows.len() - 1)], column)
    }
}
