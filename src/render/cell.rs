//! What is drawn in one cell, laid out so that nothing overprints a number.

use super::{Point, Shape, Swatch, detail, glyph_shapes};
use crate::grid::{Dir, Pos};
use crate::recording::{Glyph, Note, Rgb};

/// A cell's shapes, in two layers with any route between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellShapes {
    pub under: Vec<Shape>,
    pub over: Vec<Shape>,
    /// What the cell's numbers take up, if it has any.
    pub room: Option<NumberSpace>,
}

/// The part of a cell that is kept clear for its numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberSpace {
    /// A disc of this radius.
    Middle(f32),
    Whole,
}

impl NumberSpace {
    /// Lets a line of `colour` cross the cell: it breaks for one number, and goes round several.
    pub fn crossing(self, pos: Pos, fill: Rgb, colour: Rgb) -> Vec<Shape> {
        match self {
            Self::Middle(radius) => {
                vec![Shape::Disc { centre: Point::centre_of(pos), radius, colour: fill }]
            }
            Self::Whole => self.plate(pos, fill, colour).into(),
        }
    }

    /// An outline of `colour` round the numbers, which covers any line that crosses them.
    pub fn plate(self, pos: Pos, fill: Rgb, colour: Rgb) -> [Shape; 2] {
        let centre = Point::centre_of(pos);
        let disc = |radius, colour| Shape::Disc { centre, radius, colour };
        let square = |side, colour| Shape::square(centre, side, side / 6.0, colour);
        match self {
            Self::Middle(_) => [disc(0.43, colour), disc(0.38, fill)],
            Self::Whole => [square(0.98, colour), square(0.87, fill)],
        }
    }
}

/// `cell` is its side in the medium, which decides how much fits.
pub fn cell_shapes(pos: Pos, swatch: Swatch, note: Option<Note>, cell: f32) -> CellShapes {
    let (centre, mut shapes) = (Point::centre_of(pos), CellShapes::default());
    let note = note.filter(|_| swatch.has_room_for_note());
    match swatch.corner {
        Some(digit) if note.is_some() => shapes.over.extend(corner_tab(centre, digit, swatch)),
        Some(digit) => {
            glyph_shapes(pos, Swatch { glyph: Glyph::Corner(digit), ..swatch }, &mut shapes.over)
        }
        None => {}
    }
    match swatch.glyph {
        Glyph::Corner(_) if swatch.corner.is_some() => {}
        _ if swatch.is_marker() => glyph_shapes(pos, swatch, &mut shapes.over),
        Glyph::Arrow(_) => glyph_shapes(pos, swatch, &mut shapes.over),
        _ if note.is_none() || swatch.glyph == Glyph::Ice => {
            glyph_shapes(pos, swatch, &mut shapes.under)
        }
        _ => {}
    }
    let ink = swatch.ink;
    match note {
        None => {}
        Some(Note::Arrow(dir)) => shapes.under.extend(arrow(centre, dir, ink)),
        Some(Note::Three([main, left, right])) if cell >= detail::THREE_NOTES => {
            shapes.over.push(number(centre.moved(0.0, -0.04), main, 0.33, 0.56, true, ink));
            for (x, part) in [(-0.21, left), (0.21, right)] {
                shapes.over.push(number(centre.moved(x, 0.27), part, 0.24, 0.37, false, ink));
            }
            shapes.room = Some(NumberSpace::Whole);
        }
        Some(Note::Word(signs)) => {
            let text = String::from_iter(signs).trim_end().to_owned();
            shapes.over.push(fitted(centre, text, 0.38, 0.8, false, ink));
            shapes.room = Some(NumberSpace::Whole);
        }
        Some(Note::Number(main) | Note::Three([main, ..])) => {
            let width = (0.38 * digits_width(&spelt(main))).min(0.68);
            shapes.over.push(number(centre, main, 0.38, 0.68, false, ink));
            shapes.room = Some(NumberSpace::Middle((width / 2.0).hypot(0.14) + 0.04));
        }
    }
    shapes
}

/// A tile's digit, light on dark, so that it is not read as part of the cell's number.
fn corner_tab(cell: Point, digit: char, Swatch { fill, ink, .. }: Swatch) -> [Shape; 2] {
    let centre = cell.moved(-0.335, -0.335);
    [
        Shape::square(centre, 0.3, 0.06, ink.mixed(fill, 25)),
        Shape::Text { centre, text: digit.into(), size: 0.28, bold: true, colour: ink.ink() },
    ]
}

fn number(centre: Point, value: f32, size: f32, width: f32, bold: bool, colour: Rgb) -> Shape {
    fitted(centre, spelt(value), size, width, bold, colour)
}

fn spelt(value: f32) -> String {
    let decimals = usize::from(value.fract() != 0.0 && value < 100.0);
    format!("{value:.decimals$}")
}

/// At `size`, or as much smaller as it must be to fit in `width`.
fn fitted(centre: Point, text: String, size: f32, width: f32, bold: bool, colour: Rgb) -> Shape {
    Shape::Text { centre, size: size.min(width / digits_width(&text)), text, bold, colour }
}

/// As a share of the font's size.
pub(super) fn digits_width(text: &str) -> f32 {
    text.chars().map(|sign| if sign == '.' { 0.3 } else { 0.62 }).sum()
}

fn arrow(centre: Point, dir: Dir, colour: Rgb) -> [Shape; 2] {
    let scale = if dir.is_diagonal() { 0.17 } else { 0.24 };
    let (x, y) = (dir.delta().col as f32 * scale, dir.delta().row as f32 * scale);
    let tip = centre.moved(x, y);
    let barb = |side: f32| tip.moved(-0.6 * (x + side * y), -0.6 * (y - side * x));
    [vec![centre.moved(-x, -y), tip], vec![barb(1.0), tip, barb(-1.0)]].map(|points| Shape::Line {
        points,
        width: 0.05,
        colour,
    })
}
