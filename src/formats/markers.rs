use crate::grid::{Board, Pos};
use crate::puzzle::Tileset;
use crate::words::tr;

/// The second of a marker that a board may have only once, with a message that says so.
pub(super) fn repeated(tiles: &Tileset, board: &Board) -> Option<(Pos, String)> {
    tiles.uniques().find_map(|marker| {
        let holders = tiles.iter().filter(|tile| tile.unique() == Some(marker.letter));
        let mut found: Vec<Pos> =
            holders.flat_map(|tile| board.find_all(tile.letter).take(2)).collect();
        found.sort_unstable();
        let name = marker.label.to_string().to_lowercase();
        let second = *found.get(1)?;
        Some((
            second,
            tr!("a second {name}; the first is at {first}, so remove one", name, first = found[0]),
        ))
    })
}
