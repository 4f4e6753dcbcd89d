//! A board in black and white, for paper.

use super::layout::Layout;
use super::recordings::NamedRun;
use super::sheet::Layer;
use crate::grid::{Board, Dir, Letter, Pos};
use crate::puzzle::Tileset;
use crate::recording::{Look, Mark, Marks, Rgb, colour};
use crate::render::{Point, Scene, Shape};

/// Only walls are dark, so that a reader, or an import, can tell them from what lies between.
const ROUTE: Rgb = Rgb::hex(0xC4C4C4);
const MARKER: Rgb = Rgb::hex(0x9E9E9E);
/// Among a run's greys, a marker must be darker than any.
const MARKER_AMID_MARKS: Rgb = Rgb::hex(0x555555);
/// Past this many cells, or below this many pixels a cell, thin walls gain nothing.
const MOST_THIN_CELLS: usize = 1024 * 1024;
const LEAST_THIN_CELL: u32 = 3;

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

pub fn layers(run: &NamedRun, layout: &Layout<'_>, origin: Point) -> Vec<Layer> {
    let (zoom, tiles) = (layout.zoom, &run.puzzle.tiles);
    let mut subject = run.subject(layout.options);
    let (board, marks) = (subject.frame.board, subject.frame.marks);
    // A finished route says all that the working did.
    let has_answer = run.is_over() && subject.routes.iter().any(|route| !route.cells.is_empty());
    let world = marks.filter(|it| it.looks().iter().any(|look| look.in_world)).map(WorldOnly);
    subject.frame.marks = match &world {
        _ if !layout.options.parts.route => None,
        Some(world) if has_answer => Some(world),
        None if has_answer => None,
        _ => marks,
    };
    subject.focus = None;

    let is_legible = zoom.pixels >= LEAST_THIN_CELL;
    let is_thin = is_legible && is_lattice(board, tiles.solid);
    let open = is_thin.then(|| board.map(|it| if it == tiles.solid { tiles.blank } else { it }));
    subject.frame.board = open.as_ref().unwrap_or(board);
    for route in &mut subject.routes {
        (route.colour, route.width) = (ROUTE, if is_thin { 0.5 } else { 0.24 });
    }
    let mut framing = layout.framing(board.size());
    // A larger marker would hide walls, which matters until they are too fine to follow. A room
    // is two cells wide once its walls are thin.
    if is_legible {
        framing.marker = zoom.cell() * if is_thin { 1.8 } else { 1.0 };
    }
    let mut scene = Scene::new(&subject, &framing);
    let mut layers = Vec::new();
    if is_thin {
        // Odd or even as the cell is, so that a wall's edges fall between pixels.
        let (cell, fine) = (zoom.pixels, zoom.pixels.div_ceil(7));
        let width = (fine + (fine + cell) % 2) as f32 / cell as f32;
        scene.under.splice(0..0, thin_walls(board, tiles.solid, width));
        scene.ruled = false;
    } else {
        layers.push(Layer::outline(origin, layout.board, MARKER));
    }
    layers.push(Layer::of_scene(origin, zoom, scene));
    let marker = if subject.frame.marks.is_some() { MARKER_AMID_MARKS } else { MARKER };
    layers.iter_mut().for_each(|layer| drain_colour(layer, tiles, marker));
    layers
}

/// Whether the board is rooms at odd positions, with a post at each corner.
fn is_lattice(board: &Board, wall: Letter) -> bool {
    let size = board.size();
    [size.rows, size.cols].iter().all(|side| side % 2 == 1 && *side >= 3)
        && size.area() <= MOST_THIN_CELLS
        && size.positions().all(|pos| match (pos.row % 2, pos.col % 2) {
            (0, 0) => board[pos] == wall,
            (1, 1) => board[pos] != wall,
            _ => true,
        })
}

/// A line through each straight stretch of wall.
fn thin_walls(board: &Board, wall: Letter, width: f32) -> Vec<Shape> {
    let is_wall = |pos: &Pos| board.get(*pos) == Some(wall);
    let posts = board.size().positions().filter(|pos| pos.row % 2 == 0 && pos.col % 2 == 0);
    let starts = posts.flat_map(|post| [(post, Dir::Right), (post, Dir::Down)]);
    let starts = starts.filter(|&(post, dir)| !is_wall(&post.step(dir.opposite())));
    let lines = starts.filter_map(|(post, dir)| {
        let onward = std::iter::successors(Some(post.step(dir)), |pos| Some(pos.step(dir)));
        let points = [post, onward.take_while(is_wall).last()?].map(Point::centre_of).to_vec();
        Some(Shape::Line { points, width, colour: colour::BLACK })
    });
    lines.collect()
}

fn drain_colour(layer: &mut Layer, tiles: &Tileset, marker: Rgb) {
    let squares = layer.ground.iter_mut().flat_map(|ground| ground.colours.cells_mut());
    let shapes = layer.shapes.iter_mut().map(Shape::colour_mut);
    let is_marker = |colour: Rgb| tiles.iter().any(|it| it.is_marker() && it.colour == colour);
    shapes.for_each(|colour| *colour = grey(if is_marker(*colour) { marker } else { *colour }));
    squares.for_each(|colour| *colour = grey(*colour));
}

/// On a scale where a wall is black and the floor is white.
fn grey(colour: Rgb) -> Rgb {
    let lightness =
        |Rgb([red, green, blue]): Rgb| 3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue);
    let (black, white) = (lightness(colour::WALL), lightness(colour::FLOOR));
    Rgb([(255 * (lightness(colour) - black) / (white - black)).clamp(0, 255) as u8; 3])
}
