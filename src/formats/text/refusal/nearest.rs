//! Every outline met some fault. This picks the one that the user most likely made.
//!
//! Mostly that is the fault of the first outline that was tried. The clues below only pass over an
//! outline where another explains more of the text, as the second does here:
//!
//! ```text
//! 3 2      rows columns / grid    the header says 3 rows, but the grid has 2
//! S..      columns rows / grid    this row has 2 cells, but the header says 3
//! #E
//! ```

use std::cmp::Reverse;

use super::Findings;
use crate::formats::error::Fault;
use crate::formats::text::outline::{FirstLine, Proposal, titles};
use crate::formats::text::{Text, prefer};
use crate::puzzle::Word;

struct Failure<'t> {
    found: Findings<'t>,
    fault: Fault<'t>,
}

/// Each clue keeps the failures that it speaks for, and the first of those left is told.
pub fn nearest<'t>(
    text: &'t Text<'t>,
    failures: Vec<(&'t Proposal, Fault<'t>)>,
) -> (&'t Proposal, Fault<'t>) {
    let failure = |(proposal, fault)| Failure { found: Findings::of(text, proposal), fault };
    let mut all: Vec<Failure<'t>> = failures.into_iter().map(failure).collect();

    if all.iter().any(Failure::has_rectangle) {
        // The lines are understood, so the fault is in a symbol or a value.
        all.retain(Failure::has_rectangle);
        prefer(&mut all, |it| Reverse(it.found.unknown_cells()));
        prefer(&mut all, |it| !it.found.proposal.is_doubtful);
    } else {
        // `1 1` above `1 0 1` is a short row, but `1 1` above `#.#` is a wrong header.
        let text_has_header = FirstLine::of(titles::find(text).1, text) == FirstLine::Header;
        prefer(&mut all, |it| it.has_header() == text_has_header);
        prefer(&mut all, |it| !it.found.proposal.is_doubtful);
        // `cases / rows columns / grid` explains more of a text than `size / grid` does.
        prefer(&mut all, Failure::header_values);
        prefer(&mut all, Failure::has_repeated);
        // `columns rows` counted the rows rightly and found a short one, where `rows columns` did not.
        prefer(&mut all, |it| it.has_header() && it.is_in_rows());
    }
    let Failure { found, fault } = all.swap_remove(0);
    (found.proposal, fault)
}

impl Failure<'_> {
    /// All its rows were cut into cells.
    fn has_rectangle(&self) -> bool {
        self.found.split.is_some()
    }

    fn has_header(&self) -> bool {
        self.header_values() > 0
    }

    /// How many it read above the first row.
    fn header_values(&self) -> usize {
        let words = self.found.walk.labels.iter().map(|&(word, _)| word);
        words.take_while(|word| **word != Word::Grid).filter(|word| **word != Word::Any).count()
    }

    /// It went on to a second case that nothing counted.
    fn has_repeated(&self) -> bool {
        self.found.walk.cases_found > 1 && self.found.proposal.outline.has(&Word::Repeat)
    }

    fn is_in_rows(&self) -> bool {
        let first_row = self.found.walk.labels.iter().find(|(word, _)| **word == Word::Grid);
        self.fault.at.zip(first_row).is_some_and(|(at, (_, row))| at.as_ptr() >= row.as_ptr())
    }
}
