//! The pictures on keys, doors, portals, gems, one-way cells and ice.

use super::{Point, Shape, Swatch};
use crate::recording::{Glyph, colour};

/// Each has a silhouette of its own, so that its colour only has to tell the pairs apart.
pub(super) fn shapes(centre: Point, Swatch { fill, glyph, ink, .. }: Swatch) -> Vec<Shape> {
    let line = |corners: &[[f32; 2]], width: f32, colour| Shape::Line {
        points: corners.iter().map(|&[x, y]| centre.moved(x, y)).collect(),
        width,
        colour,
    };
    let text = |centre: Point, text: String, size: f32, colour| Shape::Text {
        centre,
        text,
        size,
        bold: true,
        colour,
    };
    match glyph {
        Glyph::Key(letter) => {
            let bow = centre.moved(-0.15, 0.0);
            vec![
                line(&[[0.0, 0.0], [0.4, 0.0], [0.4, 0.17]], 0.11, ink),
                line(&[[0.25, 0.0], [0.25, 0.15]], 0.09, ink),
                Shape::Disc { centre: bow, radius: 0.29, colour: ink },
                text(bow.moved(0.0, -0.03), letter.to_string(), 0.44, colour::WHITE),
            ]
        }
        Glyph::Door(letter) => {
            let panel = |y, height, rounding| Shape::Rectangle {
                centre: centre.moved(0.0, y),
                width: 0.76,
                height,
                rounding,
                colour: ink,
            };
            let name = text(centre.moved(0.0, 0.04), letter.to_string(), 0.5, colour::WHITE);
            vec![panel(0.0, 0.92, 0.37), panel(0.22, 0.48, 0.03), name]
        }
        Glyph::Portal(number) => vec![
            Shape::Disc { centre, radius: 0.42, colour: colour::WHITE },
            Shape::Ring { centre, radius: 0.41, width: 0.08, colour: ink },
            Shape::Ring { centre, radius: 0.29, width: 0.04, colour: ink },
            text(centre, number.to_string(), if number < 10 { 0.38 } else { 0.3 }, ink),
        ],
        Glyph::Gem => {
            let diamond = |r: f32| {
                [[r / 2.0, -r / 2.0], [r, 0.0], [0.0, r], [-r, 0.0], [0.0, -r], [r / 2.0, -r / 2.0]]
            };
            vec![
                line(&diamond(0.24), 0.14, ink),
                Shape::Disc { centre, radius: 0.17, colour: ink },
                line(&[[-0.14, -0.01], [-0.01, -0.14]], 0.05, colour::WHITE),
            ]
        }
        Glyph::Arrow(dir) => {
            let (x, y) = (dir.delta().col as f32, dir.delta().row as f32);
            let chevron = |tip: f32| {
                let at = |along: f32, across: f32| [along * x - across * y, along * y + across * x];
                line(&[at(tip - 0.22, -0.3), at(tip, 0.0), at(tip - 0.22, 0.3)], 0.1, colour::WALL)
            };
            vec![chevron(-0.03), chevron(0.26)]
        }
        // Glints in the corners leave the middle to a number.
        Glyph::Ice => {
            let glint = colour::LEAK.mixed(fill, 55);
            let glints = [
                [[0.2, 0.4], [0.4, 0.2]],
                [[0.33, 0.41], [0.41, 0.33]],
                [[-0.4, -0.24], [-0.24, -0.4]],
            ];
            glints.map(|ends| line(&ends, 0.045, glint)).to_vec()
        }
        _ => Vec::new(),
    }
}
