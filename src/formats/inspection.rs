//! How a text is read, in full, for someone who may want it read otherwise.

use std::ops::Range;
use std::path::Path;

use super::read::with_text;
use super::{Hints, Loaded, ReadError, read_bytes, text};
use crate::puzzle::{Kind, Kinds, Outline, Split, Word};

/// The reading that was taken, or where none was, the one that came nearest.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// The first few hundred that hold anything.
    pub lines: Vec<LabelledLine>,
    pub outline: Outline,
    pub counts_from: u8,
    pub split: Option<Split>,
    pub kind: Option<&'static Kind>,
    /// The commonest first. None where the rows could not be cut into cells.
    pub symbols: Vec<SymbolUse>,
    /// Other hints with which the text would be read.
    pub offers: Vec<Hints>,
    pub result: Result<Loaded, ReadError>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LabelledLine {
    /// From 1.
    pub number: usize,
    /// Cut short, if it is long.
    pub text: String,
    pub role: LineRole,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineRole {
    Kept,
    Row,
    /// Each value's bytes in the line, and what it is.
    Values(Vec<(Range<usize>, Word)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SymbolUse {
    /// An empty cell is `" "`.
    pub symbol: String,
    pub count: usize,
    /// The name of its tile, as hints give it.
    pub tile: Option<String>,
}

pub fn inspect(bytes: &[u8], file: Option<&Path>, kinds: Kinds, hints: &Hints) -> Inspection {
    let unlabelled = |result| Inspection {
        lines: Vec::new(),
        outline: hints.outline.clone().unwrap_or_else(Outline::bare),
        counts_from: hints.counts_from.unwrap_or(0),
        split: hints.split,
        kind: hints.kind,
        symbols: Vec::new(),
        offers: Vec::new(),
        result,
    };
    let of_grid =
        |input: text::Input<'_>| text::inspect(input).unwrap_or_else(|it| unlabelled(Err(it)));
    with_text(bytes, file, kinds, hints, of_grid, |_| {
        unlabelled(read_bytes(bytes, file, kinds, hints))
    })
}
