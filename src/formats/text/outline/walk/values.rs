//! Lines of values, such as `7 11` for `rows columns`.

use super::Walk;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::lines;
use crate::formats::text::numbers::{self, whole_number};
use crate::formats::text::outline::{Case, SaidSize, Value};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Template, Word};
use crate::words::{listed, quoted, tr};

impl<'t> Walk<'t> {
    pub(super) fn read_values(&mut self, words: &'t [Word]) -> Parsed<'t, Vec<Value<'t>>> {
        let names = || listed(words.iter().map(Word::name));
        let Some(line) = self.lines.next() else {
            let message = tr!("the text ends before a line of {names}", names = names());
            return Err(Fault::after(self.last_line, message));
        };
        self.last_line = line;
        let values = values_of(line, words);
        // A line that does not fit what the user said is labelled too, for them to correct.
        if values.is_some() || self.text.hints.outline.is_some() {
            words.iter().zip(numbers::values(line)).for_each(|value| self.label(value));
        }
        let unexpected = || match self.cases_found {
            0 => tr!("expected a line of {names}", names = names()),
            _ => tr!(
                "expected a header of {names}; check the number of rows in the case above",
                names = names()
            ),
        };
        let mut values = values.ok_or_else(|| Fault::at(line, unexpected()))?;
        values.retain(|(word, _)| !matches!(word, Word::Literal(_)));
        Ok(values)
    }

    /// As far as the case's values give it. It fails if no board has such a side.
    pub(super) fn size(&self, case: &Case<'t>) -> Parsed<'t, SaidSize> {
        // A counted case may have no cells if it has something else, as it may for a judge.
        let has_more = case.values.iter().any(|(word, _)| matches!(word, Word::Named(_)));
        let is_counted = !self.head.values.is_empty();
        let least =
            if is_counted && (has_more || self.text.hints.outline.is_some()) { 0 } else { 1 };
        let most = MAX_SIDE as usize;
        let side = |word: Word| {
            let Some(text) = case.side(&word) else { return Ok(None) };
            match text.parse() {
                Ok(side) if (least..=most).contains(&side) => Ok(Some(side)),
                _ => Err(Fault::at(
                    text,
                    tr!(
                        "a board has 1 to {most} cells a side, not {found}",
                        most,
                        found = quoted(text)
                    ),
                )),
            }
        };
        Ok(SaidSize { rows: side(Word::Rows)?, columns: side(Word::Columns)? })
    }
}

pub fn has_words(line: &str, words: &[Word]) -> bool {
    values_of(line, words).is_some()
}

/// The line's values, if it has one for each of these words and no more.
fn values_of<'t>(line: &'t str, words: &'t [Word]) -> Option<Vec<Value<'t>>> {
    let is_too_long = lines::opening(line.trim()).len() < line.trim().len();
    if is_too_long || numbers::values(line).take(words.len() + 1).count() != words.len() {
        return None;
    }
    let value = |(word, text): Value<'t>| match word {
        Word::Grid | Word::Any | Word::Repeat => None,
        Word::Literal(wanted) => wanted.eq_ignore_ascii_case(text).then_some((word, text)),
        Word::Named(_) => {
            Template::can_hold(text).then(|| (word, whole_number(text).unwrap_or(text)))
        }
        _ => Some((word, whole_number(text)?)),
    };
    words.iter().zip(numbers::values(line)).map(value).collect()
}
