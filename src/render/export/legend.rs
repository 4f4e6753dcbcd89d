//! A board's legend, in rows.

use super::sheet::{DrawnBoard, QUIET, Sheet, TextAnchor};
use super::text::Font;
use crate::render::{LegendEntry, Point, Sign};

// In the units of `Measures`.
pub const ROW_HEIGHT: f32 = 21.0;
const SIGN: f32 = 15.0;
const AFTER_SIGN: f32 = 6.0;
const AFTER_ENTRY: f32 = 15.0;
const FONT: Font = Font { size: 12.5, bold: false };

/// How many rows of this width the entries take.
pub fn rows(entries: &[LegendEntry], width: f32, unit: f32) -> usize {
    let places = places(&widths(entries), width / unit);
    places.last().map_or(0, |&(row, _)| row + 1)
}

/// Of all the entries in one row.
pub fn width(entries: &[LegendEntry], unit: f32) -> f32 {
    (widths(entries).iter().map(|width| width + AFTER_ENTRY).sum::<f32>() - AFTER_ENTRY) * unit
}

/// A legend that is too long for its `room` is set smaller, so that all of it shows.
pub fn add(sheet: &mut Sheet, entries: &[LegendEntry], corner: Point, room: Point, unit: f32) {
    let widths = widths(entries);
    let widest = widths.iter().copied().fold(0.0, f32::max);
    let fits = |scale: &f32| {
        let rows = places(&widths, room.x / scale).last().map_or(0, |&(row, _)| row + 1);
        rows as f32 * ROW_HEIGHT * scale <= room.y + 0.5 && widest * scale <= room.x
    };
    let scales = std::iter::successors(Some(unit), |scale| Some(scale * 0.93));
    let Some(scale) = scales.take(30).find(fits) else { return };
    for (entry, (row, x)) in entries.iter().zip(places(&widths, room.x / scale)) {
        let at = corner.moved(x * scale, (row as f32 + 0.5) * ROW_HEIGHT * scale);
        let side = SIGN * scale;
        sheet.layers.push(DrawnBoard::of_shapes(
            at.moved(0.0, -side / 2.0),
            side,
            entry.sign.shapes(),
        ));
        let at = at.moved(lead(entry.sign) * scale, 0.0);
        sheet.write(entry.name.clone(), at, TextAnchor::Start, FONT.scaled(scale), QUIET);
    }
}

fn lead(sign: Sign) -> f32 {
    if sign == Sign::None { 0.0 } else { SIGN + AFTER_SIGN }
}

fn widths(entries: &[LegendEntry]) -> Vec<f32> {
    entries.iter().map(|entry| lead(entry.sign) + FONT.line(&entry.name).width).collect()
}

/// The row of each entry, and where in it the entry starts.
fn places(widths: &[f32], room: f32) -> Vec<(usize, f32)> {
    let (mut row, mut x) = (0, 0.0);
    let place = |width: &f32| {
        if x > 0.0 && x + width > room {
            (row, x) = (row + 1, 0.0);
        }
        let start = x;
        x += width + AFTER_ENTRY;
        (row, start)
    };
    widths.iter().map(place).collect()
}
