//! Every outline met some fault. This picks the one that the user most likely made.

use std::cmp::Reverse;

use super::Findings;
use crate::formats::error::Fault;
use crate::formats::text::outline::{FirstLine, Proposal, Value};
use crate::formats::text::{Text, prefer};
use crate::puzzle::Word;

type Failure<'t> = (&'t Proposal, Fault<'t>);

/// Each clue keeps the failures that it speaks for, and the first of those left is told.
pub fn nearest<'t>(text: &'t Text<'t>, failures: Vec<Failure<'t>>) -> Failure<'t> {
    let with_findings = |(proposal, fault)| (Findings::of(text, proposal), fault);
    let mut all: Vec<(Findings<'t>, Fault<'t>)> = failures.into_iter().map(with_findings).collect();

    prefer(&mut all, |(it, _)| it.split.is_some());
    if all[0].0.split.is_some() {
        // The rows are a rectangle, so the fault is in a symbol or a value.
        prefer(&mut all, |(it, _)| Reverse(it.unknown_cells()));
        prefer(&mut all, |(it, _)| !it.proposal.is_doubtful);
    } else {
        // `1 1` above `1 0 1` is a short row, but `1 1` above `#.#` is a wrong header.
        let has_header = FirstLine::of(text, true) == FirstLine::Header;
        prefer(&mut all, |(it, _)| header(it).is_empty() != has_header);
        prefer(&mut all, |(it, _)| !it.proposal.is_doubtful);
        prefer(&mut all, |(it, _)| header(it).len());
        // It read several cases, where others stopped after one.
        prefer(&mut all, |(it, _)| {
            it.walk.cases_found > 1 && it.proposal.outline.has(&Word::Repeat)
        });
        // The header counts the rows rightly, and one of them is wrong.
        prefer(&mut all, |(it, fault)| !header(it).is_empty() && is_in_rows(fault, it));
    }
    let (found, fault) = all.swap_remove(0);
    (found.proposal, fault)
}

/// The values above the first row.
fn header<'a, 't>(found: &'a Findings<'t>) -> Vec<&'a Value<'t>> {
    let labels = found.walk.labels.iter().skip_while(|(word, _)| **word == Word::Any);
    labels.take_while(|(word, _)| **word != Word::Grid).collect()
}

fn is_in_rows(fault: &Fault<'_>, found: &Findings<'_>) -> bool {
    let first_row = found.walk.labels.iter().find(|(word, _)| **word == Word::Grid);
    fault.at.zip(first_row).is_some_and(|(at, (_, row))| at.as_ptr() >= row.as_ptr())
}
