//! Which lines a `...` above the grid stands for.

use super::prose::{Look, has_word, is_underline, look, may_be_title};
use super::starts_with;
use crate::formats::text::Text;
use crate::formats::text::lines::{Lines, opening, span, words};
use crate::formats::text::numbers::is_numbers;
use crate::grid::MAX_SIDE;
use crate::puzzle::Word;

pub const MOST_LINES: usize = 4;

/// What a text has at its top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    None,
    /// `MAZE` above `####`, or `Start: 1 1`: a title only if the text cannot be read otherwise.
    Possible,
    /// `Sample Input`.
    Likely,
    /// `Level 1`, with a `Level 2` further down.
    OfEachCase,
}

/// The title, and the lines below it.
pub fn find<'t>(text: &'t Text<'_>) -> (Title, Lines<'t>) {
    // Above a header or an underline, even `RPS` may be a title.
    let ends_title =
        |line| (is_numbers(line) || is_underline(line)) && look(line, text) != Look::Row;
    let is_title = |&(line, next): &(&str, &'t str)| {
        is_heading(line, text) || (may_be_title(line) && ends_title(next))
    };
    let pairs = text.lines().zip(text.lines().skip(1));
    let count = pairs.take(MOST_LINES).take_while(is_title).count();

    let mut below = text.lines();
    let first = below.peek().unwrap_or_default();
    below.by_ref().take(count).for_each(drop);
    let title = if count == 0 {
        Title::None
    } else if may_be_row(first, text) || starts_with(first, &["start"]) {
        Title::Possible
    } else if below
        .clone()
        .take(MAX_SIDE as usize + 2)
        .any(|it| unnumbered(it).eq(unnumbered(first)))
    {
        Title::OfEachCase
    } else {
        Title::Likely
    };
    (title, below)
}

/// Whether `...` takes this line, having taken `earlier` ones. The outline goes on with `next`,
/// which this line is not.
pub fn takes(line: &str, earlier: usize, next: &Word, text: &Text<'_>) -> bool {
    let is_said = text.hints.outline.is_some();
    let is_in_title = || {
        let (_, below) = find(text);
        below.peek().is_some_and(|it| span(line, text.whole).start < span(it, text.whole).start)
    };
    match next {
        // An exact word cannot be mistaken, whatever comes before it.
        Word::Literal(_) => true,
        // The user wrote `...`, so it takes all that has no other place.
        Word::Grid if is_said => look(line, text) != Look::Row,
        _ if is_said => true,
        // The title at the top, or that of a later case.
        _ => earlier < MOST_LINES && (is_heading(line, text) || is_in_title()),
    }
}

fn is_heading(line: &str, text: &Text<'_>) -> bool {
    may_be_title(line) && look(line, text) == Look::NoRow
}

/// It looks like one, is as wide, or has as many words as rows such as `sea land`.
fn may_be_row(line: &str, text: &Text<'_>) -> bool {
    let (row, count) = (text.sample.typical_row, |line| words(opening(line)).count());
    let is_names = has_word(row) && count(row) > 1 && count(row) == count(line);
    !is_heading(line, text) || text.sample.is_as_wide(line) || is_names
}

fn unnumbered(line: &str) -> impl Iterator<Item = char> {
    opening(line).trim().chars().filter(|c| !c.is_ascii_digit())
}
