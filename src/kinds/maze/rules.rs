//! What may be done in a maze, and what it costs.

use std::ops::Range;
use std::sync::Arc;

use super::cost::Cost;
use super::tiles::{EXIT, START_ON_EXIT, WALL};
use super::{markers, settings};
use crate::grid::{Board, Dir, Letter, Pos, Size};
use crate::puzzle::Puzzle;

/// When a move may be diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Diagonals {
    Never,
    BothSidesOpen,
    OneSideOpen,
}

/// A finished puzzle, with its settings read.
#[derive(Clone)]
pub(super) struct Maze {
    pub board: Arc<Board>,
    pub start: Pos,
    pub diagonals: Diagonals,
    pub has_costs: bool,
    /// All eight directions, as they are tried.
    pub order: [Dir; 8],
    /// From the first exit to the last, in reading order. Most cells need no look at the board.
    exit_span: Range<usize>,
}

impl Maze {
    pub fn new(puzzle: &Puzzle) -> Self {
        let diagonals = match (puzzle.setting(&settings::MOVES), puzzle.setting(&settings::CORNERS))
        {
            ("4", _) => Diagonals::Never,
            (_, "never") => Diagonals::BothSidesOpen,
            _ => Diagonals::OneSideOpen,
        };
        let cells = puzzle.board.cells();
        let first_exit = memchr::memchr2(EXIT, START_ON_EXIT, cells).unwrap_or(0);
        let last_exit = memchr::memrchr2(EXIT, START_ON_EXIT, cells).unwrap_or(0);
        Self {
            exit_span: first_exit..last_exit + 1,
            board: puzzle.board.clone(),
            start: markers::start(&puzzle.board).expect("a finished maze has a start"),
            diagonals,
            has_costs: has_costs(&puzzle.board),
            order: settings::directions(puzzle.setting(&settings::ORDER)),
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether every move costs the same, so that the shortest route is the cheapest.
    pub fn is_uniform(&self) -> bool {
        !self.has_costs && self.diagonals == Diagonals::Never
    }

    /// The directions in which a move can be made, as they are tried.
    pub fn directions(&self) -> &[Dir] {
        &self.order[..if self.diagonals == Diagonals::Never { 4 } else { 8 }]
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.board.get(pos).is_some_and(|letter| letter != WALL)
    }

    #[inline]
    pub fn is_exit(&self, pos: Pos) -> bool {
        let place = self.size().index(pos).wrapping_sub(self.exit_span.start);
        place < self.exit_span.len() && matches!(self.board[pos], EXIT | START_ON_EXIT)
    }

    pub fn exits(&self) -> impl Iterator<Item = Pos> {
        markers::exits(&self.board)
    }

    pub fn only_exit(&self) -> Option<Pos> {
        (self.exit_span.len() == 1).then(|| self.size().pos(self.exit_span.start))
    }

    #[inline]
    pub fn allows(&self, from: Pos, dir: Dir) -> bool {
        let to = from.step(dir);
        let sides = || [Pos::new(from.row, to.col), Pos::new(to.row, from.col)].into_iter();
        self.is_open(to)
            && match self.diagonals {
                _ if !dir.is_diagonal() => true,
                Diagonals::Never => false,
                Diagonals::BothSidesOpen => sides().all(|side| self.is_open(side)),
                Diagonals::OneSideOpen => sides().any(|side| self.is_open(side)),
            }
    }

    /// The cells that one move can reach, as they are tried.
    pub fn neighbours(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let ways = self.directions().iter().filter(move |&&dir| self.allows(from, dir));
        ways.map(move |&dir| from.step(dir))
    }

    /// How many times dearer than plain floor it is to enter `pos`.
    #[inline]
    fn toll(&self, pos: Pos) -> u64 {
        let letter = self.board[pos];
        if is_cost(letter) { u64::from(letter - b'0') } else { 1 }
    }

    /// Of entering `to` by a move in direction `by`.
    #[inline]
    pub fn cost(&self, to: Pos, by: Dir) -> Cost {
        if self.has_costs { Cost::of(by) * self.toll(to) } else { Cost::of(by) }
    }

    pub fn route_cost(&self, route: &[Pos]) -> Cost {
        let [straight, diagonal] = self.tolls(route);
        Cost::STRAIGHT * straight + Cost::DIAGONAL * diagonal
    }

    /// The tolls along a route: those of its straight moves, and those of its diagonal ones.
    pub fn tolls(&self, route: &[Pos]) -> [u64; 2] {
        let mut tolls = [0; 2];
        for &[from, to] in route.array_windows() {
            tolls[usize::from(from.row != to.row && from.col != to.col)] += self.toll(to);
        }
        tolls
    }
}

#[inline]
fn is_cost(letter: Letter) -> bool {
    matches!(letter, b'2'..=b'9')
}

pub(super) fn has_costs(board: &Board) -> bool {
    // Without an early exit the test of a block is vectorised.
    let holds_cost = |block: &[Letter]| block.iter().fold(false, |any, &cell| any | is_cost(cell));
    board.cells().chunks(4096).any(holds_cost)
}
