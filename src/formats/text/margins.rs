//! Where an empty cell may be floor, tells floor from indentation and trailing space.

use super::sheet::{Ragged, median};
use super::split::Split;
use super::symbols::{Code, EMPTY};
use crate::formats::error::offset_of;
use crate::grid::MAX_SIDE;

/// Drops the columns at either side that are empty in every row, unless a header counts them.
pub fn trim<'t>(ragged: &mut Ragged<'t>, text: &'t str, header_width: Option<usize>) {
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
    let has_empty_floor = header_width.is_none()
        && (ragged.source.split == Split::Exact || rows.iter().any(|row| row.contains(&EMPTY)));

    let (lines, split) = (std::mem::take(&mut ragged.source.rows), ragged.source.split);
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
        push(line, cells);
        let skipped = lines.get(index + 1).and_then(|next| between(line, next, text));
        for line in floor_rows(skipped.unwrap_or_default(), split, right).take(room) {
            push(line, &floor);
            room -= 1;
        }
    }
}

fn between<'t>(line: &str, next: &str, text: &'t str) -> Option<&'t str> {
    text.get(offset_of(line, text)? + line.len()..offset_of(next, text)?)
}

/// A line with nothing on it is a row of floor if it is as wide as the grid.
fn floor_rows(skipped: &str, split: Split, width: usize) -> impl Iterator<Item = &str> {
    let is_row = move |line: &&str| split.cells(line).take(width).count() == width;
    skipped.split(['\n', '\r']).filter(|line| !line.is_empty()).filter(is_row)
}
