use crate::grid::{Board, Pos};
use crate::puzzle::Tileset;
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
