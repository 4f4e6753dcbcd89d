//! The picture under a board, at the sharpness and in the form that a medium needs.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use serde::Serialize;
use tiny_skia::{PremultipliedColorU8, Transform};

use crate::grid::Size;
use crate::puzzle::{Translucent, Underlay};

/// A file holds no more pixels a side than this, or a photo would make it huge.
const MOST_EMBEDDED: i32 = 2048;

/// From the pixels of `copy` to those of a board whose cells are `cell` wide.
pub fn transform(underlay: &Underlay, copy: &Translucent, cell: f32) -> Transform {
    let [origin, right, below] = underlay.corners.map(|point| point * cell);
    let across = (right - origin) * (1.0 / copy.size().cols as f32);
    let down = (below - origin) * (1.0 / copy.size().rows as f32);
    Transform::from_row(across.x, across.y, down.x, down.y, origin.x, origin.y)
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
}
