//! Glyphs and routes as plain shapes, which the window and every export draw alike.

use std::slice;

use super::{Pixels, Swatch, tile_glyphs};
use crate::grid::{Point, Pos, Rect};
use crate::recording::{Glyph, Rgb, colour};

/// In cells.
pub const ROUTE_WIDTH: f32 = 0.14;

/// All lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgb,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Rgb,
    },
    /// Filled, with rounded corners.
    Rectangle {
        centre: Point,
        width: f32,
        height: f32,
        rounding: f32,
        colour: Rgb,
    },
    /// With round joints and ends.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
    },
    /// Centred, with `size` as the font's size.
    Text {
        centre: Point,
        text: String,
        size: f32,
        bold: bool,
        colour: Rgb,
    },
}

impl Shape {
    pub fn square(centre: Point, side: f32, rounding: f32, colour: Rgb) -> Self {
        Self::Rectangle { centre, width: side, height: side, rounding, colour }
    }

    pub fn colour_mut(&mut self) -> &mut Rgb {
        match self {
            Self::Disc { colour, .. }
            | Self::Ring { colour, .. }
            | Self::Rectangle { colour, .. }
            | Self::Line { colour, .. }
            | Self::Text { colour, .. } => colour,
        }
    }

    /// Makes it `factor` times as large, with `about` staying where it is.
    pub(super) fn enlarge(&mut self, about: Point, factor: f32) {
        let (points, lengths) = match self {
            Self::Disc { centre, radius: length, .. } | Self::Text { centre, size: length, .. } => {
                (slice::from_mut(centre), vec![length])
            }
            Self::Ring { centre, radius: a, width: b, .. } => (slice::from_mut(centre), vec![a, b]),
            Self::Rectangle { centre, width, height, rounding, .. } => {
                (slice::from_mut(centre), vec![width, height, rounding])
            }
            Self::Line { points, width, .. } => (&mut points[..], vec![width]),
        };
        for point in points {
            *point = about.moved((point.x - about.x) * factor, (point.y - about.y) * factor);
        }
        lengths.into_iter().for_each(|length| *length *= factor);
    }
}

pub fn glyph_shapes(pos: Pos, swatch: Swatch, shapes: &mut Vec<Shape>) {
    let centre = Point::centre_of(pos);
    // Ground glyphs come by the hundred, so they stay close to their cell's colour.
    let colour = if swatch.is_marker() { swatch.ink } else { swatch.ink.mixed(swatch.fill, 45) };
    let line = |[x0, y0, x1, y1]: [f32; 4]| Shape::Line {
        points: vec![centre.moved(x0, y0), centre.moved(x1, y1)],
        width: 0.06,
        colour,
    };
    let ring = |centre: Point, radius: f32| Shape::Ring { centre, radius, width: 0.06, colour };
    let letter = |letter: char| {
        let text = letter.to_string();
        Shape::Text { centre, text, size: 0.46, bold: true, colour: colour::WHITE }
    };
    match swatch.glyph {
        Glyph::None => {}
        Glyph::Cross => {
            shapes.extend([[-0.15, -0.15, 0.15, 0.15], [-0.15, 0.15, 0.15, -0.15]].map(line))
        }
        Glyph::Text(signs) => {
            let text = String::from_iter(signs).trim_end().to_owned();
            let size = (1.25 / text.chars().count() as f32).min(0.5);
            shapes.push(Shape::Text { centre, text, size, bold: false, colour: swatch.ink });
        }
        Glyph::Dot => shapes.push(Shape::Disc { centre, radius: 0.17, colour }),
        Glyph::Ring => shapes.push(ring(centre, 0.17)),
        Glyph::Square => shapes.push(Shape::square(centre, 0.34, 0.03, colour)),
        Glyph::Scissors => {
            shapes.extend([[-0.09, 0.1, 0.16, -0.25], [0.09, 0.1, -0.16, -0.25]].map(line));
            shapes.extend([-0.14, 0.14].map(|x| ring(centre.moved(x, 0.18), 0.08)));
        }
        Glyph::Corner(digit) => shapes.push(Shape::Text {
            centre: centre.moved(-0.28, -0.26),
            text: digit.to_string(),
            size: 0.38,
            bold: true,
            // A cost must be read, where a terrain's initial only backs up its colour.
            colour: if digit.is_ascii_digit() { swatch.ink } else { colour },
        }),
        Glyph::Key(_)
        | Glyph::Door(_)
        | Glyph::Portal(_)
        | Glyph::Gem
        | Glyph::Arrow(_)
        | Glyph::Ice => shapes.extend(tile_glyphs::shapes(centre, swatch)),
        Glyph::Disc(name) => {
            shapes.extend([Shape::Disc { centre, radius: 0.38, colour }, letter(name)])
        }
        Glyph::Plaque(name) => {
            shapes.extend([Shape::square(centre, 0.76, 0.16, colour), letter(name)]);
        }
    }
}

/// The parts of a route that touch `window`, with a point only where it turns.
pub fn route_shapes(route: &[Pos], window: Rect, width: f32, colour: Rgb, shapes: &mut Vec<Shape>) {
    let near = window.grown(1);
    for part in route.split(|&pos| !near.contains(pos)).filter(|part| part.len() > 1) {
        let turns = part.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]);
        let corners = [part[0]].into_iter().chain(turns.map(|three| three[1]));
        let points = corners.chain(part.last().copied()).map(Point::centre_of).collect();
        shapes.push(Shape::Line { points, width, colour });
    }
}

/// Colours the pixels of `window` that a route passes through, and `reach` more to either side.
/// It is for cells too small for a line, and costs less than one with a million corners.
pub(super) fn route_pixels(
    route: &[Pos],
    window: Rect,
    stride: i32,
    reach: i32,
    colour: Rgb,
    pixels: &mut Pixels,
) {
    let (all, mut last) = (pixels.size().rect(), None);
    for &pos in route.iter().filter(|&&pos| window.contains(pos)) {
        let Pos { row, col } = pos - window.origin;
        let pixel = Pos::new(row / stride, col / stride);
        if last.replace(pixel) != Some(pixel) {
            let brush = Rect::spanning(pixel, pixel).grown(reach).intersection(all);
            brush.into_iter().flat_map(Rect::positions).for_each(|pixel| pixels[pixel] = colour);
        }
    }
}
