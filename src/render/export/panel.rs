//! One board of a picture, in as much detail as its cells have room for.

use super::sheet::{Ground, Layer};
use crate::grid::{Pos, Rect, Size};
use crate::recording::{Rgb, colour};
use crate::render::{
    Frame, Framing, Pixels, Point, ROUTE_WIDTH, Scene, Shape, Sign, Subject, Swatch, glyph_shapes,
    route_shapes,
};
use crate::words::Label;

/// The pixels that a cell needs to carry a glyph, to be ruled, and to have a line drawn through it.
const GLYPH_CELL: u32 = 14;
const RULED_CELL: u32 = 8;
const LINE_CELL: u32 = 3;
/// Past this many cells, a shape for each would make a picture slow to draw and to open.
const MOST_GLYPHS: usize = 256 * 256;
/// Past this many, enlarged markers would bury the board.
const MOST_PINS: usize = 32;

/// A scale at which the edges of cells fall on the edges of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// This many pixels...
    pub pixels: u32,
    /// ...for this many cells. One of the two is 1.
    pub stride: i32,
}

impl Zoom {
    pub fn at_most(cell: f32) -> Self {
        // `Frame::pixels` can average no more rows than this.
        const LONGEST_STRIDE: f32 = 256.0;
        let stride = (1.0 / cell.max(1.0 / LONGEST_STRIDE)).ceil() as i32;
        Self { pixels: (cell as u32).max(1), stride }
    }

    pub fn cell(self) -> f32 {
        self.pixels as f32 / self.stride as f32
    }

    pub fn measure(self, size: Size) -> Point {
        let length =
            |cells: i32| ((cells as u32).div_ceil(self.stride as u32) * self.pixels) as f32;
        Point { x: length(size.cols), y: length(size.rows) }
    }
}

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub frame: Frame<'a>,
    pub routes: &'a [Vec<Pos>],
    pub origin: Point,
    pub zoom: Zoom,
    /// The width of a fine line, in pixels.
    pub unit: f32,
}

impl Panel<'_> {
    /// The board, and then any markers that had to be enlarged.
    pub fn layers(&self) -> Vec<Layer> {
        let mut layers = vec![self.board(ROUTE_WIDTH, colour::ROUTE)];
        if !self.has_glyphs() {
            layers.extend(self.pins(self.zoom.cell().max(18.0 * self.unit)));
        }
        layers
    }

    fn has_glyphs(&self) -> bool {
        self.zoom.pixels >= GLYPH_CELL && self.frame.board.size().area() <= MOST_GLYPHS
    }

    /// With routes of at least `route_width` cells.
    pub fn board(&self, route_width: f32, route_colour: Rgb) -> Layer {
        let (all, zoom, cell) = (self.frame.board.size().rect(), self.zoom, self.zoom.cell());
        let mut colours = self.frame.pixels(all, zoom.stride, !self.has_glyphs());
        let scene = || Scene::new(&Subject::new(self.frame), &Framing::new(all, cell));
        let [mut shapes, markers] =
            self.has_glyphs().then(scene).map(|it| [it.under, it.over]).unwrap_or_default();
        let least_width = (1.6 * self.unit).max(1.0);
        for route in self.routes {
            if zoom.pixels >= LINE_CELL {
                let width = route_width.max(least_width / cell).min(1.0);
                route_shapes(route, all, width, route_colour, &mut shapes);
            } else {
                let reach = (least_width / zoom.pixels as f32 / 2.0) as i32;
                stamp(route, zoom.stride, reach, route_colour, &mut colours);
            }
        }
        shapes.extend(markers);
        let ground = Ground { colours, side: zoom.pixels, ruled: zoom.pixels >= RULED_CELL };
        Layer { origin: self.origin, cell, ground: Some(ground), shapes }
    }

    /// The markers, as if their cells were `side` pixels wide.
    pub fn pins(&self, side: f32) -> impl Iterator<Item = Layer> {
        pinned_markers(&self.frame).into_iter().map(move |(pos, swatch)| {
            let Point { x, y } = Point::centre_of(pos);
            let centre = self.origin.moved(x * self.zoom.cell(), y * self.zoom.cell());
            Layer::of_shapes(centre.moved(-side / 2.0, -side / 2.0), side, lone_glyph(swatch))
        })
    }

    /// A dot where the solver stands, unless it would cover a marker.
    pub fn focus(&self, pos: Pos) -> Option<Layer> {
        let tile = self.frame.tiles.tile(self.frame.board.get(pos)?)?;
        let (centre, cell) = (Point::centre_of(pos), self.zoom.cell());
        let radius = (3.5 * self.unit / cell).max(0.17);
        let disc = |radius: f32, colour: Rgb| Shape::Disc { centre, radius, colour };
        let shapes = vec![disc(1.2 * radius, colour::WHITE), disc(0.85 * radius, colour::ROUTE)];
        (!tile.is_marker()).then(|| Layer::of_shapes(self.origin, cell, shapes))
    }

    /// A line just outside the board, which parts pale cells from the paper.
    pub fn outline(&self, colour: Rgb) -> Layer {
        let Point { x: right, y: bottom } = self.zoom.measure(self.frame.board.size());
        let corners = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom), (0.0, 0.0)];
        let points = corners.map(|(x, y)| Point { x, y }).to_vec();
        Layer::of_shapes(self.origin, 1.0, vec![Shape::Line { points, width: 2.0, colour }])
    }
}

/// Paints a route onto blocks of `stride` cells, and `reach` blocks to either side. It costs
/// less than a line with a million corners.
fn stamp(route: &[Pos], stride: i32, reach: i32, colour: Rgb, blocks: &mut Pixels) {
    for block in coarsened(route, stride) {
        let brush = Rect::spanning(block, block).grown(reach);
        for pos in
            brush.intersection(blocks.size().rect()).into_iter().flat_map(|it| it.positions())
        {
            blocks[pos] = colour;
        }
    }
}

/// The blocks of `stride` by `stride` cells that a route passes through.
pub fn coarsened(route: &[Pos], stride: i32) -> Vec<Pos> {
    let mut blocks: Vec<Pos> =
        route.iter().map(|pos| Pos::new(pos.row / stride, pos.col / stride)).collect();
    blocks.dedup();
    blocks
}

/// The markers of each tile that has few enough to enlarge.
pub fn pinned_markers(frame: &Frame<'_>) -> Vec<(Pos, Swatch)> {
    let cells = frame.markers(frame.board.size().rect(), MOST_PINS).into_iter();
    cells.map(|pos| (pos, Swatch::of_tile(frame.tiles, frame.board[pos]))).collect()
}

/// A swatch's glyph, on the cell at 0,0.
pub fn lone_glyph(swatch: Swatch) -> Vec<Shape> {
    let mut shapes = Vec::new();
    glyph_shapes(Pos::default(), swatch, &mut shapes);
    shapes
}

pub struct LegendEntry {
    pub name: Label,
    pub swatch: Swatch,
}

/// Adds what `frame` shows and `legend` does not name yet.
pub fn extend_legend(legend: &mut Vec<LegendEntry>, frame: &Frame<'_>) {
    let all = Framing::new(frame.board.size().rect(), 0.0);
    for entry in Scene::new(&Subject::new(*frame), &all).legend {
        let Sign::Cell(swatch) = entry.sign else { continue };
        let entry = LegendEntry { name: Label::Theirs(entry.name.into()), swatch };
        if legend.iter().all(|known| known.name != entry.name) {
            legend.push(entry);
        }
    }
}
