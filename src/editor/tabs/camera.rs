//! Which part of the board is in view.

use serde::{Deserialize, Serialize};

use crate::grid::{Pos, Rect, Size};
use crate::render::Point;

/// The room that a board is drawn in, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    pub pixels_per_point: f32,
    /// The side of the largest texture that the screen can hold.
    pub most_pixels: i32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: 800.0, height: 600.0, pixels_per_point: 1.0, most_pixels: 2048 }
    }
}

/// Offsets are in points from the middle of the viewport.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Points a cell.
    pub zoom: f32,
    /// The place on the board that is in the middle of the viewport.
    x: f32,
    y: f32,
}

impl Camera {
    /// The zoom that the window calls 100%.
    pub const NATURAL: f32 = 32.0;
    const CLOSEST: f32 = 160.0;
    const CLOSEST_FIT: f32 = 72.0;

    pub fn fitting(size: Size, viewport: Viewport) -> Self {
        let zoom = (viewport.width / size.cols as f32).min(viewport.height / size.rows as f32);
        let pixels = zoom.clamp(0.001, Self::CLOSEST_FIT) * viewport.pixels_per_point;
        // Whole pixels keep every cell the same width.
        let pixels = if pixels >= 4.0 { pixels.floor() } else { pixels };
        let zoom = pixels / viewport.pixels_per_point;
        Self { zoom, x: size.cols as f32 / 2.0, y: size.rows as f32 / 2.0 }
    }

    pub(in crate::editor) fn point_at(self, [x, y]: [f32; 2]) -> Point {
        Point { x: self.x + x / self.zoom, y: self.y + y / self.zoom }
    }

    pub fn offset_of(self, point: Point) -> [f32; 2] {
        [(point.x - self.x) * self.zoom, (point.y - self.y) * self.zoom]
    }

    pub fn centred_on(self, Point { x, y }: Point) -> Self {
        Self { x, y, ..self }
    }

    pub fn panned(self, [x, y]: [f32; 2]) -> Self {
        self.centred_on(self.point_at([-x, -y]))
    }

    /// Zooms so that what is at `offset` stays there.
    pub(in crate::editor) fn zoomed(
        self,
        factor: f32,
        offset: [f32; 2],
        size: Size,
        viewport: Viewport,
    ) -> Self {
        let zoom = Self::limited(self.zoom * factor, size, viewport);
        Self { zoom, ..self.centred_on(self.point_at(offset)) }.panned(offset)
    }

    fn limited(zoom: f32, size: Size, viewport: Viewport) -> f32 {
        zoom.max(Self::fitting(size, viewport).zoom / 2.0).min(Self::CLOSEST)
    }

    /// With some of the board still in view.
    pub(in crate::editor) fn confined(self, size: Size, viewport: Viewport) -> Self {
        let zoom = Self::limited(self.zoom, size, viewport);
        let confine = |at: f32, cells: i32, points: f32| {
            let slack = 0.4 * points / zoom;
            at.max(-slack).min(cells as f32 + slack)
        };
        let x = confine(self.x, size.cols, viewport.width);
        Self { zoom, x, y: confine(self.y, size.rows, viewport.height) }
    }

    /// Panned just enough to show `pos`.
    pub(in crate::editor) fn showing(self, pos: Pos, viewport: Viewport) -> Self {
        let [x, y] = self.offset_of(Point::centre_of(pos));
        let excess = |offset: f32, points: f32| {
            let room = ((points - self.zoom) / 2.0).max(0.0);
            offset.clamp(-room, room) - offset
        };
        self.panned([excess(x, viewport.width), excess(y, viewport.height)])
    }

    /// The cells in view and within `margin` points of it, on the board or not.
    pub fn visible(self, viewport: Viewport, margin: f32) -> Rect {
        let (x, y) = (viewport.width / 2.0 + margin, viewport.height / 2.0 + margin);
        Rect::spanning(self.point_at([-x, -y]).cell(), self.point_at([x, y]).cell())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let (size, viewport) = (Size::new(50, 80), Viewport::default());
        let before = Camera::fitting(size, viewport);
        let after = before.zoomed(3.0, [123.0, -77.0], size, viewport);
        assert_eq!(after.zoom, 3.0 * before.zoom);
        assert_eq!(after.point_at([123.0, -77.0]).cell(), before.point_at([123.0, -77.0]).cell());
    }
}
