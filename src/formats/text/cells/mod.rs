//! Step 2: each case's rows become a [`Sheet`], a rectangle of symbols that have no meaning yet.
//!
//! [`separators`] says how the rows are cut, [`split`] cuts a line, and [`ragged`] holds the cells.
//! Where a space is a cell, [`margins`] and [`blank_rows`] tell it from padding.

mod blank_rows;
mod census;
pub mod codes;
mod drawing;
mod margins;
mod ragged;
pub mod separators;
mod sheet;
pub mod split;
mod strays;

use super::Text;
use super::outline::{Case, Proposal, RowsFrom, Walk};
use crate::formats::error::{Fault, Parsed};
use crate::grid::Size;
use crate::puzzle::{Split, Word};
use crate::words::tr;
pub use census::{Census, Tally};
use ragged::Ragged;
pub use sheet::Sheet;

/// All the cases of a text, known to be rectangles. There may be a million, so it holds only the
/// first, and cuts the others again when they are wanted.
pub struct Sheets<'t> {
    /// Of all the cases together.
    pub census: Census<'t>,
    pub first: Option<(Case<'t>, Sheet<'t>)>,
    others: Walk<'t>,
    proposal: &'t Proposal,
    text: &'t Text<'t>,
}

impl<'t> Sheets<'t> {
    /// Takes the walk to its end, or to the first fault.
    pub fn cut(
        walk: &mut Walk<'t>,
        proposal: &'t Proposal,
        text: &'t Text<'t>,
    ) -> Parsed<'t, Self> {
        let first = walk.next().map(|case| cut(case?, proposal, text)).transpose()?;
        let others = walk.clone();
        let mut census = first.as_ref().map(|(_, sheet)| sheet.census.clone()).unwrap_or_default();
        for case in walk {
            let (_, sheet) = cut(case?, proposal, text)?;
            census.add(sheet.census)?;
        }
        Ok(Self { census, first, others, proposal, text })
    }

    /// Of the first case.
    pub fn split(&self) -> Split {
        self.first.as_ref().map_or(Split::Letters, |(_, sheet)| sheet.split)
    }

    pub fn into_cases(self) -> impl Iterator<Item = Parsed<'t, (Case<'t>, Sheet<'t>)>> {
        let others = self.others.map(|case| cut(case?, self.proposal, self.text));
        self.first.map(Ok).into_iter().chain(others)
    }
}

/// Fails unless the rows are a rectangle, of the size that the header says.
fn cut<'t>(
    case: Case<'t>,
    proposal: &Proposal,
    text: &Text<'t>,
) -> Parsed<'t, (Case<'t>, Sheet<'t>)> {
    let (rows, columns) = (case.size.rows, case.size.columns);
    let sheet = match case.source {
        _ if rows == Some(0) || columns == Some(0) => {
            Sheet::without_cells(Size::new(rows.unwrap_or(0) as i32, columns.unwrap_or(0) as i32))
        }
        RowsFrom::Array(split) => Sheet::new(Ragged::read(&case.rows, split)?, None)?,
        RowsFrom::Lines(around) => match separators::of(&case, proposal, text) {
            split @ Split::Rooms { .. } => drawing::sheet(&case.rows, split, around)?,
            split => {
                let rows = blank_rows::counted(&case, split, around);
                check_count(rows.len(), &case, around)?;
                let sheet = margins::sheet(Ragged::read(&rows, split)?, around, columns)?;
                strays::check(&sheet, text)?;
                sheet
            }
        },
    };
    Ok((case, sheet))
}

fn check_count<'t>(found: usize, case: &Case<'t>, around: &'t str) -> Parsed<'t, ()> {
    let wanted = case.size.rows.unwrap_or(found.max(1));
    if found == wanted {
        return Ok(());
    }
    let said = tr!("{n} row" | "{n} rows" % wanted);
    let message = tr!("the header says {said}, but the grid has {found}", said, found);
    Err(Fault::at(case.side(&Word::Rows).unwrap_or(around), message))
}
