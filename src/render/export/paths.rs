//! Shapes as paths, which a picture and a PDF fill or stroke alike.

use tiny_skia::{Path, PathBuilder};

use super::sheet::{DrawnBoard, TextAnchor, TextLine};
use super::text::Font;
use crate::recording::Rgb;
use crate::render::{Point, Shape};

/// A shape in its sheet's pixels.
pub enum PlacedShape {
    Fill(Path, Rgb),
    /// Of this width, with round joints and ends.
    Stroke(Path, f32, Rgb),
    Text(TextLine),
}

impl PlacedShape {
    /// A shape of no size has none.
    pub fn of(layer: &DrawnBoard, shape: &Shape) -> Option<Self> {
        let scale = layer.cell;
        let place = |point: Point| layer.origin.moved(point.x * scale, point.y * scale);
        let mut path = PathBuilder::new();
        Some(match *shape {
            Shape::Disc { centre, radius, colour } => {
                path.push_circle(place(centre).x, place(centre).y, radius * scale);
                Self::Fill(path.finish()?, colour)
            }
            Shape::Ring { centre, radius, width, colour } => {
                path.push_circle(place(centre).x, place(centre).y, radius * scale);
                Self::Stroke(path.finish()?, width * scale, colour)
            }
            Shape::Rectangle { centre, width, height, rounding, colour } => {
                let (right, down) = (width / 2.0, height / 2.0);
                let first = place(centre.moved(right - rounding, -down));
                path.move_to(first.x, first.y);
                // Each quarter turn takes one rounded corner and the side after it.
                for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                    let (far, along) = if sin == 0.0 { (right, down) } else { (down, right) };
                    let near = along - rounding;
                    let [corner, start, end] = [(far, -along), (far, -near), (far, near)]
                        .map(|(x, y)| place(centre.moved(x * cos - y * sin, x * sin + y * cos)));
                    path.quad_to(corner.x, corner.y, start.x, start.y);
                    path.line_to(end.x, end.y);
                }
                Self::Fill(path.finish()?, colour)
            }
            Shape::Line { ref points, width, colour } => {
                for Point { x, y } in points.iter().copied().map(place) {
                    if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
                }
                Self::Stroke(path.finish()?, width * scale, colour)
            }
            Shape::Text { centre, ref text, size, bold, colour } => {
                let (at, font) = (place(centre), Font { size: size * scale, bold });
                Self::Text(TextLine {
                    at,
                    anchor: TextAnchor::Middle,
                    text: text.clone(),
                    font,
                    colour,
                })
            }
        })
    }
}
