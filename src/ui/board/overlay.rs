//! What the editor draws over the cells: the brush, the selection, the cursor.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::Pane;
use crate::editor::Editor;
use crate::grid::shapes::{self, Span};
use crate::grid::{self, Pos, Size};
use crate::recording::colour as board_colour;
use crate::render::Swatch;
use crate::ui::paint;
use crate::ui::theme::{Colours, colour};

const MOST_SPANS_DRAWN: usize = 400;

pub fn paint(ui: &Ui, painter: &Painter, editor: &Editor, pane: Pane) {
    let (tab, place, accent) = (editor.tab(), pane.place, Colours::of(ui).accent);
    let size = tab.puzzle().size();
    let board = place.block(size.rect());
    let visible = |rect: Rect| rect.union(Rect::from_center_size(rect.center(), Vec2::splat(6.0)));

    if place.zoom < 1.0 && !tab.is_floating() {
        // A stroke that is thinner than a pixel would be averaged away while it is being drawn.
        let spans = tab.document().draft_spans();
        for span in spans.iter().step_by(spans.len().div_ceil(MOST_SPANS_DRAWN).max(1)) {
            let cells =
                place.block(grid::Rect { origin: span.start, size: Size::new(1, span.len) });
            let fill = Swatch::of_tile(&tab.puzzle().tiles, tab.puzzle().board[span.start]).flat();
            painter.rect_filled(cells.expand(0.75), 0, colour(fill));
        }
    }

    let axis = |ends: [Pos2; 2]| Shape::dashed_line(&ends, Stroke::new(1.5, accent), 6.0, 5.0);
    let seen = board.intersect(pane.view);
    if editor.toolbox().mirror.left_right && seen.is_positive() {
        painter.extend(axis([
            [board.center().x, seen.top()].into(),
            [board.center().x, seen.bottom()].into(),
        ]));
    }
    if editor.toolbox().mirror.top_bottom && seen.is_positive() {
        painter.extend(axis([
            [seen.left(), board.center().y].into(),
            [seen.right(), board.center().y].into(),
        ]));
    }

    if let Some(selection) = tab.selection() {
        let rect = place.block(selection.rect());
        painter.rect_filled(
            rect,
            0,
            accent.gamma_multiply(if selection.is_floating() { 0.1 } else { 0.2 }),
        );
        paint::outline(painter, rect, 1.5, accent);
    }
    for pos in tab.pinned().into_iter().chain(editor.screen().spotlight()) {
        paint::outline(painter, visible(place.cell(pos)), 2.5, colour(board_colour::WATER));
    }
    if tab.play().is_some() || tab.is_aligning() || editor.panes().projector {
        return;
    }
    if editor.screen().uses_cursor() {
        paint::outline(painter, visible(place.cell(tab.cursor())), 2.5, accent);
    } else if let Some(pos) = editor.screen().hover().filter(|_| !tab.is_floating()) {
        for nib in nibs(editor, pos).into_iter().filter_map(|nib| nib.intersection(size.rect())) {
            paint::outline(painter, place.block(nib), 1.0, Color32::WHITE);
        }
    }
}

/// The blocks that a press at `pos` would touch.
fn nibs(editor: &Editor, pos: Pos) -> Vec<grid::Rect> {
    let toolbox = editor.toolbox();
    if !toolbox.tool.paints() || editor.tab().can_grab(pos, toolbox.tool) {
        return vec![grid::Rect::spanning(pos, pos)];
    }
    let width = if toolbox.tool.has_width() { toolbox.width } else { 1 };
    let spans =
        toolbox.mirror.spread(shapes::thick_line(pos, pos, width), editor.tab().puzzle().size());
    let block = |rows: &[Span]| {
        let origin = rows.iter().map(|span| span.start).min().unwrap_or(pos);
        grid::Rect { origin, size: Size::new(width, width) }
    };
    spans.chunks(width as usize).map(block).collect()
}
