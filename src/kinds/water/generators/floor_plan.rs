//! The walls, doors and furniture of a house. All of its floor is joined.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::grid::{Board, Dir, Pos, Rect, Size};
use crate::kinds::water::tiles::{FLOOR, WALL};
use crate::puzzle::Random;

const LEAST_ROOM_SIDE: i32 = 3;
/// A wall gets a door for each stretch of about this many cells, so long walls make loops.
const DOOR_SPACING: usize = 9;

/// A wall across a part of the house, and the way through it.
struct Partition {
    wall: Rect,
    across: Dir,
}

pub(super) fn draw(size: Size, random: &mut Random) -> Board {
    let inside = size.rect().grown(-1);
    let mut board = Board::from_fn(size, |pos| if inside.contains(pos) { FLOOR } else { WALL });
    let mut partitions: Vec<Partition> = Vec::new();
    let mut spaces = vec![inside];
    while let Some(space) = spaces.pop() {
        let solid = match partition(space, random) {
            Some((partition, halves)) => {
                let wall = partition.wall;
                spaces.extend(halves);
                partitions.push(partition);
                Some(wall)
            }
            None => furniture(space, random),
        };
        solid.into_iter().flat_map(Rect::positions).for_each(|pos| board[pos] = WALL);
    }
    // Doors come last, so that no later wall stands in one.
    partitions.iter().for_each(|partition| open_doors(&mut board, partition, random));
    board
}

/// Splits a space across its longer side, unless it is small enough for a room.
fn partition(space: Rect, random: &mut Random) -> Option<(Partition, [Rect; 2])> {
    let (first, last) = (space.origin, space.last());
    let side = space.size.longest_side();
    if side <= 2 * LEAST_ROOM_SIDE + random.random_range(0..=2) {
        return None;
    }
    let at = random.random_range(LEAST_ROOM_SIDE..side - LEAST_ROOM_SIDE);
    let (across, from, to) = if space.size.rows > space.size.cols {
        (Dir::Down, first + Pos::new(at, 0), Pos::new(first.row + at, last.col))
    } else {
        (Dir::Right, first + Pos::new(0, at), Pos::new(last.row, first.col + at))
    };
    let halves = [
        Rect::spanning(first, to.step(across.opposite())),
        Rect::spanning(from.step(across), last),
    ];
    Some((Partition { wall: Rect::spanning(from, to), across }, halves))
}

/// A table in the middle of some of the larger rooms, with floor all round it.
fn furniture(room: Rect, random: &mut Random) -> Option<Rect> {
    let fits = room.size.rows >= 5 && room.size.cols >= 5;
    (fits && random.random_ratio(2, 3)).then(|| room.grown(-2))
}

fn open_doors(board: &mut Board, partition: &Partition, random: &mut Random) {
    let sides = [partition.across, partition.across.opposite()];
    let joins_floor = |pos: &Pos| sides.iter().all(|&dir| board[pos.step(dir)] == FLOOR);
    let places: Vec<Pos> = partition.wall.positions().filter(joins_floor).collect();
    let stretch = places.len().div_ceil(places.len().div_ceil(DOOR_SPACING));
    for stretch in places.chunks(stretch) {
        // Away from the ends, so that two doors never run together.
        let middle = if stretch.len() > 2 { &stretch[1..stretch.len() - 1] } else { stretch };
        middle.choose(random).into_iter().for_each(|&door| board[door] = FLOOR);
    }
}
