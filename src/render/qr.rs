//! A link as a QR code.

use std::io::Cursor;

use image::{GrayImage, ImageFormat, ImageResult, Luma};
use qrcodegen::QrCodeEcc;

use super::Pixels;
use crate::grid::Size;
use crate::recording::colour;
use crate::words::{grouped, tr};

/// The white squares that a scanner needs on every side.
const MARGIN: i32 = 4;
/// What the largest code holds.
const MOST_BYTES: u64 = 2953;
/// A phone at the back of a room makes out about this many squares a side.
const MOST_CLEAR_SQUARES: i32 = 101;
/// In pixels: about the height of a large screen.
const PICTURE_SIDE: i32 = 2000;

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    pub fn new(link: &str) -> Result<Self, String> {
        // The least correction gives the largest squares, and a screen has no smudges.
        qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).map(Self).map_err(|_| {
            tr!(
                "this puzzle is too large for a QR code: its link has {length} characters, and a code holds {most}. Send the link itself, or use a smaller board or shorter notes",
                length = grouped(link.len() as u64),
                most = grouped(MOST_BYTES)
            )
        })
    }

    pub fn notice(&self) -> Option<String> {
        (self.0.size() > MOST_CLEAR_SQUARES).then(|| {
            tr!("This code is dense, so people must come close to scan it. A smaller board or shorter notes give a coarser one.")
        })
    }

    /// With a pixel to each square.
    pub fn pixels(&self) -> Pixels {
        Pixels::from_fn(Size::new(self.side(), self.side()), |pos| {
            if self.is_dark(pos.col, pos.row) { colour::BLACK } else { colour::WHITE }
        })
    }

    pub fn png(&self) -> ImageResult<Vec<u8>> {
        let square = PICTURE_SIDE / self.side();
        let side = (square * self.side()) as u32;
        let picture = GrayImage::from_fn(side, side, |x, y| {
            Luma([if self.is_dark(x as i32 / square, y as i32 / square) { 0 } else { u8::MAX }])
        });
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, ImageFormat::Png)?;
        Ok(bytes.into_inner())
    }

    fn side(&self) -> i32 {
        self.0.size() + 2 * MARGIN
    }

    fn is_dark(&self, x: i32, y: i32) -> bool {
        self.0.get_module(x - MARGIN, y - MARGIN)
    }
}
