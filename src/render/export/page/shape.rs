//! Shapes as the page's script draws them.

use serde::Serialize;

use crate::grid::Pos;
use crate::recording::Rgb;
use crate::render::text::Font;
use crate::render::{Point, Shape};

/// A [`Shape`], in the terms of a canvas.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PageShape {
    /// An SVG path, which is filled if `width` is 0.
    Path { path: String, width: f32, colour: String },
    Text {
        text: String,
        x: f32,
        y: f32,
        size: f32,
        bold: bool,
        /// It is squeezed where the browser's font is wider.
        #[serde(skip_serializing_if = "Option::is_none")]
        room: Option<f32>,
        colour: String,
    },
}

impl PageShape {
    /// Shapes that belong to the cell at `pos`, as if that were at 0,0.
    pub fn all(shapes: impl IntoIterator<Item = Shape>, pos: Pos) -> Vec<Self> {
        // Rounding keeps the page small.
        let short = |length: f32| (length * 1000.0).round() / 1000.0;
        let place =
            |Point { x, y }| Point { x: short(x - pos.col as f32), y: short(y - pos.row as f32) };
        shapes.into_iter().map(|shape| Self::of(shape, place)).collect()
    }

    fn of(shape: Shape, place: impl Fn(Point) -> Point) -> Self {
        let path = |path: String, width: f32, colour: Rgb| Self::Path {
            path,
            width,
            colour: colour.to_string(),
        };
        // A circle is a square that is all corners.
        let rounded = |centre: Point, [right, down]: [f32; 2], r: f32| {
            let Point { x, y } = place(centre);
            let (across, along, arc) =
                (2.0 * (right - r), 2.0 * (down - r), format!("a{r} {r} 0 0 1"));
            let (left, top) = (x - right + r, y - down);
            format!(
                "M{left} {top}h{across}{arc} {r} {r}v{along}{arc} -{r} {r}\
                 h-{across}{arc} -{r} -{r}v-{along}{arc} {r} -{r}z"
            )
        };
        match shape {
            Shape::Disc { centre, radius, colour } => {
                path(rounded(centre, [radius; 2], radius), 0.0, colour)
            }
            Shape::Ring { centre, radius, width, colour } => {
                path(rounded(centre, [radius; 2], radius), width, colour)
            }
            Shape::Rectangle { centre, width, height, rounding, colour } => {
                path(rounded(centre, [width / 2.0, height / 2.0], rounding), 0.0, colour)
            }
            Shape::Line { points, width, colour } => {
                let points: Vec<String> = points
                    .into_iter()
                    .map(&place)
                    .map(|Point { x, y }| format!("{x} {y}"))
                    .collect();
                path(format!("M{}", points.join("L")), width, colour)
            }
            Shape::Text { centre, text, size, bold, colour } => {
                let Point { x, y } = place(centre);
                let room = Font { size, bold }.held_width(&text);
                Self::Text { text, x, y, size, bold, room, colour: colour.to_string() }
            }
        }
    }
}
