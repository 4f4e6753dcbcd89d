//! Where a board's cells lie. A cell's centre is the same in every geometry, so routes, labels and
//! the camera need not know which one is in use. Only the edges between cells move.

use super::{Point, detail};
use crate::grid::{Pos, Rect};
use crate::puzzle::{Details, RoomPart};

/// A thin wall's width, as a share of a cell.
const WALL: f32 = 0.22;
/// How much larger a room draws its contents than a square cell does.
const ROOM_SCALE: f32 = 1.7;
/// The pointer finds a thin wall in a band of this many cells, since it could seldom hit the wall.
const WALL_TO_POINTER: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Geometry {
    #[default]
    Squares,
    /// Even rows and columns are only `wall` cells wide, and the rooms between take up the rest.
    ThinWalls { wall: f32 },
}

impl Geometry {
    /// For a puzzle whose cells are `cell` pixels or points apart. Where those are too few for a
    /// wall to be thinner than a room, its cells are squares.
    pub fn of(details: &Details, cell: f32) -> Self {
        if !details.thin_walls || cell < detail::LINES {
            return Self::Squares;
        }
        // Odd or even as the cell is, so that a wall's edges fall between pixels.
        let fine = (WALL * cell - 0.2).round().max(1.0);
        Self::ThinWalls { wall: (fine + (fine + cell.round()) % 2.0) / cell }
    }

    pub fn is_thin(self) -> bool {
        self != Self::Squares
    }

    /// What a cell is drawn as. Every square is a room.
    pub fn part(self, pos: Pos) -> RoomPart {
        if self.is_thin() { RoomPart::of(pos) } else { RoomPart::Room }
    }

    /// How many times as large as in a square a room's glyphs, numbers and routes are.
    pub fn room_scale(self) -> f32 {
        if self.is_thin() { ROOM_SCALE } else { 1.0 }
    }

    /// Where a row or a column begins, in cells.
    pub fn edge(self, index: i32) -> f32 {
        let shift = match self {
            Self::Squares => 0.0,
            Self::ThinWalls { wall } => (1.0 - wall) / 2.0,
        };
        index as f32 + if index & 1 == 0 { shift } else { -shift }
    }

    /// The top left and bottom right corners of a block of cells.
    pub fn corners(self, block: Rect) -> [Point; 2] {
        [block.origin, block.end()].map(|it| Point { x: self.edge(it.col), y: self.edge(it.row) })
    }

    /// The cell that a pointer at `point` means.
    pub fn cell_at(self, point: Point) -> Pos {
        if !self.is_thin() {
            return point.cell();
        }
        let index = |at: f32| {
            let line = 2.0 * ((at - 0.5) / 2.0).round();
            let off = at - 0.5 - line;
            (line + if off.abs() > WALL_TO_POINTER / 2.0 { off.signum() } else { 0.0 }) as i32
        };
        Pos::new(index(point.y), index(point.x))
    }
}
