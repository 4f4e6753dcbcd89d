//! A board in black and white, for paper.

use super::measures::Measures;
use super::recordings::NamedRun;
use super::sheet::DrawnBoard;
use crate::grid::Pos;
use crate::puzzle::{Details, Tileset};
use crate::recording::{Look, Mark, Marks, Rgb, colour};
use crate::render::{Point, Scene, Shape, detail};

/// Only walls are dark, so that a reader, or an import, can tell them from what lies between.
const ROUTE: Rgb = Rgb::hex(0xC4C4C4);
const MARKER: Rgb = Rgb::hex(0x9E9E9E);
/// Among a run's greys, a marker must be darker than any.
const MARKER_AMID_MARKS: Rgb = Rgb::hex(0x555555);

/// A run's marks without the solver's working.
struct WorldOnly<'a>(&'a dyn Marks);

impl Marks for WorldOnly<'_> {
    fn looks(&self) -> &[Look] {
        self.0.looks()
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.0.read(start, out);
        let looks = self.looks();
        let is_working = |mark: &&mut Mark| mark.look(looks).is_some_and(|look| !look.in_world);
        out.iter_mut().filter(is_working).for_each(|mark| *mark = Mark::NONE);
    }
}

pub fn layers(run: &NamedRun, measures: &Measures<'_>, origin: Point) -> Vec<DrawnBoard> {
    let (zoom, tiles) = (measures.zoom, &run.puzzle.tiles);
    let mut subject = run.subject(measures.options);
    let (board, marks) = (subject.marked.board, subject.marked.marks);
    // A finished route says all that the working did.
    let has_answer = run.is_over() && subject.routes.iter().any(|route| !route.cells.is_empty());
    let world = marks.filter(|it| it.looks().iter().any(|look| look.in_world)).map(WorldOnly);
    subject.marked.marks = match &world {
        _ if !measures.options.parts.route => None,
        Some(world) if has_answer => Some(world),
        None if has_answer => None,
        _ => marks,
    };
    subject.focus = None;

    let thin_walls = run.puzzle.details.thin_walls || run.puzzle.suits_thin_walls();
    let details = Details { thin_walls, ..run.puzzle.details.clone() };
    subject.details = Some(&details);
    let is_tinted = tiles.iter().any(|tile| tile.is_tint);
    for route in &mut subject.routes {
        (route.colour, route.width) = if is_tinted { (MARKER, 0.36) } else { (ROUTE, 0.24) };
    }
    let mut framing = measures.framing(board.size());
    // A larger marker would hide walls, which matters until they are too fine to follow.
    if zoom.cell() >= detail::LINES {
        framing.marker = zoom.cell();
    }
    let mut scene = Scene::new(&subject, &framing);
    scene.guides.clear();
    let mut layers = Vec::from_iter(
        scene.is_framed.then(|| DrawnBoard::outline(origin, measures.board, MARKER)),
    );
    layers.push(DrawnBoard::of_scene(origin, zoom, scene));
    let marker = if subject.marked.marks.is_some() { MARKER_AMID_MARKS } else { MARKER };
    layers.iter_mut().for_each(|layer| drain_colour(layer, tiles, marker));
    layers
}

/// For a legend's sign, so that it matches the print of a bare puzzle.
pub fn drain_sign(layer: &mut DrawnBoard, tiles: &Tileset) {
    drain_colour(layer, tiles, MARKER);
}

fn drain_colour(layer: &mut DrawnBoard, tiles: &Tileset, marker: Rgb) {
    let squares = layer.ground.iter_mut().flat_map(|ground| ground.colours.cells_mut());
    let shapes = layer.shapes.iter_mut().map(Shape::colour_mut);
    let is_marker = |colour: Rgb| tiles.iter().any(|it| it.is_marker() && it.colour == colour);
    shapes.for_each(|colour| *colour = grey(if is_marker(*colour) { marker } else { *colour }));
    squares.for_each(|colour| *colour = grey(*colour));
}

/// On a scale where a wall is black and the floor is white.
fn grey(colour: Rgb) -> Rgb {
    let (black, white) = (colour::WALL.lightness(), colour::FLOOR.lightness());
    Rgb([(255 * (colour.lightness() - black) / (white - black)).clamp(0, 255) as u8; 3])
}
