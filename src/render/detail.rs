//! How much a scene shows, by the size of its cells. Lengths are in the medium's own pixels or
//! points, unless they say otherwise.

use super::Geometry;
use crate::grid::Rect;
use crate::puzzle::Details;
use crate::recording::{Overlay, Rgb};

/// The least cell that has a route drawn through it as a line. A smaller one takes its colour.
pub const LINES: f32 = 3.0;
/// The least cell with grid lines round it.
pub const RULED: f32 = 7.0;
/// The least cell that carries a glyph.
pub const GLYPHS: f32 = 13.0;
/// The least cell that has a number or an arrow written in it.
pub const NOTES: f32 = 22.0;
/// The least cell that holds three numbers.
pub const THREE_NOTES: f32 = 30.0;

/// Markers are enlarged to this, where their cells are smaller.
pub const MARKER: f32 = 18.0;
/// The least width of a route, in fine lines.
pub const LEAST_ROUTE: f32 = 1.8;
/// The least radius of the dot where the solver stands, in fine lines.
pub const FOCUS_RADIUS: f32 = 4.0;
/// Grid lines are this colour, at this strength in percent. It lies midway between floor and
/// wall, so that they darken the one and lighten the other, and cells can be counted on both.
pub const RULING: (Rgb, u32) = (Rgb([0x88, 0x8E, 0x9E]), 20);

/// The most cells a side that share one colour. `MarkedBoard::pixels` can average no more.
pub(super) const LONGEST_STRIDE: i32 = 256;
/// Past this many cells, a shape for each would make a picture slow to draw and to open.
const MOST_GLYPHS: usize = 320 * 320;
/// And past this many, so would thin walls.
const MOST_THIN: usize = 1024 * 1024;

/// How many cells of this size lie along one pixel, rounded up.
pub(super) fn stride_for(cell: f32) -> i32 {
    ((1.0 / cell.max(0.0)).ceil() as i32).clamp(1, LONGEST_STRIDE)
}

/// Which of a run's overlays is written in the cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum OverlayChoice {
    /// Whichever the run offers first.
    #[default]
    First,
    Off,
    /// By its id. A run that does not offer it shows its first.
    Named(String),
}

impl OverlayChoice {
    pub fn among<'a>(&self, offered: &'a [Overlay]) -> Option<&'a Overlay> {
        match self {
            Self::Named(id) => offered.iter().find(|overlay| overlay.id == *id).or(offered.first()),
            Self::First => offered.first(),
            Self::Off => None,
        }
    }
}

/// Which cells a scene shows, and how large.
#[derive(Clone, Debug, PartialEq)]
pub struct Framing {
    /// It lies on the board.
    pub window: Rect,
    /// A block of this many cells a side gets one colour.
    pub stride: i32,
    /// The side of a cell.
    pub cell: f32,
    /// The width of a fine line, which grows with a picture's resolution.
    pub fine: f32,
    /// The least side of a marker.
    pub marker: f32,
    pub overlay: OverlayChoice,
    /// A scene sets it for itself, from its puzzle.
    pub geometry: Geometry,
}

impl Framing {
    /// With a colour for each cell, or for each pixel where cells are smaller.
    pub fn new(window: Rect, cell: f32) -> Self {
        let stride = stride_for(cell);
        let (overlay, geometry) = Default::default();
        Self { window, stride, cell, fine: 1.0, marker: MARKER, overlay, geometry }
    }

    /// In the geometry of the puzzle with these details.
    pub fn suiting(&self, details: Option<&Details>) -> Self {
        let details = details.filter(|_| self.stride == 1 && self.window.size.area() <= MOST_THIN);
        let geometry = details.map(|it| Geometry::of(it, self.cell)).unwrap_or_default();
        Self { geometry, ..self.clone() }
    }

    /// The side of the square that a room's contents fill.
    pub fn room(&self) -> f32 {
        self.cell * self.geometry.room_scale()
    }

    pub fn has_glyphs(&self) -> bool {
        self.room() >= GLYPHS && self.window.size.area() <= MOST_GLYPHS
    }

    pub fn has_notes(&self) -> bool {
        self.room() >= NOTES && self.has_glyphs()
    }

    /// In cells, of a route that would be `width` wide among large squares.
    pub(super) fn route_width(&self, width: f32) -> f32 {
        (width * self.geometry.room_scale()).max(self.fine_lines(LEAST_ROUTE))
    }

    /// Of an enlarged marker, in cells.
    pub(super) fn pin_side(&self) -> f32 {
        (self.marker / self.cell).max(self.geometry.room_scale())
    }

    /// So many fine lines, in cells.
    pub(super) fn fine_lines(&self, count: f32) -> f32 {
        count * self.fine / self.cell
    }
}
