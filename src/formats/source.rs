//! The text that a puzzle came in, and writing it again.

use std::borrow::Cow;

use super::markers;
use super::text::write;
use crate::puzzle::{Cases, Kind, Layout, Outline, Placing, Puzzle, Split, Word};
use crate::words::tr;

/// The cases in their own layouts, or all in the `common` one.
pub(super) fn to_text(cases: Cases, common: Option<&Layout>) -> Result<String, String> {
    let (count, mut text) = (cases.len(), String::new());
    let Some(first) = cases.first() else { return Ok("0\n".to_owned()) };
    let layout = common.map_or_else(|| layout_of(first), Cow::Borrowed).into_owned();
    if count > 1 && !layout.is_counted() {
        return Err(tr!("this layout holds one puzzle, and the input has {count} cases", count));
    } else if first.size().area() == 0 && !layout.outline.has(&Word::Cases) {
        return Err(tr!("this layout cannot hold a board with no cells"));
    }
    let first = first.clone();
    write::fill(&layout.head, &first, &layout, count, &mut text);
    for case in cases {
        let layout = common.or(case.details.layout.get()).unwrap_or(&layout);
        let size = case.size();
        if size.rows != size.cols && layout.outline.has(&Word::Size) {
            return Err(tr!(
                "the layout has one number for the size, so the board must be square, not {size}",
                size
            ));
        }
        write::case(&case, layout, &mut text);
    }
    write::fill(&layout.tail, &first, &layout, count, &mut text);
    Ok(text)
}

/// What a program is given: the cases' own text, but not what was copied along with it.
pub fn to_input(cases: impl Into<Cases>) -> Result<String, String> {
    let bare = |mut case: Puzzle| {
        if let Some(layout) = case.details.layout.get() {
            case.details.layout = write::without_title(layout).into();
        }
        case
    };
    to_text(cases.into().into_iter().map(bare).collect(), None)
}

/// Its own, or else its judge's.
pub fn layout_of(puzzle: &Puzzle) -> Cow<'_, Layout> {
    puzzle
        .details
        .layout
        .get()
        .map_or_else(|| Cow::Owned(Layout::of_judge(puzzle.kind)), Cow::Borrowed)
}

pub(super) fn is_judges(layout: &Layout, kind: &Kind) -> bool {
    let judges = Layout::of_judge(kind);
    let is_known = |(symbol, id): &(String, String)| {
        judges.symbols.iter().any(|known| known.0.eq_ignore_ascii_case(symbol) && known.1 == *id)
    };
    let has_header =
        |is_counted| layout.outline.core() == Outline::of_judge(&kind.judge, is_counted);
    !kind.tiles.takes_symbols
        && layout.placing == judges.placing
        && layout.symbols.iter().all(is_known)
        && (has_header(kind.judge.counted) || has_header(false))
}

/// Whether it came with a header, and not in the form of its kind's judge.
pub fn has_own_header(puzzle: &Puzzle) -> bool {
    let has_header = |layout: &&Layout| layout.outline.core() != Outline::bare();
    puzzle.details.layout.get().filter(has_header).is_some_and(|it| !is_judges(it, puzzle.kind))
}

/// Whether it is unfinished and its text has no start: its symbols may fit the kind by chance, as a
/// lake of `W` and `.` fits the water escape.
pub fn may_be_other_problem(puzzle: &Puzzle) -> bool {
    let start = markers::ends(&puzzle.tiles)[0].filter(|_| puzzle.details.layout.get().is_some());
    start.is_some_and(|start| puzzle.tiles.find_marker(&puzzle.board, start).next().is_none())
        && puzzle.lacks().is_some()
}

/// For the window, whose Save keeps a header that only the layout could give back. A bare grid or
/// a judge's own text uses nothing new, and so stays a file that older copies open.
pub fn saving_own_header(mut puzzle: Puzzle) -> Puzzle {
    if has_own_header(&puzzle) {
        puzzle.details.layout.set_saved(true);
    }
    puzzle
}

/// Gives the puzzle this outline, in the symbols that it came in or else in its own.
pub fn set_outline(puzzle: &mut Puzzle, outline: Outline, counts_from: u8) {
    let mut layout = Layout {
        counts_from,
        is_saved: true,
        ..Layout::plain(outline, Split::Letters, puzzle.kind)
    };
    let is_in_header = |letter| {
        let mut ends = Word::ENDS.iter().zip(markers::ends(&puzzle.tiles));
        ends.any(|([row, _], marker)| marker == Some(letter) && layout.outline.has(row))
    };
    let own = puzzle.tiles.paintable().map(|tile| (tile.text().into_owned(), tile.id.to_string()));
    let old = puzzle
        .details
        .layout
        .get()
        .filter(|old| !matches!(old.split, Split::Items | Split::Rooms { .. }));
    let mut symbols: Vec<(String, String)> =
        old.map_or_else(|| own.collect(), |old| old.symbols.to_vec());
    symbols.retain(|(_, id)| puzzle.tiles.by_id(id).is_none_or(|tile| !is_in_header(tile.letter)));
    if let Some(old) = old {
        (layout.split, layout.spacing) =
            (old.split, crate::puzzle::Spacing::plain(old.split).into());
        layout.placing =
            if layout.outline.has(&Word::StartRow) { Placing::Nowhere } else { old.placing };
    }
    puzzle.details.layout = Layout { symbols: symbols.into(), ..layout }.into();
}
