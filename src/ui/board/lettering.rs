//! Labels in scripts that egui cannot set: it keeps words in the order in which they were typed,
//! which is backwards for Arabic or Hebrew. They are set as in an export, and shown as pictures.

use std::collections::HashMap;
use std::slice;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, Vec2, vec2};

use crate::puzzle::Annotation;
use crate::render::Shape;
use crate::render::text::{BASELINE, Font, Stencil};
use crate::ui::paint::{self, Placement};
use crate::ui::theme::colour;

/// Latin, Greek and Cyrillic come before it.
const FIRST_OF_HEBREW: char = '\u{590}';

/// White letters, and the way from the text's centre to their corner, in pixels.
type Letters = (TextureHandle, Vec2);

#[derive(Default)]
pub struct Lettering {
    /// By text and size. With no outlines, as for a coloured emoji, egui does what it can.
    made: HashMap<(String, u32), Option<Letters>>,
}

impl Lettering {
    pub fn paint(&mut self, painter: &Painter, place: Placement, shapes: &[Shape]) {
        if self.made.len() > 2 * Annotation::MOST.max(shapes.len()) {
            self.made.clear();
        }
        for shape in shapes {
            if self.paint_text(painter, place, shape).is_none() {
                paint::shapes(painter, place, slice::from_ref(shape));
            }
        }
    }

    fn paint_text(&mut self, painter: &Painter, place: Placement, shape: &Shape) -> Option<()> {
        let Shape::Text { centre, ref text, size, bold, colour: ink } = *shape else { return None };
        text.chars().find(|&letter| letter >= FIRST_OF_HEBREW)?;
        let density = painter.pixels_per_point();
        // The scene may be a zoom behind, and then for a frame its text is of any size.
        let font = Font { size: ((size * place.zoom).min(64.0) * density).round(), bold };
        let made = self.made.entry((text.clone(), font.size as u32));
        let (texture, corner) = made.or_insert_with(|| letters(painter, text, font)).as_ref()?;
        let corner = (place.at(centre) + *corner / density).round_to_pixels(density);
        let [width, height] = texture.resolution().map(|side| side as f32 / density);
        let whole = Rect::from_min_size(Default::default(), Vec2::splat(1.0));
        painter.image(
            texture.id(),
            Rect::from_min_size(corner, vec2(width, height)),
            whole,
            colour(ink),
        );
        Some(())
    }
}

fn letters(painter: &Painter, text: &str, font: Font) -> Option<Letters> {
    let line = Some(font.line(text)).filter(|line| line.is_drawable())?;
    let Stencil { corner, cover } = Stencil::new(&line, -line.width / 2.0)?;
    let size = [cover.width(), cover.height()].map(|side| side as usize);
    let most = painter.ctx().input(|input| input.max_texture_side);
    size.iter().all(|&side| side <= most).then(|| {
        let pixels = cover.data().iter().map(|&share| Color32::from_white_alpha(share)).collect();
        let texture = painter.ctx().load_texture(
            "label",
            ColorImage::new(size, pixels),
            TextureOptions::LINEAR,
        );
        (texture, vec2(corner.col as f32, corner.row as f32 + BASELINE * font.size))
    })
}
