//! What tests outside exports need of them.

use super::measures::Measures;
use super::raster::Painter;
use super::sheet::{Sheet, Zoom};
use super::{Options, Recordings, usual_side};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::{Framing, Pixels, Point, Scene};

/// For each board of a PNG or an SVG: the pixel of its corner, its framing and its scene.
pub fn boards(puzzle: &Puzzle, options: &Options) -> Vec<(Point, Framing, Scene)> {
    let mut recordings = Recordings::of(puzzle, options, &Progress::default()).unwrap();
    recordings.prepare(options, &Progress::default()).unwrap();
    recordings.seek(options.step.unwrap_or(u64::MAX));
    let side = options.side.unwrap_or(usual_side(puzzle.size()));
    let measures =
        Measures::new(&recordings.runs, options, side, recordings.conceals(), &mut Vec::new());
    let boards = recordings.runs.iter().zip(measures.table.positions()).map(|(run, place)| {
        (measures.board_corner(place), measures.framing(puzzle.size()), measures.scene(run))
    });
    boards.collect()
}

/// A scene's board alone, with cells of this side.
pub fn rasterised(scene: Scene, cell: f32) -> Pixels {
    let sheet = Sheet::of_scene(Zoom::at_most(cell), scene);
    Painter::default().draw(&sheet, &Progress::default()).unwrap()
}
