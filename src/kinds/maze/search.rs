//! The notes that a solver keeps on the board. Each note is also a step of the recording.

use std::hint::select_unpredictable as choose;

use multiversion::multiversion;

use super::best_first::Way;
use super::cell::{Cell, Offset};
use super::looks::{self, EXPANDED, QUEUED, REQUEUED, TRACED, WALKED};
use super::moves::{MoveTable, Moves};
use super::rows::set_each;
use super::rules::Maze;
use super::tiles::{EXIT, OPEN, START, WALL};
use crate::grid::{Board, Dir, Field, Letter, Pos};
use crate::puzzle::Work;
use crate::recording::{Mark, Recorder};

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// Every cell from the start to an exit.
    Route(Vec<Pos>),
    NoRoute,
    /// It stopped without learning whether there is a route.
    GaveUp,
}

impl SearchEnd {
    pub fn into_route(self) -> Option<Vec<Pos>> {
        match self {
            Self::Route(route) => Some(route),
            Self::NoRoute | Self::GaveUp => None,
        }
    }
}

pub(super) struct Search<'a, R> {
    recorder: &'a mut R,
    /// A cell's mark in the low four bits, and above them the move that reached it.
    notes: Field<u8>,
    /// The cells that the solver has worked on.
    pub expanded: u64,
    /// Whether a walker last moved forwards.
    is_advancing: Option<bool>,
}

impl<'a, R: Recorder> Search<'a, R> {
    pub fn new(maze: &Maze, recorder: &'a mut R) -> Self {
        Self { recorder, notes: Field::zeroed(maze.size()), expanded: 0, is_advancing: None }
    }

    #[inline]
    pub fn mark_at(&self, pos: Pos) -> Mark {
        Mark::from_slot(self.notes[pos])
    }

    #[inline]
    pub fn is_new(&self, pos: Pos) -> bool {
        self.notes[pos] == 0
    }

    /// The moves from `pos` to cells that carry no mark.
    #[inline(always)]
    pub fn new_ways<'m>(&self, moves: &'m MoveTable, pos: Pos) -> Moves<'m> {
        let around = self.notes.around(pos);
        moves.from(pos).keeping(|dir| around[dir as usize] == 0)
    }

    /// The move by which `pos` was last reached.
    #[inline]
    pub fn came_by(&self, pos: Pos) -> Option<Dir> {
        Dir::from_code(self.notes[pos] >> 4)
    }

    #[inline]
    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        Some(pos - self.came_by(pos)?.delta())
    }

    #[inline]
    pub fn phase(&mut self) {
        self.recorder.phase();
    }

    #[inline]
    pub fn mark(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        let note = &mut self.notes[pos];
        *note = *note & 0xF0 | mark.slot() as u8;
        self.recorder.mark(pos, mark)
    }

    /// Marks a cell that was entered by a move in direction `by`.
    #[inline]
    pub fn reach(&mut self, pos: Pos, mark: Mark, by: Dir) -> Work<()> {
        self.notes[pos] = Dir::code(Some(by)) << 4 | mark.slot() as u8;
        self.recorder.reach(pos, mark, by)
    }

    /// Records that a cell is queued. [`Ways`](super::best_first::Ways) keeps the move until
    /// [`Search::adopt`], which spares a visit to the notes.
    #[inline]
    pub fn queue(&mut self, pos: Pos, is_new: bool, by: Dir) -> Work<()> {
        self.recorder.reach(pos, if is_new { QUEUED } else { REQUEUED }, by)
    }

    /// Notes the move that reached a cell which has left the queue.
    #[inline]
    pub fn adopt(&mut self, cell: Cell, way: Way) {
        self.notes.cells_mut()[cell.place()] = way.last_move_code() << 4;
    }

    /// [`Self::adopt`] and [`Self::expand`] in one visit to the notes.
    #[inline]
    pub fn expand_from_queue(&mut self, cell: Cell, way: Way) -> Work<()> {
        self.notes.cells_mut()[cell.place()] = way.last_move_code() << 4 | EXPANDED.slot() as u8;
        self.expanded += 1;
        self.recorder.mark(cell.pos(), EXPANDED)
    }

    /// Marks a cell, and counts it as expanded.
    #[inline]
    pub fn expand(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        self.expanded += 1;
        self.mark(pos, mark)
    }

    /// A walker moves on to `pos`.
    #[inline(always)]
    pub fn advance(&mut self, pos: Pos, by: Dir) -> Work<()> {
        self.turn(true);
        self.expanded += u64::from(self.is_new(pos));
        self.reach(pos, WALKED, by)
    }

    /// A walker takes `pos` off its route.
    #[inline(always)]
    pub fn retreat(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        self.turn(false);
        self.mark(pos, mark)
    }

    /// Each run of moves forwards or back is a phase.
    #[inline]
    fn turn(&mut self, is_advancing: bool) {
        if self.is_advancing.replace(is_advancing) != Some(is_advancing) {
            self.phase();
        }
    }

    /// Ends a walk at `pos`. So far it has counted the cells that it entered; it worked on the
    /// start too, but not on an exit.
    pub fn end_walk(&mut self, maze: &Maze, pos: Pos, failure: SearchEnd) -> SearchEnd {
        if maze.is_exit(pos) {
            return SearchEnd::Route(self.route_to(pos));
        }
        self.expanded += 1;
        failure
    }

    /// The chain of parents that ends at `pos`, root first.
    pub fn route_to(&self, pos: Pos) -> Vec<Pos> {
        let (notes, indexing) = (self.notes.cells(), self.notes.indexing());
        // By a move's code, so that a step back is one look-up.
        let mut back = [Offset::new(Pos::new(0, 0), indexing); 16];
        for by in Dir::ALL {
            back[usize::from(Dir::code(Some(by)))] = Offset::new(by.opposite().delta(), indexing);
        }
        let (mut here, mut route) = (Cell::new(pos, indexing), Vec::with_capacity(64));
        route.push(pos);
        while let code @ 1.. = notes[here.place()] >> 4 {
            here = here.moved(back[usize::from(code)]);
            route.push(here.pos());
        }
        route.reverse();
        route
    }

    /// Ends a search by marking its route, from the exit back to the start.
    pub fn trace(&mut self, route: Vec<Pos>) -> Work<SearchEnd> {
        self.phase();
        route.iter().rev().try_for_each(|&pos| self.mark(pos, TRACED))?;
        Ok(SearchEnd::Route(route))
    }

    /// The board in the judge's letters.
    pub fn into_printed(self, maze: &Maze) -> Board {
        let mut board = Board::filled(maze.size(), 0);
        print(board.cells_mut(), &maze.board, &self.notes);
        maze.exits().for_each(|exit| board[exit] = EXIT);
        board[maze.start] = START;
        board
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn print(out: &mut [Letter], board: &Board, notes: &Field<u8>) {
    let (cols, indexing) = (board.size().cols as usize, notes.indexing());
    let notes = notes.cells()[indexing.place(Pos::new(0, 0))..].chunks_exact(indexing.stride);
    for ((out, letters), notes) in
        out.chunks_exact_mut(cols).zip(board.cells().chunks_exact(cols)).zip(notes)
    {
        set_each(out, letters, notes, |letter, note| printed(letter, Mark::from_slot(note)));
    }
}

/// A chain of choices rather than a table, so that a row of them is vectorised.
#[inline(always)]
fn printed(letter: Letter, mark: Mark) -> Letter {
    let shown = choose(letter == WALL, b'1', choose(letter == OPEN, b'0', letter));
    let shown = choose(looks::is_expanded(mark), looks::SPENT_LETTER, shown);
    choose(looks::is_on_route(mark), looks::ROUTE_LETTER, shown)
}
