//! A board's legend, set in rows below it.

use std::sync::Arc;

use eframe::egui::{Align2, Galley, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::SHORT;
use crate::editor::RunSnapshot;
use crate::render::{LegendEntry, Sign};
use crate::ui::paint::{self, Placement};
use crate::ui::theme::{self, Colours};
use crate::words::tr;

const SIDE: f32 = 14.0;
const AFTER_SIGN: f32 = 5.0;
const AFTER_ENTRY: f32 = 13.0;
const ROW_HEIGHT: f32 = 18.0;

/// The room that is kept for a legend. It does not follow the entries, or the board would jump
/// as they come and go.
pub fn height(room: Vec2) -> f32 {
    const USUAL_LENGTH: f32 = 560.0;
    let rows = if room.y < SHORT { 1.0 } else { (USUAL_LENGTH / room.x).ceil().clamp(2.0, 4.0) };
    rows * ROW_HEIGHT + 8.0
}

struct Item {
    sign: Sign,
    name: Arc<Galley>,
}

impl Item {
    fn indent(&self) -> f32 {
        if self.sign == Sign::None { 0.0 } else { SIDE + AFTER_SIGN }
    }

    fn size(&self) -> Vec2 {
        vec2(self.indent() + self.name.size().x, self.name.rows.len() as f32 * ROW_HEIGHT)
    }
}

fn items(ui: &Ui, run: &RunSnapshot, width: f32) -> Vec<Item> {
    let (colours, picture) = (Colours::of(ui), &run.picture);
    let item = |sign: Sign, name: String, ink| Item {
        sign,
        name: ui.painter().layout(name, theme::regular(12.0), ink, width),
    };
    let remark = |text: String| item(Sign::None, text, colours.accent_text);
    if picture.is_faded {
        return vec![remark(tr!("The replay has faded, to show the puzzle while you draw."))];
    }
    let entries = picture.scene.legend.iter().chain(&run.annotations.legend).cloned();
    let entries = entries.map(|LegendEntry { sign, name }| item(sign, name, colours.quiet));
    let home =
        picture.hides_puzzle.then(|| remark(tr!("Press Home to see the board as it was drawn.")));
    entries.chain(home).collect()
}

/// The place of each item, in rows that are at most `width` long, and the size of them all.
fn flow(items: &[Item], width: f32) -> (Vec<Rect>, Vec2) {
    let (mut at, mut end) = (Pos2::ZERO, Pos2::ZERO);
    let place = |item: &Item| {
        if at.x > 0.0 && at.x + item.size().x > width + 0.5 {
            at = pos2(0.0, end.y);
        }
        let rect = Rect::from_min_size(at, item.size());
        (at.x, end) = (rect.right() + AFTER_ENTRY, end.max(rect.max));
        rect
    };
    (items.iter().map(place).collect(), end.to_vec2())
}

/// Begins at `left`, or further left in `strip` if it must.
pub fn show(ui: &Ui, index: usize, run: &RunSnapshot, strip: Rect, left: f32) {
    let mut items = items(ui, run, strip.width());
    // Markers carry their letters, so they are the first to go where there is too little room.
    let is_marker = |item: &Item| matches!(item.sign, Sign::Cell(swatch) if swatch.is_marker());
    while flow(&items, strip.width()).1.y > strip.height()
        && let Some(spare) = (items.iter().rposition(is_marker))
            .or_else(|| items.iter().rposition(|item| matches!(item.sign, Sign::Cell(_))))
    {
        items.remove(spare);
    }
    let (places, size) = flow(&items, strip.width());
    let top = strip.top() + ((strip.height() - size.y) / 2.0).clamp(0.0, 10.0);
    let corner = vec2(left.min(strip.right() - size.x).max(strip.left()), top);
    let painter = ui.painter_at(strip.expand(1.0));
    for (number, (item, place)) in items.iter().zip(places).enumerate() {
        let rect = place.translate(corner);
        let origin = rect.min + vec2(0.0, (ROW_HEIGHT - SIDE) / 2.0);
        paint::shapes(&painter, Placement { origin, zoom: SIDE }, &item.sign.shapes());
        let at = rect.left_center() + vec2(item.indent(), 0.0);
        paint::galley(&painter, at, Align2::LEFT_CENTER, item.name.clone());
        ui.interact(rect, ui.scope_id().with(("legend", index, number)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, item.name.text()));
    }
}
