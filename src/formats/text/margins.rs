//! Where an empty cell may be floor, tells floor from indentation, trailing space and blank lines.

use super::lines::is_padding;
use super::ragged::{Ragged, median};
use super::split::{Split, lacks_floor};
use super::symbols::{Code, EMPTY};
use crate::formats::error::offset_of;
use crate::grid::MAX_SIDE;
use crate::words::{Phrase, phrase};

/// Drops the columns at either side that are empty in every row, unless a header counts them, and
/// restores the rows of floor between others. Gives a notice if it is in doubt.
pub fn trim<'t>(
    ragged: &mut Ragged<'t>,
    text: &'t str,
    header_width: Option<usize>,
) -> Option<String> {
    let split = ragged.source.split;
    let needs_floor = match split {
        Split::Exact => true,
        Split::Fields(_) => lacks_floor(&ragged.source.rows, text),
        _ => return None,
    };
    if !needs_floor && !ragged.cells.contains(&EMPTY) {
        return None;
    }
    let all = std::mem::take(&mut ragged.cells);
    let mut rest: &[Code] = &all;
    let rows: Vec<&[Code]> =
        ragged.lengths.iter().filter_map(|&length| rest.split_off(..length)).collect();
    let start = |row: &&[Code]| row.iter().position(|&code| code != EMPTY);
    let end = |row: &[Code]| row.iter().rposition(|&code| code != EMPTY).map_or(0, |at| at + 1);

    let mut left = rows.iter().filter_map(start).min().unwrap_or(0);
    // One row that is too long should not make all the others short.
    let widest = rows.iter().map(|row| end(row)).max().unwrap_or(0);
    let mut right = widest.min(median(&ragged.lengths)).max(left);
    if let Some(width) = header_width.filter(|&width| width > right - left) {
        left = left.min(right.saturating_sub(width));
        right = left + width;
    }
    let rows: Vec<&[Code]> = (rows.into_iter())
        .map(|row| &row[left.min(row.len())..right.min(row.len()).max(end(row))])
        .collect();
    let has_empty_floor =
        header_width.is_none() && (needs_floor || rows.iter().any(|row| row.contains(&EMPTY)));

    let lines = std::mem::take(&mut ragged.source.rows);
    ragged.lengths.clear();
    ragged.source.margin = left;
    let mut push = |line: &'t str, cells: &[Code]| {
        ragged.source.rows.push(line);
        ragged.lengths.push(cells.len());
        ragged.cells.extend_from_slice(cells);
    };
    let floor = vec![EMPTY; right - left];
    let mut room = if has_empty_floor { MAX_SIDE as usize } else { 0 };
    for (index, (&line, cells)) in lines.iter().zip(rows).enumerate() {
        if index > 0 {
            for line in floor_rows(gap_before(index, &lines, text), split, right).take(room) {
                push(line, &floor);
                room -= 1;
            }
        }
        push(line, cells);
    }

    let is_doubtful = |&(index, _): &(usize, Phrase)| {
        has_empty_floor
            && floor_rows(gap_before(index, &lines, text), split, right).next().is_some()
    };
    let above = phrase!(
        "Skipped a blank line above the grid. If it is a row of floor, put ROWS COLUMNS at the top."
    );
    let below = phrase!(
        "Skipped a blank line below the grid. If it is a row of floor, put ROWS COLUMNS at the top."
    );
    let (_, notice) = [(0, above), (lines.len(), below)].into_iter().find(is_doubtful)?;
    Some(notice.into())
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
    let start = rows[..index].last().and_then(|row| Some(offset_of(row, text)? + row.len()));
    let end = rows.get(index).and_then(|row| offset_of(row, text));
    text.get(start.unwrap_or(0)..end.unwrap_or(text.len())).unwrap_or_default()
}

/// A line with nothing on it is a row of floor if it is as wide as the grid.
fn floor_rows(gap: &str, split: Split, width: usize) -> impl Iterator<Item = &str> {
    let is_blank = |line: &&str| !line.is_empty() && line.chars().all(is_padding);
    let is_row = move |line: &&str| split.cells(line).take(width).count() == width;
    gap.split(['\n', '\r']).filter(is_blank).filter(is_row)
}
