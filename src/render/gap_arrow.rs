//! The arrows that lead in and out where the start and an exit are gaps in the outer wall.

use super::{Geometry, MarkedBoard, Point, Shape};
use crate::grid::{Dir, Pos};
use crate::recording::Rgb;

pub(super) struct GapArrow {
    pub gap: Pos,
    way_in: Dir,
    leads_in: bool,
    /// The board ends at the gap, so the arrow has no room outside it.
    pub is_on_border: bool,
    colour: Rgb,
}

impl GapArrow {
    pub fn at(marked: &MarkedBoard<'_>, gap: Pos) -> Option<Self> {
        let marker = marked.tiles.tile(marked.tiles.marker(marked.board[gap])?)?;
        let leads_in = match &*marker.id {
            "start" => true,
            "exit" => false,
            _ => return None,
        };
        let way_in = marked.tiles.way_in(marked.board, gap)?;
        let is_on_border = marked.board.size().on_border(gap);
        Some(Self { gap, way_in, leads_in, is_on_border, colour: marker.colour })
    }

    /// Through a thin wall it stands for the marker. Beside a thick one it is in the next cell.
    /// Outside an outline it has room to grow, and is at least `least` cells long.
    pub fn shapes(&self, geometry: Geometry, least: f32, has_numbers: bool) -> [Shape; 2] {
        // In cells inwards from the gap.
        let (outer, inner, barb, width) = match (geometry.is_thin(), self.is_on_border) {
            (true, true) if has_numbers => (-0.38, 0.34, 0.3, 0.16),
            (true, true) => (-0.35, 1.3, 0.5, 0.24),
            (true, false) => {
                let length = least.max(2.1);
                (0.1 - length, 0.1, 0.27 * length, 0.125 * length)
            }
            (false, _) => (0.7, 1.3, 0.24, 0.13),
        };
        let (x, y) = (self.way_in.delta().col as f32, self.way_in.delta().row as f32);
        let at = |inwards: f32, aside: f32| {
            Point::centre_of(self.gap).moved(inwards * x + aside * y, inwards * y + aside * x)
        };
        let (tip, back) = if self.leads_in { (inner, inner - barb) } else { (outer, outer + barb) };
        let head = vec![at(back, 0.9 * barb), at(tip, 0.0), at(back, -0.9 * barb)];
        let shaft = vec![at(outer, 0.0), at(inner, 0.0)];
        [shaft, head].map(|points| Shape::Line { points, width, colour: self.colour })
    }
}
