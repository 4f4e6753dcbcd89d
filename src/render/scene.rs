//! What one step looks like. It is decided here, and each medium only draws it.

use std::collections::{BTreeSet, HashMap};

use super::detail::{self, Framing};
use super::gap_arrow::GapArrow;
use super::journey::{self, Journey};
use super::shapes::route_pixels;
use super::{
    Geometry, Holdings, Labels, LegendEntry, MarkedBoard, NumberSpace, OverlayChoice, Pixels,
    Point, Route, Rulers, Shape, Sign, Subject, Swatch, cell_shapes, glyph_shapes, legend,
    route_shapes, thin_walls,
};
use crate::grid::shapes::Span;
use crate::grid::{Grid, Pos, Rect};
use crate::puzzle::{RoomPart, Underlay};
use crate::recording::{Note, Rgb, colour};
use crate::words::tr;

/// Past this many of one tile, enlarged markers would bury the board.
const MOST_PINS: usize = 64;

/// A medium draws the cells, the grid lines, the underlay and then [`Scene::shapes`], and sets the rulers and
/// the legend around them.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub window: Rect,
    pub stride: i32,
    pub geometry: Geometry,
    /// A colour for each block of `stride` by `stride` cells of the window.
    pub cells: Pixels,
    /// Whether there are lines between the cells, in [`detail::RULING`].
    pub ruled: bool,
    /// Only what lies on the board is drawn.
    pub underlay: Option<Underlay>,
    /// Whether a line parts the board from the paper. An outer wall or an outline needs none.
    pub is_framed: bool,
    /// With thin walls, `cells` is all floor, and these are the cells that are not.
    pub ground: Vec<Shape>,
    /// The grid lines of thin walls.
    pub guides: Vec<Shape>,
    /// Glyphs, then routes.
    pub under: Vec<Shape>,
    /// Numbers and markers, which nothing may cross.
    pub over: Vec<Shape>,
    /// What may be larger than its cell, and so reach past the board.
    pub pins: Vec<Shape>,
    /// Over everything. On a very small board they too may reach past it.
    pub labels: Labels,
    pub rulers: Rulers,
    pub legend: Vec<LegendEntry>,
    /// The least width of a route, in cells.
    pub(super) least_line: f32,
    /// The cells that hold numbers, with their colours.
    rooms: HashMap<Pos, (NumberSpace, Rgb)>,
    /// The markers that are among the pins.
    pinned: Vec<Pos>,
    holdings: Holdings,
}

impl Scene {
    pub fn new(subject: &Subject<'_>, framing: &Framing) -> Self {
        let (marked, framing) = (&subject.marked, &framing.suiting(subject.details));
        let &Framing { window, stride, geometry, .. } = framing;
        let has_outside = marked.tiles.outside().and_then(|it| marked.board.find(it)).is_some();
        let is_framed = !geometry.is_thin() && !has_outside;
        let annotations = subject.details.map_or(&[][..], |details| &details.annotations);
        let scale = subject.details.and_then(|details| details.scale);
        let mut scene = Self {
            window,
            stride,
            geometry,
            is_framed,
            ground: Vec::new(),
            guides: Vec::new(),
            cells: marked.pixels(window, stride, !framing.has_glyphs() && !geometry.is_thin()),
            ruled: is_framed && framing.cell >= detail::RULED,
            underlay: subject.underlay.cloned(),
            under: Vec::new(),
            over: Vec::new(),
            pins: Vec::new(),
            labels: Labels::new(annotations, subject.callout, marked, framing),
            rulers: Rulers::new(marked.board.size(), scale, subject.run.is_none(), framing),
            legend: legend::legend(subject, &marked.contents(window)),
            least_line: framing.fine_lines(detail::LEAST_ROUTE),
            rooms: HashMap::new(),
            pinned: Vec::new(),
            holdings: subject.holdings.clone(),
        };
        if framing.has_glyphs() {
            scene.fill_cells(subject, framing);
        }
        let has_numbers = subject.run.is_some_and(|run| !run.overlays().is_empty());
        if has_numbers && !framing.has_notes() && matches!(framing.overlay, OverlayChoice::Named(_))
        {
            let remark = tr!("The cells are too small for numbers");
            legend::add(&mut scene.legend, LegendEntry::new(Sign::None, remark));
        }
        subject.routes.iter().for_each(|route| scene.add_route(route, marked, framing));
        subject.focus.into_iter().for_each(|pos| scene.add_focus(pos, marked, framing));
        scene.pin_markers(marked, framing);
        if geometry.is_thin() {
            scene.shape_cells(marked, framing);
        }
        scene
    }

    /// From back to front.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        let layers = [&self.ground, &self.guides, &self.under, &self.over];
        layers.into_iter().flatten().chain(&self.pins).chain(&self.labels.shapes)
    }

    /// Takes in an edit of the `changed` cells, in time that does not grow with the board. The
    /// legend and the routes stay as they were. It is for squares without glyphs: otherwise
    /// so few cells are in view that a new scene is as quick.
    pub fn update(&mut self, marked: &MarkedBoard<'_>, framing: &Framing, changed: &[Span]) {
        let (window, stride) = (self.window, self.stride);
        let block = |pos: Pos| Pos::new(pos.row / stride, pos.col / stride);
        let corner = |block: Pos| window.origin + Pos::new(block.row * stride, block.col * stride);
        let (mut stretches, mut moves_markers) = (BTreeSet::new(), false);
        for span in changed.iter().filter_map(|span| span.clipped(window)) {
            let first = span.start - window.origin;
            stretches.insert((block(first), block(first + Pos::new(0, span.len - 1))));
            moves_markers |=
                span.positions().any(|pos| marked.has_marker(pos) || self.pinned.contains(&pos));
        }
        for (first, last) in stretches {
            let cells =
                Rect::spanning(corner(first), corner(last) + Pos::new(stride - 1, stride - 1));
            let pixels = marked.pixels(cells.intersection(window).unwrap_or(window), stride, true);
            let row = self.cells.row_mut(first.row);
            row[first.col as usize..=last.col as usize].copy_from_slice(pixels.cells());
        }
        if moves_markers {
            self.pins.clear();
            self.pin_markers(marked, framing);
        }
    }

    /// What keeps a line of `colour` off the numbers at `pos`, if there are any.
    pub(super) fn crossing(&self, pos: Pos, colour: Rgb) -> Vec<Shape> {
        let Some(&(room, fill)) = self.rooms.get(&pos) else { return Vec::new() };
        self.in_room(pos, room.crossing(pos, fill, colour))
    }

    /// An outline round the numbers at `pos`, if there are any.
    pub(super) fn plate(&self, pos: Pos, colour: Rgb) -> Option<[Shape; 2]> {
        let &(room, fill) = self.rooms.get(&pos)?;
        Some(self.in_room(pos, room.plate(pos, fill, colour)))
    }

    /// Shapes that were made for a square, at the size of the room at `pos`.
    pub(super) fn in_room<T: AsMut<[Shape]>>(&self, pos: Pos, mut shapes: T) -> T {
        if self.geometry.is_thin() && RoomPart::of(pos) == RoomPart::Room {
            let (centre, scale) = (Point::centre_of(pos), self.geometry.room_scale());
            shapes.as_mut().iter_mut().for_each(|shape| shape.enlarge(centre, scale));
        }
        shapes
    }

    /// Turns the cells' colours into shapes, which leaves a medium only floor to draw under them.
    fn shape_cells(&mut self, marked: &MarkedBoard<'_>, framing: &Framing) {
        let (geometry, window, tiles) = (self.geometry, self.window, marked.tiles);
        let [floor, wall] = [tiles.blank, tiles.solid].map(|it| Swatch::of_tile(tiles, it).fill);
        let colours = std::mem::replace(&mut self.cells, Pixels::filled(window.size, floor));
        self.ground.extend(thin_walls::margin(geometry, marked.board.size()));
        self.ground.extend(thin_walls::cells(geometry, window, &colours, [floor, wall]));
        if framing.cell >= detail::RULED {
            let cells = window.positions().zip(colours.cells().iter().copied());
            let open = cells
                .filter(|&(pos, _)| RoomPart::of(pos) == RoomPart::Side && !marked.is_closed(pos));
            self.guides = thin_walls::guides(geometry, open, framing.fine_lines(1.0));
        }
    }

    fn fill_cells(&mut self, subject: &Subject<'_>, framing: &Framing) {
        let window = self.window;
        let written = framing.has_notes().then(|| subject.notes(&framing.overlay, window));
        let (overlay, notes) = written.flatten().unzip();
        let notes = notes.unwrap_or_else(|| Grid::filled(window.size, None));
        let (mut is_written, mut is_cut) = (false, false);
        let swatches = subject.marked.swatches(window);
        for ((pos, &swatch), &note) in window.positions().zip(swatches.cells()).zip(notes.cells()) {
            let swatch = self.holdings.shown(pos, swatch);
            if self.geometry.part(pos) != RoomPart::Room {
                // A line has space for a marker such as a door, but not for costs or a search's working.
                if swatch.is_marker() && GapArrow::at(&subject.marked, pos).is_none() {
                    self.over.extend(cell_shapes(pos, swatch, None, framing.cell).over);
                }
                continue;
            }
            let shapes = cell_shapes(pos, swatch, note, framing.room());
            is_written |= note.is_some() && swatch.has_room_for_note();
            is_cut |=
                matches!((note, shapes.room), (Some(Note::Three(_)), Some(NumberSpace::Middle(_))));
            self.under.extend(self.in_room(pos, shapes.under));
            self.over.extend(self.in_room(pos, shapes.over));
            self.rooms.extend(shapes.room.map(|room| (pos, (room, swatch.fill))));
        }
        if let Some(overlay) = overlay.filter(|_| is_written) {
            let what = &overlay.label;
            let name = if is_cut {
                tr!("In the cells: {what} (at this size, only the first)", what)
            } else {
                tr!("In the cells: {what}", what)
            };
            legend::add(&mut self.legend, LegendEntry::new(Sign::None, name));
        }
    }

    pub fn add_route(&mut self, route: &Route, marked: &MarkedBoard<'_>, framing: &Framing) {
        let (Route { cells, colour, .. }, window) = (route, self.window);
        let Some(entry) = legend::of_route(route, marked) else { return };
        legend::add(&mut self.legend, entry);
        if framing.cell < detail::LINES {
            let reach = (self.least_line / self.stride as f32 / 2.0) as i32;
            return route_pixels(cells, window, self.stride, reach, *colour, &mut self.cells);
        }
        let width = framing.route_width(route.width).min(1.0);
        if framing.has_glyphs()
            && let Some(journey) = Journey::of(route, marked, window)
        {
            self.under.extend(journey.lines(width));
            let tags = framing.has_notes().then(|| journey.tags(marked.board.size().cols));
            return self.over.extend(tags.unwrap_or_default());
        }
        for walk in journey::walks(cells) {
            route_shapes(walk, window, width, *colour, &mut self.under);
        }
        if !self.rooms.is_empty() {
            let gaps: Vec<_> = cells.iter().flat_map(|&pos| self.crossing(pos, *colour)).collect();
            self.under.extend(gaps);
        }
    }

    /// A dot, unless it would cover the start or an exit. A number is lit from behind instead.
    fn add_focus(&mut self, pos: Pos, marked: &MarkedBoard<'_>, framing: &Framing) {
        if let Some(&(room, fill)) = self.rooms.get(&pos) {
            let lit = fill.mixed(fill.ink().ink(), 85);
            self.under.extend(self.in_room(pos, room.plate(pos, lit, colour::ROUTE)));
        } else if self.window.contains(pos)
            && (!marked.has_marker(pos) || marked.glyphs()(pos).is_object())
        {
            self.pins.extend(focus_dot(pos, framing));
        }
    }

    /// Enlarges markers whose cells are too small, unless they would then cover numbers.
    fn pin_markers(&mut self, marked: &MarkedBoard<'_>, framing: &Framing) {
        let is_small = !framing.has_glyphs() || framing.room() < framing.marker;
        let is_wanted = is_small && self.rooms.is_empty();
        self.pinned = if is_wanted { marked.markers(self.window, MOST_PINS) } else { Vec::new() };
        let (mut arrows, mut markers) = (Vec::new(), Vec::new());
        if framing.cell >= detail::LINES && (self.geometry.is_thin() || self.rooms.is_empty()) {
            markers = marked.markers(self.window, MOST_PINS);
            arrows.extend(markers.iter().filter_map(|&pos| GapArrow::at(marked, pos)));
        }
        let least = framing.fine_lines(detail::MARKER);
        let (geometry, has_numbers) = (self.geometry, !self.rooms.is_empty());
        self.pins.extend(arrows.iter().flat_map(|it| it.shapes(geometry, least, has_numbers)));
        // In a thin wall the arrow is the marker, for as long as it is large enough to find.
        if self.geometry.is_thin() {
            arrows.retain(|arrow| !arrow.is_on_border || 2.0 * framing.room() >= framing.marker);
            let is_plain = |pos: &Pos| arrows.iter().all(|arrow| arrow.gap != *pos);
            self.pinned.retain(is_plain);
            // Arrows need no legend, and it would show the letters that they replace.
            let sign = |&pos: &Pos| Sign::Cell(Swatch::of_tile(marked.tiles, marked.board[pos]));
            let (plain, replaced): (Vec<Pos>, Vec<Pos>) = markers.into_iter().partition(is_plain);
            let has = |cells: &[Pos], wanted: Sign| cells.iter().any(|pos| sign(pos) == wanted);
            self.legend.retain(|it| has(&plain, it.sign) || !has(&replaced, it.sign));
        }
        for &pos in &self.pinned {
            let centre = Point::centre_of(pos);
            let mut pin = vec![Shape::Disc { centre, radius: 0.45, colour: colour::WHITE }];
            let swatch = Swatch::of_tile(marked.tiles, marked.board[pos]);
            glyph_shapes(pos, self.holdings.shown(pos, swatch), &mut pin);
            pin.iter_mut().for_each(|shape| shape.enlarge(centre, framing.pin_side()));
            self.pins.extend(pin);
        }
    }
}

/// Shows where the solver stands.
pub(super) fn focus_dot(pos: Pos, framing: &Framing) -> [Shape; 2] {
    let centre = Point::centre_of(pos);
    let radius = framing.fine_lines(detail::FOCUS_RADIUS).max(0.18 * framing.geometry.room_scale());
    [(1.4, colour::WHITE), (1.0, colour::ROUTE)].map(|(share, colour)| Shape::Disc {
        centre,
        radius: share * radius,
        colour,
    })
}
