//! The built-in outlines. They use no sine or root, so they are the same on every platform.

use super::Mask;
use crate::grid::{Grid, Size};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskShape {
    Heart,
    Circle,
    Star,
}

/// The right half of a star, from its top to the notch between its feet.
const STAR: [(f32, f32); 6] =
    [(0.0, -1.0), (0.294, -0.405), (0.951, -0.309), (0.476, 0.155), (0.588, 0.809), (0.0, 0.5)];

impl MaskShape {
    pub const ALL: [Self; 3] = [Self::Heart, Self::Circle, Self::Star];

    pub fn title(self) -> Phrase {
        match self {
            Self::Heart => phrase!("Heart"),
            Self::Circle => phrase!("Circle"),
            Self::Star => phrase!("Star"),
        }
    }

    /// As the command line spells it.
    pub fn name(self) -> String {
        self.title().english().to_lowercase()
    }

    pub fn mask(self) -> Mask {
        const SIDE: i32 = 400;
        let place = |pixel: i32| (2 * pixel + 1 - SIDE) as f32 / SIDE as f32;
        let pixels = Grid::from_fn(Size::new(SIDE, SIDE), |pixel| {
            self.holds(place(pixel.col).abs(), place(pixel.row))
        });
        // A margin of one room leaves space for the arrows at the gaps.
        Mask::new(self.title().to_string(), pixels).trimmed(SIDE / Mask::USUAL_ROOMS)
    }

    /// Each is symmetrical, and lies within 1 of the middle.
    fn holds(self, x: f32, y: f32) -> bool {
        let in_disc = |across: f32, down: f32, radius: f32| {
            (x - across) * (x - across) + (y - down) * (y - down) <= radius * radius
        };
        match self {
            Self::Circle => in_disc(0.0, 0.0, 1.0),
            Self::Heart => in_disc(0.5, -0.42, 0.5) || y > -0.42 && x < 0.85 && x + y < 0.787,
            Self::Star => {
                let crossed = STAR.windows(2).filter(|edge| {
                    let ((x0, y0), (x1, y1)) = (edge[0], edge[1]);
                    (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                });
                crossed.count() % 2 == 1
            }
        }
    }
}
