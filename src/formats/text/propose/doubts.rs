//! Why rows that fit their outline may still be wrong.

use super::Proposal;
use super::prose::MOST_TITLE_LINES;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Context;
use crate::formats::text::lines::{is_spaced_numbers, opening};
use crate::formats::text::symbols::Tally;
use crate::puzzle::Split;
use crate::words::tr;

/// How a case's rows were cut into cells.
#[derive(Clone, Copy)]
pub struct Cut<'a, 't> {
    pub rows: &'a [&'t str],
    pub split: Split,
    /// Some rows lacked the empty cells at their ends.
    pub is_trimmed: bool,
}

/// In an array, a list of positions between 2 and 9 would pass for costs.
pub fn may_be_positions(context: &Context<'_>, census: &[Tally<'_>]) -> bool {
    context.array.is_some_and(|array| array.rows.len() > 4)
        && census.iter().all(|tally| tally.symbol.parse::<u8>().is_ok())
}

/// Refuses a title, a remark or a header that was taken for a row.
pub fn check<'t>(cut: Cut<'_, 't>, proposal: &Proposal, context: &Context<'t>) -> Parsed<'t, ()> {
    let (prose, rows) = (&context.prose, cut.rows);
    if context.array.is_some() || !matches!(cut.split, Split::Exact | Split::Letters) {
        return Ok(());
    }
    // Where a space is a cell, a title passes for a row. If short rows are filled, so does a remark.
    let may_have_title = cut.split == Split::Exact && !proposal.is_said();
    let doubted =
        if cut.is_trimmed { rows.len() } else { MOST_TITLE_LINES * usize::from(may_have_title) };
    let is_aside =
        |row: &str| !prose.is_as_wide(row) && !row.trim().is_empty() && prose.is_aside(row, false);

    // Where any symbol will do, no legend is there to refuse a header's digits.
    let takes_digits =
        context.legends[0].tiles.takes_symbols && context.input.hints.split.is_none();
    let others = || rows.iter().filter(|row| !is_spaced_numbers(row)).take(16);
    let is_new = |c: char| c.is_ascii_digit() && !others().any(|row| row.contains(c));
    let is_header =
        |row: &str| takes_digits && is_spaced_numbers(row) && opening(row).contains(is_new);

    let stray =
        (0..).zip(rows).find(|&(index, row)| (index < doubted && is_aside(row)) || is_header(row));
    stray.map_or(Ok(()), |(_, row)| Err(Fault::at(row, tr!("this line is not a row of the grid"))))
}
