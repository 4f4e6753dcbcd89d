//! A picture in the form that a puzzle keeps under its board.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageError, ImageFormat, ImageReader, RgbImage, RgbaImage};

use super::ink::on_white;
use super::source::{SourcePicture, unreadable};
use crate::formats::ReadError;
use crate::grid::{Grid, Size};
use crate::puzzle::{Underlay, UnderlayPicture};
use crate::recording::Rgb;
use crate::words::tr;

const JPEG_QUALITY: u8 = 85;

pub(super) struct Stored {
    picture: UnderlayPicture,
    /// That it had to be shrunk.
    notice: Option<String>,
}

/// The picture of a puzzle file, or why these bytes cannot lie under a board.
pub fn read_underlay(bytes: Vec<u8>) -> Result<UnderlayPicture, String> {
    let (side, size) = (Underlay::LONGEST_SIDE, Underlay::MOST_BYTES >> 20);
    let format = image::guess_format(&bytes).ok();
    let format = (format.filter(|it| matches!(it, ImageFormat::Png | ImageFormat::Jpeg)))
        .ok_or_else(|| tr!("the underlay's picture is not a PNG or JPEG"))?;
    let damaged = |cause: ImageError| tr!("the underlay's picture is damaged: {cause}", cause);
    let reader = || ImageReader::with_format(Cursor::new(&bytes), format);
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if bytes.len() > Underlay::MOST_BYTES || width.max(height) > side {
        return Err(tr!(
            "an underlay has at most {side} pixels a side, and {size} MiB",
            side,
            size
        ));
    }
    let pixels = reader().decode().map_err(damaged)?.into_rgba8();
    Ok(UnderlayPicture::new(bytes, &opaque(&pixels)))
}

fn opaque(pixels: &RgbaImage) -> Grid<Rgb> {
    let colours = pixels.as_chunks().0.iter().map(|it| Rgb(on_white(it).map(|it| it as u8)));
    Grid::from_cells(Size::new(pixels.height() as i32, pixels.width() as i32), colours.collect())
}

impl SourcePicture {
    /// As large as fits on a board of this size, with what the user should be told.
    pub fn under(&self, board: Size) -> Result<(Underlay, Vec<String>), ReadError> {
        let (picture, shrunk) = self.stored()?;
        let notices = self.notices.iter().cloned().chain(shrunk).collect();
        Ok((Underlay::fitted(picture, board), notices))
    }

    pub(super) fn stored(&self) -> Result<(UnderlayPicture, Option<String>), ReadError> {
        let stored = self.stored.get_or_init(|| self.store()).as_ref().map_err(Clone::clone)?;
        Ok((stored.picture.clone(), stored.notice.clone()))
    }

    fn store(&self) -> Result<Stored, ReadError> {
        let longest = self.pixels.width().max(self.pixels.height());
        let mut side = longest.min(Underlay::LONGEST_SIDE);
        let fits = |file: &Vec<u8>| file.len() <= Underlay::MOST_BYTES;
        if let Some(file) = self.file.as_ref().filter(|file| side == longest && fits(file)) {
            let picture = UnderlayPicture::new(file.clone(), &opaque(&self.pixels));
            return Ok(Stored { picture, notice: None });
        }
        let whole = RgbImage::from_fn(self.pixels.width(), self.pixels.height(), |x, y| {
            on_white(&self.pixels[(x, y)].0).map(|it| it as u8).into()
        });
        let (whole, mut is_photo) = (DynamicImage::from(whole), self.is_photo);
        let (file, width, height) = loop {
            let sized = if side < longest {
                Cow::Owned(whole.thumbnail(side, side))
            } else {
                Cow::Borrowed(&whole)
            };
            let file = encode(&sized, is_photo).map_err(unreadable)?;
            if fits(&file) {
                break (file, sized.width(), sized.height());
            } else if std::mem::replace(&mut is_photo, true) {
                side = side * 3 / 4;
            }
        };
        let notice = (side < longest || is_photo != self.is_photo).then(|| {
            tr!(
                "Shrank the picture to a file of {width} by {height} pixels, since an underlay has at most {side} a side, and {size} MiB.",
                width,
                height,
                side = Underlay::LONGEST_SIDE,
                size = Underlay::MOST_BYTES >> 20
            )
        });
        // Decoding it again makes it look now as it will when the puzzle is reopened.
        Ok(Stored { picture: read_underlay(file).map_err(ReadError::new)?, notice })
    }
}

fn encode(picture: &DynamicImage, is_photo: bool) -> Result<Vec<u8>, ImageError> {
    let mut file = Vec::new();
    if is_photo {
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))?;
    } else {
        let level = CompressionType::Level(3);
        picture.write_with_encoder(PngEncoder::new_with_quality(
            &mut file,
            level,
            FilterType::Up,
        ))?;
    }
    Ok(file)
}
