//! Where an empty cell may be floor, tells floor from indentation, trailing space and blank lines.

use std::ops::Range;

use super::ragged::{Ragged, median};
use super::sheet::Sheet;
use crate::formats::error::Parsed;
use crate::formats::text::cells;
use crate::formats::text::lines::{is_padding, span};
use crate::formats::text::propose::separators::lacks_floor;
use crate::formats::text::symbols::EMPTY;
use crate::grid::MAX_SIDE;
use crate::puzzle::Split;
use crate::words::tr;

/// Reads rows that lie in `text`. It drops the columns at either side that are empty in every row,
/// unless a header counts them, and restores the floor that an editor or a blank line hides.
pub fn sheet<'t>(
    rows: Vec<&'t str>,
    split: Split,
    text: &'t str,
    header_width: Option<usize>,
) -> Parsed<'t, Sheet<'t>> {
    let mut ragged = Ragged::read(rows, split)?;
    let needs_floor = match split {
        Split::Exact => true,
        Split::Fields(_) => lacks_floor(&ragged.rows),
        _ => return Sheet::of(ragged, header_width),
    };
    if !needs_floor && memchr::memchr(EMPTY, &ragged.cells).is_none() {
        return Sheet::of(ragged, header_width);
    }
    let (columns, is_trimmed) = columns(&ragged, header_width);
    let (lines, before) = (ragged.rows.clone(), ragged.ranges());
    let inside = |(row, all): &(&'t str, Range<usize>)| {
        let filled = filled(&ragged.cells[all.clone()]).end;
        let (start, end) = (columns.start.min(all.len()), columns.end.min(all.len()).max(filled));
        (from_column(row, split, start), all.start + start..all.start + end.max(start))
    };
    let rows: Vec<(&str, Range<usize>)> = before.iter().map(inside).collect();
    let has_empty =
        |(_, cells): &(&str, Range<usize>)| ragged.cells[cells.clone()].contains(&EMPTY);
    let has_floor_rows = header_width.is_none() && (needs_floor || rows.iter().any(has_empty));
    let floor_before = |index: usize| {
        let gap = if has_floor_rows { gap_before(index, &lines, text) } else { "" };
        floor_rows(gap, split, columns.end)
    };

    let mut all = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let room = if index > 0 { (MAX_SIDE as usize).saturating_sub(all.len()) } else { 0 };
        // These stand for empty cells, which `relay` adds.
        let floor = floor_before(index).take(room);
        all.extend(floor.map(|line| (from_column(line, split, columns.start), 0..0)));
        all.push(row);
    }
    let mut notices = Vec::new();
    let is_short = |(_, cells): &(&str, Range<usize>)| (1..columns.len()).contains(&cells.len());
    match all.iter().position(is_short) {
        Some(row) if is_trimmed => notices.push(tr!(
            "Took short rows, such as row {row}, to end in spaces that were removed.",
            row
        )),
        _ if floor_before(0).next().is_some() => notices.push(tr!(
            "Skipped a blank line above the grid. If it is a row of floor, put ROWS COLUMNS at the top."
        )),
        _ if floor_before(lines.len()).next().is_some() => notices.push(tr!(
            "Skipped a blank line below the grid. If it is a row of floor, put ROWS COLUMNS at the top."
        )),
        _ => {}
    }
    if is_trimmed || !all.iter().any(is_short) {
        if is_trimmed || all.iter().map(|it| &it.1).ne(before.iter().map(|it| &it.1)) {
            ragged.relay(all, columns.len());
        }
    } else {
        ragged.relay(all.into_iter().filter(|(_, cells)| !cells.is_empty()).collect(), 0);
    }
    Ok(Sheet { is_trimmed, notices, ..Sheet::of(ragged, header_width)? })
}

/// From the first cell that is not empty to the last.
fn filled(row: &[u8]) -> Range<usize> {
    let start = row.iter().position(|&code| code != EMPTY).unwrap_or(0);
    start..row.iter().rposition(|&code| code != EMPTY).map_or(0, |at| at + 1)
}

/// The columns that are no margin, and whether short rows have lost the spaces at their ends.
fn columns(ragged: &Ragged<'_>, header_width: Option<usize>) -> (Range<usize>, bool) {
    let rows: Vec<&[u8]> = ragged.ranges().into_iter().map(|(_, it)| &ragged.cells[it]).collect();
    let filled: Vec<Range<usize>> = rows.iter().map(|row| filled(row)).collect();
    let left = filled.iter().filter(|it| !it.is_empty()).map(|it| it.start).min().unwrap_or(0);
    let widest = filled.iter().map(|it| it.end).max().unwrap_or(0);

    let is_short = |row: &&[u8]| row.len() < widest;
    let shows_floor = |(row, filled): (&&[u8], &Range<usize>)| {
        row.get(left..filled.end).is_some_and(|cells| cells.contains(&EMPTY))
    };
    // One row that sticks out between the first and the last is a mistake in that row.
    let sticks_out = rows.iter().filter(|row| !is_short(row)).count() == 1
        && [rows.first(), rows.last()].into_iter().flatten().all(is_short);
    let is_trimmed = ragged.split == Split::Exact
        && rows.iter().any(is_short)
        && rows.iter().zip(&filled).any(shows_floor)
        && !sticks_out
        && header_width.is_none_or(|width| (widest - left..=widest).contains(&width));

    let right = if is_trimmed { widest } else { widest.min(median(&ragged.lengths)).max(left) };
    match header_width.filter(|&width| width > right - left) {
        Some(width) => (right.saturating_sub(width)..right.max(width), is_trimmed),
        None => (left..right, is_trimmed),
    }
}

fn from_column(row: &str, split: Split, column: usize) -> &str {
    let first = cells::of(split, row).nth(column);
    &row[first.map_or(row.len(), |cell| span(cell, row).start)..]
}

/// `rows`, with the rows of floor that `text` has before, between and after them.
pub fn with_floor_rows<'t>(
    rows: &[&'t str],
    text: &'t str,
    split: Split,
    width: usize,
) -> impl Iterator<Item = &'t str> {
    (0..=rows.len()).flat_map(move |index| {
        floor_rows(gap_before(index, rows, text), split, width).chain(rows.get(index).copied())
    })
}

/// What `text` has between a row and the one before it. Past the last row, that is all the rest.
fn gap_before<'t>(index: usize, rows: &[&str], text: &'t str) -> &'t str {
    let start = rows[..index].last().map_or(0, |row| span(row, text).end);
    &text[start..rows.get(index).map_or(text.len(), |row| span(row, text).start)]
}

/// A line with nothing on it is a row of floor if it is as wide as the grid.
fn floor_rows(gap: &str, split: Split, width: usize) -> impl Iterator<Item = &str> {
    // No board has more, even with two characters to end each.
    let lines = gap.split(['\n', '\r']).take(2 * MAX_SIDE as usize);
    let is_row = move |line: &&str| cells::of(split, line).take(width).count() == width;
    lines.filter(|line| !line.is_empty()).filter(is_row).filter(|line| line.chars().all(is_padding))
}
