//! From the rows that a walk has found to a sheet of the size that the header says.

use super::{Case, MOST_TITLE_LINES, Value, Walk, find};
use crate::formats::Format;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::array::Array;
use crate::formats::text::ragged::Ragged;
use crate::formats::text::sheet::Sheet;
use crate::formats::text::{drawing, margins, split};
use crate::grid::Size;
use crate::puzzle::{Split, Word};
use crate::words::tr;

impl<'t> Walk<'t> {
    pub(super) fn sheet(
        &self,
        values: &[Value<'t>],
        mut rows: Vec<&'t str>,
        around: &'t str,
    ) -> Parsed<'t, Sheet<'t>> {
        let ([said, columns], hints) = (self.size(values)?, self.context.hints);
        if said == Some(0) || columns == Some(0) {
            let size = Size::new(said.unwrap_or(0) as i32, columns.unwrap_or(0) as i32);
            return Ok(Sheet::without_cells(size));
        }
        let is_unsized =
            said.or(columns).is_none() && !hints.kind.is_some_and(|it| it.tiles.takes_symbols);
        if let Some(split) =
            (is_unsized && hints.split.is_none()).then(|| drawing::measure(&rows)).flatten()
        {
            return drawing::sheet(&rows, split, around);
        }
        let is_map = self.proposal.format == Format::MovingAi;
        let split = if is_map { Split::Letters } else { split::measure(&rows, columns, hints) };
        if let Some((said, columns)) = said.zip(columns).filter(|&(said, _)| rows.len() < said) {
            let all = margins::with_floor_rows(&rows, around, split, columns).take(said + 1);
            rows = Some(all.collect::<Vec<&str>>()).filter(|all| all.len() == said).unwrap_or(rows);
        }
        if rows.len() != said.unwrap_or(rows.len().max(1)) {
            let at = find(values, &Word::Rows).or(find(values, &Word::Size)).unwrap_or(self.last);
            let (said, found) = (tr!("{n} row" | "{n} rows" % said.unwrap_or(1)), rows.len());
            return Err(Fault::at(
                at,
                tr!("the header says {said}, but the grid has {found}", said, found),
            ));
        }
        let sheet = margins::sheet(rows, split, around, columns)?;
        // Where a space is floor, a header or a remark can pass for a row.
        let is_no_row = |row: &&&str| {
            !self.context.rows.is_as_wide(row)
                && !row.trim().is_empty()
                && self.context.rows.is_aside(row, false)
        };
        let doubted = match sheet.split {
            _ if sheet.is_trimmed => &sheet.rows[..],
            Split::Exact if !self.is_said() => {
                &sheet.rows[..sheet.rows.len().min(MOST_TITLE_LINES)]
            }
            _ => &[],
        };
        match doubted.iter().find(is_no_row) {
            Some(row) => Err(Fault::at(row, tr!("this line is not a row of the grid"))),
            None => Ok(sheet),
        }
    }

    /// The outline's words stand for the array's coordinates, in the text's order.
    pub(super) fn array(&mut self, array: &'t Array<'t>) -> Parsed<'t, Case<'t>> {
        let (grid, words): (Vec<&Word>, Vec<&Word>) = (self.proposal.outline.words())
            .filter(|word| **word != Word::Any)
            .partition(|word| **word == Word::Grid);
        let values: Vec<Value<'t>> =
            words.iter().copied().zip(array.ends.iter().map(|it| it.1)).collect();
        self.labels
            .extend(values.iter().copied().chain(array.rows.iter().map(|&row| (grid[0], row))));
        if let Some(word) = words.get(values.len()) {
            let message = tr!("the text around this array gives no \"{word}\"", word = word.name());
            return Err(Fault::anywhere(message));
        }
        self.found = 1;
        let sheet = Sheet::of(Ragged::read(array.rows.clone(), array.split)?, None)?;
        Ok(Case { values, sheet })
    }
}
