//! Row and column numbers along the board's edges.

use eframe::egui::{Align2, Ui, Vec2, pos2, vec2};

use super::Pane;
use crate::editor::Editor;
use crate::grid::{Pos, Size};
use crate::ui::theme::{self, Colours};
use crate::ui::ticks::round_interval;

pub const HEIGHT: f32 = 18.0;
const DIGIT_WIDTH: f32 = 6.5;

fn width_of(count: i32) -> f32 {
    (count - 1).to_string().len() as f32 * DIGIT_WIDTH
}

/// What the rulers need, left of the board and above it.
pub fn room(size: Size) -> Vec2 {
    vec2(width_of(size.rows) + 8.0, HEIGHT)
}

pub fn paint(ui: &Ui, editor: &Editor, Pane { view, place }: Pane) {
    let (tab, colours) = (editor.tab(), Colours::of(ui));
    let size = tab.puzzle().size();
    let corner = place.origin.clamp(view.min, view.max);
    let (first, last) =
        (size.clamp(place.point(view.min).cell()), size.clamp(place.point(view.max).cell()));
    let lit = editor.pointed_cell();

    // The lit number is always shown, and its neighbours make room for it.
    let numbers = |from: i32, to: i32, gap: f32, lit: Option<i32>| {
        let interval = round_interval(f64::from(gap / place.zoom)).min(10_000) as i32;
        let is_clear =
            move |n: &i32| lit.is_none_or(|lit| (n - lit).abs() as f32 * place.zoom >= gap);
        let regular = (from / interval..=to / interval).map(move |n| n * interval).filter(is_clear);
        regular
            .map(|n| (n, colours.quiet.gamma_multiply(0.8)))
            .chain(lit.map(|n| (n, colours.accent_text)))
    };
    let font = theme::regular(10.5);
    for (col, ink) in
        numbers(first.col, last.col, width_of(size.cols) + 7.0, lit.map(|pos| pos.col))
    {
        let x = place.cell(Pos::new(0, col)).center().x;
        if view.x_range().contains(x) {
            ui.painter().text(
                pos2(x, corner.y - 4.0),
                Align2::CENTER_BOTTOM,
                col,
                font.clone(),
                ink,
            );
        }
    }
    for (row, ink) in numbers(first.row, last.row, 15.0, lit.map(|pos| pos.row)) {
        let y = place.cell(Pos::new(row, 0)).center().y;
        if view.y_range().contains(y) {
            ui.painter().text(
                pos2(corner.x - 7.0, y),
                Align2::RIGHT_CENTER,
                row,
                font.clone(),
                ink,
            );
        }
    }
}
