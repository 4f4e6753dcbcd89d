//! The visible part of a frame, ready for the window to put up.

use std::sync::{Mutex, PoisonError};

use super::{Detail, Framing, Highlight};
use crate::grid::{Grid, Pos, Rect, Size};
use crate::recording::{Note, Rgb, colour};
use crate::render::{self, Frame, LegendEntry, Pixels, Point, ROUTE_WIDTH, Shape, Swatch};
use crate::words::Label;

const MINIMAP_SIDE: i32 = 160;
/// More shapes than this cannot be told apart, and would slow the window.
const MOST_SHAPES: usize = 4000;
const MOST_PINS: usize = 200;

/// Pixels as RGBA words. They can be taken once, so that the window need not copy them.
pub struct Bitmap {
    pub size: Size,
    words: Mutex<Option<Vec<u32>>>,
}

impl Bitmap {
    pub fn new(pixels: &Pixels) -> Self {
        let word = |&Rgb([red, green, blue]): &Rgb| u32::from_ne_bytes([red, green, blue, 255]);
        Self {
            size: pixels.size(),
            words: Mutex::new(Some(pixels.cells().iter().map(word).collect())),
        }
    }

    pub fn take(&self) -> Option<Vec<u32>> {
        self.words.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

pub struct Picture {
    pub window: Rect,
    pub stride: i32,
    pub bitmap: Bitmap,
    pub minimap: Option<Bitmap>,
    pub shapes: Vec<Shape>,
    /// Markers whose cells are too small to hold them.
    pub pins: Vec<(Pos, Swatch)>,
    pub legend: Vec<LegendEntry>,
    pub has_route: bool,
    /// The colour of the cells under the route, where that is all that they stand for.
    pub route_tint: Option<Rgb>,
    /// What the numbers or arrows in the cells are.
    pub overlay: Option<Label>,
    /// The replay has given way to the puzzle.
    pub is_faded: bool,
    /// The replay's marks pass for tiles, and these are not the puzzle's.
    pub hides_puzzle: bool,
}

/// A route in a colour.
pub(super) type Line<'a> = (&'a [Pos], Rgb);

impl Picture {
    pub(super) fn new(
        frame: Frame<'_>,
        framing: &Framing,
        lines: &[Line<'_>],
        notes: Option<(Label, Grid<Option<Note>>)>,
    ) -> Self {
        let Framing { window, stride, detail, .. } = *framing;
        let mut pixels = frame.pixels(window, stride, detail < Detail::Glyphs);
        let mut overlay = None;
        let [mut shapes, markers] = match notes {
            Some((name, mut notes)) => {
                let on_lines =
                    lines.iter().flat_map(|line| line.0).filter(|&&pos| window.contains(pos));
                on_lines.for_each(|&pos| notes[pos - window.origin] = None);
                let glyphs = frame.noted_glyphs(window, |pos| notes[pos - window.origin]);
                overlay = (glyphs != frame.glyphs(window)).then_some(name);
                glyphs
            }
            None if detail >= Detail::Glyphs => frame.glyphs(window),
            None => Default::default(),
        };
        for &(route, colour) in lines {
            if detail == Detail::Pixels {
                render::route_pixels(route, window, stride, colour, &mut pixels);
            } else {
                render::route_shapes(route, window, ROUTE_WIDTH, colour, &mut shapes);
            }
        }
        shapes.extend(markers);
        Self {
            window,
            stride,
            bitmap: Bitmap::new(&pixels),
            minimap: framing.minimap.then(|| Bitmap::new(&frame.thumbnail(MINIMAP_SIDE))),
            shapes,
            pins: if detail < Detail::Notes { frame.pins(window, MOST_PINS) } else { Vec::new() },
            legend: frame.legend(window),
            has_route: lines.iter().any(|(route, _)| route.len() > 1),
            route_tint: lines.iter().find_map(|(route, _)| frame.route_tint(*route.last()?)),
            is_faded: frame.fade > 0,
            overlay,
            hides_puzzle: false,
        }
    }
}

/// Ends a line at the edges of its first and last cells, so that a marker there can be read.
fn stop_short(line: &mut Shape) {
    let Shape::Line { points, .. } = line else { return };
    for (end, next) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        let (x, y) = (points[next].x - points[end].x, points[next].y - points[end].y);
        let share = 0.4 / x.hypot(y).max(1.0);
        points[end] = points[end].moved(x * share, y * share);
    }
}

/// Shapes that point at cells and along a route, in a colour that no route has.
pub(super) fn annotations(pointer: &Highlight, window: Rect, shapes: &mut Vec<Shape>) {
    let colour = colour::LEAK;
    let in_view = |pos: &Pos| window.grown(1).contains(*pos);
    let skip = pointer.route.iter().filter(|pos| in_view(pos)).count().div_ceil(MOST_SHAPES).max(1);
    let route: Vec<Pos> = pointer.route.iter().copied().step_by(skip).collect();
    let first = shapes.len();
    render::route_shapes(&route, window, ROUTE_WIDTH * 0.6, colour, shapes);
    shapes[first..].iter_mut().for_each(stop_short);
    for pos in pointer.cells.iter().copied().filter(in_view).take(MOST_SHAPES) {
        let ring = |width: f32, colour: Rgb| Shape::Ring {
            centre: Point::centre_of(pos),
            radius: 0.4,
            width,
            colour,
        };
        shapes.extend([ring(0.19, colour::WHITE), ring(0.1, colour)]);
    }
}
