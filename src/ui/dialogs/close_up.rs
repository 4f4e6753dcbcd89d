//! A small puzzle in a dialog as the window would show it, with its glyphs and thin walls.

use eframe::egui::{Rect, Shape, TextureHandle, Ui};

use crate::puzzle::Puzzle;
use crate::render::{Framing, Scene, Subject};
use crate::ui::paint::{self, Placement};
use crate::ui::theme::Colours;

/// A larger board has no room for such details, and would take too long for a frame.
const MOST_CELLS: usize = 128 * 128;
const LARGEST_CELL: f32 = 44.0;

#[derive(Default)]
pub struct CloseUp(Option<(Puzzle, f32, Scene, TextureHandle)>);

impl CloseUp {
    /// Says whether the puzzle was small enough.
    pub fn paint(&mut self, ui: &Ui, room: Rect, puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        if !(1..=MOST_CELLS).contains(&size.area()) {
            return false;
        }
        let largest = Placement { origin: room.min, zoom: LARGEST_CELL }.block(size.rect()).size();
        let within = Rect::from_center_size(room.center(), room.shrink(8.0).size().min(largest));
        let place = Placement::fitting(size, within);
        self.0.take_if(|(shown, zoom, ..)| shown != puzzle || *zoom != place.zoom);
        let (.., scene, texture) = self.0.get_or_insert_with(|| {
            let scene = Scene::new(&Subject::bare(puzzle), &Framing::new(size.rect(), place.zoom));
            let texture = paint::texture(ui, &scene.cells, true);
            (puzzle.clone(), place.zoom, scene, texture)
        });
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 8, Colours::of(ui).canvas);
        paint::scene(&painter, place, scene, Some(texture), Shape::Noop, &[]);
        paint::shapes(&painter, place, &scene.pins);
        true
    }
}
