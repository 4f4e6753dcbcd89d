//! Shaped glyphs as paths and as pixels.

use parley::Glyph;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlineGlyph, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};

use super::{FontGlyphs, Line};
use crate::grid::Pos;
use crate::words::tr;

/// The notice for an export that had a line which is not [drawable](Line::is_drawable).
pub fn missing_letters() -> String {
    tr!(
        "Some letters are left out, because no installed font can draw them. SVG and HTML keep them."
    )
}

impl Line {
    /// Whether some font has an outline for each of its letters.
    pub fn is_drawable(&self) -> bool {
        self.parts.iter().all(|part| part.outlines().count() == part.glyphs.len())
    }

    /// What is filled to draw it.
    pub fn outline(&self) -> Option<Path> {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0, y: 0.0 };
        for part in &self.parts {
            for (glyph, outline) in part.outlines() {
                (pen.x, pen.y) = (glyph.x, glyph.y);
                let settings = DrawSettings::unhinted(Size::new(self.font.size), &part.axes[..]);
                // A fault in a system font costs only that glyph.
                outline.draw(settings, &mut pen).ok();
            }
        }
        pen.path.finish()
    }
}

/// How much of each pixel a text covers.
pub struct Stencil {
    /// From the pixel of the anchor, on the baseline.
    pub corner: Pos,
    pub cover: Mask,
}

impl Stencil {
    /// With the line starting `left` pixels from the anchor.
    pub fn new(line: &Line, left: f32) -> Option<Self> {
        let outline = line.outline()?.transform(Transform::from_translate(left, 0.0))?;
        let bounds = outline.bounds();
        let (x, y) = (bounds.left().floor(), bounds.top().floor());
        let mut cover =
            Mask::new((bounds.right() - x) as u32 + 1, (bounds.bottom() - y) as u32 + 1)?;
        cover.fill_path(&outline, FillRule::Winding, true, Transform::from_translate(-x, -y));
        Some(Self { corner: Pos::new(y as i32, x as i32), cover })
    }
}

impl FontGlyphs {
    /// Its PostScript name.
    pub fn font_name(&self) -> String {
        let name =
            self.font().and_then(|it| it.localized_strings(StringId::POSTSCRIPT_NAME).next());
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    /// One of its glyphs, at 0,0.
    pub fn glyph_outline(&self, id: u32, size: f32) -> Option<Path> {
        let (_, outline) = self.outlines().find(|(glyph, _)| glyph.id == id)?;
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0, y: 0.0 };
        outline.draw(DrawSettings::unhinted(Size::new(size), &self.axes[..]), &mut pen).ok()?;
        pen.path.finish()
    }

    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(self.file.data.data(), self.file.index).ok()
    }

    fn outlines(&self) -> impl Iterator<Item = (&Glyph, OutlineGlyph<'_>)> {
        let outlines = self.font().map(|font| font.outline_glyphs());
        // Glyph 0 is the box that stands for a missing letter.
        let found = self.glyphs.iter().filter(|glyph| glyph.id != 0);
        found
            .filter_map(move |glyph| Some((glyph, outlines.as_ref()?.get(GlyphId::new(glyph.id))?)))
    }
}

/// Adds a glyph at `x`, `y`. A font's y runs upwards.
struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Self { x: left, y: base, .. } = *self;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
