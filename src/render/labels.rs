//! The author's labels and arrows, which lie over all else and can be read at any size of cell.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use super::text::{Font, plain};
use super::{Framing, MarkedBoard, Point, Shape};
use crate::grid::{Pos, Rect, shapes};
use crate::host::lock;
use crate::puzzle::Annotation;
use crate::recording::{Rgb, colour};

const INK: Rgb = Rgb::hex(0x1B1F26);
/// The font's size as a share of a cell, and its bounds in fine lines.
const SIZE: (f32, [f32; 2]) = (0.44, [12.0, 26.0]);
// As shares of the font's size.
const LINE_HEIGHT: f32 = 1.3;
const PADDING: Point = Point { x: 0.45, y: 0.1 };
const LINE_WIDTHS: [f32; 2] = [6.0, 16.0];
/// More texts than this cannot be kept apart, so they are not moved out of each other's way.
const MOST_MOVED: usize = 200;

/// A scene's labels and arrows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    pub shapes: Vec<Shape>,
    pub plates: Vec<Plate>,
    arrows: Vec<[Pos; 2]>,
    /// How near to an arrow the pointer must be, in cells.
    reach: f32,
}

/// What a text is written on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    /// The text's cell.
    pub at: Pos,
    pub centre: Point,
    /// Half its width and half its height.
    pub half: Point,
}

impl Plate {
    fn overlaps(&self, centre: Point, half: Point) -> bool {
        (self.centre.x - centre.x).abs() < self.half.x + half.x
            && (self.centre.y - centre.y).abs() < self.half.y + half.y
    }

    fn cells(&self) -> Rect {
        let corner = |sign: f32| self.centre.moved(sign * self.half.x, sign * self.half.y).cell();
        Rect::spanning(corner(-1.0), corner(1.0))
    }

    /// Whether it hides a marker, or on very small cells, the one that it names.
    fn hides_marker(&self, marked: &MarkedBoard<'_>, marker: f32) -> bool {
        let cells = Some(self.cells()).filter(|cells| cells.size.area() <= 256);
        let cells = cells.unwrap_or(Rect::spanning(self.at, self.at));
        let mut cells =
            cells.positions().chain([self.at]).filter(|&pos| marked.board.size().contains(pos));
        let half = Point { x: marker, y: marker };
        cells.any(|pos| marked.has_marker(pos) && self.overlaps(Point::centre_of(pos), half))
    }
}

impl Labels {
    /// Texts are placed whatever the window, so that a pan does not move them.
    pub(super) fn new(
        annotations: &[Annotation],
        callout: Option<(Pos, &str)>,
        marked: &MarkedBoard<'_>,
        framing: &Framing,
    ) -> Self {
        let (share, [least, most]) = SIZE;
        let pixels = (share * framing.room()).clamp(least * framing.fine, most * framing.fine);
        let em = pixels.round() / framing.cell;
        let marker = 0.4 * framing.pin_side();
        let room = marked.board.size().cols as f32 / em - 2.0 * PADDING.x;
        let width = room.clamp(LINE_WIDTHS[0], LINE_WIDTHS[1]) as u32;

        let (mut labels, mut writing) = (Self { reach: 0.6 * em, ..Self::default() }, Vec::new());
        for annotation in annotations {
            let Annotation::Text { at, text } = annotation else {
                labels.arrows.push(annotation.ends());
                continue;
            };
            let paragraph = Paragraph::of(text, width);
            let plate = labels.place(*at, paragraph.half(em), marked, marker, None);
            if plate.cells().intersection(framing.window).is_some() {
                write(&paragraph, plate, em, &mut writing);
            }
            labels.plates.push(plate);
        }
        // It is not the author's, so it has no plate for the Label tool to take hold of.
        if let Some((at, text)) = callout {
            let (paragraph, centre) = (Paragraph::of(text, width), Point::centre_of(at));
            let plate = labels.place(at, paragraph.half(em), marked, 1.15 * marker, Some(centre));
            let disc = |share: f32, colour| Shape::Disc { centre, radius: share * marker, colour };
            write(&paragraph, plate, em, &mut writing);
            let rings = [(1.0, colour::WHITE), (0.82, colour::ROUTE), (0.4, colour::WHITE)];
            writing.extend(rings.map(|(share, colour)| disc(share, colour)));
        }
        let in_view = |&&[from, to]: &&[Pos; 2]| {
            Rect::spanning(from, to).grown(1).intersection(framing.window).is_some()
        };
        let arrows = labels.arrows.iter().filter(in_view);
        let arrows = arrows.flat_map(|&ends| labels.arrow(ends, marked, em, marker));
        labels.shapes = arrows.chain(writing).collect();
        labels
    }

    /// On the board, and on its cell unless a little higher or lower it would hide less.
    fn place(
        &self,
        at: Pos,
        half: Point,
        marked: &MarkedBoard<'_>,
        marker: f32,
        ring: Option<Point>,
    ) -> Plate {
        let (size, middle) = (marked.board.size(), Point::centre_of(at));
        let within = |at: f32, half: f32, side: i32| {
            let slack = (side as f32 / 2.0 - half).max(0.0);
            at.clamp(side as f32 / 2.0 - slack, side as f32 / 2.0 + slack)
        };
        let lowered = |by: f32| {
            let centre = Point {
                x: within(middle.x, half.x, size.cols),
                y: within(middle.y + by, half.y, size.rows),
            };
            Plate { at, centre, half }
        };
        let hides_no_sign = |plate: &Plate| {
            !plate.hides_marker(marked, marker)
                && ring.is_none_or(|ring| !plate.overlaps(ring, Point { x: marker, y: marker }))
        };
        let is_clear = |plate: &Plate| {
            hides_no_sign(plate)
                && self.plates.iter().all(|other| !other.overlaps(plate.centre, half))
        };
        let (past_marker, past_text) = (1.1 * (half.y + marker), 2.1 * half.y);
        let mut tries = [
            0.0,
            past_marker,
            -past_marker,
            past_text,
            -past_text,
            2.0 * past_text,
            -2.0 * past_text,
            3.0 * past_text,
            -3.0 * past_text,
        ];
        tries.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        let tries = tries.into_iter().filter(|_| self.plates.len() < MOST_MOVED);
        let mut tries = tries.map(lowered);
        let clear = tries.clone().find(is_clear);
        clear.or_else(|| tries.find(hides_no_sign)).unwrap_or(lowered(0.0))
    }

    /// With a pale edge. It stops short of a text or a marker at either end.
    fn arrow(&self, ends: [Pos; 2], marked: &MarkedBoard<'_>, em: f32, marker: f32) -> Vec<Shape> {
        let [from, to] = ends.map(Point::centre_of);
        let length = (to.x - from.x).hypot(to.y - from.y);
        let (x, y) = ((to.x - from.x) / length, (to.y - from.y) / length);
        let gap = |end: Pos, sign: f32| {
            let middle = Point::centre_of(end);
            let covers = |it: &&Plate| it.at == end && it.overlaps(middle, Point::default());
            let gap = match self.plates.iter().find(covers) {
                Some(Plate { centre, half, .. }) => {
                    let to_side = |along: f32, off: f32, half: f32| {
                        (half + off * along.signum()) / along.abs()
                    };
                    let across = to_side(sign * x, centre.x - middle.x, half.x);
                    across.min(to_side(sign * y, centre.y - middle.y, half.y)) + 0.2 * em
                }
                None if marked.has_marker(end) => marker + 0.2 * em,
                None => 0.0,
            };
            sign * gap.min(0.45 * length)
        };
        let [tail, tip] = [(from, gap(ends[0], 1.0)), (to, gap(ends[1], -1.0))]
            .map(|(end, gap)| end.moved(x * gap, y * gap));
        let barb = |side: f32| tip.moved(-0.65 * em * (x + side * y), -0.65 * em * (y - side * x));
        let strokes = [vec![tail, tip], vec![barb(0.6), tip, barb(-0.6)]];
        let layer = |(share, colour): (f32, Rgb)| {
            strokes.clone().map(|points| Shape::Line { points, width: share * em, colour })
        };
        [(0.36, colour::WHITE), (0.17, INK)].into_iter().flat_map(layer).collect()
    }

    /// The cell that stands for the text or the arrow at `point`, which may be far larger.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let plate = self.plates.iter().rfind(|plate| plate.overlaps(point, Point::default()));
        let distance = |pos: &Pos| {
            let centre = Point::centre_of(*pos);
            (centre.x - point.x).hypot(centre.y - point.y)
        };
        let near = Rect::spanning(point.cell(), point.cell()).grown(self.reach.ceil() as i32);
        let nearest = |cells: &mut dyn Iterator<Item = Pos>| {
            let cells = cells.filter(|pos| distance(pos) < self.reach);
            cells.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let passing =
            |[from, to]: &&[Pos; 2]| Rect::spanning(*from, *to).intersection(near).is_some();
        let mut shafts =
            self.arrows.iter().filter(passing).flat_map(|&[from, to]| shapes::line(from, to));
        (plate.map(|plate| plate.at))
            .or_else(|| nearest(&mut self.arrows.iter().flatten().copied()))
            .or_else(|| nearest(&mut shafts))
    }
}

fn write(paragraph: &Paragraph, Plate { centre, half, .. }: Plate, em: f32, out: &mut Vec<Shape>) {
    let edge = 0.08 * em;
    for (grown, colour) in [(edge, colour::WALL), (0.0, colour::WHITE)] {
        let (width, height) = (2.0 * (half.x + grown), 2.0 * (half.y + grown));
        out.push(Shape::Rectangle { centre, width, height, rounding: 0.3 * em + grown, colour });
    }
    let middle = (paragraph.lines.len() as f32 - 1.0) / 2.0;
    out.extend(paragraph.lines.iter().enumerate().map(|(index, line)| Shape::Text {
        centre: centre.moved(0.0, (index as f32 - middle) * LINE_HEIGHT * em),
        text: line.clone(),
        size: em,
        bold: true,
        colour: INK,
    }));
}

/// A text in lines, measured in the font's size.
struct Paragraph {
    lines: Vec<String>,
    width: f32,
}

impl Paragraph {
    /// Every step and every zoom asks again, and shaping is slow, so the answers are kept.
    fn of(text: &str, width: u32) -> Arc<Self> {
        type Known = HashMap<(String, u32), Arc<Paragraph>>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
        let mut known = lock(&KNOWN);
        if known.len() > 4 * Annotation::MOST {
            known.clear();
        }
        let made = || Arc::new(Self::new(text, width as f32));
        known.entry((text.to_owned(), width)).or_insert_with(made).clone()
    }

    /// Half the width and the height of its plate.
    fn half(&self, em: f32) -> Point {
        let height = self.lines.len() as f32 * LINE_HEIGHT;
        Point { x: (self.width / 2.0 + PADDING.x) * em, y: (height / 2.0 + PADDING.y) * em }
    }

    fn new(text: &str, width: f32) -> Self {
        const FONT: Font = Font { size: 16.0, bold: true };
        let most = Annotation::LONGEST_TEXT;
        let wrapped = |line| FONT.wrapped(line, width * FONT.size, most);
        let text = plain(text, most);
        let lines: Vec<String> = text.lines().flat_map(wrapped).collect();
        let width = lines.iter().map(|line| FONT.room_for(line) / FONT.size).fold(0.0, f32::max);
        Self { lines, width }
    }
}
