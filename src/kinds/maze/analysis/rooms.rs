//! The rooms of a maze: the groups of cells that moves join.

use std::collections::VecDeque;

use super::CELLS_A_CHECK;
use crate::grid::{Grid, Pos};
use crate::kinds::maze::moves::MoveTable;
use crate::kinds::maze::rules::Maze;
use crate::progress::Progress;
use crate::puzzle::{RoomPart, Work};
use crate::recording::{Glyph, Look, Mark, Rgb};
use crate::words::phrase;

/// It comes first among a shading's looks.
pub(super) const SEALED_LOOK: Look =
    Look::new(phrase!("Sealed off"), phrase!("Sealed off"), Rgb::hex(0xE2DDE6)).glyph(Glyph::Cross);
const SEALED: Mark = Mark::nth(0);
/// More rooms than this are counted and shaded, but not listed.
const MOST_LISTED: usize = 100;

/// A room is sealed if the start is not in it, or where there is no start, if no exit is.
pub(in crate::kinds::maze) struct Rooms {
    pub marks: Grid<Mark>,
    pub sealed_cells: usize,
    pub sealed_rooms: usize,
    /// The first cell of each, in reading order.
    pub sealed_at: Vec<Pos>,
    /// Cells with one way on, other than the start and the exits.
    pub dead_ends: usize,
    /// There is exactly one way between any two open cells.
    pub is_perfect: bool,
}

/// Visits each room once.
struct Flood<'a> {
    maze: &'a Maze,
    moves: &'a MoveTable,
    start: Option<Pos>,
    seen: Grid<bool>,
    waiting: VecDeque<Pos>,
    rooms: usize,
    cells: usize,
    /// Each pair of neighbours counts twice.
    ways: usize,
    dead_ends: usize,
}

impl Flood<'_> {
    /// Says whether the room of `first` is a new one.
    fn fill(&mut self, first: Pos, progress: &Progress, mut visit: impl FnMut(Pos)) -> Work<bool> {
        if std::mem::replace(&mut self.seen[first], true) {
            return Ok(false);
        }
        self.rooms += 1;
        self.waiting.push_back(first);
        while let Some(pos) = self.waiting.pop_front() {
            self.cells += 1;
            if self.cells.is_multiple_of(CELLS_A_CHECK) {
                progress.check()?;
            }
            visit(pos);
            let before = self.ways;
            for (_, to) in self.moves.from(pos) {
                self.ways += 1;
                if !std::mem::replace(&mut self.seen[to], true) {
                    self.waiting.push_back(to);
                }
            }
            let is_end =
                self.ways - before == 1 && self.start != Some(pos) && !self.maze.is_exit(pos);
            self.dead_ends += usize::from(is_end);
        }
        Ok(true)
    }
}

impl Rooms {
    /// The sealed cells that thin walls show as squares.
    pub fn sealed_squares(&self) -> usize {
        let sealed = self.marks.size().positions().filter(|&pos| self.marks[pos] == SEALED);
        sealed.filter(|&pos| RoomPart::of(pos) == RoomPart::Room).count()
    }

    pub fn new(maze: &Maze, start: Option<Pos>, progress: &Progress) -> Work<Self> {
        let (size, moves, seen) = (maze.size(), maze.moves(), Grid::filled(maze.size(), false));
        let (waiting, rooms, cells, ways, dead_ends) = Default::default();
        let mut flood = Flood { maze, moves, start, seen, waiting, rooms, cells, ways, dead_ends };
        for first in start.into_iter().chain(maze.exits().take_while(|_| start.is_none())) {
            flood.fill(first, progress, |_| {})?;
        }
        let (open_rooms, open_cells) = (flood.rooms, flood.cells);
        let (mut marks, mut sealed_at) = (Grid::filled(size, Mark::NONE), Vec::new());
        for row in 0..size.rows {
            progress.check()?;
            for first in (0..size.cols).map(|col| Pos::new(row, col)) {
                if maze.is_open(first)
                    && flood.fill(first, progress, |pos| marks[pos] = SEALED)?
                    && sealed_at.len() < MOST_LISTED
                {
                    sealed_at.push(first);
                }
            }
        }
        Ok(Self {
            marks,
            sealed_cells: flood.cells - open_cells,
            sealed_rooms: flood.rooms - open_rooms,
            sealed_at,
            dead_ends: flood.dead_ends,
            is_perfect: flood.rooms == 1 && flood.ways / 2 + 1 == flood.cells,
        })
    }
}
