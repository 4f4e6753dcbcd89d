//! Setting the runs' scenes and words on a sheet, where its [`Measures`] put them.

use super::measures::{HEADING, Measures, REMARK, RULER_GAP};
use super::recordings::{NamedRun, position};
use super::sheet::{DrawnBoard, INK, QUIET, Sheet, TextAnchor};
use super::text::{self, Font};
use super::{Options, legend, print, usual_side};
use crate::grid::Pos;
use crate::puzzle::Tone;
use crate::recording::{Rgb, colour};
use crate::render::{Point, Rulers, Tick};
use crate::words::tr;

const HAIRLINE: Rgb = Rgb::hex(0xD5D8DE);

/// A sheet that is measured for the runs' current steps alone.
pub fn still(
    runs: &[NamedRun],
    options: &Options,
    is_concealed: bool,
    notices: &mut Vec<String>,
) -> Sheet {
    let side = options.side.unwrap_or(usual_side(runs[0].puzzle.size()));
    sheet(&Measures::new(runs, options, side, is_concealed, notices), runs, is_concealed)
}

/// The runs at their current steps.
pub fn sheet(measures: &Measures<'_>, runs: &[NamedRun], is_concealed: bool) -> Sheet {
    let mut sheet = Sheet { name: text::name_of(&runs[0].puzzle), ..Sheet::blank(measures.size()) };
    let mut at = Point { x: measures.margin, y: measures.margin };
    for (paragraph, colour) in [(&measures.title, INK), (&measures.notes, QUIET)] {
        at.y += sheet.write_lines(
            paragraph.lines.clone(),
            at,
            TextAnchor::Start,
            paragraph.font,
            colour,
        );
    }
    for (run, place) in runs.iter().zip(measures.table.positions()) {
        if measures.remark_lines > 0 {
            add_caption(
                &mut sheet,
                measures,
                measures.slot(place),
                caption(run, runs.len(), is_concealed),
            );
        }
        add_board(&mut sheet, measures, place, run);
    }
    sheet
}

struct Caption {
    heading: String,
    ink: Rgb,
    remarks: Vec<String>,
}

/// Of one among `count` runs.
fn caption(run: &NamedRun, count: usize, is_concealed: bool) -> Caption {
    let position = || position(run.step(), run.extent().last, is_concealed);
    let verdict = run.verdict().filter(|_| run.is_over() && !is_concealed);
    let (heading, ink, remarks) = match (verdict, count) {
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

fn add_caption(sheet: &mut Sheet, measures: &Measures<'_>, mut at: Point, caption: Caption) {
    let remarks = caption.remarks.into_iter().map(|remark| (remark, REMARK, QUIET));
    for (text, font, colour) in [(caption.heading, HEADING, caption.ink)].into_iter().chain(remarks)
    {
        let font = font.scaled(measures.unit);
        let lines = font.wrapped(&text, measures.slot_width, 1);
        at.y += sheet.write_lines(lines, at, TextAnchor::Start, font, colour);
    }
}

fn add_board(sheet: &mut Sheet, measures: &Measures<'_>, place: Pos, run: &NamedRun) {
    let (slot, origin) = (measures.slot(place), measures.board_corner(place));
    if measures.options.print {
        return sheet.layers.extend(print::layers(run, measures, origin));
    }
    let scene = measures.scene(run);
    if measures.rulers.is_some() {
        add_rulers(sheet, measures, origin, &scene.rulers);
    }
    if measures.legend_rows > 0 {
        let height = measures.legend_rows as f32 * legend::ROW_HEIGHT * measures.unit;
        let top = origin.y + measures.board.y + measures.below_board() - height;
        let room = Point { x: measures.slot_width, y: height };
        legend::add(sheet, &scene.legend, Point { x: slot.x, y: top }, room, measures.unit);
    }
    sheet
        .layers
        .extend(scene.is_framed.then(|| DrawnBoard::outline(origin, measures.board, HAIRLINE)));
    sheet.layers.push(DrawnBoard::of_scene(origin, measures.zoom, scene));
}

fn add_rulers(sheet: &mut Sheet, measures: &Measures<'_>, origin: Point, rulers: &Rulers) {
    let font = Font { size: Rulers::TEXT * measures.unit, bold: false };
    let (gap, along) = (RULER_GAP * measures.unit, |tick: &Tick| tick.at * measures.zoom.cell());
    let rows = rulers.rows.iter().map(|it| (it, origin.moved(-gap, along(it)), TextAnchor::End));
    let top = -gap - 0.4 * font.size;
    let cols = rulers.cols.iter().map(|it| (it, origin.moved(along(it), top), TextAnchor::Middle));
    for (tick, at, anchor) in rows.chain(cols) {
        sheet.write(tick.text.clone(), at, anchor, font, QUIET);
    }
}
