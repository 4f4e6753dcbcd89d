//! The picture of an underlay, decoded once for every medium that draws it.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Grid, Pos, Size};
use crate::recording::Rgb;

/// Red, green and blue that are already multiplied by the fourth, which is the opacity.
pub type Translucent = Grid<[u8; 4]>;

/// Clones share all of it.
#[derive(Clone)]
pub struct UnderlayPicture {
    file: Arc<[u8]>,
    /// Each is half as wide as the one before.
    copies: Arc<[Translucent]>,
}

impl UnderlayPicture {
    /// `pixels` are what the PNG or JPEG `file` shows.
    ///
    /// White becomes clear, as on tracing paper. Drawn over the cells, the picture then shows on
    /// the floor and does not bleach the walls.
    pub fn new(file: Vec<u8>, pixels: &Grid<Rgb>) -> Self {
        const SMALLEST: i32 = 64;
        let clear = pixels.map(|Rgb([red, green, blue])| {
            let white = red.min(green).min(blue);
            [red - white, green - white, blue - white, u8::MAX - white]
        });
        let smaller =
            |copy: &Translucent| (copy.size().longest_side() > SMALLEST).then(|| halved(copy));
        Self { file: file.into(), copies: std::iter::successors(Some(clear), smaller).collect() }
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        self.copies[0].size()
    }

    /// The smallest copy that is at least `wanted` pixels wide, of those with at most `most` a side.
    pub fn copy(&self, wanted: f32, most: i32) -> &Translucent {
        let mut allowed =
            self.copies.iter().rev().take_while(|copy| copy.size().longest_side() <= most);
        let largest = allowed.clone().last().unwrap_or(&self.copies[self.copies.len() - 1]);
        allowed.find(|copy| copy.size().cols as f32 >= wanted).unwrap_or(largest)
    }
}

fn halved(copy: &Translucent) -> Translucent {
    Grid::from_fn(copy.size().in_blocks(2), |Pos { row, col }| {
        let first = Pos::new(2 * row, 2 * col);
        let last = copy.size().clamp(first + Pos::new(1, 1));
        let (above, below) = (copy.row(first.row), copy.row(last.row));
        let (left, right) = (first.col as usize, last.col as usize);
        std::array::from_fn(|at| {
            above[left][at]
                .midpoint(above[right][at])
                .midpoint(below[left][at].midpoint(below[right][at]))
        })
    })
}

impl PartialEq for UnderlayPicture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) || self.file == other.file
    }
}

impl fmt::Debug for UnderlayPicture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UnderlayPicture").field(&self.size()).field(&self.file.len()).finish()
    }
}
