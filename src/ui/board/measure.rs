//! The size of the shape or the selection that is being dragged, beside its moving end.

use eframe::egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Pane;
use crate::editor::{Editor, Measure};
use crate::grid::Size;
use crate::puzzle::Scale;
use crate::ui::theme::{self, Colours};
use crate::words::tr;

const PADDING: Vec2 = vec2(7.0, 4.0);
/// From the cell's corner, so that the pointer does not cover it.
const GAP: f32 = 10.0;

pub fn show(ui: &Ui, editor: &Editor, pane: Pane) {
    let Some((measure, end)) = editor.tab().measure() else { return };
    let (text, colours) = (spell(measure, editor.tab().puzzle().details.scale), Colours::of(ui));
    let galley = ui.painter().layout_no_wrap(text.clone(), theme::regular(12.5), colours.text);
    let (size, cell) = (galley.size() + 2.0 * PADDING, pane.place.cell(end).expand(GAP));
    let corner = cell.max.min(pane.view.max - size).max(pane.view.min);
    let mut plate = Rect::from_min_size(corner, size);
    if plate.intersects(cell.shrink(GAP)) {
        plate = Align2::LEFT_BOTTOM.anchor_size([corner.x, cell.top()].into(), size);
    }
    let edge = Stroke::new(1.0, colours.accent);
    ui.painter().rect(plate, 4, colours.panel, edge, StrokeKind::Inside);
    ui.painter().galley(plate.min + PADDING, galley, colours.text);
    ui.interact(plate, Id::unique("measure"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Status, true, &text));
}

fn spell(measure: Measure, scale: Option<Scale>) -> String {
    let (cells, metres) = match measure {
        Measure::Block(Size { rows, cols }) => (
            tr!("{rows} high × {cols} wide", rows, cols),
            scale.map(|it| format!("{} × {}", it.spell(rows.into()), it.spell(cols.into()))),
        ),
        Measure::Rooms(Size { rows, cols }) => (tr!("{rows} × {cols} rooms", rows, cols), None),
        Measure::Length(cells) => (
            tr!("{cells} long", cells = (10.0 * cells).round() / 10.0),
            scale.map(|it| it.spell(cells)),
        ),
    };
    [cells].into_iter().chain(metres).collect::<Vec<_>>().join("\n")
}
