//! The start and the exit, as foreign formats give them or leave them out.

use super::{MapTiles, gaps};
use crate::grid::{Board, Letter, Pos};
use crate::puzzle::{Placing, Puzzle, Split, Tileset};
use crate::words::tr;

/// The second of a marker that a board may have only once, with a message that says so.
pub(super) fn repeated(tiles: &Tileset, board: &Board) -> Option<(Pos, String)> {
    tiles.uniques().find_map(|marker| {
        let mut found = tiles.find_marker(board, marker.letter);
        let (first, second) = (found.next()?, found.next()?);
        let name = marker.label.lowercase();
        Some((second, tr!("a second {name}; the first is at {first}, so remove one", name, first)))
    })
}

/// The markers that [`Word::ENDS`](crate::puzzle::Word::ENDS) stand for, where the kind has them.
pub(super) fn ends(tiles: &Tileset) -> [Option<Letter>; 2] {
    let exit = tiles.by_id("exit").filter(|tile| tile.is_marker());
    [tiles.uniques().next(), exit].map(|tile| tile.map(|tile| tile.letter))
}

/// Adds the markers that a text leaves to be understood, and says so if there are any.
pub(super) fn place_implied(puzzle: &mut Puzzle, placing: Placing, split: Split) -> Option<String> {
    let kind = puzzle.kind;
    match placing {
        Placing::Nowhere => None,
        Placing::AsJudge => {
            kind.judge.place_markers?(puzzle.board_mut());
            let has_any = kind.tiles.markers().any(|it| puzzle.board.find(it.letter).is_some());
            has_any.then(|| tr!("Placed the markers as {source} does.", source = kind.judge.source))
        }
        Placing::InGaps => {
            let map = MapTiles::of(kind)?;
            let is_drawing = matches!(split, Split::Rooms { .. });
            let both = is_drawing.then(|| gaps::mark(puzzle.board_mut(), map)).flatten();
            both.or_else(|| gaps::mark_narrow(puzzle, map))
        }
    }
}
