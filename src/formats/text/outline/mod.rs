//! Step 1: which lines are the header, which are rows, and which are other text.
//!
//! [`proposals`](mod@proposals) lists outlines to try, in an order that [`first_line`] decides, and a
//! [`Walk`] follows one through the text. For `...` it asks [`titles`] or [`remarks`]. Those go by
//! whether a line is [`prose`], beside a [`sample`] of the rows.

mod array;
mod first_line;
mod proposals;
pub mod prose;
mod remarks;
mod sample;
pub mod titles;
mod walk;

use crate::formats::{Format, Hints};
use crate::grid::Pos;
use crate::puzzle::{Kind, Outline, Split, Word};
pub use array::Array;
pub use first_line::{FirstLine, starts_with};
pub use proposals::proposals;
pub use sample::Sample;
pub use titles::Title;
pub use walk::Walk;

/// An outline to try.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub outline: Outline,
    /// The number of the first row and column, in the header's coordinates.
    pub counts_from: u8,
    /// `Judge`, `MovingAi` or `Array` where the outline shows that much, and otherwise `Typed`.
    pub format: Format,
    /// It may fit by chance, so it is used only if no other doubtful one reads the text otherwise.
    pub is_doubtful: bool,
}

impl Proposal {
    fn new(outline: Outline, format: Format) -> Self {
        Self { outline, counts_from: 0, format, is_doubtful: false }
    }

    /// How many values come before the grid.
    pub fn header_length(&self) -> usize {
        self.outline.core().words().take_while(|word| **word != Word::Grid).count()
    }

    /// Whether the kind's judge has this header, with or without its count of cases.
    pub fn has_header_of(&self, kind: &Kind) -> bool {
        proposals::of_judge(kind).contains(&self.outline.header())
    }

    /// Its format, now that the rows have shown whether they are a drawing.
    pub fn format_with(&self, split: Split) -> Format {
        if matches!(split, Split::Rooms { .. }) { Format::Drawing } else { self.format }
    }

    /// What the user would say to have it used.
    pub fn as_hints(&self, hints: &Hints) -> Hints {
        let counts_from = (self.counts_from > 0).then_some(self.counts_from);
        Hints { outline: Some(self.outline.clone()), counts_from, ..hints.clone() }
    }
}

/// A word of the outline, with the text that it stands for: `rows` and "7".
pub type Value<'t> = (&'t Word, &'t str);

/// One puzzle's share of a text.
#[derive(Clone, Default)]
pub struct Case<'t> {
    /// Those that come before all the cases, and then its own.
    pub values: Vec<Value<'t>>,
    pub size: SaidSize,
    pub rows: Vec<&'t str>,
    pub source: RowsFrom<'t>,
    pub is_last: bool,
}

/// A size, as far as a header gives it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SaidSize {
    pub rows: Option<usize>,
    pub columns: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum RowsFrom<'t> {
    /// This stretch of the text, which also has the blank lines beside them.
    Lines(&'t str),
    /// A literal, whose brackets and quotes show how they are cut.
    Array(Split),
}

impl Default for RowsFrom<'_> {
    fn default() -> Self {
        Self::Lines("")
    }
}

impl<'t> Case<'t> {
    pub fn value(&self, word: &Word) -> Option<&'t str> {
        self.values.iter().find(|(own, _)| *own == word).map(|&(_, text)| text)
    }

    /// The text that gives `Word::Rows` or `Word::Columns`.
    pub fn side(&self, word: &Word) -> Option<&'t str> {
        self.value(word).or(self.value(&Word::Size))
    }

    /// Where the values put the start or the goal, given its pair of [`Word::ENDS`].
    pub fn position(&self, [row, column]: &[Word; 2], counts_from: u8) -> Option<Pos> {
        // A number too large to hold is off the board.
        let index =
            |text: &str| text.parse().map_or(-1, |it: i32| it.saturating_sub(counts_from.into()));
        Some(Pos::new(index(self.value(row)?), index(self.value(column)?)))
    }
}
