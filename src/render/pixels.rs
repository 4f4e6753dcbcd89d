//! A picture in memory.

use image::{RgbImage, imageops};

use crate::grid::{Grid, Size};
use crate::recording::Rgb;

pub type Pixels = Grid<Rgb>;

/// Each pixel gets the mean of those that it covers.
pub fn resized(pixels: &Pixels, size: Size) -> Pixels {
    let Size { rows, cols } = pixels.size();
    if pixels.size() == size {
        return pixels.clone();
    }
    let channels = pixels.cells().iter().flat_map(|colour| colour.0).collect();
    let image = RgbImage::from_raw(cols as u32, rows as u32, channels).expect("three to a pixel");
    let scaled = imageops::thumbnail(&image, size.cols as u32, size.rows as u32);
    Pixels::from_cells(size, scaled.pixels().map(|pixel| Rgb(pixel.0)).collect())
}
