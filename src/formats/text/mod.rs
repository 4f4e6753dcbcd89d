//! Every text that is a grid of symbols, read and written by its [`Layout`](crate::puzzle::Layout).
//!
//! 1. [`propose`] holds the guesses, as tables: the outlines that a text may have, what may stand
//!    between its cells, what its symbols may mean, and what makes a reading doubtful.
//! 2. [`read`](mod@read) does as a proposal says: it walks the lines, cuts the rows into cells and
//!    builds the puzzles. The first proposal that reads the whole text is kept, unless it
//!    is doubtful and another gives a different puzzle: then the user is asked.
//! 3. [`write`](mod@write) notes the text's form meanwhile, and later fills it with a puzzle again.
//! 4. [`advise`] takes over if none reads it: it picks the fault to tell, and tries out what the
//!    user could say.
//!
//! `propose` imports none of the others. All four see a text as [`lines`], some lines as a
//! [`case`], a row as [`cells`], and a cell as one of the [`symbols`].
//!
//! To learn why a proposal lost, give it as `--layout`: the error is the fault that it met.

mod advise;
mod case;
mod cells;
mod lines;
mod propose;
mod read;
mod symbols;
pub(super) mod write;

use std::borrow::Cow;
use std::path::Path;

use super::error::Fault;
use super::{Hints, Inspection, Loaded, ReadError};
use crate::puzzle::{Kinds, Tile};
use crate::words::tr;
use lines::Lines;
pub(super) use lines::{is_blank, past_blank_lines};
pub(super) use propose::legend::spelt;
use propose::{array::Array, legend::Legend, prose::Prose};
use read::Attempt;
pub(super) use read::ends::{markers as end_markers, place as place_ends};

/// A text to read, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Input<'t> {
    pub text: &'t str,
    pub has_byte_order_mark: bool,
    pub is_ascii: bool,
    /// Some of its bytes were not UTF-8.
    pub is_malformed: bool,
    pub file: Option<&'t Path>,
    pub kinds: Kinds,
    pub hints: &'t Hints,
}

/// An input, with what every attempt on it needs.
struct Context<'t> {
    input: Input<'t>,
    lines: Lines<'t>,
    legends: &'t [Legend],
    prose: Prose<'t>,
    /// Where the rows are not laid out in lines.
    array: Option<&'t Array<'t>>,
}

pub(super) fn read(input: Input<'_>) -> Result<Loaded, ReadError> {
    let text = &input.narrowed();
    input.checked(Input { text, ..input }.attempted(advise::explained).flatten())
}

pub(super) fn inspect(input: Input<'_>) -> Result<Inspection, ReadError> {
    let text = &input.narrowed();
    let found = Input { text, ..input }.attempted(advise::inspection)?;
    Ok(Inspection { result: input.checked(found.result), ..found })
}

impl<'t> Input<'t> {
    fn narrowed(&self) -> Cow<'t, str> {
        if self.is_ascii { self.text.into() } else { lines::narrowed(self.text) }
    }

    /// Gives `conclude` the attempt that read the text, or else the one that came nearest.
    fn attempted<T>(
        self,
        conclude: impl for<'a> FnOnce(&'a Context<'a>, Attempt<'a>) -> T,
    ) -> Result<T, ReadError> {
        let Self { text, file, kinds, hints, .. } = self;
        let legends = &propose::legend::all(file, kinds, hints).map_err(ReadError::new)?;
        let array = propose::array::find(text, hints).transpose();
        let array = array.map_err(|fault| fault.placed_in(text))?;
        let mut index = Vec::new();
        let lines = Lines::indexed(text, &mut index);
        let prose = Prose::new(text, lines.clone(), legends, hints.outline.is_some());
        let context = &Context { input: self, lines, legends, prose, array: array.as_ref() };

        let proposals = propose::all(context);
        let attempt = read::first_fit(context, &proposals);
        Ok(conclude(context, attempt.unwrap_or_else(|failures| advise::nearest(context, failures))))
    }

    pub fn not_utf_8(&self) -> Option<ReadError> {
        let at = self.is_malformed.then(|| self.text.find(char::REPLACEMENT_CHARACTER))??;
        let message = tr!("this is not UTF-8; save the file as UTF-8");
        Some(Fault::at(&self.text[at..], message).placed_in(self.text))
    }

    /// A title in another encoding does no harm, but symbols in one cannot be told apart.
    fn checked(&self, result: Result<Loaded, ReadError>) -> Result<Loaded, ReadError> {
        let is_garbled = |tile: &Tile| tile.id.contains(char::REPLACEMENT_CHARACTER);
        let first = result.as_ref().map(|loaded| loaded.cases.first());
        let is_sound = first.is_ok_and(|it| it.is_none_or(|it| !it.tiles.iter().any(is_garbled)));
        self.not_utf_8().filter(|_| !is_sound).map_or(result, Err)
    }
}
