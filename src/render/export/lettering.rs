//! Measuring and drawing text in the window's typeface.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, PxScaleFont, ScaleFont, VariableFont};

use crate::render::Point;

/// From the middle of a capital letter down to its baseline, as a share of the font's size.
pub const BASELINE: f32 = 0.364;

/// Regular, then bold.
static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [400.0, 650.0].map(|weight| {
        let mut face = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE)
            .expect("the built-in font is valid");
        face.set_variation(b"wght", weight);
        face
    })
});

pub fn can_draw(text: &str) -> bool {
    text.chars().all(|letter| is_gap(letter) || FACES[0].glyph_id(letter).0 != 0)
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

/// The typeface at one size and weight.
pub struct Pen {
    font: PxScaleFont<&'static FontRef<'static>>,
    size: f32,
}

impl Pen {
    pub fn new(size: f32, bold: bool) -> Self {
        let face = &FACES[usize::from(bold)];
        let line_height = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
        Self { font: face.as_scaled(size * line_height), size }
    }

    fn advance(&self, letter: char) -> f32 {
        match self.font.glyph_id(letter) {
            // An SVG's viewer will find it in another font, where it is likely to be square.
            missing if missing.0 == 0 => self.size,
            glyph => self.font.h_advance(glyph),
        }
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// The text on one line, cut short with an ellipsis if it is wider than `room`.
    pub fn fitted(&self, text: &str, room: f32) -> String {
        let (mut line, mut width) = (String::new(), 0.0);
        for letter in text.chars().map(|letter| if is_gap(letter) { ' ' } else { letter }) {
            width += self.advance(letter);
            if width > room {
                line.pop();
                return line.trim_end().to_owned() + "…";
            }
            line.push(letter);
        }
        line
    }

    /// Calls `plot` with each pixel that the text touches and how much of it is covered.
    /// `at` is the middle of the text's left edge.
    pub fn draw(&self, text: &str, at: Point, mut plot: impl FnMut(i32, i32, f32)) {
        let mut position = ab_glyph::point(at.x, (at.y + BASELINE * self.size).round());
        for letter in text.chars() {
            let glyph = Glyph { position, ..self.font.scaled_glyph(letter) };
            if let Some(outline) = self.font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    plot(corner.x as i32 + x as i32, corner.y as i32 + y as i32, cover);
                });
            }
            position.x += self.advance(letter);
        }
    }
}
