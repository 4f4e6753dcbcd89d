//! A scene's row and column numbers, along the edges of what is in view.

use eframe::egui::{Align2, Ui, Vec2, pos2, vec2};

use super::Pane;
use crate::grid::Pos;
use crate::puzzle::Puzzle;
use crate::render::{Ruler, Rulers, Tick};
use crate::ui::theme::{self, Colours};

pub const HEIGHT: f32 = 18.0;

/// What the rulers need, left of the board and above it.
pub fn room(puzzle: &Puzzle) -> Vec2 {
    vec2(Rulers::width(puzzle) + 8.0, HEIGHT)
}

/// The numbers of the `lit` cell are always shown, and their neighbours make room for them.
pub fn paint(ui: &Ui, rulers: &Rulers, puzzle: &Puzzle, lit: Option<Pos>, pane: Pane) {
    let (Pane { view, place, .. }, colours) = (pane, Colours::of(ui));
    let corner = place.origin.clamp(view.min, view.max);
    let numbers = |regular: &[Tick], ruler: Ruler, lit: Option<i32>| -> Vec<_> {
        let lit = lit.map(|cell| ruler.tick(cell));
        let is_clear = |it: &&Tick| {
            lit.as_ref().is_none_or(|lit| (it.at - lit.at).abs() * place.zoom >= ruler.gap())
        };
        let quiet = regular.iter().filter(is_clear);
        let quiet = quiet.map(|it| (it.clone(), colours.quiet.gamma_multiply(0.8)));
        quiet.chain(lit.clone().map(|it| (it, colours.accent_text))).collect()
    };
    let [down, across] = Ruler::both(puzzle.size(), puzzle.details.scale, rulers.counts_rooms);
    let font = theme::regular(Rulers::TEXT);
    for (tick, ink) in numbers(&rulers.cols, across, lit.map(|pos| pos.col)) {
        let at = pos2(place.origin.x + tick.at * place.zoom, corner.y - 4.0);
        if view.expand(1.0).x_range().contains(at.x) {
            ui.painter().text(at, Align2::CENTER_BOTTOM, tick.text, font.clone(), ink);
        }
    }
    for (tick, ink) in numbers(&rulers.rows, down, lit.map(|pos| pos.row)) {
        let at = pos2(corner.x - 7.0, place.origin.y + tick.at * place.zoom);
        if view.expand(1.0).y_range().contains(at.y) {
            ui.painter().text(at, Align2::RIGHT_CENTER, tick.text, font.clone(), ink);
        }
    }
}
