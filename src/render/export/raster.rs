//! A sheet as pixels.

use std::collections::HashMap;
use std::io::Write;

use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pattern, Pixmap,
    PixmapRef, Rect, SpreadMode, Stroke, Transform,
};

use super::paths::PlacedShape;
use super::sheet::{DrawnBoard, Ground, PAPER, Sheet, TextAnchor, TextLine};
use super::text::{self, BASELINE, Stencil};
use super::{ExportError, underlay};
use crate::grid::{Pos, Size};
use crate::progress::Progress;
use crate::puzzle::Work;
use crate::recording::Rgb;
use crate::render::detail::RULING;
use crate::render::{Pixels, Point, Shape};

/// Draws sheets. It shapes and fills each text once, since a GIF repeats most in every frame.
#[derive(Default)]
pub struct Painter {
    stencils: HashMap<StencilKey, Option<Stencil>>,
    lacks_letters: bool,
}

/// The text, the bits of its size, whether it is bold, its anchor, and its quarter of a pixel.
type StencilKey = (String, u32, bool, TextAnchor, i32);

impl Painter {
    pub fn draw(&mut self, sheet: &Sheet, progress: &Progress) -> Work<Pixels> {
        let pixmap = Pixmap::new(sheet.width, sheet.height).expect("a sheet has margins");
        let mut canvas = Canvas(pixmap, self);
        canvas.pixels().fill(opaque(PAPER));
        for layer in &sheet.layers {
            if let Some(ground) = &layer.ground {
                canvas.ground(layer.origin, ground);
                canvas.underlay(layer, ground);
            }
            for shape in &layer.shapes {
                progress.check()?;
                canvas.shape(layer, shape);
            }
        }
        sheet.labels.iter().for_each(|label| canvas.text(label));
        let colours = canvas.pixels().iter().map(|&[red, green, blue, _]| Rgb([red, green, blue]));
        let size = Size::new(sheet.height as i32, sheet.width as i32);
        Ok(Pixels::from_cells(size, colours.collect()))
    }

    /// What it could not draw.
    pub fn notice(&self) -> Option<String> {
        self.lacks_letters.then(text::missing_letters)
    }

    fn stencil(&mut self, label: &TextLine) -> Option<&Stencil> {
        let TextLine { font, anchor, .. } = *label;
        let quarter = (label.at.x.rem_euclid(1.0) * 4.0) as i32;
        let key = (label.text.clone(), font.size.to_bits(), font.bold, anchor, quarter);
        let made = self.stencils.entry(key).or_insert_with(|| {
            let line = font.line(&label.text);
            self.lacks_letters |= !line.is_drawable();
            Stencil::new(&line, quarter as f32 / 4.0 - anchor.share() * line.width)
        });
        made.as_ref()
    }
}

pub fn png(pixels: &Pixels, progress: &Progress) -> Result<Vec<u8>, ExportError> {
    const CHUNK_BYTES: usize = 1 << 20;
    let (Size { rows, cols }, mut bytes) = (pixels.size(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, cols as u32, rows as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    let mut file = encoder.write_header()?;
    let mut lines = file.stream_writer_with_size(CHUNK_BYTES)?;
    for line in pixels.cells().chunks(cols as usize) {
        progress.check()?;
        let channels: Vec<u8> = line.iter().flat_map(|colour| colour.0).collect();
        lines.write_all(&channels).map_err(png::EncodingError::from)?;
    }
    lines.finish()?;
    file.finish()?;
    Ok(bytes)
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

struct Canvas<'a>(Pixmap, &'a mut Painter);

impl Canvas<'_> {
    fn pixels(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    fn ground(&mut self, origin: Point, ground: &Ground) {
        let (width, side) = (self.0.width() as usize, ground.side as usize);
        let mut lines = self.pixels().chunks_mut(width).skip(origin.y as usize);
        let ruling = |colour: Rgb| opaque(colour.mixed(RULING.0, RULING.1));
        for (row, colours) in ground.colours.rows().enumerate() {
            for (y, line) in lines.by_ref().take(side).enumerate() {
                let on_rule = ground.ruled && y == 0 && row > 0;
                let squares = line[origin.x as usize..].chunks_mut(side).zip(colours);
                for (col, (square, &colour)) in squares.enumerate() {
                    square.fill(if on_rule { ruling(colour) } else { opaque(colour) });
                    if ground.ruled && col > 0 {
                        square[0] = ruling(colour);
                    }
                }
            }
        }
    }

    /// Draws the ground's underlay, if it has one.
    fn underlay(&mut self, layer: &DrawnBoard, ground: &Ground) -> Option<()> {
        let (underlay, cell, [right, bottom]) =
            (ground.underlay.as_ref()?, layer.cell, ground.extent());
        let board = Rect::from_xywh(layer.origin.x, layer.origin.y, right, bottom)?;
        let copy = underlay.copy_for(cell, i32::MAX);
        let (width, height) = (copy.size().cols as u32, copy.size().rows as u32);
        let pixels = PixmapRef::from_bytes(copy.cells().as_flattened(), width, height)?;
        let place = underlay::transform(underlay, copy, cell).post_translate(board.x(), board.y());
        let mut within = Mask::new(self.0.width(), self.0.height())?;
        let outline = PathBuilder::from_rect(board);
        within.fill_path(&outline, FillRule::Winding, false, Transform::identity());
        let (quality, opacity) = (FilterQuality::Bilinear, underlay.strength());
        let shader = Pattern::new(pixels, SpreadMode::Pad, quality, opacity, Transform::identity());
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        let whole = Rect::from_xywh(0.0, 0.0, width as f32, height as f32)?;
        self.0.fill_rect(whole, &paint, place, Some(&within));
        Some(())
    }

    fn shape(&mut self, layer: &DrawnBoard, shape: &Shape) {
        match PlacedShape::of(layer, shape) {
            Some(PlacedShape::Fill(path, colour)) => self.paint(&path, None, colour),
            Some(PlacedShape::Stroke(path, width, colour)) => {
                self.paint(&path, Some(width), colour)
            }
            Some(PlacedShape::Text(label)) => self.text(&label),
            None => {}
        }
    }

    /// Strokes the path if given a width, and otherwise fills it.
    fn paint(&mut self, path: &Path, width: Option<f32>, Rgb([red, green, blue]): Rgb) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match width {
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                self.0.stroke_path(path, &paint, &stroke, Transform::identity(), None);
            }
            None => self.0.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None),
        }
    }

    fn text(&mut self, label: &TextLine) {
        let Some(Stencil { corner, cover }) = self.1.stencil(label) else { return };
        let size = Size::new(self.0.height() as i32, self.0.width() as i32);
        let baseline = (label.at.y + BASELINE * label.font.size).round();
        let corner = *corner + Pos::new(baseline as i32, label.at.x.floor() as i32);
        let offsets = Size::new(cover.height() as i32, cover.width() as i32).positions();
        let pixels = self.0.data_mut().as_chunks_mut::<4>().0;
        for (pos, &cover) in offsets.map(|offset| corner + offset).zip(cover.data()) {
            if cover > 0 && size.contains(pos) {
                let [red, green, blue, _] = pixels[size.index(pos)];
                let mixed =
                    Rgb([red, green, blue]).mixed(label.colour, u32::from(cover) * 100 / 255);
                pixels[size.index(pos)] = opaque(mixed);
            }
        }
    }
}
