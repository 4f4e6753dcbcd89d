//! Glyphs, routes and notes as plain shapes, which the window and every export draw alike.

use super::{Pixels, Swatch};
use crate::grid::{Pos, Rect};
use crate::recording::{Glyph, Note, Rgb, colour};

/// In cells.
pub const ROUTE_WIDTH: f32 = 0.14;

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre_of(pos: Pos) -> Self {
        Self { x: pos.col as f32 + 0.5, y: pos.row as f32 + 0.5 }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn cell(self) -> Pos {
        Pos::new(self.y.floor() as i32, self.x.floor() as i32)
    }
}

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
    /// A filled square with rounded corners.
    Square {
        centre: Point,
        side: f32,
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
        Glyph::Dot => shapes.push(Shape::Disc { centre, radius: 0.17, colour }),
        Glyph::Ring => shapes.push(ring(centre, 0.17)),
        Glyph::Square => shapes.push(Shape::Square { centre, side: 0.34, rounding: 0.03, colour }),
        Glyph::Scissors => {
            shapes.extend([[-0.09, 0.1, 0.16, -0.25], [0.09, 0.1, -0.16, -0.25]].map(line));
            shapes.extend([-0.14, 0.14].map(|x| ring(centre.moved(x, 0.18), 0.08)));
        }
        Glyph::Corner(digit) => shapes.push(Shape::Text {
            centre: centre.moved(-0.28, -0.26),
            text: digit.to_string(),
            size: 0.38,
            bold: true,
            colour: swatch.ink,
        }),
        Glyph::Disc(name) => {
            shapes.extend([Shape::Disc { centre, radius: 0.38, colour }, letter(name)])
        }
        Glyph::Plaque(name) => {
            shapes.extend([
                Shape::Square { centre, side: 0.76, rounding: 0.16, colour },
                letter(name),
            ]);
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

/// A route over the pixels of `window`, where cells are too small for a line.
pub fn route_pixels(route: &[Pos], window: Rect, stride: i32, colour: Rgb, pixels: &mut Pixels) {
    for &pos in route.iter().filter(|&&pos| window.contains(pos)) {
        let Pos { row, col } = pos - window.origin;
        pixels[Pos::new(row / stride, col / stride)] = colour;
    }
}

pub(super) fn note_shapes(pos: Pos, note: Note, colour: Rgb, shapes: &mut Vec<Shape>) {
    let centre = Point::centre_of(pos);
    match note {
        Note::Number(number) => {
            let decimals = usize::from(number.fract() != 0.0 && number < 100.0);
            let text = format!("{number:.decimals$}");
            let size = (1.35 / text.len() as f32).min(0.38);
            shapes.push(Shape::Text { centre, text, size, bold: false, colour });
        }
        Note::Arrow(dir) => {
            let scale = if dir.is_diagonal() { 0.17 } else { 0.24 };
            let (x, y) = (dir.delta().col as f32 * scale, dir.delta().row as f32 * scale);
            let tip = centre.moved(x, y);
            let barb = |side: f32| tip.moved(-0.6 * (x + side * y), -0.6 * (y - side * x));
            for points in [vec![centre.moved(-x, -y), tip], vec![barb(1.0), tip, barb(-1.0)]] {
                shapes.push(Shape::Line { points, width: 0.05, colour });
            }
        }
    }
}
