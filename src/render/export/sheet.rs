//! A picture that has been laid out, ready to be written in any medium.

use std::collections::BTreeMap;

use super::text::Font;
use crate::grid::Size;
use crate::puzzle::Underlay;
use crate::recording::{Rgb, colour};
use crate::render::{Pixels, Point, Scene, Shape, detail};

pub const PAPER: Rgb = colour::WHITE;
pub const INK: Rgb = Rgb::hex(0x1B1F26);
pub const QUIET: Rgb = Rgb::hex(0x5B6573);

/// All lengths are in pixels, except those of shapes.
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    /// For those who cannot see the picture.
    pub name: String,
    /// From back to front.
    pub layers: Vec<DrawnBoard>,
    pub labels: Vec<TextLine>,
}

impl Sheet {
    pub fn blank(size: Point) -> Self {
        let (name, layers, labels) = Default::default();
        Self { width: size.x as u32, height: size.y as u32, name, layers, labels }
    }

    /// With only a scene's board, from edge to edge.
    pub fn of_scene(zoom: Zoom, scene: Scene) -> Self {
        let blank = Self::blank(zoom.measure(scene.window.size));
        Self { layers: vec![DrawnBoard::of_scene(Point::default(), zoom, scene)], ..blank }
    }

    pub fn write(&mut self, text: String, at: Point, anchor: TextAnchor, font: Font, colour: Rgb) {
        self.labels.push(TextLine { at, anchor, text, font, colour });
    }

    /// One under another, from `top` down. Gives the height that they take.
    pub fn write_lines(
        &mut self,
        lines: Vec<String>,
        top: Point,
        anchor: TextAnchor,
        font: Font,
        colour: Rgb,
    ) -> f32 {
        let mut height = 0.0;
        for text in lines {
            self.write(
                text,
                top.moved(0.0, height + font.line_height() / 2.0),
                anchor,
                font,
                colour,
            );
            height += font.line_height();
        }
        height
    }
}

/// A length as a file holds it.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// A board, or something drawn in the manner of one.
pub struct DrawnBoard {
    pub origin: Point,
    /// The pixels in a cell, which is the unit of the shapes.
    pub cell: f32,
    pub ground: Option<Ground>,
    pub shapes: Vec<Shape>,
}

/// Squares of plain colour, under a layer's shapes.
pub struct Ground {
    pub colours: Pixels,
    /// The side of each square.
    pub side: u32,
    pub ruled: bool,
    pub underlay: Option<Underlay>,
}

impl Ground {
    /// Its width and height, in pixels.
    pub fn extent(&self) -> [f32; 2] {
        let Size { rows, cols } = self.colours.size();
        [cols, rows].map(|squares| squares as f32 * self.side as f32)
    }

    /// By their colour, the stretches along its rows: the column, the row and the length of each.
    pub fn stretches(&self) -> BTreeMap<Rgb, Vec<[usize; 3]>> {
        let mut stretches: BTreeMap<Rgb, Vec<[usize; 3]>> = BTreeMap::new();
        for (row, colours) in self.colours.rows().enumerate() {
            let mut col = 0;
            for stretch in colours.chunk_by(Rgb::eq) {
                stretches.entry(stretch[0]).or_default().push([col, row, stretch.len()]);
                col += stretch.len();
            }
        }
        stretches
    }
}

/// A line of text.
pub struct TextLine {
    /// Halfway up its capitals.
    pub at: Point,
    pub anchor: TextAnchor,
    pub text: String,
    pub font: Font,
    pub colour: Rgb,
}

/// The part of a label that is at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextAnchor {
    Start,
    Middle,
    End,
}

impl TextAnchor {
    /// How much of a label lies before its place.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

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
        Self { pixels: (cell as u32).max(1), stride: detail::stride_for(cell) }
    }

    pub fn cell(self) -> f32 {
        self.pixels as f32 / self.stride as f32
    }

    pub fn measure(self, size: Size) -> Point {
        let Size { rows, cols } = size.in_blocks(self.stride);
        let length = |blocks: i32| (blocks as u32 * self.pixels) as f32;
        Point { x: length(cols), y: length(rows) }
    }
}

impl DrawnBoard {
    pub fn of_shapes(origin: Point, cell: f32, shapes: Vec<Shape>) -> Self {
        Self { origin, cell, ground: None, shapes }
    }

    pub fn of_scene(origin: Point, zoom: Zoom, scene: Scene) -> Self {
        let shapes = scene.shapes().cloned().collect();
        let ground = Ground {
            colours: scene.cells,
            side: zoom.pixels,
            ruled: scene.ruled,
            underlay: scene.underlay,
        };
        Self { origin, cell: zoom.cell(), ground: Some(ground), shapes }
    }

    /// A line just outside a board, which parts pale cells from the paper.
    pub fn outline(origin: Point, Point { x: right, y: bottom }: Point, colour: Rgb) -> Self {
        let corners = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom), (0.0, 0.0)];
        let points = corners.map(|(x, y)| Point { x, y }).to_vec();
        Self::of_shapes(origin, 1.0, vec![Shape::Line { points, width: 2.0, colour }])
    }
}
