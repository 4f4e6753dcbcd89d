//! Which lines a `...` below the grid stands for.

use super::prose::{Look, has_word, is_prose, look};
use crate::formats::text::Text;
use crate::formats::text::lines::{Lines, follows_blank, words};

/// Whether they begin with these lines, where no header says how many rows there are.
pub fn begin(mut rest: Lines<'_>, text: &Text<'_>) -> bool {
    let Some(line) = rest.next() else { return true };
    let is_apart = follows_blank(line, text.whole);
    // `#oops#` between two rows is a mistyped row.
    let is_amid_rows =
        !is_apart && text.sample.is_as_wide(line) && has_word(line) && rest.next().is_some();
    !is_amid_rows && (is_apart || !begins_with_row(line, text)) && is_remark(line, is_apart, text)
}

/// `..# <- here` is the last row with something after it.
fn begins_with_row(line: &str, text: &Text<'_>) -> bool {
    let Some((start, rest)) = line.split_at_checked(text.sample.typical_row.len()) else {
        return false;
    };
    let is_usual = |c: char| text.sample.others(line).any(|row| row.contains(c));
    start.chars().all(is_usual) && rest.starts_with(' ') && has_word(rest)
}

/// Whether all the rest of the text is remarks. Prose may lead to anything, such as the board with
/// its answer drawn in. But numbers with rows after them are another case.
pub fn fill(rest: Lines<'_>, text: &Text<'_>) -> bool {
    if text.hints.outline.is_some() {
        return true;
    }
    let mut before_prose = rest.take(8).take_while(|line| !is_prose(line, text)).enumerate();
    before_prose.all(|(index, it)| is_remark(it, index > 0 || follows_blank(it, text.whole), text))
}

/// `is_apart` if something lies between the line and the rows.
fn is_remark(line: &str, is_apart: bool, text: &Text<'_>) -> bool {
    match look(line, text) {
        Look::Row => false,
        Look::NoRow => true,
        // It stands as an answer would, or the user wrote `...`.
        Look::Odd => (is_apart && words(line).nth(1).is_none()) || text.hints.outline.is_some(),
    }
}
