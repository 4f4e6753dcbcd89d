//! Smooth random hills, in whole numbers so that every platform gets the same ones.

use rand::RngExt;

use crate::grid::{Grid, Pos, Size};
use crate::puzzle::Random;

pub(super) type Height = u16;

/// Hills about `spacing` cells apart, with smaller bumps on them.
pub(super) fn hills(size: Size, spacing: i32, random: &mut Random) -> Grid<Height> {
    let broad = Slopes::new(size, spacing, random);
    let fine = Slopes::new(size, spacing / 2 + 1, random);
    Grid::from_fn(size, |pos| ((3 * broad.at(pos) + fine.at(pos)) / 4) as Height)
}

/// The height that `percent` of the cells reach, rounded up to at least one cell.
pub(super) fn contour(heights: &Grid<Height>, percent: u32) -> Height {
    let mut sorted = heights.cells().to_vec();
    let above = (sorted.len() * percent as usize / 100).max(1);
    let below = sorted.len() - above;
    *sorted.select_nth_unstable(below).1
}

/// Random heights at the corners of squares, blended in between.
struct Slopes {
    corners: Grid<Height>,
    spacing: i32,
}

impl Slopes {
    fn new(size: Size, spacing: i32, random: &mut Random) -> Self {
        let corners = Size::new(size.rows / spacing + 2, size.cols / spacing + 2);
        Self { corners: Grid::from_fn(corners, |_| random.random()), spacing }
    }

    fn at(&self, pos: Pos) -> i32 {
        let span = self.spacing;
        let square = Pos::new(pos.row / span, pos.col / span);
        let corner = |row: i32, col: i32| i32::from(self.corners[square + Pos::new(row, col)]);
        let blend = |from: i32, to: i32, along: i32| from * (span - along) + to * along;
        let edge = |row: i32| blend(corner(row, 0), corner(row, 1), pos.col % span);
        blend(edge(0), edge(1), pos.row % span) / (span * span)
    }
}
