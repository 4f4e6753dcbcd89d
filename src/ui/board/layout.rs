//! Where each board goes, with its title, rulers and legend.

use eframe::egui::{Rect, Ui, Vec2, emath::GuiRounding, vec2};

use super::{MARGIN, Pane, legend, rulers};
use crate::editor::Camera;
use crate::puzzle::Puzzle;
use crate::render::{Geometry, Point};
use crate::ui::paint::Placement;

const TITLE_HEIGHT: f32 = 22.0;

/// One board's share of the room.
#[derive(Clone, Copy)]
pub struct Slot {
    pub view: Rect,
    legend: Rect,
}

/// Splits `area` into `count` equal slots, in the arrangement that shows the boards largest.
pub fn slots(area: Rect, count: usize, puzzle: &Puzzle) -> Vec<Slot> {
    let size = puzzle.size();
    let inset = rulers::room(puzzle) + vec2(0.0, if count > 1 { TITLE_HEIGHT } else { 0.0 });
    let slot = |across: usize, index: usize| {
        let share = area.size() / vec2(across as f32, count.div_ceil(across) as f32);
        let corner = area.min + share * vec2((index % across) as f32, (index / across) as f32);
        let whole = Rect::from_min_size(corner, share - vec2(MARGIN, 0.0));
        let (above, legend) = whole.split_top_bottom_at_y(
            whole.bottom() - legend::height(vec2(whole.width(), area.height())),
        );
        let view =
            Rect::from_min_size(corner + inset, (above.size() - inset).max(Vec2::splat(8.0)));
        Slot { view, legend }
    };
    let cells = vec2(size.cols as f32, size.rows as f32);
    let zoom = |across: usize| (slot(across, 0).view.size() / cells).min_elem();
    let across = (1..=count).max_by(|&a, &b| zoom(a).total_cmp(&zoom(b))).unwrap_or(1);
    (0..count).map(|index| slot(across, index)).collect()
}

pub fn panes(ui: &Ui, camera: Camera, puzzle: &Puzzle, slots: &[Slot]) -> Vec<Pane> {
    let (size, geometry) = (puzzle.size(), Geometry::of(&puzzle.details, camera.zoom));
    let pane = |&Slot { view, legend }: &Slot| {
        let origin = view.center() + Vec2::from(camera.offset_of(Point::default()));
        let place =
            Placement { origin: origin.round_to_pixels(ui.pixels_per_point()), zoom: camera.zoom };
        let foot = place.block(size.rect()).bottom().max(view.top()).min(legend.top());
        Pane { view, place, geometry, legend: legend.translate(vec2(0.0, foot - legend.top())) }
    };
    slots.iter().map(pane).collect()
}
