//! For a text that no proposal reads: which fault to tell, and what would help.

mod labels;
mod offers;
mod other_sorts;

use std::cmp::Reverse;

use super::Context;
use super::propose::outlines::Top;
use super::propose::{Standing, doubts};
use super::read::Attempt;
use crate::formats::error::Fault;
use crate::formats::{Format, Loaded, ReadError, Remedy};
use crate::puzzle::Word;
use crate::words::tr;
pub use labels::inspection;

/// Offers are tried out, which would take too long on a longer text.
const LONGEST_TEXT: usize = 40 << 20;

/// The attempt whose fault is most worth telling.
pub fn nearest<'t>(context: &Context<'_>, failures: Vec<Attempt<'t>>) -> Attempt<'t> {
    let has_header = !Top::of(context, true).may_be_row;
    let nearest = failures.into_iter().min_by_key(|it| Reverse(Nearness::of(it, has_header)));
    nearest.expect("there is always a proposal")
}

/// How near a failed attempt came. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Nearness {
    /// If it cut all the rows into cells, how few have no meaning.
    unknown_cells: Option<Reverse<usize>>,
    /// It has a header just if the text seems to.
    suits_first_line: bool,
    is_likely: bool,
    header_values: usize,
    repeats: bool,
    failed_in_rows: bool,
}

impl Nearness {
    fn of(attempt: &Attempt<'_>, has_header: bool) -> Self {
        let is_likely = attempt.proposal.standing != Standing::Doubtful;
        let unknown =
            attempt.split.map(|_| attempt.unknown_cells()).filter(|&it| is_likely || it > 0);
        let labels = attempt.trail.labels.iter().skip_while(|(word, _)| **word == Word::Any);
        let values = labels.clone().take_while(|(word, _)| **word != Word::Grid).count();
        let first_row = labels.map(|(_, text)| text.as_ptr()).nth(values);
        let at = attempt.result.as_ref().err().and_then(|fault| fault.at).map(str::as_ptr);
        let has_values = values > 0 && unknown.is_none();
        Self {
            unknown_cells: unknown.map(Reverse),
            suits_first_line: unknown.is_some() || has_header == (values > 0),
            is_likely,
            header_values: if has_values { values } else { 0 },
            repeats: attempt.trail.cases > 1 && attempt.proposal.outline.has(&Word::Repeat),
            failed_in_rows: has_values && first_row.is_some_and(|row| at >= Some(row)),
        }
    }
}

/// The attempt's result, and with a fault what would help.
pub fn explained(context: &Context<'_>, attempt: Attempt<'_>) -> Result<Loaded, ReadError> {
    let (text, hints) = (context.input.text, context.input.hints);
    let result = match &attempt.result {
        Err(fault) if matches!(fault.remedy, None | Some(Remedy::MapSymbols)) => {
            let offers = (text.len() <= LONGEST_TEXT).then(|| offers::all(context, &attempt));
            let mut offers = offers.unwrap_or_default();
            let fault = if let Some(message) = other_sorts::not_a_grid(context) {
                offers.retain(|offer| offer.kind != hints.kind && context.array.is_none());
                Fault::anywhere(message)
            } else if has_foreign_header(&attempt) {
                let message = tr!("these numbers fit no known header; say what they are");
                Fault::at(attempt.trail.labels[0].1, message)
            } else {
                fault.clone()
            };
            Err(if offers.is_empty() { fault } else { fault.remedy(Remedy::Offers(offers)) })
        }
        Ok(_)
            if doubts::may_be_positions(context, &attempt.census)
                && let Some(message) = other_sorts::not_a_grid(context) =>
        {
            Err(Fault::anywhere(message))
        }
        _ => attempt.result,
    };
    result.map_err(|fault| fault.placed_in(text))
}

/// The header has the shape of a judge's, but most of the cells are not that judge's.
fn has_foreign_header(attempt: &Attempt<'_>) -> bool {
    let cells: usize = attempt.census.iter().map(|tally| tally.count).sum();
    attempt.proposal.format == Format::Judge && 2 * attempt.unknown_cells() > cells
}
