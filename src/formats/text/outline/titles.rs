//! Which lines a `...` above the grid stands for.

use super::prose::{Look, has_word, is_underline, look, may_be_title};
use super::starts_with;
use crate::formats::text::Text;
use crate::formats::text::lines::{opening, words};
use crate::formats::text::numbers::is_numbers;
use crate::grid::MAX_SIDE;
use crate::puzzle::Word;

pub const MOST_LINES: usize = 4;

/// The lines at the top of a text that may be no part of the puzzle.
#[derive(Clone, Copy, Default)]
pub struct Title {
    pub lines: usize,
    pub sort: TitleSort,
}

#[derive(Clone, Copy, Default)]
pub enum TitleSort {
    #[default]
    None,
    /// `MAZE` above `####`, or `Start: 1 1`: a title only if the text cannot be read otherwise.
    Possible,
    /// `Sample Input`.
    Likely,
    /// `Level 1`, with a `Level 2` further down.
    OfEachCase,
}

impl Title {
    pub fn of(text: &Text<'_>) -> Self {
        // Above a header or an underline, even `RPS` may be a title.
        let ends_title =
            |line| (is_numbers(line) || is_underline(line)) && look(line, text) != Look::Row;
        let is_title = |&(line, next): &(&str, _)| {
            is_heading(line, text) || (may_be_title(line) && ends_title(next))
        };
        let lines =
            text.lines().zip(text.lines().skip(1)).take(MOST_LINES).take_while(is_title).count();

        let first = text.lines().peek().unwrap_or_default();
        let mut below = text.lines().skip(lines).take(MAX_SIDE as usize + 2);
        let sort = if lines == 0 {
            TitleSort::None
        } else if resembles_rows(first, text) || starts_with(first, &["start"]) {
            TitleSort::Possible
        } else if below.any(|line| unnumbered(line).eq(unnumbered(first))) {
            TitleSort::OfEachCase
        } else {
            TitleSort::Likely
        };
        Self { lines, sort }
    }
}

/// Whether `...` takes this line, having taken `earlier` ones. The outline goes on with `next`,
/// which this line is not.
pub fn takes(line: &str, earlier: usize, next: &Word, text: &Text<'_>) -> bool {
    let is_said = text.hints.outline.is_some();
    match next {
        // An exact word cannot be mistaken, whatever comes before it.
        Word::Literal(_) => true,
        // The user wrote `...`, so it takes all that has no other place.
        Word::Grid if is_said => look(line, text) != Look::Row,
        _ if is_said => true,
        _ if text.is_in_title(line) => true,
        // The title of a later case.
        _ => earlier < MOST_LINES && is_heading(line, text),
    }
}

fn is_heading(line: &str, text: &Text<'_>) -> bool {
    may_be_title(line) && look(line, text) == Look::NoRow
}

/// It looks like one, is as wide, or has as many words as rows such as `sea land`.
fn resembles_rows(line: &str, text: &Text<'_>) -> bool {
    let (row, count) = (text.sample.typical_row, |line| words(opening(line)).count());
    let is_names = has_word(row) && count(row) > 1 && count(row) == count(line);
    !is_heading(line, text) || text.sample.is_as_wide(line) || is_names
}

fn unnumbered(line: &str) -> impl Iterator<Item = char> {
    opening(line).trim().chars().filter(|c| !c.is_ascii_digit())
}
