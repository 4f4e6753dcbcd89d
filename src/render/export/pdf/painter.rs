//! Sheets as the contents of one page.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Ref, Str};

use super::fonts::{EM, Fonts};
use super::{Objects, add_path, with_name};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Underlay, Work};
use crate::recording::Rgb;
use crate::render::detail::RULING;
use crate::render::export::paths::PlacedShape;
use crate::render::export::sheet::{DrawnBoard, Ground, PAPER, Sheet, TextLine, rounded};
use crate::render::export::text::BASELINE;
use crate::render::export::underlay::PlainCopy;

/// Past this many squares, they are embedded as an image, which is smaller and quicker to open.
/// They are by then finer than a printer's dots can show.
const MOST_SQUARES: usize = 1025 * 1025;

pub struct PdfPainter<'a> {
    objects: &'a mut Objects,
    fonts: &'a mut Fonts,
    content: Content,
    uses: Uses,
}

/// The objects that a page names.
#[derive(Default)]
pub struct Uses {
    fonts: BTreeSet<Ref>,
    images: BTreeSet<Ref>,
    opacities: BTreeSet<Ref>,
}

impl Uses {
    pub fn write(self, mut resources: Resources<'_>) {
        let kinds = [Resources::fonts, Resources::x_objects, Resources::ext_g_states];
        for (list, ids) in kinds.into_iter().zip([self.fonts, self.images, self.opacities]) {
            let mut list = list(&mut resources);
            ids.into_iter().for_each(|id| with_name(id, |name| _ = list.pair(name, id)));
        }
    }
}

fn shares(Rgb(channels): Rgb) -> [f32; 3] {
    channels.map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

impl<'a> PdfPainter<'a> {
    pub fn new(objects: &'a mut Objects, fonts: &'a mut Fonts) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { objects, fonts, content, uses: Uses::default() }
    }

    pub fn finish(self) -> (Vec<u8>, Uses) {
        (self.content.finish().into_vec(), self.uses)
    }

    /// `matrix` takes the sheet's pixels to the page.
    pub fn sheet(&mut self, sheet: &Sheet, matrix: [f32; 6], progress: &Progress) -> Work<()> {
        self.content.save_state().transform(matrix);
        for layer in &sheet.layers {
            if let Some(ground) = &layer.ground {
                self.ground(layer, ground, progress)?;
            }
            for shape in &layer.shapes {
                progress.check()?;
                PlacedShape::of(layer, shape).into_iter().for_each(|ink| self.ink(ink));
            }
        }
        sheet.labels.iter().for_each(|label| self.text(label));
        self.content.restore_state();
        Ok(())
    }

    fn fill_colour(&mut self, colour: Rgb) {
        let [red, green, blue] = shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn pen(&mut self, width: f32, colour: Rgb) {
        let [red, green, blue] = shares(colour);
        self.content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width));
    }

    fn opacity(&mut self, share: f32) {
        let id = self.objects.next.bump();
        self.objects.pdf.ext_graphics(id).stroking_alpha(share).non_stroking_alpha(share);
        self.uses.opacities.insert(id);
        with_name(id, |name| _ = self.content.set_parameters(name));
    }

    fn ink(&mut self, ink: PlacedShape) {
        match ink {
            PlacedShape::Fill(path, colour) => {
                self.fill_colour(colour);
                add_path(&mut self.content, &path);
                self.content.fill_nonzero();
            }
            PlacedShape::Stroke(path, width, colour) => {
                self.pen(width, colour);
                add_path(&mut self.content, &path);
                self.content.stroke();
            }
            PlacedShape::Text(label) => self.text(&label),
        }
    }

    fn text(&mut self, label: &TextLine) {
        self.fill_colour(label.colour);
        let line = self.fonts.line(&label.text, label.font.bold, &mut self.objects.next);
        let (size, scale) = (label.font.size, label.font.size / EM);
        let start = label.at.moved(-label.anchor.share() * line.width * scale, BASELINE * size);
        self.content.begin_text();
        for stretch in line.glyphs.chunk_by(|a, b| a.font == b.font && a.at.y == b.at.y) {
            let (font, first) = (stretch[0].font, stretch[0].at);
            let at = start.moved(first.x * scale, first.y * scale);
            self.uses.fonts.insert(font);
            with_name(font, |name| _ = self.content.set_font(name, rounded(size)));
            self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(at.x), rounded(at.y)]);
            let mut shown = self.content.show_positioned();
            let (mut items, mut x) = (shown.items(), first.x);
            for glyph in stretch {
                let kerning = (x - glyph.at.x).round();
                if kerning != 0.0 {
                    items.adjust(kerning);
                }
                items.show(Str(&[glyph.code]));
                x += glyph.width - kerning;
            }
        }
        self.content.end_text();
    }

    fn ground(&mut self, layer: &DrawnBoard, ground: &Ground, progress: &Progress) -> Work<()> {
        let (size @ Size { rows, cols }, side) = (ground.colours.size(), ground.side as f32);
        self.content.save_state().transform([side, 0.0, 0.0, side, layer.origin.x, layer.origin.y]);
        if size.area() > MOST_SQUARES {
            let channels: Vec<u8> = ground.colours.cells().iter().flat_map(|it| it.0).collect();
            self.image(size, &channels, None);
        } else {
            self.squares(ground, progress)?;
        }
        if ground.ruled {
            self.content.save_state().set_line_cap(LineCapStyle::ButtCap);
            self.opacity(RULING.1 as f32 / 100.0);
            self.pen((1.0 / side).max(0.01), RULING.0);
            let across = (1..rows).map(|row| [0, row, cols, row]);
            for ends in across.chain((1..cols).map(|col| [col, 0, col, rows])) {
                let [left, top, right, bottom] = ends.map(|it| it as f32);
                self.content.move_to(left, top).line_to(right, bottom);
            }
            self.content.stroke().restore_state();
        }
        if let Some(underlay) = &ground.underlay {
            self.content.rect(0.0, 0.0, cols as f32, rows as f32).clip_nonzero().end_path();
            self.underlay(underlay, layer.cell, layer.cell / side);
        }
        self.content.restore_state();
        Ok(())
    }

    /// A path for each colour. The commonest lies under the rest, so that no paper shows between.
    fn squares(&mut self, ground: &Ground, progress: &Progress) -> Work<()> {
        let mut stretches = ground.stretches();
        let commonest = stretches.iter().max_by_key(|(colour, stretches)| {
            // Where some squares are bare paper, no ink may lie under them.
            (**colour == PAPER, stretches.iter().map(|[_, _, length]| length).sum::<usize>())
        });
        let Some((&under, _)) = commonest else { return Ok(()) };
        stretches.remove(&under);
        let Size { rows, cols } = ground.colours.size();
        self.fill_colour(under);
        self.content.rect(0.0, 0.0, cols as f32, rows as f32).fill_nonzero();
        for (colour, stretches) in stretches {
            progress.check()?;
            self.fill_colour(colour);
            for [col, row, length] in stretches {
                self.content.rect(col as f32, row as f32, length as f32, 1.0);
            }
            self.content.fill_nonzero();
        }
        Ok(())
    }

    /// `squares` is how many of them a cell is wide.
    fn underlay(&mut self, underlay: &Underlay, cell: f32, squares: f32) {
        let PlainCopy { size, channels, matrix } = PlainCopy::new(underlay, cell);
        let pixels = channels.as_chunks::<4>().0;
        let opacities: Vec<u8> = pixels.iter().map(|pixel| pixel[3]).collect();
        let colours: Vec<u8> = pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        let opacities = self.objects.image(size, &opacities, None);
        self.opacity(underlay.strength());
        self.content.transform(matrix.map(|number| number * squares));
        self.image(size, &colours, Some(opacities));
    }

    /// A unit to each pixel.
    fn image(&mut self, size: Size, channels: &[u8], opacities: Option<Ref>) {
        let id = self.objects.image(size, channels, opacities);
        let (width, height) = (size.cols as f32, size.rows as f32);
        self.uses.images.insert(id);
        self.content.save_state().transform([width, 0.0, 0.0, -height, 0.0, height]);
        with_name(id, |name| _ = self.content.x_object(name).restore_state());
    }
}
