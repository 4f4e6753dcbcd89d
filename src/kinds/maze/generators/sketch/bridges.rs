//! Joining the separate pieces of an outline, such as the letters of a name.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::generators::disjoint_sets::DisjointSets;
use crate::kinds::maze::generators::parts::JoinedCells;

/// The piece that is nearest to a room, how far off it is, and the way there.
#[derive(Clone, Copy)]
struct Nearest {
    piece: u32,
    distance: u32,
    way: Option<Dir>,
}

/// With the shortest bridges that make it one piece. Of equal ones it takes the lowest, which
/// leaves letters easiest to read.
pub(super) fn joined(mut rooms: Grid<bool>) -> Grid<bool> {
    let (size, nearest) = (rooms.size(), nearest_pieces(&rooms));
    let mut bridges = BTreeMap::new();
    for (room, dir) in size.links() {
        let next = room.step(dir);
        if let (Some(one), Some(other)) = (nearest[room], nearest[next])
            && one.piece != other.piece
        {
            let bridge = (one.distance + other.distance, Reverse(room), next);
            let pieces = [one.piece.min(other.piece), one.piece.max(other.piece)];
            let best = bridges.entry(pieces).or_insert(bridge);
            *best = bridge.min(*best);
        }
    }
    let mut bridges: Vec<_> = bridges.into_iter().map(|(pieces, it)| (it, pieces)).collect();
    bridges.sort_unstable();
    let mut sets = DisjointSets::new(size);
    for ((_, Reverse(room), next), pieces) in bridges {
        let [one, other] = pieces.map(|piece| size.pos(piece as usize));
        if sets.join(one, other) {
            let onward = |pos: &Pos| Some(pos.step(nearest[*pos]?.way?));
            let halves = [room, next].map(|end| std::iter::successors(Some(end), onward));
            halves.into_iter().flatten().for_each(|pos| rooms[pos] = true);
        }
    }
    rooms
}

fn nearest_pieces(rooms: &Grid<bool>) -> Grid<Option<Nearest>> {
    let mut pieces = JoinedCells::new(rooms.clone());
    let own = |piece| Nearest { piece, distance: 0, way: None };
    let mut nearest = Grid::from_fn(rooms.size(), |room| pieces.name(room).map(own));
    let mut waiting: VecDeque<Pos> = rooms.size().positions().filter(|&it| rooms[it]).collect();
    while let Some(room) = waiting.pop_front() {
        for dir in Dir::SIDES {
            if let (Some(here), Some(None)) = (nearest[room], nearest.get(room.step(dir))) {
                let (distance, way) = (here.distance + 1, Some(dir.opposite()));
                nearest[room.step(dir)] = Some(Nearest { distance, way, ..here });
                waiting.push_back(room.step(dir));
            }
        }
    }
    nearest
}
