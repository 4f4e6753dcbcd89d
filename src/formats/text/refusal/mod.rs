//! For a text that no outline reads: what would help.

mod findings;
mod measured;
mod offers;
pub mod other_sorts;

use super::Text;
use crate::formats::error::Fault;
use crate::formats::{ReadError, Remedy};
use crate::words::tr;
pub use findings::Findings;

/// Offers are tried out, which would take too long on a longer text.
const LONGEST_TEXT: usize = 40 << 20;

/// The fault that a proposal met, with what would help. Its words change only where the text is
/// no grid at all, or has a header that merely looks like a judge's.
pub fn explain<'t>(text: &Text<'_>, found: &Findings<'t>, mut fault: Fault<'t>) -> ReadError {
    if matches!(fault.remedy, Some(Remedy::ChooseKind(_) | Remedy::Offers(_))) {
        return fault.placed_in(text.whole);
    }
    let mut offers =
        if text.whole.len() <= LONGEST_TEXT { offers::all(text, found) } else { Vec::new() };
    if let Some(message) = other_sorts::not_a_grid(text) {
        // All that can be done is to show its lines as a grid of symbols.
        offers.retain(|offer| offer.kind != text.hints.kind && text.array.is_none());
        fault = Fault::anywhere(message);
    } else if found.has_foreign_header() {
        let message = tr!("these numbers fit no known header; say what they are");
        fault = Fault::at(found.walk.labels[0].1, message);
    }
    if !offers.is_empty() {
        fault = fault.remedy(Remedy::Offers(offers));
    }
    fault.placed_in(text.whole)
}
