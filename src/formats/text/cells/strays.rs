//! Where each character is a cell, a title, a remark or a header can pass for a row.

use super::Sheet;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Text;
use crate::formats::text::lines::opening;
use crate::formats::text::numbers::is_spaced_numbers;
use crate::formats::text::outline::prose::{self, Look};
use crate::formats::text::outline::titles;
use crate::puzzle::Split;
use crate::words::tr;

/// Refuses such a row, so that an outline with a place for it is tried.
pub fn check<'t>(sheet: &Sheet<'t>, text: &Text<'_>) -> Parsed<'t, ()> {
    if !matches!(sheet.split, Split::Exact | Split::Letters) {
        return Ok(());
    }
    match text_among_rows(sheet, text).or_else(|| header_among_rows(sheet, text)) {
        Some(row) => Err(Fault::at(row, tr!("this line is not a row of the grid"))),
        None => Ok(()),
    }
}

fn text_among_rows<'t>(sheet: &Sheet<'t>, text: &Text<'_>) -> Option<&'t str> {
    let suspects = if sheet.is_trimmed {
        // Short rows were filled, so any line would have fitted.
        sheet.rows.len()
    } else if sheet.split == Split::Exact && text.hints.outline.is_none() {
        titles::MOST_LINES
    } else {
        0
    };
    sheet.rows.iter().copied().take(suspects).find(|row| {
        !text.sample.is_as_wide(row)
            && !row.trim().is_empty()
            && prose::look(row, text) == Look::NoRow
    })
}

/// `1 3` among rows such as `ab.`. In any other kind, the legend refuses its digits.
fn header_among_rows<'t>(sheet: &Sheet<'t>, text: &Text<'_>) -> Option<&'t str> {
    if !text.hints.takes_any_symbol() || text.hints.split.is_some() {
        return None;
    }
    let others: Vec<&&str> =
        sheet.rows.iter().filter(|row| !is_spaced_numbers(row)).take(16).collect();
    let is_new_digit = |c: char| c.is_ascii_digit() && !others.iter().any(|row| row.contains(c));
    sheet
        .rows
        .iter()
        .copied()
        .find(|row| is_spaced_numbers(row) && opening(row).contains(is_new_digit))
}
