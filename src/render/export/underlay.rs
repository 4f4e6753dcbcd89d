//! The picture under a board, in the terms of pixels, of SVG and of a page.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use serde::Serialize;
use tiny_skia::{
    FilterQuality, Paint, Pattern, Pixmap, PixmapRef, PremultipliedColorU8, Rect, SpreadMode,
    Transform,
};

use super::sheet::{DrawnBoard, Ground};
use crate::grid::Size;
use crate::puzzle::{Translucent, Underlay};

/// A file holds no more pixels a side than this, or a photo would make it huge.
const MOST_EMBEDDED: i32 = 2048;

/// From the pixels of `copy` to those of a board whose cells are `cell` wide.
fn transform(underlay: &Underlay, copy: &Translucent, cell: f32) -> Transform {
    let [origin, right, below] = underlay.corners.map(|spot| spot * cell);
    let across = (right - origin) * (1.0 / copy.size().cols as f32);
    let down = (below - origin) * (1.0 / copy.size().rows as f32);
    Transform::from_row(across.col, across.row, down.col, down.row, origin.col, origin.row)
}

/// Draws the ground's underlay, if it has one.
pub fn draw(layer: &DrawnBoard, ground: &Ground, canvas: &mut Pixmap) -> Option<()> {
    let (underlay, cell, [right, bottom]) =
        (ground.underlay.as_ref()?, layer.cell, ground.extent());
    let board = Rect::from_xywh(layer.origin.x, layer.origin.y, right, bottom)?;
    let copy = underlay.copy_for(cell, i32::MAX);
    let (width, height) = (copy.size().cols as u32, copy.size().rows as u32);
    let pixels = PixmapRef::from_bytes(copy.cells().as_flattened(), width, height)?;
    let place = transform(underlay, copy, cell).post_translate(board.x(), board.y());
    let mut within = tiny_skia::Mask::new(canvas.width(), canvas.height())?;
    let outline = tiny_skia::PathBuilder::from_rect(board);
    within.fill_path(&outline, tiny_skia::FillRule::Winding, false, Transform::identity());
    let (quality, opacity) = (FilterQuality::Bilinear, underlay.strength());
    let shader = Pattern::new(pixels, SpreadMode::Pad, quality, opacity, Transform::identity());
    let paint = Paint { shader, anti_alias: false, ..Paint::default() };
    let whole = Rect::from_xywh(0.0, 0.0, width as f32, height as f32)?;
    canvas.fill_rect(whole, &paint, place, Some(&within));
    Some(())
}

/// The picture as a file holds it, with colours that are not multiplied by their opacity.
pub struct PlainCopy {
    pub size: Size,
    /// Four to a pixel.
    pub channels: Vec<u8>,
    /// From its pixels to cells.
    pub matrix: [f32; 6],
}

impl PlainCopy {
    /// Sharp enough for cells of `cell` pixels.
    pub fn new(underlay: &Underlay, cell: f32) -> Self {
        let copy = underlay.copy_for(cell, MOST_EMBEDDED);
        let plain = copy.cells().iter().flat_map(|&[red, green, blue, alpha]| {
            let colour = PremultipliedColorU8::from_rgba(red, green, blue, alpha);
            let colour = colour.unwrap_or(PremultipliedColorU8::TRANSPARENT).demultiply();
            [colour.red(), colour.green(), colour.blue(), alpha]
        });
        let Transform { sx, ky, kx, sy, tx, ty } = transform(underlay, copy, 1.0);
        Self { size: copy.size(), channels: plain.collect(), matrix: [sx, ky, kx, sy, tx, ty] }
    }
}

/// What a browser needs in order to draw it.
#[derive(Serialize)]
pub struct Embedded {
    /// In Base64.
    pub png: String,
    pub width: i32,
    pub height: i32,
    /// From the PNG's pixels to cells, in the order of SVG and of a canvas.
    pub matrix: [f32; 6],
    pub opacity: f32,
}

impl Embedded {
    /// Sharp enough for cells of `cell` pixels.
    pub fn new(underlay: &Underlay, cell: f32) -> ImageResult<Self> {
        let PlainCopy { size: Size { rows: height, cols: width }, channels, matrix } =
            PlainCopy::new(underlay, cell);
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Level(3), FilterType::Up)
            .write_image(&channels, width as u32, height as u32, ExtendedColorType::Rgba8)?;
        let png = BASE64_STANDARD.encode(png);
        Ok(Self { png, width, height, matrix, opacity: underlay.strength() })
    }

    /// As an element of SVG, cut off at the edges of a board of this width and height.
    pub fn element(&self, cell: f32, [right, bottom]: [f32; 2]) -> String {
        let Self { png, width, height, opacity, .. } = self;
        let matrix = self.matrix.map(|number| (number * cell).to_string()).join(" ");
        format!(
            r#"<svg width="{right}" height="{bottom}"><image width="{width}" height="{height}" transform="matrix({matrix})" opacity="{opacity}" href="data:image/png;base64,{png}"/></svg>"#
        )
    }
}
