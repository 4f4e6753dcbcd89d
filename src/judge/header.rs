//! The numbers in a header that the board does not decide: settings, and values that are kept.

use crate::formats::layout_of;
use crate::puzzle::{Puzzle, Setting, Word};

/// Each with its name, in the header's order.
pub(super) fn numbers(puzzle: &Puzzle) -> Vec<(String, i64)> {
    let layout = layout_of(puzzle);
    let kept = layout.values();
    let number = |word: &Word| {
        let name = word.name();
        let text = match (kept.iter().find(|(kept, _)| *kept == name), word) {
            (Some((_, value)), _) => value,
            (None, Word::Named(_)) => {
                puzzle.setting(Setting::find(puzzle.kind.settings, name).ok()?)
            }
            (None, _) => return None,
        };
        Some((name.to_owned(), text.parse().ok()?))
    };
    layout.outline.words().filter_map(number).collect()
}
