//! What the colours and lines of a scene mean.

use super::marked_board::Occurring;
use super::{MarkedBoard, Point, Route, Shape, Subject, Swatch, glyph_shapes};
use crate::grid::Pos;
use crate::puzzle::Tile;
use crate::recording::{Glyph, Rgb, Run, colour};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LegendEntry {
    pub sign: Sign,
    pub name: String,
}

/// A sample of something on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Cell(Swatch),
    /// With the colour of the cells under it, if it tints them.
    Line {
        colour: Rgb,
        tint: Option<Rgb>,
    },
    Ring(Rgb),
    /// Two boards, one behind the other.
    Layers,
    /// The entry is only words.
    None,
}

impl LegendEntry {
    pub fn new(sign: Sign, name: impl ToString) -> Self {
        Self { sign, name: name.to_string() }
    }
}

impl Sign {
    /// On the cell at 0,0.
    pub fn shapes(self) -> Vec<Shape> {
        let centre = Point::centre_of(Pos::default());
        let square = |side, colour| Shape::square(centre, side, 0.22, colour);
        let ground = |fill: Rgb| [square(1.0, fill.mixed(Rgb([128; 3]), 45)), square(0.88, fill)];
        let mut shapes = Vec::new();
        match self {
            Self::Cell(swatch) if swatch.is_marker() => {
                glyph_shapes(Pos::default(), swatch, &mut shapes);
                shapes.iter_mut().for_each(|shape| shape.enlarge(centre, 1.35));
            }
            Self::Cell(Swatch { fill, glyph: Glyph::Corner(digit), ink: colour, .. }) => {
                shapes.extend(ground(fill));
                let text = digit.into();
                shapes.push(Shape::Text { centre, text, size: 0.64, bold: true, colour });
            }
            Self::Cell(swatch) => {
                shapes.extend(ground(swatch.fill));
                glyph_shapes(Pos::default(), swatch, &mut shapes);
            }
            Self::Line { colour, tint } => {
                shapes.extend(tint.into_iter().flat_map(ground));
                let points = vec![centre.moved(-0.42, 0.0), centre.moved(0.42, 0.0)];
                shapes.push(Shape::Line { points, width: 0.24, colour });
            }
            Self::Ring(colour) => {
                let disc = |radius, colour| Shape::Disc { centre, radius, colour };
                shapes.extend([disc(0.48, colour), disc(0.34, colour::WHITE)]);
            }
            Self::Layers => {
                let board =
                    |at: f32, side, colour| Shape::square(centre.moved(at, at), side, 0.1, colour);
                let edge = Rgb([128; 3]);
                shapes.extend([
                    board(-0.14, 0.7, edge),
                    board(0.14, 0.72, edge),
                    board(0.14, 0.58, colour::VISITED),
                ]);
            }
            Self::None => {}
        }
        shapes
    }
}

/// The marks and tiles among `contents`, and the routes.
pub(super) fn legend(subject: &Subject<'_>, contents: &Occurring) -> Vec<LegendEntry> {
    let (marked, tiles) = (&subject.marked, subject.marked.tiles);
    let looks = (1..).zip(marked.looks()).filter(|&(slot, _)| contents.has_mark(slot));
    // A route's line stands for the cells that it tints.
    let looks = looks.filter(|(_, look)| !look.on_route);
    let looks = looks.map(|(_, it)| LegendEntry::new(Sign::Cell(Swatch::of_look(it)), &it.name));

    let entry = |tile: &Tile| {
        LegendEntry::new(Sign::Cell(Swatch::of_tile(tiles, tile.letter)), tile.family_label())
    };
    // Beside a run's marks, walls and floor need no naming, and other plain tiles are covered.
    let shows = |tile: &&Tile| {
        let glyph = tile.glyph;
        !contents.is_marked()
            || tile.is_marker()
            || glyph.is_object()
            || glyph.is_terrain()
            || tile.is_symbol
    };
    // These only give a puzzle its shape.
    let outside = tiles.outside();
    let tiles = tiles.iter().filter(|tile| !tile.is_tint && Some(tile.letter) != outside);
    let tiles = tiles.filter(|tile| contents.has_tile(tile.letter)).filter(shows);
    // A user may give a tile any name, even one that is taken.
    let (own, built_in): (Vec<&Tile>, Vec<&Tile>) = tiles.partition(|it| it.terrain().is_some());

    let routes = subject.routes.iter().filter_map(|route| of_route(route, marked));

    let mut entries = Vec::new();
    looks.chain(built_in.into_iter().map(entry)).chain(routes).for_each(|it| add(&mut entries, it));
    entries.extend(own.into_iter().map(entry));
    entries.extend(subject.run.and_then(of_layer));
    sort(&mut entries);
    entries
}

/// Names the layer that is on show.
fn of_layer(run: &dyn Run) -> Option<LegendEntry> {
    let layers = run.layers().filter(|layers| layers.count() > 0)?;
    let (title, name) =
        (layers.title(), layers.name(run.chosen_layer().unwrap_or(layers.current())));
    Some(LegendEntry::new(Sign::Layers, tr!("{title}: {name}", title, name)))
}

/// A route of one cell is not drawn, and has no entry.
pub(super) fn of_route(route: &Route, marked: &MarkedBoard<'_>) -> Option<LegendEntry> {
    let [_, .., last] = route.cells[..] else { return None };
    let sign = Sign::Line { colour: route.colour, tint: marked.route_tint(last) };
    Some(LegendEntry::new(sign, &route.name))
}

/// A name is listed once.
pub(super) fn add(legend: &mut Vec<LegendEntry>, entry: LegendEntry) {
    if legend.iter().all(|known| known.name != entry.name) {
        legend.push(entry);
        sort(legend);
    }
}

/// Cells come first, then routes, then markers, then mere words.
fn sort(legend: &mut [LegendEntry]) {
    legend.sort_by_key(|entry| match entry.sign {
        Sign::Cell(swatch) if !swatch.is_marker() => 0,
        Sign::Line { .. } | Sign::Ring(_) => 1,
        Sign::Cell(_) => 2,
        Sign::Layers | Sign::None => 3,
    });
}
