//! What the colours on the board mean just now.

use std::sync::Arc;

use eframe::egui::{Galley, Painter, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::editor::{Editor, Snapshot};
use crate::recording::{Glyph, Rgb, colour as board_colour};
use crate::render::{Shape, Swatch};
use crate::ui::paint;
use crate::ui::theme::{self, Colours, colour};
use crate::words::tr;

const SIDE: f32 = 15.0;
const AFTER_SIGN: f32 = 6.0;
const AFTER_ENTRY: f32 = 16.0;
const ROW_HEIGHT: f32 = 19.0;

#[derive(Clone, Copy)]
enum Sign {
    Cell(Swatch),
    /// Over cells of the second colour, if the line tints them.
    Line(Rgb, Option<Rgb>),
    Ring(Rgb),
    /// What is written in the cells.
    Writing,
    /// The entry is a remark.
    None,
}

impl Sign {
    fn width(self) -> f32 {
        if matches!(self, Self::None | Self::Writing) { 0.0 } else { SIDE + AFTER_SIGN }
    }

    fn paint(self, painter: &Painter, square: Rect) {
        match self {
            Self::Cell(swatch) => paint::swatch(painter, square, swatch),
            Self::Line(ink, tint) => {
                if let Some(fill) = tint {
                    paint::swatch(painter, square, Swatch { fill, glyph: Glyph::None, ink });
                }
                painter.hline(square.x_range(), square.center().y, Stroke::new(3.5, colour(ink)));
            }
            Self::Ring(ink) => {
                let (fill, stroke) = (colour(board_colour::WHITE), Stroke::new(2.0, colour(ink)));
                painter.circle(square.center(), SIDE / 2.0 - 2.0, fill, stroke);
            }
            Self::None | Self::Writing => {}
        }
    }
}

fn entries(editor: &Editor, snapshot: &Snapshot) -> Vec<(Sign, String)> {
    let (tab, lead) = (editor.tab(), snapshot.lead());
    if lead.picture.is_faded {
        return vec![(Sign::None, tr!("The replay has faded, to show the puzzle while you draw."))];
    }
    let pictures = || snapshot.runs.iter().map(|run| &run.picture);
    let mut entries: Vec<(Sign, String)> = Vec::new();
    for item in pictures().flat_map(|picture| &picture.legend) {
        if entries.iter().all(|(_, name)| *name != item.name.to_string()) {
            entries.push((Sign::Cell(item.swatch), item.name.to_string()));
        }
    }
    let route = Sign::Line(board_colour::ROUTE, pictures().find_map(|picture| picture.route_tint));
    let has_best = tab.play.as_ref().is_some_and(|play| play.turn.best.len() > 1);
    let pointer = tab.pointer.as_deref();
    let has_rings = pointer.is_some_and(|pointer| !pointer.cells.is_empty());
    let has_line = lead.annotations.iter().any(|shape| matches!(shape, Shape::Line { .. }));
    let is_explained = pointer.is_some_and(|pointer| !pointer.route.is_empty());
    let line = if is_explained { "Route pointed out" } else { "Way to this cell" };
    let others = [
        (pictures().any(|picture| picture.has_route), (route, "Route")),
        (has_best, (Sign::Line(board_colour::EXIT, None), "Best route")),
        (has_rings, (Sign::Ring(board_colour::LEAK), "Pointed out")),
        (has_line, (Sign::Line(board_colour::LEAK, None), line)),
        (
            lead.picture.overlay.is_some(),
            (Sign::Writing, &lead.picture.overlay.clone().unwrap_or_default().to_string()),
        ),
        (lead.picture.hides_puzzle, (Sign::None, "Home shows the board that you draw on.")),
    ];
    entries.extend(
        others
            .into_iter()
            .filter_map(|(is_shown, (sign, name))| is_shown.then(|| (sign, name.to_owned()))),
    );
    entries
}

/// Begins at `left`, or further left in `strip` if it must, and then takes a second row.
pub fn show(ui: &Ui, editor: &Editor, strip: Rect, left: f32) {
    let Some(snapshot) = editor.snapshot() else { return };
    let (colours, painter) = (Colours::of(ui), ui.painter_at(strip));
    let lay_out = |(sign, name): (Sign, String)| {
        let ink = if matches!(sign, Sign::None) { colours.accent_text } else { colours.quiet };
        let lead_in = if matches!(sign, Sign::Writing) { "In the cells: " } else { "" };
        (sign, painter.layout_no_wrap(format!("{lead_in}{name}"), theme::regular(12.0), ink))
    };
    let entries: Vec<(Sign, Arc<Galley>)> =
        entries(editor, snapshot).into_iter().map(lay_out).collect();
    let width = |(sign, name): &(Sign, Arc<Galley>)| sign.width() + name.size().x;
    let whole = entries.iter().map(|entry| width(entry) + AFTER_ENTRY).sum::<f32>() - AFTER_ENTRY;
    let left = left.min(strip.right() - whole).max(strip.left());
    let lift = if whole > strip.width() { ROW_HEIGHT / 2.0 } else { 0.0 };
    let mut at = pos2(left, strip.center().y - lift);
    for entry @ (sign, name) in &entries {
        if at.x > left && at.x + width(entry) > strip.right() + 0.5 {
            at = pos2(left, at.y + ROW_HEIGHT);
        }
        let rect = Rect::from_min_size(at - vec2(0.0, SIDE / 2.0), vec2(width(entry), SIDE));
        sign.paint(&painter, Rect::from_min_size(rect.min, Vec2::splat(SIDE)));
        painter.galley(at + vec2(sign.width(), -name.size().y / 2.0), name.clone(), colours.quiet);
        ui.interact(rect, ui.scope_id().with(("legend", name.text())), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, name.text()));
        at.x += width(entry) + AFTER_ENTRY;
    }
}
