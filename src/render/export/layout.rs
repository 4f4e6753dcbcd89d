//! Where the title, the boards, their captions and the legend go.

use super::lettering::Pen;
use super::panel::{LegendEntry, Panel, Zoom, extend_legend, lone_glyph};
use super::run::Run;
use super::sheet::{Label, Layer, Sheet};
use super::{Options, print};
use crate::grid::{Pos, Size};
use crate::puzzle::Tone;
use crate::recording::{Rgb, colour};
use crate::render::{Point, Shape, Swatch};
use crate::words;

const INK: Rgb = Rgb::hex(0x1B1F26);
const QUIET: Rgb = Rgb::hex(0x5B6573);
const HAIRLINE: Rgb = Rgb::hex(0xD5D8DE);

/// Below these many pixels, words would crowd out the board.
const LEAST_SIDE_FOR_WORDS: u32 = 320;
const LEAST_SIDE_A_RUN: u32 = 120;

// In units, which are pixels in a picture of 800 pixels a side.
const MARGIN: f32 = 24.0;
const TITLE_HEIGHT: f32 = 40.0;
const CAPTION_HEIGHT: f32 = 50.0;
const LEGEND_HEIGHT: f32 = 34.0;
const LEAST_TEXT_WIDTH: f32 = 520.0;
const LARGEST_CELL: f32 = 56.0;

/// The measures of a picture, in pixels. They are the same at every step, as a GIF needs.
pub struct Layout<'a> {
    title: &'a str,
    options: &'a Options,
    unit: f32,
    margin: f32,
    /// The heights of these three are 0 where they are left out.
    title_height: f32,
    caption_height: f32,
    legend_height: f32,
    /// The runs' boards, as a table.
    table: Size,
    zoom: Zoom,
    /// The room for one board and its caption.
    slot: Point,
}

impl<'a> Layout<'a> {
    pub fn new(title: &'a str, runs: &[Run], options: &'a Options, side: u32) -> Self {
        let (size, count) = (runs[0].puzzle.size(), runs.len() as i32);
        let across = (count as f32).sqrt().ceil() as u32;
        let worded = side >= LEAST_SIDE_FOR_WORDS.max(LEAST_SIDE_A_RUN * across);
        let unit = (side as f32 / 800.0).max(if worded { 0.75 } else { 0.0 });
        let band = |shown: bool, height: f32| if shown { (height * unit).round() } else { 0.0 };
        let margin = band(true, MARGIN);
        let title_height = band(worded && !options.print && !title.is_empty(), TITLE_HEIGHT);
        let captioned = count > 1 || !options.print && runs[0].verdict().is_some();
        let caption_height = band(worded && captioned, CAPTION_HEIGHT);
        let legend_height = band(worded && !options.print, LEGEND_HEIGHT);

        let room = |table: Size| Point {
            x: (side as f32 - margin) / table.cols as f32 - margin,
            y: (side as f32 - margin - title_height - legend_height) / table.rows as f32
                - (margin + caption_height),
        };
        let cell = |table: Size| {
            let room = room(table);
            (room.x / size.cols as f32).min(room.y / size.rows as f32).min(LARGEST_CELL * unit)
        };
        // Of tables that are about as good, the widest suits a screen best.
        let merit = |table: Size| cell(table) * (1.0 + 0.5 * table.cols as f32 / count as f32);
        let tables = (1..=count).map(|cols| Size::new((count + cols - 1) / cols, cols));
        let table = tables.max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
        let zoom = Zoom::at_most(cell(table));
        let board = zoom.measure(size);
        let text_width = band(caption_height + legend_height > 0.0, LEAST_TEXT_WIDTH);
        let text_width = (text_width / table.cols.min(2) as f32).min(room(table).x).floor();
        let slot = Point { x: board.x.max(text_width), y: caption_height + board.y };
        Self {
            title,
            options,
            unit,
            margin,
            title_height,
            caption_height,
            legend_height,
            table,
            zoom,
            slot,
        }
    }

    /// The runs at their current steps.
    pub fn sheet(&self, runs: &[Run]) -> Sheet {
        let (kind, size) = (runs[0].puzzle.kind, runs[0].puzzle.size());
        let end = self.slot_origin(self.table.rect().end());
        let mut sheet = Sheet {
            width: end.x as u32,
            height: (end.y + self.legend_height) as u32,
            name: if self.title.is_empty() {
                kind.title.to_string()
            } else {
                self.title.to_owned()
            },
            layers: Vec::new(),
            labels: Vec::new(),
        };
        if self.title_height > 0.0 {
            let at = Point { x: self.margin, y: self.margin + 11.0 * self.unit };
            let room = end.x - 2.0 * self.margin;
            sheet.labels.push(self.label(at, self.title, room, 22.0, true, INK));
        }
        let (mut legend, mut has_route) = (Vec::<LegendEntry>::new(), false);
        for (run, place) in runs.iter().zip(self.table.positions()) {
            let slot = self.slot_origin(place);
            if self.caption_height > 0.0 {
                sheet.labels.extend(self.caption(run, slot, runs.len() > 1));
            }
            let indent = ((self.slot.x - self.zoom.measure(size).x) / 2.0).floor();
            let routes = if self.options.hide_route { Vec::new() } else { run.routes() };
            has_route |= routes.iter().any(|route| route.len() > 1);
            let panel = Panel {
                frame: run.frame(),
                routes: &routes,
                origin: slot.moved(indent, self.caption_height),
                zoom: self.zoom,
                unit: self.unit,
            };
            if self.options.print {
                let tells_more = !run.is_over() || routes.iter().all(Vec::is_empty);
                sheet.layers.extend(print::layers(panel, tells_more && !self.options.hide_route));
            } else {
                sheet.layers.push(panel.outline(HAIRLINE));
                sheet.layers.extend(panel.layers());
                let focus = run.moment().focus.filter(|_| !run.is_over());
                sheet.layers.extend(focus.and_then(|pos| panel.focus(pos)));
                extend_legend(&mut legend, &panel.frame);
            }
        }
        if self.legend_height > 0.0 {
            self.add_legend(&mut sheet, &legend, has_route);
        }
        sheet
    }

    fn slot_origin(&self, place: Pos) -> Point {
        Point {
            x: self.margin + place.col as f32 * (self.slot.x + self.margin),
            y: self.margin + place.row as f32 * (self.slot.y + self.margin) + self.title_height,
        }
    }

    fn label(&self, at: Point, text: &str, room: f32, size: f32, bold: bool, ink: Rgb) -> Label {
        let size = size * self.unit;
        Label { at, text: Pen::new(size, bold).fitted(text, room), size, bold, colour: ink }
    }

    fn caption(&self, run: &Run, slot: Point, compared: bool) -> [Label; 2] {
        let (heading, ink, remark) = match run.verdict().filter(|_| run.is_over()) {
            Some(verdict) if compared => {
                let steps = words::counted(run.step(), "step");
                (run.title.clone(), INK, format!("{} · {steps}", verdict.headline))
            }
            None if compared => (run.title.clone(), INK, run.position()),
            Some(verdict) => {
                let ink = match verdict.tone {
                    Tone::Good => colour::EXIT,
                    Tone::Neutral => INK,
                    Tone::Bad => colour::ROUTE,
                };
                (verdict.headline.clone(), ink, verdict.detail.clone())
            }
            None => (run.position(), INK, run.moment().sentence),
        };
        let line = |y: f32| slot.moved(0.0, y * self.unit);
        [
            self.label(line(8.0), &heading, self.slot.x, 16.0, true, ink),
            self.label(line(30.0), &remark, self.slot.x, 13.5, false, QUIET),
        ]
    }

    fn add_legend(&self, sheet: &mut Sheet, entries: &[LegendEntry], has_route: bool) {
        let route = Shape::Line {
            points: vec![Point { x: 0.1, y: 0.5 }, Point { x: 0.9, y: 0.5 }],
            width: 0.26,
            colour: colour::ROUTE,
        };
        let keys = entries.iter().map(|entry| (entry.name.to_string(), key(entry.swatch)));
        let keys: Vec<_> =
            keys.chain(has_route.then(|| ("Route".to_owned(), vec![route]))).collect();

        // A long legend is set smaller, so that all of it shows.
        let (side, lead, gap, size) = (16.0, 23.0, 16.0, 13.0);
        let advance = |name: &str| lead + Pen::new(size, false).width(name) + gap;
        let wanted = keys.iter().map(|(name, _)| advance(name)).sum::<f32>() - gap;
        let scale = self.unit.min((sheet.width as f32 - 2.0 * self.margin) / wanted.max(1.0));
        let y = sheet.height as f32 - self.margin - 8.0 * self.unit;
        let mut at = Point { x: self.margin, y };
        for (name, shapes) in keys {
            let corner = at.moved(0.0, -side * scale / 2.0);
            sheet.layers.push(Layer::of_shapes(corner, side * scale, shapes));
            sheet.labels.push(Label {
                at: at.moved(lead * scale, 0.0),
                text: name.clone(),
                size: size * scale,
                bold: false,
                colour: QUIET,
            });
            at.x += advance(&name) * scale;
        }
    }
}

/// A swatch as the legend shows it.
fn key(swatch: Swatch) -> Vec<Shape> {
    let centre = Point::centre_of(Pos::default());
    let square = |side: f32, colour: Rgb| Shape::Square { centre, side, rounding: 0.22, colour };
    let mut shapes =
        vec![square(1.0, swatch.fill.mixed(colour::WALL, 20)), square(0.88, swatch.fill)];
    shapes.extend(lone_glyph(swatch));
    shapes
}
