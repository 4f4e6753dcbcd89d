//! One side of paper. All lengths are in points.

use serde::{Deserialize, Serialize};

use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::Work;
use crate::recording::Rgb;
use crate::render::export::raster::Painter;
use crate::render::export::sheet::{DrawnBoard, QUIET, Sheet, TextAnchor};
use crate::render::export::text::Font;
use crate::render::{Pixels, Point, Shape, resized};

/// Wider than any printer's own.
const MARGIN: f32 = 40.0;
const LARGEST_CELL: f32 = 64.0;
const FOOTER: Font = Font { size: 9.0, bold: false };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn width_and_height(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.0, 842.0),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// A part of a page.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn corner(self) -> Point {
        Point { x: self.left, y: self.top }
    }

    /// Takes a band off its top, and gives the band.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let band = Self { height, ..*self };
        (self.top, self.height) = (self.top + height, self.height - height);
        band
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let band = Self { width, ..*self };
        (self.left, self.width) = (self.left + width, self.width - width);
        band
    }
}

pub struct Page {
    /// The page's own words and lines, with a point to each pixel.
    pub words: Sheet,
    pub boards: Vec<Placed>,
}

/// A sheet that is laid out in whole pixels, and scaled to its room on a page.
pub struct Placed {
    pub sheet: Sheet,
    pub origin: Point,
    pub scale: f32,
}

impl Page {
    pub(super) fn new(paper: Paper, is_landscape: bool) -> Self {
        let (short, long) = paper.width_and_height();
        let (width, height) = if is_landscape { (long, short) } else { (short, long) };
        Self { words: Sheet::blank(Point { x: width, y: height }), boards: Vec::new() }
    }

    /// All that lies within the margins, and above the footer.
    pub(super) fn body(&self) -> Area {
        let (width, height) = (self.words.width as f32, self.words.height as f32);
        Area {
            left: MARGIN,
            top: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.4 * MARGIN,
        }
    }

    pub(super) fn footer(&mut self, title: &str, number: usize) {
        let body = self.body();
        let at = body.corner().moved(0.0, body.height + 0.5 * MARGIN);
        for line in FOOTER.wrapped(title, 0.4 * body.width, 1) {
            self.words.write(line, at, TextAnchor::Start, FOOTER, QUIET);
        }
        let middle = at.moved(body.width / 2.0, 0.0);
        self.words.write(number.to_string(), middle, TextAnchor::Middle, FOOTER, QUIET);
    }

    /// Takes the room for the lines off the top of `area`.
    pub(super) fn write_lines(
        &mut self,
        lines: Vec<String>,
        area: &mut Area,
        anchor: TextAnchor,
        font: Font,
        colour: Rgb,
    ) {
        let top = area.corner().moved(anchor.share() * area.width, 0.0);
        area.cut_top(self.words.write_lines(lines, top, anchor, font, colour));
    }

    pub(super) fn draw(&mut self, shape: Shape) {
        self.words.layers.push(DrawnBoard::of_shapes(Point::default(), 1.0, vec![shape]));
    }

    /// As large as it fits, at the top of `area` and in its middle. Gives the height that it takes.
    pub(super) fn place(&mut self, sheet: Sheet, area: Area) -> f32 {
        let (width, height) = (sheet.width as f32, sheet.height as f32);
        let boards = sheet.layers.iter().filter(|layer| layer.ground.is_some());
        let fitted = (area.width / width).min(area.height / height);
        let scale = boards.map(|layer| LARGEST_CELL / layer.cell).fold(fitted, f32::min);
        let origin = area.corner().moved((area.width - scale * width) / 2.0, 0.0);
        self.boards.push(Placed { sheet, origin, scale });
        scale * height
    }
}

/// The pages side by side, with a pixel to each point.
pub fn picture(pages: &[Page], progress: &Progress, notices: &mut Vec<String>) -> Work<Pixels> {
    const GAP: i32 = 16;
    let (mut painter, first) = (Painter::default(), &pages[0].words);
    let across = first.width as i32 + GAP;
    let size = Size::new(first.height as i32, across * pages.len() as i32 - GAP);
    let mut pixels = Pixels::filled(size, Rgb::hex(0x9AA1AC));
    for (page, left) in pages.iter().zip((0..).step_by(across as usize)) {
        let corner = Point { x: left as f32, y: 0.0 };
        paste(&mut pixels, &painter.draw(&page.words, progress)?, corner, 1.0);
        for Placed { sheet, origin, scale } in &page.boards {
            paste(
                &mut pixels,
                &painter.draw(sheet, progress)?,
                origin.moved(corner.x, 0.0),
                *scale,
            );
        }
    }
    notices.extend(painter.notice());
    Ok(pixels)
}

fn paste(page: &mut Pixels, sheet: &Pixels, origin: Point, scale: f32) {
    let Size { rows, cols } = sheet.size();
    let size = Size::new((rows as f32 * scale) as i32, (cols as f32 * scale) as i32);
    let scaled = resized(sheet, size);
    size.positions().for_each(|pos| page[origin.cell() + pos] = scaled[pos]);
}
