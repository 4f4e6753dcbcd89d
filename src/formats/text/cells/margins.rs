//! Where an empty cell may be floor, tells floor from indentation and from trailing space.

use std::ops::Range;

use super::codes::{Code, EMPTY};
use super::ragged::{Ragged, Row};
use super::separators::lacks_floor;
use super::sheet::Sheet;
use super::{blank_rows, split};
use crate::formats::error::Parsed;
use crate::formats::text::lines::span;
use crate::puzzle::Split;
use crate::words::tr;

/// Drops the columns at either side that are empty in every row, unless a header counts them, and
/// restores the floor that an editor or a blank line hides. The rows lie in `around`.
pub fn sheet<'t>(
    mut ragged: Ragged<'t>,
    around: &'t str,
    header_width: Option<usize>,
) -> Parsed<'t, Sheet<'t>> {
    let floor_is_empty = match ragged.split {
        Split::Exact => true,
        Split::Fields(_) => lacks_floor(ragged.rows.iter().map(|row| row.text)),
        _ => return Sheet::new(ragged, header_width),
    };
    if !floor_is_empty && memchr::memchr(EMPTY, &ragged.cells).is_none() {
        return Sheet::new(ragged, header_width);
    }

    let is_trimmed = is_trimmed(&ragged, header_width);
    let columns = columns(&ragged, is_trimmed, header_width);
    let mut rows: Vec<Row<'t>> =
        ragged.rows.iter().map(|row| within(row, &columns, &ragged)).collect();
    let first_short =
        |rows: &[Row<'_>]| rows.iter().position(|it| (1..columns.len()).contains(&it.cells.len()));
    if !is_trimmed && first_short(&rows).is_some() {
        // That is a fault, for `Sheet::new` to word.
        rows.retain(|row| !row.cells.is_empty());
        ragged.set_rows(rows, 0);
        return Sheet::new(ragged, header_width);
    }

    let mut notices = Vec::new();
    let has_empty_cells = || rows.iter().any(|row| ragged.cells_of(row).contains(&EMPTY));
    if header_width.is_none() && (floor_is_empty || has_empty_cells()) {
        rows = blank_rows::between(rows, &ragged, &columns, around, &mut notices);
    }
    let is_bare_csv = matches!(ragged.split, Split::Fields(_)) && header_width.is_none();
    if is_bare_csv && floor_is_empty && columns.len() < ragged.usual_width() {
        notices.push(tr!(
            "Skipped an empty column beside the grid. If it is floor, put ROWS COLUMNS at the top."
        ));
    }
    if let Some(row) = first_short(&rows) {
        notices.push(tr!(
            "Took short rows, such as row {row}, to end in spaces that were removed.",
            row
        ));
    }
    ragged.set_rows(rows, columns.len());
    Ok(Sheet { is_trimmed, notices, ..Sheet::new(ragged, header_width)? })
}

/// Whether short rows have lost the spaces at their ends, as many editors remove them.
fn is_trimmed(ragged: &Ragged<'_>, header_width: Option<usize>) -> bool {
    let used = used_columns(ragged);
    let is_short = |row: &Row<'_>| row.cells.len() < used.end;
    let shows_floor = |row: &Row<'_>| {
        let cells = ragged.cells_of(row);
        cells.get(used.start..filled(cells).end).is_some_and(|inside| inside.contains(&EMPTY))
    };
    // One row that sticks out between the first and the last is a mistake in that row.
    let one_sticks_out = ragged.rows.iter().filter(|row| !is_short(row)).count() == 1
        && [ragged.rows.first(), ragged.rows.last()].into_iter().flatten().all(is_short);
    ragged.split == Split::Exact
        && ragged.rows.iter().any(is_short)
        && ragged.rows.iter().any(shows_floor)
        && !one_sticks_out
        && header_width.is_none_or(|width| (used.len()..=used.end).contains(&width))
}

/// The columns that are no margin.
fn columns(ragged: &Ragged<'_>, is_trimmed: bool, header_width: Option<usize>) -> Range<usize> {
    let Range { start, mut end } = used_columns(ragged);
    if !is_trimmed {
        end = end.min(ragged.usual_width()).max(start);
    }
    match header_width {
        // The header counts empty columns: those at the left first.
        Some(width) if width > end - start => end.saturating_sub(width)..end.max(width),
        _ => start..end,
    }
}

/// From the first column that holds something in any row, to the last.
fn used_columns(ragged: &Ragged<'_>) -> Range<usize> {
    let rows = ragged.rows.iter().map(|row| filled(ragged.cells_of(row)));
    let rows = rows.filter(|filled| !filled.is_empty());
    rows.reduce(|all, row| all.start.min(row.start)..all.end.max(row.end)).unwrap_or(0..0)
}

/// From the first cell that is not empty to the last.
fn filled(row: &[Code]) -> Range<usize> {
    let start = row.iter().position(|&code| code != EMPTY).unwrap_or(0);
    start..row.iter().rposition(|&code| code != EMPTY).map_or(0, |at| at + 1)
}

/// The row without its margins. It keeps any symbol that lies beyond them, so that it is too long.
fn within<'t>(row: &Row<'t>, columns: &Range<usize>, ragged: &Ragged<'_>) -> Row<'t> {
    let cells = ragged.cells_of(row);
    let start = columns.start.min(cells.len());
    let end = columns.end.min(cells.len()).max(filled(cells).end).max(start);
    Row {
        text: from_column(row.text, ragged.split, start),
        cells: row.cells.start + start..row.cells.start + end,
    }
}

pub fn from_column(line: &str, split: Split, column: usize) -> &str {
    let first = split::cells(split, line).nth(column);
    &line[first.map_or(line.len(), |cell| span(cell, line).start)..]
}
