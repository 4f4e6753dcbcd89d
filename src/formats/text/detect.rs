//! Keeps the proposed layout that reads the whole text.

use std::cmp::Reverse;

use super::Context;
use super::attempt::Attempt;
use super::proposal::{self, Proposal, Standing};
use crate::formats::error::{Fault, offset_of};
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
    let has_header = proposal::has_header(context.lines.clone(), context);
    let merit = |attempt: &Attempt<'_>| {
        let values = attempt.labels.iter().skip_while(|(word, _)| **word == Word::Any);
        let values = values.take_while(|(word, _)| **word != Word::Grid).count();
        let is_doubtful = is_doubtful(attempt.proposal);
        let at = attempt.result.as_ref().err().and_then(|fault| offset_of(fault.at?, context.text));
        let is_cut = attempt.split.is_some() && !(is_doubtful && attempt.unknown_cells() == 0);
        let is_bare = attempt.proposal.outline.core().lines.len() == 1;
        // Whole rows say the most, and then a header that has the right shape.
        let suits = if has_header { values > 0 } else { is_bare };
        let shape =
            if is_cut { (0, 0) } else { (values, if is_bare { 0 } else { at.unwrap_or(0) }) };
        (
            is_cut,
            Reverse(if is_cut { attempt.unknown_cells() } else { 0 }),
            is_cut || suits,
            !is_doubtful,
            shape,
        )
    };
    failures.into_iter().min_by_key(|it| Reverse(merit(it))).expect("there is always a proposal")
}

impl Proposal<'_> {
    pub fn as_hints(&self, hints: &Hints) -> Hints {
        let counts_from = Some(self.counts_from).filter(|&first| first > 0);
        Hints { outline: Some(self.outline.clone()), counts_from, ..hints.clone() }
    }
}
