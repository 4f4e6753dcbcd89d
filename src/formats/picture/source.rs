//! A picture's pixels, from a file or from the clipboard.

use std::io::Cursor;
use std::sync::OnceLock;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::stored::Stored;
use super::{ros, svg};
use crate::formats::ReadError;
use crate::formats::read::{MAX_BYTES, has_early_zero};
use crate::grid::Size;
use crate::words::{grouped, tr};

/// As many as the largest file could hold, at four bytes each.
const MOST_PIXELS: u64 = MAX_BYTES / 4;

/// A picture that is ready to be turned into walls, or laid under a board.
pub struct SourcePicture {
    /// The right way up.
    pub(super) pixels: RgbaImage,
    /// How many of those pixels go to one of the picture's own, as when an SVG is enlarged.
    pub(super) density: f32,
    /// The file, where an underlay can hold it as it is.
    pub(super) file: Option<Vec<u8>>,
    pub(super) is_photo: bool,
    /// What of it is left out.
    pub(super) notices: Vec<String>,
    pub(super) stored: OnceLock<Result<Stored, ReadError>>,
}

impl SourcePicture {
    /// Whether the bytes are a picture, and not a robot's map, which explains itself.
    pub fn is_in(bytes: &[u8]) -> bool {
        // Some signatures are plain letters, with which a text might also begin.
        let is_raster = image::guess_format(bytes).is_ok() && has_early_zero(bytes);
        (is_raster || is_netpbm(bytes) || svg::is_svg(bytes)) && !ros::is_pgm(bytes)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        if svg::is_svg(bytes) {
            return svg::draw(bytes);
        }
        let format = image::guess_format(bytes).map_err(|_| {
            ReadError::new(tr!("this is not a picture; choose a PNG, JPEG, GIF, BMP, PGM or SVG"))
        })?;
        let (mut reader, mut limits) =
            (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
        limits.max_alloc = Some(2 * MAX_BYTES);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        check_pixels(width, height)?;
        // It may also say where a photo was taken, which must not travel with a puzzle.
        let exif = decoder.exif_metadata().ok().flatten();
        let orientation = exif.as_deref().and_then(Orientation::from_exif_chunk);
        let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
        orientation.into_iter().for_each(|orientation| picture.apply_orientation(orientation));
        let is_storable = exif.is_none() && matches!(format, ImageFormat::Png | ImageFormat::Jpeg);
        Ok(Self {
            file: is_storable.then(|| bytes.to_vec()),
            is_photo: format == ImageFormat::Jpeg,
            ..Self::of(picture.into_rgba8())
        })
    }

    /// Four bytes a pixel, in reading order.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, ReadError> {
        check_pixels(width, height)?;
        let is_whole = rgba.len() == 4 * width as usize * height as usize;
        let pixels = RgbaImage::from_raw(width, height, rgba).filter(|_| is_whole);
        let mismatch = || ReadError::new(tr!("this picture's pixels do not match its size"));
        pixels.map(Self::of).ok_or_else(mismatch)
    }

    pub(super) fn of(pixels: RgbaImage) -> Self {
        let (notices, stored) = Default::default();
        Self { pixels, density: 1.0, file: None, is_photo: false, notices, stored }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.pixels.height() as i32, self.pixels.width() as i32)
    }

    pub(super) fn colours(&self) -> &[[u8; 4]] {
        self.pixels.as_chunks().0
    }

    /// In the pixels that a cell size counts.
    pub fn longest_side(&self) -> f32 {
        self.pixels.width().max(self.pixels.height()) as f32 / self.density
    }
}

/// PBM, PGM and PPM may be all text, so only a whole header tells them.
pub(super) fn is_netpbm(bytes: &[u8]) -> bool {
    let reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Pnm);
    matches!(bytes, [b'P', b'1'..=b'6', gap, ..] if gap.is_ascii_whitespace())
        && reader.into_dimensions().is_ok()
}

pub(super) fn unreadable(cause: ImageError) -> ReadError {
    ReadError::new(tr!("cannot read this picture: {cause}; save it again as a PNG", cause))
}

fn check_pixels(width: u32, height: u32) -> Result<(), ReadError> {
    if (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Ok(());
    }
    let most = grouped(MOST_PIXELS);
    Err(ReadError::new(tr!(
        "this picture is {width} by {height} pixels, and the limit is from 1 to {most} in all",
        width,
        height,
        most
    )))
}
