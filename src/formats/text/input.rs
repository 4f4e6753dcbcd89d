//! A text to read, and what is known of it before any outline is tried.

use std::path::Path;

use super::legend::{self, Legend};
use super::lines::{LineIndex, Lines};
use super::outline::{Array, Sample, Title};
use crate::formats::error::Fault;
use crate::formats::{Hints, Loaded, ReadError};
use crate::puzzle::{Kinds, Tile};
use crate::words::tr;

/// A file as it was decoded.
#[derive(Clone, Copy)]
pub struct Input<'t> {
    pub text: &'t str,
    pub has_byte_order_mark: bool,
    /// Some of its bytes were not UTF-8.
    pub is_malformed: bool,
    pub file: Option<&'t Path>,
    pub kinds: Kinds,
    pub hints: &'t Hints,
}

impl Input<'_> {
    pub fn not_utf_8(&self) -> Option<ReadError> {
        if !self.is_malformed {
            return None;
        }
        let at = self.text.find(char::REPLACEMENT_CHARACTER)?;
        let message = tr!("this is not UTF-8; save the file as UTF-8");
        Some(Fault::at(&self.text[at..], message).placed_in(self.text))
    }

    /// A title in another encoding does no harm, but symbols in one cannot be told apart.
    pub fn unless_garbled(&self, result: Result<Loaded, ReadError>) -> Result<Loaded, ReadError> {
        let Some(not_utf_8) = self.not_utf_8() else { return result };
        let is_garbled = |tile: &Tile| tile.id.contains(char::REPLACEMENT_CHARACTER);
        match result {
            Ok(mut loaded)
                if !loaded.cases.first().is_some_and(|it| it.tiles.iter().any(is_garbled)) =>
            {
                loaded
                    .notices
                    .push(tr!("Some text beside the grid is not UTF-8, and was not read."));
                Ok(loaded)
            }
            _ => Err(not_utf_8),
        }
    }
}

/// What every step is given.
pub struct Text<'t> {
    /// Every line, cell and fault is a slice of this.
    pub whole: &'t str,
    pub hints: &'t Hints,
    pub input: Input<'t>,
    /// What its symbols could mean. There is always one.
    pub legends: Vec<Legend>,
    /// What its rows look like.
    pub sample: Sample<'t>,
    pub title: Title,
    /// If it is a literal from a program, whose rows are not lines.
    pub array: Option<Array<'t>>,
    index: LineIndex<'t>,
}

impl<'t> Text<'t> {
    pub fn new(input: Input<'t>) -> Result<Self, ReadError> {
        let Input { text: whole, file, kinds, hints, .. } = input;
        let legends = legend::candidates(file, kinds, hints).map_err(ReadError::new)?;
        let array = Array::find(whole, hints).map_err(|fault| fault.placed_in(whole))?;
        let sample = Sample::of(Lines::new(whole), &legends);
        let (title, index) = (Title::default(), LineIndex::of(whole));
        let text = Self { whole, hints, input, legends, sample, title, array, index };
        Ok(Self { title: Title::of(&text), ..text })
    }

    pub fn lines(&self) -> Lines<'_> {
        self.index.lines()
    }

    pub fn below_title(&self) -> Lines<'_> {
        let mut lines = self.lines();
        lines.by_ref().take(self.title.lines).for_each(drop);
        lines
    }

    pub fn is_in_title(&self, line: &str) -> bool {
        self.lines().take(self.title.lines).any(|own| std::ptr::eq(own, line))
    }
}
