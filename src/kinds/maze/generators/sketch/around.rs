//! Telling what someone drew from the ground that they drew it on, which is rock or open floor.

use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::generators::ends;
use crate::kinds::maze::generators::lattice::Lattice;
use crate::kinds::maze::generators::parts::JoinedCells;
use crate::kinds::maze::tiles::{EXIT, OPEN, START, WALL};
use crate::puzzle::{Puzzle, Recipe};

/// An enclosure is a room to keep, rather than ground to fill, below this share of the floor.
const LARGEST_ROOM: f32 = 0.25;

pub(super) fn read(recipe: &Recipe, mut puzzle: Puzzle) -> (Puzzle, Grid<bool>) {
    let tiles = puzzle.tiles.clone();
    if ends::are_moved(recipe) || puzzle.lacks().is_some() {
        for marker in [START, EXIT] {
            for pos in Vec::from_iter(tiles.find_marker(&puzzle.board, marker)) {
                let is_gap = tiles.way_in(&puzzle.board, pos).is_some();
                let left =
                    if is_gap { WALL } else { tiles.without_marker(puzzle.board[pos], marker) };
                puzzle.board_mut()[pos] = left;
            }
        }
    }
    let (board, lattice) = (&puzzle.board, Lattice::new(puzzle.size()));
    let doors = lattice
        .rooms
        .positions()
        .flat_map(|room| lattice.ways(room).map(move |dir| board[lattice.door(room, dir)]));
    let lead_of_walls: i64 = doors.map(|it| i64::from(it == WALL) - i64::from(it == OPEN)).sum();
    let kept = if lead_of_walls > 0 {
        board.map(|letter| letter != WALL)
    } else {
        let rooms = enclosures(&puzzle);
        Grid::from_fn(board.size(), |pos| board[pos] != OPEN || rooms[pos])
    };
    (puzzle, kept)
}

/// The floor of each room that is walled in but for its doorways, and those doorways.
fn enclosures(puzzle: &Puzzle) -> Grid<bool> {
    let (size, open) = (puzzle.size(), puzzle.tiles.open_cells(&puzzle.board));
    let is_shut = |pos: Pos| open.get(pos) != Some(true);
    // A post on its own is no side of a doorway.
    let is_wall = |pos: Pos| is_shut(pos) && pos.sides().into_iter().any(is_shut);
    let doorways = Grid::from_fn(size, |pos| {
        let is_between = |dir: Dir| is_wall(pos.step(dir)) && is_wall(pos.step(dir.opposite()));
        open[pos] && (is_between(Dir::Right) || is_between(Dir::Down))
    });
    let mut parts = JoinedCells::new(Grid::from_fn(size, |pos| open[pos] && !doorways[pos]));
    let (sizes, ground) = (parts.sizes(), parts.largest());
    let most = LARGEST_ROOM * sizes.iter().sum::<u32>() as f32;
    let rooms = Grid::from_fn(size, |pos| {
        parts.name(pos).is_some_and(|it| Some(it) != ground && (sizes[it as usize] as f32) < most)
    });
    Grid::from_fn(size, |pos| {
        rooms[pos] || doorways[pos] && pos.sides().iter().any(|&it| rooms.get(it) == Some(true))
    })
}
