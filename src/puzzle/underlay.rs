//! A picture under the board, to draw over.

use super::{Alignment, Translucent, UnderlayPicture};
use crate::grid::{Point, Size};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq)]
pub struct Underlay {
    pub picture: UnderlayPicture,
    /// In percent.
    pub opacity: u8,
    pub is_hidden: bool,
    /// Where the picture's top left, top right and bottom left corners lie. Three corners can say
    /// any shift, stretch, flip or turn.
    pub corners: [Point; 3],
}

impl Underlay {
    pub const MOST_BYTES: usize = 8 << 20;
    /// In pixels.
    pub const LONGEST_SIDE: u32 = 4096;
    /// In cells. No corner lies further from the board's own.
    pub const REACH: f32 = 1e6;

    /// In the middle of a board, as large as fits.
    pub fn fitted(picture: UnderlayPicture, board: Size) -> Self {
        let [rows, cols, high, wide] =
            [board.rows, board.cols, picture.size().rows, picture.size().cols].map(|it| it as f32);
        let factor = (rows / high).min(cols / wide);
        let (height, width) = (high * factor, wide * factor);
        let (top, left) = ((rows - height) / 2.0, (cols - width) / 2.0);
        let corners = Alignment { top, left, height, width, ..Alignment::default() }.corners();
        Self { picture, opacity: 50, is_hidden: false, corners }
    }

    /// The copy of the picture to draw where a cell is so many pixels wide.
    pub fn copy_for(&self, cell: f32, most_pixels: i32) -> &Translucent {
        self.picture.copy((self.corners[1] - self.corners[0]).length() * cell, most_pixels)
    }

    /// The opacity, from 0 to 1.
    pub fn strength(&self) -> f32 {
        f32::from(self.opacity) / 100.0
    }

    /// Says what is wrong with its opacity or its corners.
    pub fn check_placement(&self) -> Result<(), String> {
        let [origin, right, below] = self.corners;
        let area = (right - origin).cross(below - origin);
        let is_near = |point: &Point| point.y.abs() <= Self::REACH && point.x.abs() <= Self::REACH;
        if self.opacity > 100 {
            Err(tr!("the opacity is a whole number from 0 to 100"))
        } else if !self.corners.iter().all(is_near) || area == 0.0 {
            Err(tr!("the corners must be near the board, and not in one line"))
        } else {
            Ok(())
        }
    }
}
