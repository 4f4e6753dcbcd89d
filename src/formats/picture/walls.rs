//! Which cells are walls, where a picture was not drawn on a lattice.
//!
//! Neither of the obvious rules will do. If most of a cell must be dark, thin walls vanish, and if
//! any dark pixel is enough, doors close. So the test is a walk: two open cells may be neighbours
//! only if no dark pixel lies between their centres.

use std::ops::Range;

use super::ink::Ink;
use super::lattice::{PixelLattice, middle};
use crate::grid::{Grid, Pos, Size};

/// In cells. A door through a thicker wall than this is a corridor.
const DEEPEST_DOOR: i32 = 3;

pub fn find(inks: &Grid<Ink>, lattice: &PixelLattice, size: Size) -> Grid<bool> {
    let darkness = Grid::from_fn(size, |cell| darkness(inks, lattice, cell));
    let solid =
        Grid::from_fn(size, |cell| darkness[cell] > 0.5 || inks[lattice.centre(cell)] == Ink::Dark);
    let ways = [
        Way { inks, along: &lattice.cols, across: &lattice.rows, is_down: false },
        Way { inks, along: &lattice.rows, across: &lattice.cols, is_down: true },
    ];
    let mut walls = solid.clone();
    ways.iter().for_each(|way| way.add_thin_walls(&solid, &mut walls));
    close_corners(inks, lattice, &darkness, &mut walls);
    // A door goes to the cell that holds it if it can, and otherwise to the next.
    for reach in [0.5, 1.0] {
        ways.iter().for_each(|way| way.open_doors(reach, &mut walls));
    }
    walls
}

/// The share of a cell's pixels that are dark.
fn darkness(inks: &Grid<Ink>, lattice: &PixelLattice, cell: Pos) -> f32 {
    let (rows, cols) = (&lattice.rows[cell.row as usize], &lattice.cols[cell.col as usize]);
    let pixels =
        rows.clone().flat_map(|row| &inks.row(row)[cols.start as usize..cols.end as usize]);
    pixels.filter(|&&ink| ink == Ink::Dark).count() as f32 / (rows.len() * cols.len()) as f32
}

/// Where walls meet only at a corner, a diagonal move could slip between them.
fn close_corners(
    inks: &Grid<Ink>,
    lattice: &PixelLattice,
    darkness: &Grid<f32>,
    walls: &mut Grid<bool>,
) {
    let mut waiting: Vec<Pos> = walls.size().positions().filter(|&cell| walls[cell]).collect();
    while let Some(wall) = waiting.pop() {
        for (row, col) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let (one, other) = (wall + Pos::new(row, 0), wall + Pos::new(0, col));
            if walls.get(wall + Pos::new(row, col)) == Some(true)
                && !walls[one]
                && !walls[other]
                && is_parted(inks, lattice.centre(one), lattice.centre(other))
            {
                let darker = if darkness[one] >= darkness[other] { one } else { other };
                walls[darker] = true;
                waiting.push(darker);
            }
        }
    }
}

/// Whether a dark pixel is on the stairs between two pixels. Stairs cannot cross even a hairline.
fn is_parted(inks: &Grid<Ink>, mut at: Pos, to: Pos) -> bool {
    while at != to && inks[at] != Ink::Dark {
        match to - at {
            Pos { row, col } if row.abs() > col.abs() => at.row += row.signum(),
            Pos { col, .. } => at.col += col.signum(),
        }
    }
    at != to
}

/// The picture as seen by someone who walks along its rows, or down its columns. A *lane* is one
/// such row or column of cells.
struct Way<'a> {
    inks: &'a Grid<Ink>,
    along: &'a [Range<i32>],
    across: &'a [Range<i32>],
    is_down: bool,
}

impl Way<'_> {
    /// Of a cell or of a pixel.
    fn pos(&self, along: i32, across: i32) -> Pos {
        if self.is_down { Pos::new(along, across) } else { Pos::new(across, along) }
    }

    fn is_dark(&self, along: i32, across: i32) -> bool {
        self.inks.get(self.pos(along, across)) == Some(Ink::Dark)
    }

    fn cells(&self) -> i32 {
        self.along.len() as i32
    }

    /// The middle of a cell, or the picture's edge for one that is off the board.
    fn stop(&self, cell: i32) -> i32 {
        match cell {
            ..0 => self.along[0].start,
            _ if cell < self.cells() => middle(&self.along[cell as usize]),
            _ => self.along[self.along.len() - 1].end - 1,
        }
    }

    /// A line between two centres makes a wall of the cell that it is in.
    fn add_thin_walls(&self, solid: &Grid<bool>, walls: &mut Grid<bool>) {
        for (lane, line) in (0..).zip(self.across.iter().map(middle)) {
            let is_solid = |cell: i32| solid.get(self.pos(cell, lane)) == Some(true);
            for cell in (0..=self.cells()).filter(|&cell| !is_solid(cell - 1) && !is_solid(cell)) {
                let between = self.stop(cell - 1)..=self.stop(cell);
                let mut dark = between.filter(|&at| self.is_dark(at, line));
                let Some(first) = dark.next() else { continue };
                let at = first.midpoint(dark.next_back().unwrap_or(first));
                let is_in_cell = self.along.get(cell as usize).is_some_and(|it| it.contains(&at));
                walls[self.pos(if is_in_cell { cell } else { cell - 1 }, lane)] = true;
            }
        }
    }

    /// Opens the doors that lie between the lines of centres, within `reach` cells of one.
    fn open_doors(&self, reach: f32, walls: &mut Grid<bool>) {
        for lane in 0..self.across.len() as i32 {
            let mut first = 0;
            while first < self.cells() {
                let is_wall = |cell: i32, lane: i32| walls.get(self.pos(cell, lane)) == Some(true);
                let end = (first..).find(|&cell| !is_wall(cell, lane)).unwrap_or(first);
                let is_walled_in = |cell: i32| is_wall(cell, lane - 1) && is_wall(cell, lane + 1);
                if (1..=DEEPEST_DOOR).contains(&(end - first))
                    && (first..end).all(is_walled_in)
                    && self.has_door([first - 1, end], lane, reach)
                {
                    (first..end).for_each(|cell| walls[self.pos(cell, lane)] = false);
                }
                first = end + 1;
            }
        }
    }

    /// Whether one could step aside from either of two cells, and then go straight to the other.
    fn has_door(&self, ends: [i32; 2], lane: i32, reach: f32) -> bool {
        let span = &self.across[lane as usize];
        let (centre, side) = (middle(span), span.len() as i32);
        let is_free = |line: &i32| {
            let on_board = ends.into_iter().filter(|cell| (0..self.cells()).contains(cell));
            on_board.map(|cell| self.stop(cell)).all(|at| !self.is_dark(at, *line))
        };
        let furthest = |sign: i32| {
            (0..=side * 3 / 2)
                .map(|it| centre + sign * it)
                .take_while(is_free)
                .last()
                .unwrap_or(centre)
        };
        let is_clear = |&line: &i32| {
            (self.stop(ends[0])..=self.stop(ends[1])).all(|at| !self.is_dark(at, line))
        };
        let clear: Vec<i32> = (furthest(-1)..=furthest(1)).filter(is_clear).collect();
        clear.chunk_by(|a, b| a + 1 == *b).any(|gap| {
            // A narrower gap is a crack in the drawing.
            3 * gap.len() as i32 >= side
                && gap.iter().any(|line| ((line - centre).abs() as f32) < reach * side as f32)
        })
    }
}
