//! A board read as rooms: they lie at odd rows and columns, with walls on the lines between.
//! Thin walls only show and draw a board in this way, so its cells and its rules stay the same.

use super::{Kind, Puzzle, Tileset};
use crate::grid::{Board, Dir, Letter, MAX_SIDE, Pos, Size};

/// What a cell is to the rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomPart {
    Room,
    /// Between two rooms: a wall, or a way through.
    Side,
    /// Where the corners of four rooms meet.
    Post,
}

impl RoomPart {
    pub fn of(pos: Pos) -> Self {
        match (pos.row & 1) + (pos.col & 1) {
            2 => Self::Room,
            1 => Self::Side,
            _ => Self::Post,
        }
    }
}

/// The most rooms that fit along a side of a board.
pub const MOST_ROOMS: i32 = (MAX_SIDE - 1) / 2;

pub fn rooms_in(cells: Size) -> Size {
    Size::new(cells.rows / 2, cells.cols / 2)
}

/// Those that have a wall all round them, which the last on an even side lacks.
pub fn whole_rooms_in(cells: Size) -> Size {
    rooms_in(Size::new(cells.rows - 1, cells.cols - 1))
}

/// With the outer wall.
pub fn cells_for(rooms: Size) -> Size {
    Size::new(2 * rooms.rows + 1, 2 * rooms.cols + 1)
}

/// The room that a cell is in or beside, on a board of so many `cells`.
pub fn room_at(pos: Pos, cells: Size) -> Pos {
    rooms_in(cells).clamp(Pos::new(pos.row / 2, pos.col / 2))
}

/// The moves from room to room along a route of cells. Stepping out through a gap is one too.
pub fn moves_between_rooms(route: &[Pos]) -> usize {
    let Some([on_the_way @ .., _]) = route.get(1..) else { return 0 };
    1 + on_the_way.iter().filter(|&&pos| RoomPart::of(pos) == RoomPart::Room).count()
}

impl Tileset {
    /// The tile that is no part of the puzzle, if it has one.
    pub fn outside(&self) -> Option<Letter> {
        self.by_id("outside").map(|tile| tile.letter)
    }

    /// The way in, if `pos` is a gap in the outer wall.
    pub fn way_in(&self, board: &Board, pos: Pos) -> Option<Dir> {
        let outside = self.outside();
        let is_wall = |dir: Dir| board.get(pos.step(dir)) == Some(self.solid);
        let is_outside = |dir: Dir| board.get(pos.step(dir)).is_none_or(|it| Some(it) == outside);
        let across = |dir: Dir| Dir::SIDES[dir as usize ^ 1];
        Dir::SIDES.into_iter().find(|&dir| {
            let is_between_walls = is_wall(across(dir)) && is_wall(across(dir).opposite());
            is_between_walls && is_outside(dir.opposite()) && !is_wall(dir) && !is_outside(dir)
        })
    }
}

impl Puzzle {
    /// So many rooms with thin walls: all of them if `is_walled`, or else only the outer one.
    pub fn fresh_rooms(kind: &'static Kind, rooms: Size, is_walled: bool) -> Self {
        let mut puzzle = Self::fresh(kind, cells_for(rooms));
        let (size, solid) = (puzzle.size(), puzzle.tiles.solid);
        let board = puzzle.board_mut();
        for pos in size.positions() {
            match RoomPart::of(pos) {
                RoomPart::Room => {}
                RoomPart::Side if !is_walled && !size.on_border(pos) => {}
                RoomPart::Side | RoomPart::Post => board[pos] = solid,
            }
        }
        puzzle.details.thin_walls = true;
        puzzle
    }

    /// Its size in rooms, if it has thin walls.
    pub fn rooms(&self) -> Option<Size> {
        self.details.thin_walls.then(|| rooms_in(self.size()))
    }

    /// A cell as the rulers number it: with thin walls, by its room.
    pub fn as_numbered(&self, pos: Pos) -> Pos {
        if self.details.thin_walls { room_at(pos, self.size()) } else { pos }
    }

    /// Whether it was drawn as rooms: none is a wall, and most posts are. A large board is judged
    /// by its top left corner, so that the window can ask in every frame.
    pub fn suits_thin_walls(&self) -> bool {
        const MOST_ROOMS_SEEN: i32 = 64;
        let (size, solid, outside) = (self.size(), self.tiles.solid, self.tiles.outside());
        let Size { rows, cols } = rooms_in(size);
        if rows.min(cols) == 0 || cells_for(Size::new(rows, cols)) != size {
            return false;
        }
        let seen = cells_for(Size::new(rows.min(MOST_ROOMS_SEEN), cols.min(MOST_ROOMS_SEEN)));
        let cells = |part: RoomPart| {
            seen.positions().filter(move |&pos| RoomPart::of(pos) == part).map(|it| self.board[it])
        };
        let missing = cells(RoomPart::Post).filter(|&it| it != solid && Some(it) != outside);
        cells(RoomPart::Room).all(|it| it != solid)
            && 16 * missing.count() <= cells(RoomPart::Post).count() + 4
    }
}
