//! Pages as PDF: paths and real text, with the letters that it uses embedded.

mod fonts;
mod painter;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::paper::Page;
use super::sheet::rounded;
use super::text;
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::Work;
use fonts::Fonts;
use painter::PdfPainter;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFORMATION: Ref = Ref::new(3);

/// Each page is written as it is added, so a booklet holds only one in memory.
pub struct PdfFile {
    objects: Objects,
    fonts: Fonts,
    pages: Vec<Ref>,
}

impl PdfFile {
    pub fn new(title: &str) -> Self {
        let mut pdf = Pdf::new();
        pdf.catalog(CATALOGUE).pages(PAGE_TREE);
        let title = text::plain(title, 500);
        pdf.document_info(INFORMATION).title(TextStr(&title)).creator(TextStr("Gridstep"));
        let objects = Objects { pdf, next: INFORMATION.next() };
        Self { objects, fonts: Fonts::default(), pages: Vec::new() }
    }

    pub fn add(&mut self, page: &Page, progress: &Progress) -> Work<()> {
        let (width, height) = (page.words.width as f32, page.words.height as f32);
        let mut painter = PdfPainter::new(&mut self.objects, &mut self.fonts);
        // A sheet's y runs downwards, and a PDF's upwards.
        painter.sheet(&page.words, [1.0, 0.0, 0.0, -1.0, 0.0, height], progress)?;
        for board in &page.boards {
            let (scale, at) = (board.scale, board.origin);
            painter.sheet(
                &board.sheet,
                [scale, 0.0, 0.0, -scale, at.x, height - at.y],
                progress,
            )?;
        }
        let (content, uses) = painter.finish();
        let (content, id) = (self.objects.stream(&content), self.objects.next.bump());
        let mut written = self.objects.pdf.page(id);
        written.parent(PAGE_TREE).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        uses.write(written.resources());
        self.pages.push(id);
        Ok(())
    }

    /// Adds a notice if some letters could not be drawn.
    pub fn finish(mut self, notices: &mut Vec<String>) -> Vec<u8> {
        notices.extend(self.fonts.lack_letters().then(text::missing_letters));
        self.fonts.write(&mut self.objects);
        let count = self.pages.len() as i32;
        self.objects.pdf.pages(PAGE_TREE).kids(self.pages).count(count);
        self.objects.pdf.finish()
    }
}

/// The file so far.
struct Objects {
    pdf: Pdf,
    next: Ref,
}

impl Objects {
    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.next.bump();
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
        id
    }

    /// From three bytes a pixel, or from one, which is grey.
    fn image(&mut self, size: Size, channels: &[u8], opacities: Option<Ref>) -> Ref {
        let (id, bytes) = (self.next.bump(), deflated(channels));
        let mut image = self.pdf.image_xobject(id, &bytes);
        image.width(size.cols).height(size.rows).bits_per_component(8).filter(Filter::FlateDecode);
        if channels.len() == size.area() {
            image.color_space().device_gray();
        } else {
            image.color_space().device_rgb();
        }
        if let Some(opacities) = opacities {
            image.s_mask(opacities);
        }
        id
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    let written = encoder.write_all(bytes).and_then(|()| encoder.finish());
    written.expect("writing to memory cannot fail")
}

/// What a page calls an object that it uses, such as a font.
fn with_name<T>(id: Ref, action: impl FnOnce(Name<'_>) -> T) -> T {
    action(Name(format!("R{}", id.get()).as_bytes()))
}

fn add_path(content: &mut Content, path: &Path) {
    let mut pen = Point::zero();
    for segment in path.segments() {
        // A PDF has only cubic curves.
        let towards = |end: Point, pull: Point| {
            Point::from_xy((end.x + 2.0 * pull.x) / 3.0, (end.y + 2.0 * pull.y) / 3.0)
        };
        let (operator, points): (&str, &[Point]) = match segment {
            PathSegment::MoveTo(to) => ("m", &[to]),
            PathSegment::LineTo(to) => ("l", &[to]),
            PathSegment::QuadTo(pull, to) => ("c", &[towards(pen, pull), towards(to, pull), to]),
            PathSegment::CubicTo(first, second, to) => ("c", &[first, second, to]),
            PathSegment::Close => ("h", &[]),
        };
        content.op(operator).operands(points.iter().flat_map(|it| [it.x, it.y]).map(rounded));
        pen = points.last().copied().unwrap_or(pen);
    }
}
