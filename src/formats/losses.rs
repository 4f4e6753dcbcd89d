//! What each format cannot hold.

use std::collections::HashSet;

use super::source::{is_judges, layout_of};
use super::spreadsheet::symbol_as_text;
use super::text::write;
use super::{Format, markers};
use crate::grid::{Board, Letter, Pos};
use crate::puzzle::{Kind, Layout, Placing, Puzzle, Setting, Tile, Word};
use crate::words::{Phrase, listed, quoted, tr};

/// What the format would drop that changes the answer or would be missed, a phrase each: "the
/// start at 3,4".
pub fn losses(puzzle: &Puzzle, format: Format) -> Vec<String> {
    let named = |setting: &Setting| {
        tr!("the setting {key}={value}", key = setting.key, value = puzzle.setting(setting))
    };
    let settings = puzzle.settings_unknown_to_judge();
    match format {
        Format::Source => lost_in_source(puzzle),
        Format::Judge if puzzle.tiles.takes_symbols => settings.map(named).collect(),
        Format::Judge => {
            let mut lost = lost_tiles(puzzle);
            lost.extend(lost_extras(puzzle));
            lost.extend(lost_costs(puzzle));
            lost.extend(lost_shape(puzzle));
            lost.extend(settings.map(named));
            lost
        }
        Format::Csv => {
            let in_header = puzzle.kind.settings.iter().filter(|setting| {
                puzzle.kind.judge.carries(setting) && !puzzle.details.settings.is_default(setting)
            });
            let tiles = [lost_extras(puzzle), lost_costs(puzzle), lost_formulas(puzzle)];
            let tiles = tiles.into_iter().flatten();
            in_header.chain(settings).map(named).chain(tiles).collect()
        }
        Format::ShareCode => puzzle.details.underlay.iter().map(|_| tr!("the underlay")).collect(),
        _ => Vec::new(),
    }
}

/// What else to tell someone who is given the puzzle in this format. Unlike its [`losses`], that is
/// no reason to ask before writing it.
pub fn note(puzzle: &Puzzle, format: Format) -> Option<String> {
    match format {
        Format::Source => source_note(puzzle),
        Format::ShareCode if puzzle.details.underlay.is_some() => Some(tr!(
            "A share code leaves out the picture under the board. A puzzle file or a replay page keeps it."
        )),
        _ => None,
    }
}

/// By letter, the tile that the judge's text reads back as: blank ground, if it knows no such tile.
fn judged_letters(kind: &Kind) -> [Letter; 256] {
    let is_known = |letter| kind.judge.symbols.iter().any(|&(_, tile)| tile == letter);
    std::array::from_fn(|it| {
        Some(it as Letter).filter(|&it| is_known(it)).unwrap_or(kind.tiles.blank)
    })
}

/// Compares the board with what its judge text would open as.
fn lost_tiles(puzzle: &Puzzle) -> Vec<String> {
    let (kind, written) = (puzzle.kind, judged_letters(puzzle.kind));
    let board = puzzle.plain_board();
    let mut reopened: Board = board.map(|cell| written[usize::from(cell)]);
    if let Some(place_markers) = kind.judge.place_markers {
        place_markers(&mut reopened);
    }
    let first_unmatched = |tile: &Tile, here: &Board, there: &Board| -> Option<Pos> {
        here.find_all(tile.letter).find(|&pos| there[pos] != tile.letter)
    };
    let mut families: HashSet<Phrase> = HashSet::new();
    let lost =
        kind.tiles.iter().filter(|tile| tile.letter != kind.tiles.blank).filter_map(|tile| {
            let name = tile.family_label().lowercase();
            match (first_unmatched(tile, &board, &reopened), tile.family) {
                (Some(_), Some(family)) => {
                    families.insert(family).then(|| tr!("the {name}s", name))
                }
                (Some(pos), None) => Some(tr!("the {name} at {pos}", name, pos)),
                (None, _) => first_unmatched(tile, &reopened, &board)
                    .map(|pos| tr!("the absence of the {name} from {pos}", name, pos)),
            }
        });
    lost.collect()
}

/// Keys, ice and the like are written as floor or wall.
fn lost_extras(puzzle: &Puzzle) -> Option<String> {
    let used = puzzle.tiles.extras().filter(|tile| puzzle.board.find(tile.letter).is_some());
    let mut names: Vec<String> = used.map(|it| it.family_label().lowercase()).collect();
    names.dedup();
    (!names.is_empty()).then(|| tr!("the {names} tiles", names = listed(names)))
}

/// Text holds only built-in tiles, which stand in for the others.
fn lost_costs(puzzle: &Puzzle) -> Option<String> {
    let tiles = &puzzle.tiles;
    let mut changed =
        tiles.iter().filter(|it| tiles.tile(it.plain).is_some_and(|plain| plain.cost != it.cost));
    let is_lost = !puzzle.board.cells().is_ascii()
        && changed.any(|tile| puzzle.board.find(tile.letter).is_some());
    is_lost.then(|| tr!("the costs of your own tiles and under markers"))
}

/// In CSV they gain an apostrophe.
fn lost_formulas(puzzle: &Puzzle) -> Option<String> {
    let is_changed = |tile: &&Tile| tile.is_symbol && symbol_as_text(&tile.text()) != tile.text();
    let mut changed = puzzle.tiles.iter().filter(is_changed);
    let symbol = quoted(&changed.find(|tile| puzzle.board.find(tile.letter).is_some())?.text());
    Some(tr!("symbols such as {symbol}, which a spreadsheet would run as a formula", symbol))
}

fn lost_shape(puzzle: &Puzzle) -> Option<String> {
    let (size, side) = (puzzle.size(), puzzle.kind.judge.fold?);
    (size.rows == 1 && size.cols == side * side).then(|| {
        tr!("the shape (one row of {cols} cells is read as {side}×{side})", side, cols = size.cols)
    })
}

/// The tiles and the markers that would be read back otherwise.
fn lost_in_source(puzzle: &Puzzle) -> Vec<String> {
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
fn source_note(puzzle: &Puzzle) -> Option<String> {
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
