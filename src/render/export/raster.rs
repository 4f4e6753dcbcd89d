//! A sheet as pixels.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::lettering::Pen;
use super::sheet::{Ground, Layer, PAPER, RULING, Sheet};
use crate::grid::{Pos, Size};
use crate::progress::Progress;
use crate::puzzle::Work;
use crate::recording::Rgb;
use crate::render::{Pixels, Point, Shape};

pub fn draw(sheet: &Sheet, progress: &Progress) -> Work<Pixels> {
    let mut canvas = Canvas(Pixmap::new(sheet.width, sheet.height).expect("a sheet has margins"));
    canvas.pixels().fill(opaque(PAPER));
    for layer in &sheet.layers {
        if let Some(ground) = &layer.ground {
            canvas.ground(layer.origin, ground);
        }
        for shape in &layer.shapes {
            progress.check()?;
            canvas.shape(layer, shape);
        }
    }
    for label in &sheet.labels {
        canvas.text(&Pen::new(label.size, label.bold), &label.text, label.at, label.colour);
    }
    let colours = canvas.pixels().iter().map(|&[red, green, blue, _]| Rgb([red, green, blue]));
    Ok(Pixels::from_cells(Size::new(sheet.height as i32, sheet.width as i32), colours.collect()))
}

pub fn png(pixels: &Pixels) -> ImageResult<Vec<u8>> {
    let channels: Vec<u8> = pixels.cells().iter().flat_map(|colour| colour.0).collect();
    let (width, height) = (pixels.size().cols as u32, pixels.size().rows as u32);
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(3), FilterType::Up)
        .write_image(&channels, width, height, ExtendedColorType::Rgb8)?;
    Ok(bytes)
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

struct Canvas(Pixmap);

impl Canvas {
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

    fn shape(&mut self, layer: &Layer, shape: &Shape) {
        let scale = layer.cell;
        let place = |point: Point| layer.origin.moved(point.x * scale, point.y * scale);
        let mut path = PathBuilder::new();
        match *shape {
            Shape::Disc { centre, radius, colour } => {
                path.push_circle(place(centre).x, place(centre).y, radius * scale);
                self.paint(path, None, colour);
            }
            Shape::Ring { centre, radius, width, colour } => {
                path.push_circle(place(centre).x, place(centre).y, radius * scale);
                self.paint(path, Some(width * scale), colour);
            }
            Shape::Square { centre, side, rounding, colour } => {
                let (far, near) = (side / 2.0, side / 2.0 - rounding);
                let first = place(centre.moved(near, -far));
                path.move_to(first.x, first.y);
                // Each quarter turn takes one rounded corner and the side after it.
                for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                    let [corner, start, end] = [(far, -far), (far, -near), (far, near)]
                        .map(|(x, y)| place(centre.moved(x * cos - y * sin, x * sin + y * cos)));
                    path.quad_to(corner.x, corner.y, start.x, start.y);
                    path.line_to(end.x, end.y);
                }
                self.paint(path, None, colour);
            }
            Shape::Line { ref points, width, colour } => {
                for Point { x, y } in points.iter().copied().map(place) {
                    if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
                }
                self.paint(path, Some(width * scale), colour);
            }
            Shape::Text { centre, ref text, size, bold, colour } => {
                let pen = Pen::new(size * scale, bold);
                self.text(&pen, text, place(centre).moved(-pen.width(text) / 2.0, 0.0), colour);
            }
        }
    }

    /// Strokes the path if given a width, and otherwise fills it.
    fn paint(&mut self, path: PathBuilder, width: Option<f32>, Rgb([red, green, blue]): Rgb) {
        let Some(path) = path.finish() else { return };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match width {
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                self.0.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
            }
            None => self.0.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
        }
    }

    fn text(&mut self, pen: &Pen, text: &str, at: Point, colour: Rgb) {
        let size = Size::new(self.0.height() as i32, self.0.width() as i32);
        let pixels = self.pixels();
        pen.draw(text, at, |x, y, cover| {
            let pos = Pos::new(y, x);
            if size.contains(pos) {
                let [red, green, blue, _] = pixels[size.index(pos)];
                let percent = (cover.min(1.0) * 100.0).round() as u32;
                pixels[size.index(pos)] = opaque(Rgb([red, green, blue]).mixed(colour, percent));
            }
        });
    }
}
