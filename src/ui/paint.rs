//! Putting the renderer's pixels and shapes on the screen.

use std::sync::Arc;

use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, Galley, Painter, Pos2, Rect, Stroke, StrokeKind,
    TextureHandle, TextureOptions, pos2, vec2,
};

use super::theme::{self, colour};
use crate::editor::Bitmap;
use crate::grid::{self, Pos, Size};
use crate::render::detail::RULING;
use crate::render::{self, Pixels, Point, Scene, Shape, Swatch};

/// Square cells when enlarged, and a smooth blend when reduced.
const CRISP: TextureOptions =
    TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };

/// Where a board's cells fall on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub origin: Pos2,
    /// Points a cell.
    pub zoom: f32,
}

impl Placement {
    /// A board of `size`, as large as it fits in the middle of `room`.
    pub fn fitting(size: Size, room: Rect) -> Self {
        let cells = vec2(size.cols as f32, size.rows as f32);
        let zoom = (room.size() / cells).min_elem();
        Self { origin: room.center() - cells * zoom / 2.0, zoom }
    }

    pub fn at(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.zoom
    }

    pub fn point(self, screen: Pos2) -> Point {
        let cells = (screen - self.origin) / self.zoom;
        Point { x: cells.x, y: cells.y }
    }

    pub fn block(self, block: grid::Rect) -> Rect {
        let corner = |pos: Pos| self.at(Point { x: pos.col as f32, y: pos.row as f32 });
        Rect::from_min_max(corner(block.origin), corner(block.end()))
    }

    pub fn cell(self, pos: Pos) -> Rect {
        self.block(grid::Rect::spanning(pos, pos))
    }
}

pub fn image(pixels: &Pixels) -> ColorImage {
    let size = [pixels.size().cols as usize, pixels.size().rows as usize];
    ColorImage::new(size, pixels.cells().iter().copied().map(colour).collect())
}

pub fn texture(ctx: &Context, pixels: &Pixels, crisp: bool) -> TextureHandle {
    ctx.load_texture("preview", image(pixels), if crisp { CRISP } else { TextureOptions::LINEAR })
}

/// Moves the bitmap's pixels into `slot`, unless they have been taken already.
pub fn upload(ctx: &Context, bitmap: &Bitmap, slot: &mut Option<TextureHandle>) {
    let Some(words) = bitmap.take() else { return };
    let size = [bitmap.size.cols as usize, bitmap.size.rows as usize];
    let image = ColorImage::new(size, bytemuck::cast_vec(words));
    match slot {
        Some(texture) => texture.set(image, CRISP),
        None => *slot = Some(ctx.load_texture("board", image, CRISP)),
    }
}

pub fn stretch(painter: &Painter, texture: &TextureHandle, over: Rect) {
    painter.image(
        texture.id(),
        over,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

/// Text that has been laid out, with its `anchor` at that place. Gives what it covers.
pub fn galley(painter: &Painter, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let place = anchor.anchor_size(at, galley.size());
    painter.galley(place.min, galley, Color32::PLACEHOLDER);
    place
}

/// All of a scene that lies on the board: its cells, which `texture` holds, its grid lines, what
/// draws its underlay, and its two layers with `annotations` between them.
pub fn scene(
    painter: &Painter,
    place: Placement,
    scene: &Scene,
    texture: Option<&TextureHandle>,
    underlay: egui::Shape,
    annotations: &[Shape],
) {
    let (Size { rows, cols }, stride) = (scene.cells.size(), scene.stride);
    let blocks = grid::Rect { size: Size::new(rows * stride, cols * stride), ..scene.window };
    let area = place.block(blocks);
    texture.into_iter().for_each(|texture| stretch(painter, texture, area));
    if scene.ruled {
        let ink = colour(RULING.0).gamma_multiply(RULING.1 as f32 / 100.0);
        let stroke = Stroke::new(1.0 / painter.pixels_per_point(), ink);
        for col in 1..scene.window.size.cols {
            painter.vline(area.left() + col as f32 * place.zoom, area.y_range(), stroke);
        }
        for row in 1..scene.window.size.rows {
            painter.hline(area.x_range(), area.top() + row as f32 * place.zoom, stroke);
        }
    }
    painter.add(underlay);
    for layer in [&scene.ground, &scene.guides, &scene.under, annotations, &scene.over] {
        shapes(painter, place, layer);
    }
}

pub fn shapes(painter: &Painter, place: Placement, shapes: &[Shape]) {
    let stroke = |width: f32, rgb| Stroke::new((width * place.zoom).max(1.0), colour(rgb));
    for shape in shapes {
        match *shape {
            Shape::Disc { centre, radius, colour: rgb } => {
                painter.circle_filled(place.at(centre), radius * place.zoom, colour(rgb));
            }
            Shape::Ring { centre, radius, width, colour: rgb } => {
                // egui strokes a circle outside its radius.
                let radius = ((radius - width / 2.0) * place.zoom).max(0.5);
                painter.circle_stroke(place.at(centre), radius, stroke(width, rgb));
            }
            Shape::Rectangle { centre, width, height, rounding, colour: rgb } => {
                let rect =
                    Rect::from_center_size(place.at(centre), vec2(width, height) * place.zoom);
                painter.rect_filled(rect, rounding * place.zoom, colour(rgb));
            }
            Shape::Line { ref points, width, colour: rgb } => {
                let points = points.iter().map(|&point| place.at(point));
                painter.line(points.collect(), stroke(width, rgb));
            }
            Shape::Text { centre, ref text, size, bold, colour: rgb } => {
                // Whole sizes keep a zoom from filling the font atlas.
                let size = (size * place.zoom).round().max(1.0);
                let font = if bold { theme::bold(size) } else { theme::regular(size) };
                painter.text(place.at(centre), Align2::CENTER_CENTER, text, font, colour(rgb));
            }
        }
    }
}

/// A swatch's glyph, filling `square`.
pub fn glyph(painter: &Painter, square: Rect, swatch: Swatch) {
    let mut parts = Vec::new();
    render::glyph_shapes(Pos::default(), swatch, &mut parts);
    shapes(painter, Placement { origin: square.min, zoom: square.width() }, &parts);
}

/// One cell, as a sample.
pub fn swatch(painter: &Painter, square: Rect, swatch: Swatch) {
    let edge = Stroke::new(1.0, Color32::from_gray(128).gamma_multiply(0.45));
    painter.rect(square, square.width() / 5.0, colour(swatch.fill), edge, StrokeKind::Inside);
    glyph(painter, square, swatch);
}

/// An outline that shows on any tile.
pub fn outline(painter: &Painter, rect: Rect, width: f32, colour: Color32) {
    painter.rect_stroke(
        rect,
        1,
        Stroke::new(width + 2.0, Color32::from_black_alpha(150)),
        StrokeKind::Middle,
    );
    painter.rect_stroke(rect, 1, Stroke::new(width, colour), StrokeKind::Middle);
}
