//! A line of nothing but spaces or commas may be a row of floor, if it is as wide as the grid.

use std::ops::Range;

use super::margins::from_column;
use super::ragged::{Ragged, Row};
use super::split;
use crate::formats::text::lines::{is_padding, span};
use crate::formats::text::outline::{Case, SaidSize};
use crate::grid::MAX_SIDE;
use crate::puzzle::Split;
use crate::words::tr;

/// The case's rows, with the blank ones in `around` if they make up just what the header counts.
pub fn counted<'t>(case: &Case<'t>, split: Split, around: &'t str) -> Vec<&'t str> {
    if let SaidSize { rows: Some(count), columns: Some(width) } = case.size
        && case.rows.len() < count
    {
        let with_blanks = (0..=case.rows.len()).flat_map(|index| {
            let blanks = blank_rows(gap_before(index, &case.rows, around), split, width);
            blanks.chain(case.rows.get(index).copied())
        });
        let all: Vec<&str> = with_blanks.take(count + 1).collect();
        if all.len() == count {
            return all;
        }
    }
    case.rows.clone()
}

/// With no header, only those between two rows are rows. One above or below gets a notice.
/// `rows` are those of `ragged`, within `columns`.
pub fn between<'t>(
    rows: Vec<Row<'t>>,
    ragged: &Ragged<'t>,
    columns: &Range<usize>,
    around: &'t str,
    notices: &mut Vec<String>,
) -> Vec<Row<'t>> {
    let (split, lines) = (ragged.split, Vec::from_iter(ragged.rows.iter().map(|row| row.text)));
    let before = |index: usize| blank_rows(gap_before(index, &lines, around), split, columns.end);
    let mut all = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        if index > 0 {
            let blanks = before(index).take((MAX_SIDE as usize).saturating_sub(all.len()));
            let texts = blanks.map(|line| from_column(line, split, columns.start));
            all.extend(texts.map(|text| Row { text, cells: 0..0 }));
        }
        all.push(row);
    }
    if before(0).next().is_some() {
        notices.push(tr!(
            "Skipped a blank line above the grid. If it is a row of floor, put ROWS COLUMNS at the top."
        ));
    } else if before(lines.len()).next().is_some() {
        notices.push(tr!(
            "Skipped a blank line below the grid. If it is a row of floor, put ROWS COLUMNS at the top."
        ));
    }
    all
}

/// What `around` has between a row and the one before it. Past the last row, that is all the rest.
fn gap_before<'t>(index: usize, rows: &[&str], around: &'t str) -> &'t str {
    let start = rows[..index].last().map_or(0, |row| span(row, around).end);
    &around[start..rows.get(index).map_or(around.len(), |row| span(row, around).start)]
}

fn blank_rows(gap: &str, split: Split, width: usize) -> impl Iterator<Item = &str> {
    // No board has more, even with two characters to end each.
    let lines = gap.split(['\n', '\r']).take(2 * MAX_SIDE as usize);
    let is_wide = move |line: &&str| split::cells(split, line).take(width).count() == width;
    lines
        .filter(|line| !line.is_empty())
        .filter(is_wide)
        .filter(|line| line.chars().all(is_padding))
}
