//! Every text that is a grid of symbols, read and written by its [`Layout`](crate::puzzle::Layout).
//!
//! [`proposal`] lists the layouts that a text may have, and [`detect`] keeps the one whose
//! [`attempt`] reads all of it. An attempt [`walk`]s the lines, cuts the rows into a [`sheet`] of
//! symbols, makes its [`choice`] of a [`legend`], and builds the [`puzzles`], which [`remember`]
//! what [`write`](mod@write) needs. If none reads it, [`offers`] finds what the user could say.

mod array;
mod attempt;
mod choice;
mod conventions;
mod detect;
mod drawing;
mod ends;
mod labels;
mod legend;
mod lines;
mod margins;
mod offers;
mod other_sorts;
mod proposal;
mod prose;
mod puzzles;
mod ragged;
mod remember;
mod sheet;
mod split;
mod symbols;
mod tokens;
mod walk;
pub(super) mod write;

use std::path::Path;

use super::error::{Fault, Parsed};
use super::{Hints, Inspection, Loaded, ReadError};
use crate::puzzle::{Kinds, Split, Tile};
use crate::words::tr;
use array::Array;
use attempt::Attempt;
pub(super) use ends::{markers as end_markers, place as place_ends};
use legend::Legend;
pub(super) use legend::spelt;
use lines::Lines;
pub(super) use lines::past_blank_lines;

/// A text to read, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Input<'t> {
    pub text: &'t str,
    pub has_byte_order_mark: bool,
    /// Some of its bytes were not UTF-8.
    pub is_malformed: bool,
    pub file: Option<&'t Path>,
    pub kinds: Kinds,
    pub hints: &'t Hints,
}

/// An input, with what every attempt on it needs.
struct Context<'t> {
    text: &'t str,
    has_byte_order_mark: bool,
    file: Option<&'t Path>,
    kinds: Kinds,
    hints: &'t Hints,
    lines: Lines<'t>,
    legends: &'t [Legend],
    rows: prose::Rows<'t>,
    array: Option<&'t Array<'t>>,
}

pub(super) fn is_blank(text: &str) -> bool {
    Lines::new(text).next().is_none()
}

impl Input<'_> {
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

pub(super) fn read(input: Input<'_>) -> Result<Loaded, ReadError> {
    let text = &lines::narrowed(input.text);
    let read = detected(Input { text, ..input }, offers::explained);
    input.checked(read.unwrap_or_else(|fault| Err(fault.placed_in(text))))
}

pub(super) fn inspect(input: Input<'_>) -> Result<Inspection, ReadError> {
    let text = &lines::narrowed(input.text);
    let found =
        detected(Input { text, ..input }, labels::inspection).map_err(|it| it.placed_in(text))?;
    // An offered outline labels the lines better than one that has failed.
    let offered =
        found.offers.first().filter(|it| input.hints.outline.is_none() && it.outline.is_some());
    let relabelled =
        offered.and_then(|hints| detected(Input { text, hints, ..input }, labels::inspection).ok());
    let (result, offers) = (input.checked(found.result.clone()), found.offers.clone());
    Ok(Inspection { result, offers, ..relabelled.unwrap_or(found) })
}

/// Gives the best attempt to `conclude`.
fn detected<'t, T>(
    Input { text, has_byte_order_mark, file, kinds, hints, .. }: Input<'t>,
    conclude: impl for<'a> FnOnce(&'a Context<'a>, Attempt<'a>) -> T,
) -> Parsed<'t, T> {
    let legends = &legend::all(file, kinds, hints).map_err(Fault::anywhere)?;
    let may_be_array = hints.split.is_none_or(|split| matches!(split, Split::Items | Split::Exact));
    let array = array::find(text).filter(|_| may_be_array).transpose()?;
    let mut index = Vec::new();
    let lines = Lines::indexed(text, &mut index);
    let (rows, array) = (prose::Rows::new(lines.clone(), legends), array.as_ref());
    let context =
        Context { text, has_byte_order_mark, file, kinds, hints, lines, legends, rows, array };
    let proposals = proposal::all(&context);
    Ok(conclude(&context, detect::best(&context, &proposals)))
}

impl Context<'_> {
    /// Reads the same text with other hints.
    fn again<T>(&self, hints: &Hints, conclude: impl FnOnce(&Attempt<'_>) -> T) -> Option<T> {
        let &Self { text, has_byte_order_mark, file, kinds, .. } = self;
        let input = Input { text, has_byte_order_mark, is_malformed: false, file, kinds, hints };
        detected(input, |_, attempt| conclude(&attempt)).ok()
    }
}
