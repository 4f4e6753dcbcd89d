//! Joining the separate pieces of an outline, such as the letters of a name.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::generators::disjoint_sets::DisjointSets;
use crate::kinds::maze::generators::parts::Parts;

/// The piece that is nearest to a room, how far off it is, and the way there.
#[derive(Clone, Copy)]
struct Nearest {
    piece: u32,
    distance: u32,
    way: Option<Dir>,
}

/// What a step across costs beside a letter. A bridge straight from L to I would make them a U, so
/// it goes round below them instead.
const BESIDE_A_LETTER: u32 = 20;

/// With the shortest bridges that make it one piece. Of equal ones it takes the lowest.
pub(super) fn joined(mut rooms: Grid<bool>, is_lettering: bool) -> Grid<bool> {
    let size = rooms.size();
    let is_close = Grid::from_fn(size, |room| {
        is_lettering && Dir::ALL.into_iter().any(|dir| rooms.get(room.step(dir)) == Some(true))
    });
    let cost = |from: Pos, to: Pos| {
        if from.row == to.row && (is_close[from] || is_close[to]) { BESIDE_A_LETTER } else { 1 }
    };
    let nearest = nearest_pieces(&rooms, cost);
    let mut bridges = BTreeMap::new();
    for (room, dir) in size.positions().flat_map(|room| [(room, Dir::Right), (room, Dir::Down)]) {
        let next = room.step(dir);
        if let (Some(one), Some(other)) = (nearest[room], nearest.get(next).flatten())
            && one.piece != other.piece
        {
            let bridge = (one.distance + cost(room, next) + other.distance, Reverse(room), next);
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

fn nearest_pieces(rooms: &Grid<bool>, cost: impl Fn(Pos, Pos) -> u32) -> Grid<Option<Nearest>> {
    let mut pieces = Parts::new(rooms.clone());
    let own = |piece| Nearest { piece, distance: 0, way: None };
    let mut nearest = Grid::from_fn(rooms.size(), |room| pieces.name(room).map(own));
    let is_edge =
        |room: Pos| Dir::SIDES.iter().any(|&dir| rooms.get(room.step(dir)) == Some(false));
    let edges = rooms.size().positions().filter(|&room| rooms[room] && is_edge(room));
    let mut waiting: BinaryHeap<_> = edges.map(|room| (Reverse(0), room)).collect();
    while let Some((_, room)) = waiting.pop() {
        for dir in Dir::SIDES {
            let next = room.step(dir);
            let (Some(here), Some(known)) = (nearest[room], nearest.get(next)) else { continue };
            let distance = here.distance + cost(room, next);
            if known.is_none_or(|known| distance < known.distance) {
                nearest[next] = Some(Nearest { distance, way: Some(dir.opposite()), ..here });
                waiting.push((Reverse(distance), next));
            }
        }
    }
    nearest
}
