//! A scene's row and column numbers, along the edges of what is in view.

use eframe::egui::{Align2, Ui, Vec2, pos2, vec2};

use super::Pane;
use crate::grid::{Pos, Size};
use crate::render::Rulers;
use crate::ui::theme::{self, Colours};

pub const HEIGHT: f32 = 18.0;

/// What the rulers need, left of the board and above it.
pub fn room(size: Size) -> Vec2 {
    vec2(Rulers::width(size.rows) + 8.0, HEIGHT)
}

/// The numbers of the `lit` cell are always shown, and their neighbours make room for them.
pub fn paint(ui: &Ui, rulers: &Rulers, size: Size, lit: Option<Pos>, pane: Pane) {
    let (Pane { view, place, .. }, colours) = (pane, Colours::of(ui));
    let corner = place.origin.clamp(view.min, view.max);
    let numbers = |regular: &[i32], gap: f32, lit: Option<i32>| -> Vec<_> {
        let is_clear = |n: &&i32| lit.is_none_or(|lit| (*n - lit).abs() as f32 * place.zoom >= gap);
        let quiet =
            regular.iter().filter(is_clear).map(|&n| (n, colours.quiet.gamma_multiply(0.8)));
        quiet.chain(lit.map(|n| (n, colours.accent_text))).collect()
    };
    let ([between_rows, between_cols], font) = (Rulers::gaps(size), theme::regular(Rulers::TEXT));
    for (col, ink) in numbers(&rulers.cols, between_cols, lit.map(|pos| pos.col)) {
        let at = pos2(place.cell(Pos::new(0, col)).center().x, corner.y - 4.0);
        if view.x_range().contains(at.x) {
            ui.painter().text(at, Align2::CENTER_BOTTOM, col, font.clone(), ink);
        }
    }
    for (row, ink) in numbers(&rulers.rows, between_rows, lit.map(|pos| pos.row)) {
        let at = pos2(corner.x - 7.0, place.cell(Pos::new(row, 0)).center().y);
        if view.y_range().contains(at.y) {
            ui.painter().text(at, Align2::RIGHT_CENTER, row, font.clone(), ink);
        }
    }
}
