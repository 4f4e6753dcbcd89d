//! Pointing at cells of a scene, in a colour that no route has.

use super::journey::{dotted, walks};
use super::{LegendEntry, MarkedBoard, Point, ROUTE_WIDTH, Scene, Shape, Sign, route_shapes};
use crate::grid::Pos;
use crate::recording::{Glyph, Rgb, colour};

/// More shapes than this cannot be told apart, and would slow the window.
const MOST_SHAPES: usize = 4000;
const COLOUR: Rgb = colour::LEAK;

/// Cells and a route to point at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Highlight {
    pub cells: Vec<Pos>,
    pub route: Vec<Pos>,
}

/// What goes between a scene's two layers, and on the end of its legend. It is apart from the
/// scene because it follows the mouse, and a scene of a large board is too slow for that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    pub shapes: Vec<Shape>,
    pub legend: Vec<LegendEntry>,
}

impl Annotations {
    pub fn add_route(&mut self, scene: &Scene, route: &[Pos], name: String) {
        let in_view = route.iter().filter(|&&pos| scene.window.grown(1).contains(pos)).count();
        if in_view < 2 {
            return;
        }
        let (width, mut last) = (scene.least_line.max(ROUTE_WIDTH * 0.6), None);
        for walk in walks(route) {
            let thinned: Vec<Pos> =
                walk.iter().copied().step_by(in_view.div_ceil(MOST_SHAPES)).collect();
            let first = self.shapes.len();
            route_shapes(&thinned, scene.window, width, COLOUR, &mut self.shapes);
            self.shapes[first..].iter_mut().for_each(stop_short);
            self.shapes.extend(thinned.iter().flat_map(|&it| scene.crossing(it, COLOUR)));
            if let Some(before) = last.replace(walk[walk.len() - 1]) {
                self.shapes.extend(dotted([before, walk[0]], width, COLOUR));
            }
        }
        self.legend.push(LegendEntry::new(Sign::Line { colour: COLOUR, tint: None }, name));
    }

    /// Joins the portal at `pos`, if there is one, to its partner.
    pub fn join_portals(&mut self, scene: &Scene, marked: &MarkedBoard<'_>, pos: Pos) {
        let tile = marked.board.get(pos).and_then(|letter| marked.tiles.tile(letter));
        let Some(portal) = tile.filter(|tile| matches!(tile.glyph, Glyph::Portal(_))) else {
            return;
        };
        let alike = marked.tiles.iter().filter(|tile| tile.glyph == portal.glyph);
        let cells = alike.flat_map(|tile| marked.board.find_all(tile.letter));
        // An unfinished puzzle may have several partners, which are then worth seeing.
        for partner in cells.filter(|&cell| cell != pos).take(8) {
            self.shapes.extend(dotted([pos, partner], scene.least_line.max(0.13), portal.colour));
        }
    }

    pub fn add_cells(&mut self, scene: &Scene, cells: &[Pos], name: String) {
        for &pos in cells.iter().filter(|&&pos| scene.window.contains(pos)).take(MOST_SHAPES) {
            let centre = Point::centre_of(pos);
            let ring = |width, colour| Shape::Ring { centre, radius: 0.4, width, colour };
            let rings = [ring(0.19, colour::WHITE), ring(0.1, COLOUR)];
            self.shapes.extend(scene.plate(pos, COLOUR).unwrap_or(scene.in_room(pos, rings)));
        }
        if !cells.is_empty() {
            self.legend.push(LegendEntry::new(Sign::Ring(COLOUR), name));
        }
    }
}

/// Ends a line at the edges of its first and last cells, so that what is there can be read.
fn stop_short(line: &mut Shape) {
    let Shape::Line { points, .. } = line else { return };
    for (end, next) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        let (x, y) = (points[next].x - points[end].x, points[next].y - points[end].y);
        let share = 0.4 / x.hypot(y).max(1.0);
        points[end] = points[end].moved(x * share, y * share);
    }
}
