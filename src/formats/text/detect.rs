//! Keeps the proposed layout that reads the whole text.

use std::cmp::Reverse;

use super::Context;
use super::attempt::Attempt;
use super::proposal::{self, Proposal, Standing};
use crate::formats::error::Fault;
use crate::formats::{Hints, Remedy};
use crate::puzzle::Word;
use crate::words::tr;

/// The attempt that succeeded, or else the one whose fault is most worth telling.
pub fn best<'t>(context: &'t Context<'t>, proposals: &'t [Proposal<'t>]) -> Attempt<'t> {
    let mut failures: Vec<Attempt<'t>> = Vec::new();
    let is_doubtful = |proposal: &Proposal<'_>| proposal.standing == Standing::Doubtful;
    for group in proposals.chunk_by(|a, b| is_doubtful(a) && is_doubtful(b)) {
        let mut fits: Vec<Attempt<'t>> = Vec::new();
        for attempt in group.iter().map(|proposal| Attempt::new(context, proposal)) {
            match &attempt.result {
                Ok(loaded) => {
                    let is_same = |fit: &Attempt<'_>| {
                        fit.result.as_ref().is_ok_and(|it| it.cases.iter().eq(loaded.cases.iter()))
                    };
                    if !fits.iter().any(is_same) {
                        fits.push(attempt);
                    }
                }
                // No other layout would settle the kind.
                Err(Fault { remedy: Some(Remedy::ChooseKind(_)), .. }) => return attempt,
                Err(_) => failures.push(attempt),
            }
        }
        let offers: Vec<Hints> =
            fits.iter().map(|fit| fit.proposal.as_hints(context.hints)).collect();
        if let Some(mut first) = fits.into_iter().next() {
            if offers.len() > 1 {
                let message =
                    tr!("the numbers of this text can be read in several ways; say which");
                first.result = Err(Fault::anywhere(message).remedy(Remedy::Offers(offers)));
            }
            return first;
        }
    }
    let has_header = proposal::has_header(context);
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
    failed_in_rows: bool,
}

impl Nearness {
    fn of(attempt: &Attempt<'_>, has_header: bool) -> Self {
        let is_likely = attempt.proposal.standing != Standing::Doubtful;
        let unknown =
            attempt.split.map(|_| attempt.unknown_cells()).filter(|&it| is_likely || it > 0);
        let labels = attempt.labels.iter().skip_while(|(word, _)| **word == Word::Any);
        let values = labels.clone().take_while(|(word, _)| **word != Word::Grid).count();
        let first_row = labels.map(|(_, text)| text.as_ptr()).nth(values);
        let at = attempt.result.as_ref().err().and_then(|fault| fault.at).map(str::as_ptr);
        Self {
            unknown_cells: unknown.map(Reverse),
            suits_first_line: unknown.is_some() || has_header == (values > 0),
            is_likely,
            header_values: if unknown.is_some() { 0 } else { values },
            failed_in_rows: values > 0
                && unknown.is_none()
                && first_row.is_some_and(|row| at >= Some(row)),
        }
    }
}

impl Proposal<'_> {
    pub fn as_hints(&self, hints: &Hints) -> Hints {
        let counts_from = Some(self.counts_from).filter(|&first| first > 0);
        Hints { outline: Some(self.outline.clone()), counts_from, ..hints.clone() }
    }
}
