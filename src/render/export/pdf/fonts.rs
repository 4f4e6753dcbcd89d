//! The letters that a PDF uses, as fonts of its own.
//!
//! They are Type 3 fonts, in which each glyph is a path. So one way serves every font file, and any
//! weight of a variable one, which the other types cannot hold. Each glyph also names the text
//! that it stands for, so that a reader can search and copy.

use std::collections::HashMap;

use pdf_writer::types::{FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Rect, Ref, Str};
use skrifa::instance::NormalizedCoord;
use tiny_skia::{Path, Transform};

use super::{Objects, add_path};
use crate::render::Point;
use crate::render::export::text::{Font, FontGlyphs};

/// The size at which text is shaped, which is a PDF's own unit for glyphs.
pub const EM: f32 = 1000.0;
/// A glyph's code is one byte.
const MOST_GLYPHS: usize = 256;

/// A font file, the font within it, and where it is set on each of its axes.
type Face = (u64, u32, Vec<NormalizedCoord>);

#[derive(Default)]
pub struct Fonts {
    subsets: Vec<Subset>,
    /// By the text and whether it is bold. A board repeats the same few numbers.
    lines: HashMap<(String, bool), CodedLine>,
    lack_letters: bool,
}

/// A line of text, [`EM`] high.
pub struct CodedLine {
    pub width: f32,
    pub glyphs: Vec<CodedGlyph>,
}

pub struct CodedGlyph {
    pub font: Ref,
    pub code: u8,
    pub at: Point,
    /// As its font gives it, without this line's kerning.
    pub width: f32,
}

struct Subset {
    id: Ref,
    face: Face,
    name: String,
    /// By their codes.
    glyphs: Vec<Glyph>,
}

struct Glyph {
    id: u32,
    text: String,
    width: f32,
    outline: Option<Path>,
}

impl Fonts {
    pub fn lack_letters(&self) -> bool {
        self.lack_letters
    }

    pub fn line(&mut self, text: &str, bold: bool, next: &mut Ref) -> &CodedLine {
        let key = (text.to_owned(), bold);
        if !self.lines.contains_key(&key) {
            let line = Font { size: EM, bold }.line(text);
            self.lack_letters |= !line.is_drawable();
            let each = line.parts.iter().flat_map(|it| (0..it.glyphs.len()).map(move |n| (it, n)));
            let glyphs = each.map(|(part, index)| self.code(part, index, text, next)).collect();
            self.lines.insert(key.clone(), CodedLine { width: line.width, glyphs });
        }
        &self.lines[&key]
    }

    /// Adds a glyph of the part to a font, unless one has it.
    fn code(&mut self, part: &FontGlyphs, index: usize, line: &str, next: &mut Ref) -> CodedGlyph {
        let (glyph, face) =
            (part.glyphs[index], (part.file.data.id(), part.file.index, part.axes.clone()));
        let text = part.letters.get(index).and_then(|it| line.get(it.clone())).unwrap_or_default();
        // Only a face's last font can have room, so an earlier one's glyph is always found first.
        let code_in = |subset: &Subset| {
            let found = subset.glyphs.iter().position(|it| it.id == glyph.id && it.text == text);
            found.or(Some(subset.glyphs.len()).filter(|&code| code < MOST_GLYPHS))
        };
        let mut own = self.subsets.iter().enumerate().filter(|(_, subset)| subset.face == face);
        let found = own.find_map(|(number, subset)| Some((number, code_in(subset)?)));
        let (number, code) = found.unwrap_or_else(|| {
            let name = format!("{}+{}", tag(self.subsets.len()), part.font_name());
            self.subsets.push(Subset { id: next.bump(), face, name, glyphs: Vec::new() });
            (self.subsets.len() - 1, 0)
        });
        let subset = &mut self.subsets[number];
        if code == subset.glyphs.len() {
            let upright = |path: Path| path.transform(Transform::from_scale(1.0, -1.0));
            let outline = part.glyph_outline(glyph.id, EM).and_then(upright);
            let (text, width) = (text.to_owned(), glyph.advance.round());
            subset.glyphs.push(Glyph { id: glyph.id, text, width, outline });
        }
        let at = Point { x: glyph.x, y: glyph.y };
        CodedGlyph { font: subset.id, code: code as u8, at, width: subset.glyphs[code].width }
    }

    pub fn write(&self, objects: &mut Objects) {
        self.subsets.iter().for_each(|subset| subset.write(objects));
    }
}

/// The six capitals with which the name of a subset begins.
fn tag(number: usize) -> String {
    (0..6).rev().map(|place| char::from(b'A' + (number / 26_usize.pow(place) % 26) as u8)).collect()
}

impl Glyph {
    fn bounds(&self) -> Rect {
        let Some(it) = self.outline.as_ref().map(Path::bounds) else {
            return Rect::new(0.0, 0.0, 0.0, 0.0);
        };
        Rect::new(it.left().floor(), it.top().floor(), it.right().ceil(), it.bottom().ceil())
    }

    fn drawing(&self) -> Vec<u8> {
        let (mut content, Rect { x1, y1, x2, y2 }) = (Content::new(), self.bounds());
        content.start_shape_glyph(self.width, x1, y1, x2, y2);
        if let Some(outline) = &self.outline {
            add_path(&mut content, outline);
            content.fill_nonzero();
        }
        content.finish().into_vec()
    }
}

impl Subset {
    fn write(&self, objects: &mut Objects) {
        let drawings: Vec<Ref> =
            self.glyphs.iter().map(|glyph| objects.stream(&glyph.drawing())).collect();
        let (texts, descriptor) = (objects.stream(&self.texts()), objects.next.bump());
        let name = Name(self.name.as_bytes());
        objects
            .pdf
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .italic_angle(0.0);

        let bounds =
            self.glyphs.iter().map(Glyph::bounds).fold(Rect::new(0.0, 0.0, 1.0, 1.0), |a, b| {
                Rect::new(a.x1.min(b.x1), a.y1.min(b.y1), a.x2.max(b.x2), a.y2.max(b.y2))
            });
        let names: Vec<String> = (0..self.glyphs.len()).map(|code| format!("g{code}")).collect();
        let names = names.iter().map(|name| Name(name.as_bytes()));
        let mut font = objects.pdf.type3_font(self.id);
        font.name(name).font_descriptor(descriptor).to_unicode(texts);
        font.pair(Name(b"BaseFont"), name);
        font.bbox(bounds).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
        font.first_char(0).last_char((self.glyphs.len() - 1) as u8);
        font.widths(self.glyphs.iter().map(|glyph| glyph.width));
        font.encoding_custom().differences().consecutive(0, names.clone());
        font.char_procs().pairs(names.zip(drawings));
        font.resources().finish();
    }

    /// The table from codes to text.
    fn texts(&self) -> Vec<u8> {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut table = UnicodeCmap::<u8>::new(Name(b"Custom"), system);
        for (code, glyph) in (0..=u8::MAX).zip(&self.glyphs) {
            // The further glyphs of one letter stand for nothing more.
            let text = if glyph.text.is_empty() { "\u{200B}" } else { &glyph.text };
            table.pair_with_multiple(code, text.chars());
        }
        table.finish().into_vec()
    }
}
