//! The rooms and doors of a perfect maze, and the cells that they take.
//!
//! Rooms lie on every other row and column. Where a side is even, the last rooms are two cells
//! deep and their doors zigzag, so that no wall has to be doubled.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::grid::{Dir, Pos, Rect, Size};
use crate::kinds::maze::tiles::OUTSIDE;
use crate::puzzle::{Puzzle, Random, Recipe, cells_for, whole_rooms_in};

/// A position counted in rooms, not in cells.
pub(super) type Room = Pos;

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The cells within the outer wall.
    pub inside: Rect,
    pub rooms: Size,
}

impl Lattice {
    pub fn new(size: Size) -> Self {
        // An outer wall would leave a narrow board no space for a maze.
        let margin = |side: i32| i32::from(side >= 5);
        let origin = Pos::new(margin(size.rows), margin(size.cols));
        let inner = Size::new(size.rows - 2 * origin.row, size.cols - 2 * origin.col);
        let rooms = Size::new((inner.rows + 1) / 2, (inner.cols + 1) / 2);
        Self { inside: Rect { origin, size: inner }, rooms }
    }

    /// Thin walls and outlines need every room to be one cell, at an odd row and column.
    pub fn of(recipe: &Recipe) -> Self {
        let drawn = recipe.sketch.as_ref().map(|sketch| &sketch.puzzle);
        let is_drawn_so = |it: &Puzzle| it.details.thin_walls || it.board.find(OUTSIDE).is_some();
        let Size { rows, cols } = recipe.size;
        if !recipe.has_thin_walls() && !drawn.is_some_and(is_drawn_so) || rows.min(cols) < 3 {
            return Self::new(recipe.size);
        }
        let rooms = whole_rooms_in(recipe.size);
        Self { inside: cells_for(rooms).rect().grown(-1), rooms }
    }

    pub fn start(self) -> Pos {
        self.inside.last()
    }

    pub fn exit(self) -> Pos {
        self.inside.origin
    }

    pub fn last_room(self) -> Room {
        Room::new(self.rooms.rows - 1, self.rooms.cols - 1)
    }

    pub fn random_room(self, random: &mut Random) -> Room {
        Room::new(random.random_range(0..self.rooms.rows), random.random_range(0..self.rooms.cols))
    }

    /// The ways from `room` to another.
    pub fn ways(self, room: Room) -> impl Iterator<Item = Dir> {
        Dir::SIDES.into_iter().filter(move |&dir| self.rooms.contains(room.step(dir)))
    }

    /// The block that `room` takes: one cell, or up to four along an even side.
    pub fn block(self, room: Room) -> Rect {
        let depth = |index: i32, side: i32| if side - 2 * index == 2 { 2 } else { 1 };
        let Rect { origin, size } = self.inside;
        Rect {
            origin: origin + room + room,
            size: Size::new(depth(room.row, size.rows), depth(room.col, size.cols)),
        }
    }

    /// The cell of a room of four that stays a wall, because all four would be a loop.
    pub fn pillar(self) -> Option<Pos> {
        let Rect { origin, size } = self.block(self.last_room());
        (size.area() == 4)
            .then(|| if origin == self.exit() { origin.step(Dir::Right) } else { origin })
    }

    pub fn cells(self, room: Room) -> impl Iterator<Item = Pos> {
        let pillar = if room == self.last_room() { self.pillar() } else { None };
        self.block(room).positions().filter(move |&pos| Some(pos) != pillar)
    }

    /// The cell between `room` and the next one in direction `dir`.
    pub fn door(self, room: Room, dir: Dir) -> Pos {
        let first = room.min(room.step(dir));
        let Rect { origin, size } = self.block(first);
        // Counted from the far end, so that the last door misses the pillar.
        let to_go = self.last_room() - first;
        match dir {
            Dir::Left | Dir::Right => origin + Pos::new((size.rows - 1) * (to_go.col % 2), 1),
            _ => origin + Pos::new(1, (size.cols - 1) * (to_go.row % 2)),
        }
    }
}

/// [`Size::links`], in random order.
pub(super) fn shuffled_links(
    size: Size,
    random: &mut Random,
) -> impl Iterator<Item = (Pos, Dir)> + use<> {
    // Links are shuffled as numbers, which take a third of the memory.
    let number = |(pos, dir): (Pos, Dir)| 2 * size.index(pos) as u32 + u32::from(dir == Dir::Down);
    let mut numbers: Vec<u32> = size.links().map(number).collect();
    numbers.shuffle(random);
    numbers.into_iter().map(move |number| {
        (size.pos(number as usize / 2), if number % 2 == 1 { Dir::Down } else { Dir::Right })
    })
}
