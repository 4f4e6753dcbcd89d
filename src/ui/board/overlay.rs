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
        let rect = pane.block(selection.rect());
        if editor.confinement().is_some() {
            dim_around(painter, board, rect);
        } else {
            let strength = if selection.is_floating() { 0.1 } else { 0.2 };
            painter.rect_filled(rect, 0, accent.gamma_multiply(strength));
        }
        paint::outline(painter, rect, 1.5, accent);
    }
    for pos in tab.pinned().into_iter().chain(editor.screen().pointed_at()) {
        paint::outline(painter, visible(pane.cell(pos)), 2.5, colour(board_colour::WATER));
    }
    if tab.play().is_some() || tab.is_aligning() || editor.panes().projector {
        return;
    }
    if editor.screen().uses_cursor() {
        paint::outline(painter, visible(pane.cell(tab.cursor())), 2.5, accent);
    } else if let Some(pos) = editor.screen().hover().filter(|_| !tab.is_floating()) {
        let area = editor.confinement().unwrap_or(size.rect());
        for nib in nibs(editor, pos).into_iter().filter_map(|nib| nib.intersection(area)) {
            paint::outline(painter, pane.block(nib), 1.0, Color32::WHITE);
        }
        let would_join = !tab.is_gesturing() && ui.input(|input| input.modifiers.shift_only());
        if let Some(from) = tab.last_point(editor.toolbox().tool).filter(|_| would_join) {
            painter.extend(axis([from, pos].map(|end| place.cell(end).center())));
        }
    }
}

/// Veils the part of `board` that cannot be painted.
fn dim_around(painter: &Painter, board: Rect, clear: Rect) {
    let band = Rect::from_x_y_ranges(board.x_range(), clear.y_range());
    for part in [
        board.with_max_y(clear.top()),
        board.with_min_y(clear.bottom()),
        band.with_max_x(clear.left()),
        band.with_min_x(clear.right()),
    ] {
        painter.rect_filled(part, 0, Color32::from_black_alpha(90));
    }
}

/// The blocks that a press at `pos` would touch.
fn nibs(editor: &Editor, pos: Pos) -> Vec<grid::Rect> {
    let toolbox = editor.toolbox();
    let is_thin = editor.tab().puzzle().details.thin_walls;
    if is_thin || !toolbox.tool.paints() || editor.tab().can_grab(pos, toolbox.tool) {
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
