//! The guesses. Each file holds one sort, and a new form of text is a new row in one of them.
//!
//! | File | Proposes |
//! |---|---|
//! | [`outlines`] | What the lines hold |
//! | [`array`](mod@array) | The same, for a literal from a program |
//! | [`prose`] | Which lines are titles and remarks |
//! | [`separators`] | What stands between the cells |
//! | [`conventions`], [`legend`], [`choice`] | What the symbols mean |
//! | [`doubts`] | Why a reading that fits may still be wrong |

pub mod array;
pub mod choice;
mod conventions;
pub mod doubts;
pub mod legend;
pub mod outlines;
pub mod prose;
pub mod separators;

use super::Context;
use crate::formats::{Format, Hints};
use crate::puzzle::{Kind, Outline, Word};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub outline: Outline,
    pub counts_from: u8,
    /// `Judge` where only a judge has such a header, and `Typed` where any text may.
    pub format: Format,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The user gave it.
    Said,
    /// Nobody needs telling that it was used.
    Usual,
    /// It is used if it is the first to fit.
    Known,
    /// It is used only if those beside it that fit give the same puzzle.
    Doubtful,
}

/// All of them, the likeliest first.
pub fn all(context: &Context<'_>) -> Vec<Proposal> {
    let hints = context.input.hints;
    let format = match context.array {
        Some(_) => Format::Array,
        None if outlines::is_moving_ai(context) => Format::MovingAi,
        None => Format::Typed,
    };
    let mut all = match (&hints.outline, context.array) {
        (Some(said), _) => vec![Proposal::new(said.clone(), format, Standing::Said)],
        (None, Some(array)) => array.proposals(),
        (None, None) if format == Format::MovingAi => outlines::of_moving_ai(context),
        (None, None) => outlines::of_lines(context),
    };
    if let Some(said) = hints.counts_from {
        all.retain(|proposal| proposal.counts_from == 0);
        all.iter_mut().for_each(|proposal| proposal.counts_from = said);
    }
    all
}

impl Proposal {
    fn new(outline: Outline, format: Format, standing: Standing) -> Self {
        Self { outline, counts_from: 0, format, standing }
    }

    pub fn is_said(&self) -> bool {
        self.standing == Standing::Said
    }

    /// The outline of one text, without what is kept around it and without any `repeat`.
    pub fn header(&self) -> Outline {
        let core = self.outline.core();
        let lines = core.lines.iter().take_while(|line| **line != [Word::Repeat]);
        Outline { lines: lines.cloned().collect() }
    }

    /// Whether the kind's judge has this header.
    pub fn is_header_of(&self, kind: &Kind) -> bool {
        let is_same = |is_counted| Outline::of_judge(&kind.judge, is_counted) == self.header();
        !kind.judge.header.is_empty() && (is_same(kind.judge.counted) || is_same(false))
    }

    pub fn as_hints(&self, hints: &Hints) -> Hints {
        let counts_from = Some(self.counts_from).filter(|&first| first > 0);
        Hints { outline: Some(self.outline.clone()), counts_from, ..hints.clone() }
    }
}
