//! How shapes, tiles and selections keep to the rooms and the lines of a puzzle with thin walls.

use super::Drawing;
use super::figures::shape;
use crate::editor::Toolbox;
use crate::grid::shapes::Span;
use crate::grid::{Letter, Pos, Rect};
use crate::puzzle::RoomPart;

/// The post at or before `pos`.
pub(super) fn post_before(pos: Pos) -> Pos {
    Pos::new(pos.row & !1, pos.col & !1)
}

/// With the walls of all the rooms that it touches.
pub(super) fn with_walls(block: Rect) -> Rect {
    Rect::spanning(post_before(block.origin), post_before(block.end()))
}

/// A tool's shape from post to post, with or without the posts.
fn along_lines(toolbox: Toolbox, from: Pos, to: Pos, with_posts: bool) -> Vec<Span> {
    let half = |pos: Pos| Pos::new(pos.row >> 1, pos.col >> 1);
    // A press in a room takes in that room, whichever way the drag goes.
    let outwards = |end: Pos, other: Pos| {
        half(end + Pos::new(i32::from(end.row > other.row), i32::from(end.col > other.col)))
    };
    let posts = shape(Toolbox { width: 1, ..toolbox }, outwards(from, to), outwards(to, from));
    let mut cells = Vec::new();
    for (index, span) in posts.iter().enumerate() {
        let (row, first, last) = (span.start.row, span.start.col, span.last_col());
        if with_posts {
            cells.push(Span::between(2 * row, 2 * first, 2 * last));
        } else {
            cells.extend((first..last).map(|col| Span::cell(Pos::new(2 * row, 2 * col + 1))));
        }
        let near = posts[index..].iter().take_while(|it| it.start.row <= row + 1);
        for below in near.filter(|it| it.start.row == row + 1) {
            let shared = first.max(below.start.col)..=last.min(below.last_col());
            cells.extend(shared.map(|col| Span::cell(Pos::new(2 * row + 1, 2 * col))));
        }
    }
    cells
}

impl Drawing {
    pub(super) fn has_thin_walls(&self) -> bool {
        self.puzzle().details.thin_walls
    }

    /// Whether painting with this tile builds or removes thin walls.
    pub(super) fn draws_walls(&self, letter: Letter) -> bool {
        let tiles = &self.puzzle().tiles;
        self.has_thin_walls() && (letter == tiles.solid || letter == tiles.blank)
    }

    /// The cells that a tool covers between two points.
    pub(super) fn figure(&self, toolbox: Toolbox, letter: Letter, from: Pos, to: Pos) -> Vec<Span> {
        let tiles = &self.puzzle().tiles;
        if self.draws_walls(letter) {
            return along_lines(toolbox, from, to, letter == tiles.solid);
        }
        let spans = shape(toolbox, from, to);
        let is_marker = tiles.marker(letter).is_some();
        let is_for_rooms = self.has_thin_walls() && (is_marker || Some(letter) == tiles.outside());
        // A click can put a door or an exit in a wall, but a stroke leaves them only in rooms.
        if !is_for_rooms || is_marker && from == to && RoomPart::of(to) == RoomPart::Side {
            return spans;
        }
        let cells = spans.into_iter().flat_map(Span::positions);
        cells.filter(|&pos| RoomPart::of(pos) == RoomPart::Room).map(Span::cell).collect()
    }

    /// Changes the cells as `results` says, where ground such as grass leaves thin walls standing.
    pub(super) fn lay(&mut self, spans: &[Span], letter: Letter, mut results: [Letter; 256]) {
        let tiles = &self.puzzle().tiles;
        let shapes_outline = self.has_thin_walls() && Some(letter) == tiles.outside();
        let is_ground = !self.draws_walls(letter) && tiles.marker(letter).is_none();
        if self.has_thin_walls() && is_ground && !shapes_outline {
            results[usize::from(tiles.solid)] = tiles.solid;
        }
        self.document.repaint(spans, &results);
        spans.iter().filter(|_| shapes_outline).for_each(|room| self.mend_outline(room.start));
    }

    /// Keeps a wall between `room` and the outside, and none between two rooms that are outside.
    pub(super) fn mend_outline(&mut self, room: Pos) {
        let Some(outside) = self.puzzle().tiles.outside() else { return };
        let around = Rect::spanning(room, room).grown(1).intersection(self.puzzle().size().rect());
        for line in around.into_iter().flat_map(Rect::positions).filter(|&pos| pos != room) {
            let board = &self.puzzle().board;
            let beside = Rect::spanning(line, line).grown(1).positions();
            let rooms = beside.filter(|&pos| RoomPart::of(pos) == RoomPart::Room);
            let rooms: Vec<Letter> = rooms.filter_map(|pos| board.get(pos)).collect();
            if rooms.iter().all(|&it| it == outside) {
                self.document.paint(&[Span::cell(line)], outside);
            } else if rooms.contains(&outside) || board[line] == outside {
                self.document.paint(&[Span::cell(line)], self.puzzle().tiles.solid);
            }
        }
    }

    /// Whether the start, or a marker that is dragged, may come to rest at `pos`. It would knock
    /// down any wall that it stood on, which is wanted only for a way in or out.
    pub(super) fn holds_marker(&self, pos: Pos) -> bool {
        let (tiles, board) = (&self.puzzle().tiles, &self.puzzle().board);
        match RoomPart::of(pos) {
            _ if !self.has_thin_walls() => true,
            RoomPart::Room => true,
            RoomPart::Side => tiles.way_in(board, pos).is_some(),
            RoomPart::Post => false,
        }
    }

    /// Blanks the cells, but for the posts and the outer wall where walls are thin.
    pub(super) fn blank_out(&mut self, spans: &[Span]) {
        let (size, tiles) = (self.puzzle().size(), self.puzzle().tiles.clone());
        self.document.paint(spans, tiles.blank);
        if self.has_thin_walls() {
            let cells = spans.iter().flat_map(|span| span.positions());
            let kept =
                cells.filter(|&pos| RoomPart::of(pos) == RoomPart::Post || size.on_border(pos));
            self.document.paint(&Vec::from_iter(kept.map(Span::cell)), tiles.solid);
        }
    }
}
