//! The text that a puzzle came in: writing it again, and what it has no place for.

use std::borrow::Cow;

use super::markers;
use super::text::write;
use super::{Format, Hints, losses};
use crate::grid::Pos;
use crate::puzzle::{Cases, Kind, Layout, Outline, Placing, Puzzle, Split, Tile, Word};
use crate::words::{listed, tr};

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

fn is_judges(layout: &Layout, kind: &Kind) -> bool {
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

/// The tiles and the markers that would be read back otherwise.
pub(super) fn lost(puzzle: &Puzzle) -> Vec<String> {
    let layout = layout_of(puzzle);
    if is_judges(&layout, puzzle.kind) {
        return losses(puzzle, Format::Judge);
    }
    let (tiles, is_used) = (&puzzle.tiles, puzzle.board.letters_used());
    let name = |tile: &Tile| tile.family_label().lowercase();
    let ends = unwritten_ends(puzzle, &layout);
    let parts = tiles.iter().filter(|tile| is_used[usize::from(tile.letter)]).flat_map(|tile| {
        let marker =
            tiles.marker(tile.letter).filter(|&it| ends.iter().all(|end| !tiles.holds(it, end.1)));
        let shown = write::stand_in(tile, puzzle, &layout).letter;
        let ground = Some(tiles.ground(tile.letter)).filter(|&it| it != tiles.blank);
        marker.into_iter().chain(ground).filter(move |&part| part != shown)
    });
    let mut names: Vec<String> = parts.filter_map(|letter| tiles.tile(letter)).map(name).collect();
    names.sort();
    names.dedup();
    let mut lost: Vec<String> =
        names.into_iter().map(|name| tr!("the {name} tiles", name)).collect();

    let places = |puzzle: &Puzzle, marker| -> Vec<Pos> {
        tiles.find_marker(&puzzle.board, marker).collect()
    };
    let mut reopened = puzzle.clone();
    if layout.placing != Placing::Nowhere {
        let without = |cell| ends.iter().fold(cell, |cell, end| tiles.without_marker(cell, end.1));
        let letters: [u8; 256] = std::array::from_fn(|cell| without(cell as u8));
        reopened.board = puzzle.board.map(|cell| letters[usize::from(cell)]).into();
        markers::place_implied(&mut reopened, layout.placing, layout.split);
    }
    for &(is_in_header, marker) in &ends {
        let (here, name) =
            (places(puzzle, marker), tiles.tile(marker).map(name).unwrap_or_default());
        let there = if is_in_header {
            here.iter().copied().take(1).collect()
        } else {
            places(&reopened, marker)
        };
        if let Some(pos) = here.iter().find(|pos| !there.contains(pos)) {
            lost.push(tr!("the {name} at {pos}", name, pos));
        } else if here.is_empty() && (is_in_header || !there.is_empty()) {
            lost.push(tr!("the absence of the {name}", name));
        }
    }
    lost
}

/// The start and the exit, if they have no symbol, each with whether the header gives it.
fn unwritten_ends(puzzle: &Puzzle, layout: &Layout) -> Vec<(bool, u8)> {
    let ends = Word::ENDS.iter().zip(markers::ends(&puzzle.tiles));
    let ends = ends.filter_map(|([row, _], marker)| {
        Some((layout.outline.has(row), puzzle.tiles.tile(marker?)?))
    });
    let unwritten = ends.filter(|(_, tile)| layout.symbols.iter().all(|(_, id)| *id != tile.id));
    unwritten.map(|(is_in_header, tile)| (is_in_header, tile.letter)).collect()
}

/// What the text never held, and so leaves to the statement of its problem.
pub fn source_note(puzzle: &Puzzle) -> Option<String> {
    let Some(layout) = puzzle.details.layout.get() else {
        return Some(tr!(
            "This puzzle has no layout of its own, so it is written as its judge's input."
        ));
    };
    let ends = unwritten_ends(puzzle, layout).into_iter();
    let ends =
        ends.filter(|&(is_in_header, _)| !is_in_header && layout.placing == Placing::Nowhere);
    let ends = ends.filter_map(|(_, marker)| {
        puzzle.tiles.find_marker(&puzzle.board, marker).next()?;
        Some(tr!("the {name}", name = puzzle.tiles.tile(marker)?.label.lowercase()))
    });
    let settings = puzzle.settings_unknown_to_judge().filter(|it| !layout.outline.names(it.key));
    let left = listed(ends.chain(settings.map(|it| format!("{}={}", it.key, puzzle.setting(it)))));
    (!left.is_empty() && !is_judges(layout, puzzle.kind))
        .then(|| tr!("The text has no place for {left}.", left))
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

impl Hints {
    /// Those that read a text in the layout that the puzzle came in, if it has one.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let layout = puzzle.details.layout.get()?;
        // Another text has none of this puzzle's own tiles, so they go by what they cost.
        let named = |(symbol, id): &(String, String)| {
            let name = match puzzle.tiles.by_id(id).and_then(Tile::terrain) {
                Some(terrain) => {
                    terrain.cost.map_or("wall".to_owned(), |cost| format!("cost:{cost}"))
                }
                None => id.clone(),
            };
            (symbol.clone(), name)
        };
        let is_wanted = |(_, id): &&(String, String)| {
            !puzzle.tiles.takes_symbols && puzzle.tiles.by_id(id).is_some()
        };
        Some(Self {
            kind: Some(puzzle.kind),
            symbols: layout.symbols.iter().filter(is_wanted).map(named).collect(),
            outline: Some(layout.outline.clone()),
            counts_from: Some(layout.counts_from),
            split: Split::NAMED.iter().map(|it| it.1).find(|&split| split == layout.split),
            ..Self::default()
        })
    }

    /// Whether they say what this symbol is.
    pub(super) fn maps(&self, symbol: &str) -> bool {
        self.symbols.iter().any(|(said, _)| super::text::spelt(said) == symbol)
    }
}
