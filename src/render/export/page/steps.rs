//! Keeping only what changes from one step of a run to the next.

use std::collections::HashMap;

use super::data::PageStep;
use super::scales::cell_for;
use super::shape::PageShape;
use super::styles::Styles;
use crate::grid::{Grid, Pos, Size};
use crate::puzzle::RoomPart;
use crate::recording::{Mark, Note, Rgb, Waiting, colour};
use crate::render::export::recordings::NamedRun;
use crate::render::journey::walks;
use crate::render::{Framing, Journey, Route, Shape, Subject, detail, legend, route_shapes};
use crate::words::grouped;

/// So many of the cells that wait are named at each step.
const MOST_QUEUED: usize = 9;

/// A cell's tile, printed letter and mark, or a block's colour. The last byte is never 0, so that no
/// square is all zeros, and tells rooms from thin walls, and spent tiles from others.
type Square = [u8; 4];

/// What else decides how a cell is drawn, where it is large enough to be written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Writing {
    note: Note,
    is_on_route: bool,
    has_focus: bool,
}

/// Holds what the page shows of one run, so as to give the next step as a change.
pub struct StepEncoder {
    stride: i32,
    shown: Size,
    squares: Vec<Square>,
    /// Empty where nothing is written in the cells.
    writings: Vec<Option<Writing>>,
    styles: Vec<u32>,
    routes: Vec<Vec<usize>>,
    /// The style of each square and writing so far. A mark means another thing in another run.
    known: HashMap<(Square, Option<String>), u32>,
}

impl StepEncoder {
    pub fn new(size: Size, stride: i32) -> Self {
        let shown = size.in_blocks(stride);
        let (squares, styles) = (vec![[0; 4]; shown.area()], vec![0; shown.area()]);
        let (writings, routes, known) = Default::default();
        Self { stride, shown, squares, writings, styles, routes, known }
    }

    /// The step that was last sought.
    pub fn step(&mut self, run: &NamedRun, styles: &mut Styles<'_>) -> PageStep {
        let (mut subject, all) = (run.subject(styles.options), run.puzzle.size().rect());
        let legend = legend::legend(&subject, &subject.marked.contents(all));
        let writings = writings(&subject, styles);
        let (taken, journeys) = take_journeys(&mut subject, styles);
        let mut routes = self.walks(&subject.routes);
        let plain_routes = routes.len();
        routes.extend(self.walks(&taken));
        let earlier = std::mem::replace(&mut self.routes, routes);
        let routes = self.routes.iter().enumerate().map(|(index, route)| {
            let earlier = earlier.get(index).into_iter().flatten();
            let kept = earlier.zip(route).take_while(|(old, new)| old == new).count();
            (kept, route[kept..].to_vec())
        });
        let moment = run.moment();
        let waiting = run.run().and_then(|run| run.waiting(MOST_QUEUED));
        let queue_rest = waiting.as_ref().and_then(Waiting::rest).unwrap_or_default();
        let entries = waiting.into_iter().flat_map(|waiting| waiting.entries);
        PageStep {
            queue: entries.map(|(pos, remark)| (pos.to_string(), remark)).collect(),
            queue_rest,
            routes: routes.collect(),
            plain_routes,
            sentence: moment.sentence,
            aside: moment.aside,
            phase: moment.phase,
            line: moment.line,
            focus: subject.focus.map(|pos| [pos.row, pos.col]),
            figures: moment.figures.iter().map(|figure| grouped(figure.value)).collect(),
            legend: styles.legend_indexes(legend),
            changes: self.changes(&subject, writings, styles),
            journeys: journeys.map(|shapes| PageShape::all(shapes, Pos::default())),
        }
    }

    /// Of the squares, since the last step.
    pub fn changes(
        &mut self,
        subject: &Subject<'_>,
        writings: Vec<Option<Writing>>,
        styles: &mut Styles<'_>,
    ) -> Vec<u32> {
        let squares = self.squares(subject);
        let is_changed = |&index: &usize| {
            squares[index] != self.squares[index] || writings.get(index) != self.writings.get(index)
        };
        let (mut changes, mut last_change) = (Vec::new(), 0);
        // A step changes few rows, and comparing the others whole is many times quicker.
        let cols = self.shown.cols as usize;
        let rows = (0..squares.len()).step_by(cols).map(|start| start..start + cols);
        let rows = rows.filter(|row| {
            !writings.is_empty() || squares[row.clone()] != self.squares[row.clone()]
        });
        for index in rows.flatten().filter(is_changed) {
            let square @ [first, second, third, _] = squares[index];
            // A note's numbers cannot be hashed, but their text can.
            let is_written = writings.get(index).is_some_and(Option::is_some);
            let writing = writings.get(index).map(|writing| format!("{writing:?}"));
            let style = *self.known.entry((square, writing)).or_insert_with(|| match self.stride {
                1 => styles.add_cell(subject, self.shown.pos(index), second, is_written),
                _ => styles.add_block(Rgb([first, second, third])),
            });
            let before = std::mem::replace(&mut self.styles[index], style);
            changes.extend([(index - last_change) as u32, before ^ style]);
            last_change = index;
        }
        (self.squares, self.writings) = (squares, writings);
        changes
    }

    fn squares(&self, subject: &Subject<'_>) -> Vec<Square> {
        let (marked, size) = (subject.marked, subject.marked.board.size());
        if self.stride > 1 {
            // Rounding keeps the number of styles in the thousands.
            let rounded = |Rgb(channels): &Rgb| {
                let [red, green, blue] = channels.map(|channel| channel.saturating_add(4) & !7);
                [red, green, blue, 1]
            };
            let pixels = marked.pixels(size.rect(), self.stride, true);
            return pixels.cells().iter().map(rounded).collect();
        }
        let (mut marks, printed) = (Grid::filled(size, Mark::NONE), marked.tiles.printed_letters());
        if let Some(layer) = marked.marks {
            (0..size.rows).for_each(|row| layer.read(Pos::new(row, 0), marks.row_mut(row)));
        }
        let letters = match subject.run {
            Some(run) => marked.tiles.printed_frame(run),
            None => marked.board.map(|tile| printed[usize::from(tile)]),
        };
        let cells = marked.board.cells().iter().zip(letters.cells()).zip(marks.cells());
        let mut squares: Vec<Square> =
            cells.map(|((&tile, &letter), mark)| [tile, letter, mark.slot() as u8, 1]).collect();
        if subject.details.is_some_and(|details| details.thin_walls) {
            let parts = size.positions().map(RoomPart::of);
            squares.iter_mut().zip(parts).for_each(|(square, part)| square[3] += part as u8);
        }
        if !subject.holdings.is_empty() {
            let glyph_at = marked.glyphs();
            for (pos, square) in size.positions().zip(&mut squares) {
                square[3] += 8 * u8::from(subject.holdings.has_spent(pos, glyph_at(pos)));
            }
        }
        squares
    }

    /// The corners of each part of the routes between their jumps.
    fn walks(&self, routes: &[Route]) -> Vec<Vec<usize>> {
        routes.iter().flat_map(|it| walks(&it.cells)).map(|walk| self.corners(walk)).collect()
    }

    /// The squares at which a walk turns.
    fn corners(&self, walk: &[Pos]) -> Vec<usize> {
        let block = |pos: &Pos| Pos::new(pos.row / self.stride, pos.col / self.stride);
        let (mut blocks, mut line) = (walk.iter().map(block).collect::<Vec<Pos>>(), Vec::new());
        blocks.dedup();
        route_shapes(&blocks, self.shown.rect(), 0.0, colour::ROUTE, &mut line);
        let Some(Shape::Line { points, .. }) = line.pop() else { return Vec::new() };
        points.iter().map(|point| self.shown.index(point.cell())).collect()
    }
}

/// Takes out the routes that cells with glyphs show as journeys. Gives them, their lines and their tags.
fn take_journeys(subject: &mut Subject<'_>, styles: &Styles<'_>) -> (Vec<Route>, [Vec<Shape>; 2]) {
    let Some(&room) = styles.detailed.first() else { return Default::default() };
    let (marked, size, details) = (subject.marked, subject.marked.board.size(), subject.details);
    let framing = Framing::new(size.rect(), cell_for(room, details)).suiting(details);
    let (mut lines, mut tags) = (Vec::new(), Vec::new());
    let taken = subject.routes.extract_if(.., |route| {
        let Some(journey) = Journey::of(route, &marked, size.rect()) else { return false };
        lines.extend(journey.lines(framing.route_width(route.width)));
        tags.extend(journey.tags(size.cols));
        true
    });
    let taken = taken.collect();
    (taken, [lines, tags])
}

fn writings(subject: &Subject<'_>, styles: &Styles<'_>) -> Vec<Option<Writing>> {
    let (size, has_room) = (subject.marked.board.size(), styles.detailed.contains(&detail::NOTES));
    let written = has_room.then(|| subject.notes(&styles.options.overlay(), size.rect()));
    let Some((_, notes)) = written.flatten() else { return Vec::new() };
    let writing = |note: Note| Writing { note, is_on_route: false, has_focus: false };
    let mut writings: Vec<_> = notes.cells().iter().map(|note| note.map(writing)).collect();
    for &pos in subject.routes.iter().filter(|it| it.cells.len() > 1).flat_map(|it| &it.cells) {
        writings[size.index(pos)].iter_mut().for_each(|writing| writing.is_on_route = true);
    }
    if let Some(pos) = subject.focus.filter(|&pos| size.contains(pos)) {
        writings[size.index(pos)].iter_mut().for_each(|writing| writing.has_focus = true);
    }
    writings
}
