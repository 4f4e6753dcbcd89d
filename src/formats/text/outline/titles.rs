//! Which lines a `...` above the grid stands for.

use super::prose::{Look, look, may_be_title};
use crate::formats::text::Text;
use crate::formats::text::lines::{Lines, span};
use crate::puzzle::Word;

pub const MOST_LINES: usize = 4;

/// Whether `...` takes this line, having taken `earlier` ones. The outline goes on with `next`,
/// which this line is not.
pub fn takes(line: &str, earlier: usize, next: &Word, text: &Text<'_>) -> bool {
    let is_said = text.hints.outline.is_some();
    let is_title = || earlier < MOST_LINES && may_be_title(line) && look(line, text) == Look::NoRow;
    let is_at_top = || {
        below(text)
            .peek()
            .is_some_and(|it| span(line, text.whole).start < span(it, text.whole).start)
    };
    match next {
        // An exact word cannot be mistaken, whatever comes before it.
        Word::Literal(_) => true,
        // The user wrote `...`, so it takes all but what would be a row.
        Word::Grid if is_said => look(line, text) != Look::Row,
        _ if is_said => true,
        Word::Grid => is_title(),
        // A header shows where a title ends. But between cases, `RPS` is a row too many.
        _ => is_title() || is_at_top(),
    }
}

/// The lines below the title that the text may have. Its first line may even look like a row, as
/// `RPS` does above that judge's header.
pub fn below<'t>(text: &'t Text<'_>) -> Lines<'t> {
    let mut lines = text.lines();
    for earlier in 0..MOST_LINES {
        let is_title = |line| may_be_title(line) && (earlier == 0 || look(line, text) != Look::Row);
        if lines.peek().is_some_and(is_title) {
            lines.next();
        }
    }
    lines
}
