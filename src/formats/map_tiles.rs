//! Most foreign formats hold a map: walls, floor, a start and exits. This finds a home for one.

use crate::grid::Letter;
use crate::puzzle::{Kind, Kinds};

/// The first kind whose tiles have those four ids, and its letters for them.
#[derive(Clone, Copy, Debug)]
pub(super) struct MapTiles {
    pub kind: &'static Kind,
    pub wall: Letter,
    pub floor: Letter,
    pub start: Letter,
    pub exit: Letter,
}

impl MapTiles {
    pub fn among(kinds: Kinds) -> Option<Self> {
        kinds.iter().find_map(Self::of)
    }

    pub fn of(kind: &'static Kind) -> Option<Self> {
        let letter = |id: &str| kind.tiles.by_id(id).map(|tile| tile.letter);
        let (wall, floor) = (letter("wall")?, letter("floor")?);
        Some(Self { kind, wall, floor, start: letter("start")?, exit: letter("exit")? })
    }
}
