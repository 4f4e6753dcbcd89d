//! What tests outside exports need of them.

use super::layout::Layout;
use super::raster::Painter;
use super::sheet::{Layer, Sheet, Zoom};
use super::{Options, Recordings, usual_side};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::{Framing, Pixels, Point, Scene};

/// For each board of a PNG or an SVG: the pixel of its corner, its framing and its scene.
pub fn boards(puzzle: &Puzzle, options: &Options) -> Vec<(Point, Framing, Scene)> {
    let mut recordings = Recordings::new(puzzle, &options.rivals, &Progress::default()).unwrap();
    recordings.prepare(options, &Progress::default()).unwrap();
    recordings.seek(options.step.unwrap_or(u64::MAX));
    let side = options.side.unwrap_or(usual_side(puzzle.size()));
    let layout = Layout::new(&recordings, options, side, recordings.conceals(), &mut Vec::new());
    let boards = recordings.runs.iter().zip(layout.table.positions()).map(|(run, place)| {
        (layout.board_corner(place), layout.framing(puzzle.size()), layout.scene(run))
    });
    boards.collect()
}

/// A scene's board alone, with cells of this side.
pub fn rasterised(scene: Scene, cell: f32) -> Pixels {
    let zoom = Zoom::at_most(cell);
    let size = zoom.measure(scene.window.size);
    let sheet = Sheet {
        width: size.x as u32,
        height: size.y as u32,
        name: String::new(),
        layers: vec![Layer::of_scene(Point::default(), zoom, scene)],
        labels: Vec::new(),
    };
    Painter::default().draw(&sheet, &Progress::default()).unwrap()
}
