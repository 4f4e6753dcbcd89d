//! What tests outside exports need of them.

use super::measures::Measures;
use super::raster::Painter;
use super::sheet::{DrawnBoard, Sheet, Zoom};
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
    let measures =
        Measures::new(&recordings, options, side, recordings.conceals(), &mut Vec::new());
    let boards = recordings.runs.iter().zip(measures.table.positions()).map(|(run, place)| {
        (measures.board_corner(place), measures.framing(puzzle.size()), measures.scene(run))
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
        layers: vec![DrawnBoard::of_scene(Point::default(), zoom, scene)],
        labels: Vec::new(),
    };
    Painter::default().draw(&sheet, &Progress::default()).unwrap()
}
