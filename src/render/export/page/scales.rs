//! The sizes of cell that a page may show, and what a scene makes of each.

use super::data::ZoomLevel;
use super::shape::PageShape;
use crate::grid::Pos;
use crate::puzzle::{Details, Puzzle};
use crate::render::detail::{self, Framing};
use crate::render::export::Options;
use crate::render::export::recordings::NamedRun;
use crate::render::scene::focus_dot;
use crate::render::{Geometry, ROUTE_WIDTH, Scene, Subject};

// In CSS pixels.
pub const LARGEST_CELL: f32 = 72.0;
const SMALLEST_BOARD: f32 = 200.0;
const LARGEST_BOARD: f32 = 1200.0;

/// The sizes of room at which its contents change, of those that the puzzle can reach.
pub fn detailed_rooms(puzzle: &Puzzle) -> Vec<f32> {
    let sizes = [detail::GLYPHS, detail::NOTES, detail::THREE_NOTES];
    let largest = LARGEST_BOARD / puzzle.size().longest_side() as f32;
    sizes.into_iter().filter(|&room| cell_for(room, Some(&puzzle.details)) <= largest).collect()
}

/// A size of cell at which a room has just reached this size.
pub fn cell_for(room: f32, details: Option<&Details>) -> f32 {
    let geometry = details.map(|it| Geometry::of(it, room)).unwrap_or_default();
    (room / geometry.room_scale()).ceil()
}

/// `detailed` are the sizes for which the styles have contents.
pub fn scales(run: &NamedRun, detailed: &[f32], options: &Options) -> Vec<ZoomLevel> {
    let (puzzle, Subject { callout, run, .. }) = (&run.puzzle, run.subject(options));
    let detailed: Vec<f32> =
        detailed.iter().map(|&it| cell_for(it, Some(&puzzle.details))).collect();
    let map = Subject { callout, run, ..Subject::bare(puzzle) };
    let side = puzzle.size().longest_side() as f32;
    // Pins, labels, rulers and fine lines keep their size on screen, so they need steps in between.
    let smallest = (SMALLEST_BOARD / side).min(detail::LINES);
    let between = std::iter::successors(Some(smallest), |cell| Some(cell * 1.3));
    let between = between.take_while(|&cell| cell < (LARGEST_BOARD / side).min(detail::NOTES));
    let mut cells: Vec<f32> = between.chain(detailed.iter().copied()).collect();
    cells.extend((detail::RULED <= LARGEST_BOARD / side).then_some(detail::RULED));
    cells.sort_by(f32::total_cmp);

    let scale = |cell: f32| {
        let framing =
            Framing { overlay: options.overlay(), ..Framing::new(puzzle.size().rect(), cell) };
        let framing = framing.suiting(map.details);
        let scene = Scene::new(&map, &framing);
        let rulers = options.parts.rulers.then_some([scene.rulers.rows, scene.rulers.cols]);
        ZoomLevel {
            least_cell: cell,
            ruled: scene.ruled || !scene.guides.is_empty(),
            wall: if let Geometry::ThinWalls { wall } = scene.geometry { wall } else { 0.0 },
            contents: detailed.iter().rposition(|&least| least <= cell),
            route_width: framing.route_width(ROUTE_WIDTH),
            focus: PageShape::all(focus_dot(Pos::default(), &framing), Pos::default()),
            pins: PageShape::all(scene.pins.into_iter().chain(scene.labels.shapes), Pos::default()),
            pin_side: framing.pin_side(),
            rulers: rulers
                .unwrap_or_default()
                .map(|it| it.into_iter().map(|it| (it.at, it.text)).collect()),
        }
    };
    cells.into_iter().map(scale).collect()
}
