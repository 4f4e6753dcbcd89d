//! A picture that has been laid out, ready to be written in any medium.

use crate::recording::{Rgb, colour};
use crate::render::{Pixels, Point, Shape};

pub const PAPER: Rgb = colour::WHITE;
/// The lines between cells are this colour, at this strength in percent, so they vanish on walls.
pub const RULING: (Rgb, u32) = (colour::WALL, 11);

/// All lengths are in pixels, except those of shapes.
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    /// For those who cannot see the picture.
    pub name: String,
    /// From back to front.
    pub layers: Vec<Layer>,
    pub labels: Vec<Label>,
}

/// A board, or something drawn in the manner of one.
pub struct Layer {
    pub origin: Point,
    /// The pixels in a cell, which is the unit of the shapes.
    pub cell: f32,
    pub ground: Option<Ground>,
    pub shapes: Vec<Shape>,
}

/// Squares of plain colour, under a layer's shapes.
pub struct Ground {
    pub colours: Pixels,
    /// The side of each square.
    pub side: u32,
    pub ruled: bool,
}

/// A line of text.
pub struct Label {
    /// The middle of its left edge.
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub colour: Rgb,
}

impl Layer {
    pub fn of_shapes(origin: Point, cell: f32, shapes: Vec<Shape>) -> Self {
        Self { origin, cell, ground: None, shapes }
    }
}
