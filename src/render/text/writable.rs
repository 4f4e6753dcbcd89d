//! Someone's text, made fit to write in a picture or a page.

use super::MOST_LETTERS_A_LINE;
use crate::puzzle::Puzzle;
use crate::words::shortened;

/// Someone's text, safe for any medium: at most so many letters and an ellipsis, with spaces for
/// the control characters that XML cannot hold and that make a page look like a binary file.
pub fn plain(text: &str, most_letters: usize) -> String {
    let is_unwritable = |letter: char| {
        letter.is_control() && letter != '\n' || matches!(letter, '\u{FFFE}' | '\u{FFFF}')
    };
    shortened(text, most_letters).replace(is_unwritable, " ").trim().to_owned()
}

/// The puzzle's title, or its kind's where it has none.
pub fn name_of(puzzle: &Puzzle) -> String {
    let title = plain(&puzzle.details.title, MOST_LETTERS_A_LINE);
    if title.is_empty() { puzzle.kind.title.to_string() } else { title }
}
