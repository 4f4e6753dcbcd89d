//! A board in black and white, for paper.

use super::panel::Panel;
use super::sheet::Layer;
use crate::grid::{Board, Dir, Letter, Pos};
use crate::puzzle::Tileset;
use crate::recording::{Rgb, colour};
use crate::render::{Frame, Point, Shape};

/// Only walls are dark, so that a reader, or an import, can tell them from what lies between.
const ROUTE: Rgb = Rgb::hex(0xC4C4C4);
const MARKER: Rgb = Rgb::hex(0x9E9E9E);
/// Past this many cells, or below this many pixels a cell, thin walls gain nothing.
const MOST_THIN_CELLS: usize = 1024 * 1024;
const LEAST_THIN_CELL: u32 = 3;

/// The run's marks are drawn only if `marked`, in greys.
pub fn layers(panel: Panel<'_>, marked: bool) -> Vec<Layer> {
    let Frame { tiles, board, marks, .. } = panel.frame;
    let frame = Frame { marks: marks.filter(|_| marked), ..panel.frame };
    let panel = Panel { frame, ..panel };
    let mut layers = if panel.zoom.pixels >= LEAST_THIN_CELL && is_lattice(board, tiles.solid) {
        let open = board.map(|letter| if letter == tiles.solid { tiles.blank } else { letter });
        let mut rooms = Panel { frame: Frame { board: &open, ..frame }, ..panel }.board(0.5, ROUTE);
        rooms.ground.iter_mut().for_each(|ground| ground.ruled = false);
        // Odd or even as the cell is, so that a wall's edges fall between pixels.
        let (cell, fine) = (panel.zoom.pixels, panel.zoom.pixels.div_ceil(7));
        let width = (fine + (fine + cell) % 2) as f32 / cell as f32;
        rooms.shapes.splice(0..0, thin_walls(board, tiles.solid, width));
        // A room is two cells wide once its walls are thin.
        let pins = panel.pins(1.8 * rooms.cell);
        std::iter::once(rooms).chain(pins).collect()
    } else {
        // A larger marker would hide walls, which matters until they are too fine to follow.
        let side = if panel.zoom.pixels >= LEAST_THIN_CELL {
            panel.zoom.cell()
        } else {
            18.0 * panel.unit
        };
        let board = [panel.outline(MARKER), panel.board(0.24, ROUTE)];
        board.into_iter().chain(panel.pins(side)).collect::<Vec<Layer>>()
    };
    layers.iter_mut().for_each(|layer| drain_colour(layer, tiles));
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

fn drain_colour(layer: &mut Layer, tiles: &Tileset) {
    let squares = layer.ground.iter_mut().flat_map(|ground| ground.colours.cells_mut());
    let shapes = layer.shapes.iter_mut().map(|shape| match shape {
        Shape::Disc { colour, .. }
        | Shape::Ring { colour, .. }
        | Shape::Square { colour, .. }
        | Shape::Line { colour, .. }
        | Shape::Text { colour, .. } => colour,
    });
    let is_marker = |colour: Rgb| tiles.iter().any(|it| it.is_marker() && it.colour == colour);
    shapes.for_each(|colour| *colour = grey(if is_marker(*colour) { MARKER } else { *colour }));
    squares.for_each(|colour| *colour = grey(*colour));
}

/// On a scale where a wall is black and the floor is white.
fn grey(colour: Rgb) -> Rgb {
    let lightness =
        |Rgb([red, green, blue]): Rgb| 3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue);
    let (black, white) = (lightness(colour::WALL), lightness(colour::FLOOR));
    Rgb([(255 * (lightness(colour) - black) / (white - black)).clamp(0, 255) as u8; 3])
}
