//! Setting the runs' scenes and words on a sheet, where a layout puts them.

use super::layout::{HEADING, Layout, REMARK, RULER_GAP};
use super::recordings::{NamedRun, position};
use super::sheet::{Anchor, INK, Label, Layer, QUIET, Sheet};
use super::text::{self, Font};
use super::{Recordings, legend, print};
use crate::grid::Pos;
use crate::puzzle::Tone;
use crate::recording::{Rgb, colour};
use crate::render::{Point, Rulers, Tick};
use crate::words::tr;

const HAIRLINE: Rgb = Rgb::hex(0xD5D8DE);

/// The runs at their current steps.
pub fn sheet(layout: &Layout<'_>, recordings: &Recordings) -> Sheet {
    let (puzzle, size) = (recordings.puzzle(), layout.size());
    let mut sheet = Sheet {
        width: size.x as u32,
        height: size.y as u32,
        name: text::name_of(puzzle),
        layers: Vec::new(),
        labels: Vec::new(),
    };
    let mut at = Point { x: layout.margin, y: layout.margin };
    for (paragraph, colour) in [(&layout.title, INK), (&layout.notes, QUIET)] {
        add_lines(&mut sheet, &mut at, paragraph.lines.clone(), paragraph.font, colour);
    }
    for (run, place) in recordings.runs.iter().zip(layout.table.positions()) {
        if layout.remark_lines > 0 {
            add_caption(&mut sheet, layout, layout.slot(place), caption(run, recordings));
        }
        add_board(&mut sheet, layout, place, run);
    }
    sheet
}

/// Moves `corner` down past the lines.
fn add_lines(sheet: &mut Sheet, corner: &mut Point, lines: Vec<String>, font: Font, colour: Rgb) {
    for text in lines {
        let at = corner.moved(0.0, 0.6 * font.size);
        sheet.labels.push(Label { at, anchor: Anchor::Start, text, font, colour });
        corner.y += font.line_height();
    }
}

struct Caption {
    heading: String,
    ink: Rgb,
    remarks: Vec<String>,
}

fn caption(run: &NamedRun, recordings: &Recordings) -> Caption {
    let is_concealed = recordings.conceals();
    let position = || position(run.step(), run.extent().last, is_concealed);
    let verdict = run.verdict().filter(|_| run.is_over() && !is_concealed);
    let (heading, ink, remarks) = match (verdict, recordings.runs.len()) {
        (None, 1) => (position(), INK, vec![run.moment().sentence]),
        // The last sentence of a run that ends before its rivals would tell its result.
        (None, _) if run.is_over() => (run.title.clone(), INK, vec![position()]),
        (None, _) => (run.title.clone(), INK, vec![position(), run.moment().sentence]),
        (Some(verdict), 1) => {
            let ink = match verdict.tone {
                Tone::Good => colour::EXIT,
                Tone::Neutral => INK,
                Tone::Bad => colour::ROUTE,
            };
            (verdict.headline.clone(), ink, vec![verdict.detail.clone()])
        }
        (Some(verdict), _) => {
            let headline = &verdict.headline;
            let result =
                tr!("{headline} · {n} step" | "{headline} · {n} steps" % run.step(), headline);
            (run.title.clone(), INK, vec![result, verdict.detail.clone()])
        }
    };
    Caption { heading, ink, remarks }
}

fn add_caption(sheet: &mut Sheet, layout: &Layout<'_>, mut at: Point, caption: Caption) {
    let remarks = caption.remarks.into_iter().map(|remark| (remark, REMARK, QUIET));
    for (text, font, colour) in [(caption.heading, HEADING, caption.ink)].into_iter().chain(remarks)
    {
        let font = font.scaled(layout.unit);
        add_lines(sheet, &mut at, font.wrapped(&text, layout.slot_width, 1), font, colour);
    }
}

fn add_board(sheet: &mut Sheet, layout: &Layout<'_>, place: Pos, run: &NamedRun) {
    let (slot, origin) = (layout.slot(place), layout.board_corner(place));
    if layout.options.print {
        return sheet.layers.extend(print::layers(run, layout, origin));
    }
    let scene = layout.scene(run);
    if layout.rulers.is_some() {
        add_rulers(sheet, layout, origin, &scene.rulers);
    }
    if layout.legend_rows > 0 {
        let height = layout.legend_rows as f32 * legend::ROW_HEIGHT * layout.unit;
        let top = origin.y + layout.board.y + layout.below_board() - height;
        let room = Point { x: layout.slot_width, y: height };
        legend::add(sheet, &scene.legend, Point { x: slot.x, y: top }, room, layout.unit);
    }
    sheet.layers.extend(scene.is_framed.then(|| Layer::outline(origin, layout.board, HAIRLINE)));
    sheet.layers.push(Layer::of_scene(origin, layout.zoom, scene));
}

fn add_rulers(sheet: &mut Sheet, layout: &Layout<'_>, origin: Point, rulers: &Rulers) {
    let font = Font { size: Rulers::TEXT * layout.unit, bold: false };
    let (gap, along) = (RULER_GAP * layout.unit, |tick: &Tick| tick.at * layout.zoom.cell());
    let rows = rulers.rows.iter().map(|it| (it, origin.moved(-gap, along(it)), Anchor::End));
    let top = -gap - 0.4 * font.size;
    let cols = rulers.cols.iter().map(|it| (it, origin.moved(along(it), top), Anchor::Middle));
    for (tick, at, anchor) in rows.chain(cols) {
        sheet.labels.push(Label { at, anchor, text: tick.text.clone(), font, colour: QUIET });
    }
}
