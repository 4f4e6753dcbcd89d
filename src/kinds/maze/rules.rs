//! What may be done in a maze, and what it costs.

use std::sync::{Arc, OnceLock};

use super::cost::{Cost, exact};
use super::moves::MoveTable;
use super::refusal::Refusal;
use super::tiles::{EXIT, OUTSIDE, START_ON_EXIT, WALL};
use super::tolls::{Tolls, is_plain};
use super::{kept_moves, markers, settings};
use crate::grid::{Board, Dir, Pos, Size};
use crate::puzzle::{Puzzle, moves_between_rooms, room_at};

/// When a move may be diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Diagonals {
    Never,
    BothSidesOpen,
    OneSideOpen,
    Always,
}

impl Diagonals {
    pub fn of(puzzle: &Puzzle) -> Self {
        match (puzzle.setting(&settings::MOVES), puzzle.setting(&settings::CORNERS)) {
            ("4", _) => Self::Never,
            (_, "never") => Self::BothSidesOpen,
            (_, "cut") => Self::OneSideOpen,
            _ => Self::Always,
        }
    }

    /// Whether a move gets past the two cells beside it, which a straight one always does.
    #[inline]
    pub fn check(self, from: Pos, dir: Dir, is_open: impl Fn(Pos) -> bool) -> Result<(), Refusal> {
        let to = from.step(dir);
        let mut sides = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)].into_iter();
        let passes = match self {
            _ if !dir.is_diagonal() => true,
            Self::Never => return Err(Refusal::NoDiagonals),
            Self::BothSidesOpen => sides.all(is_open),
            Self::OneSideOpen => sides.any(is_open),
            Self::Always => true,
        };
        if passes { Ok(()) } else { Err(Refusal::Corner) }
    }
}

/// A puzzle that has an exit, with its settings read.
#[derive(Clone)]
pub(super) struct Maze {
    /// In built-in letters alone.
    pub board: Arc<Board>,
    /// As it was drawn, which is what the tolls go by.
    drawn: Arc<Board>,
    /// An analysis needs no start, and the first exit then stands in for it.
    pub start: Pos,
    pub diagonals: Diagonals,
    /// `None` where every cell costs the same.
    tolls: Option<Box<Tolls>>,
    /// All eight directions, as they are tried.
    pub order: [Dir; 8],
    /// The first exit and the last, in reading order. Most cells need no look at the board.
    exit_span: [Pos; 2],
    /// It is made when first asked for, so the walls and the rules never change.
    moves: OnceLock<Arc<MoveTable>>,
    /// People then count rooms, and moves between them.
    pub has_thin_walls: bool,
}

impl Maze {
    pub fn new(puzzle: &Puzzle) -> Self {
        let diagonals = Diagonals::of(puzzle);
        let (board, tolls) = if !puzzle.tiles.has_extras() && is_plain(&puzzle.board) {
            (puzzle.board.clone(), None)
        } else {
            (puzzle.plain_board(), Tolls::of(puzzle))
        };
        let cells = board.cells();
        let first_exit = memchr::memchr2(EXIT, START_ON_EXIT, cells).unwrap_or(0);
        let last_exit = memchr::memrchr2(EXIT, START_ON_EXIT, cells).unwrap_or(0);
        Self {
            exit_span: [first_exit, last_exit].map(|index| puzzle.size().pos(index)),
            start: markers::start(&board).unwrap_or(puzzle.size().pos(first_exit)),
            board,
            drawn: puzzle.board.clone(),
            diagonals,
            tolls,
            order: settings::directions(puzzle.setting(&settings::ORDER)),
            moves: OnceLock::new(),
            has_thin_walls: puzzle.details.thin_walls,
        }
    }

    /// As sentences count them.
    pub fn count_moves(&self, route: &[Pos]) -> usize {
        if self.has_thin_walls { moves_between_rooms(route) } else { route.len() - 1 }
    }

    /// As [`Puzzle::as_numbered`].
    pub fn as_numbered(&self, pos: Pos) -> Pos {
        if self.has_thin_walls { room_at(pos, self.size()) } else { pos }
    }

    /// [`Self::allows`], for every cell.
    pub fn moves(&self) -> &MoveTable {
        self.moves.get_or_init(|| kept_moves::table(self))
    }

    /// The same maze, with its straight moves tried in the opposite order, and its diagonals too.
    pub fn in_opposite_order(&self) -> Self {
        let mut order = self.order;
        order.chunks_mut(4).for_each(<[Dir]>::reverse);
        Self { order, moves: OnceLock::new(), ..self.clone() }
    }

    /// Does `work` with a start and one exit on two open cells of a maze that has no markers.
    pub fn between<T>(&mut self, [start, exit]: [Pos; 2], work: impl FnOnce(&Self) -> T) -> T {
        let ground = std::mem::replace(&mut Arc::make_mut(&mut self.board)[exit], EXIT);
        (self.start, self.exit_span) = (start, [exit; 2]);
        let done = work(self);
        Arc::make_mut(&mut self.board)[exit] = ground;
        done
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    #[inline]
    pub fn has_diagonals(&self) -> bool {
        self.diagonals != Diagonals::Never
    }

    /// Whether every move costs the same, so that the shortest route is the cheapest.
    pub fn is_uniform(&self) -> bool {
        self.tolls.is_none() && !self.has_diagonals()
    }

    /// The directions in which a move can be made, as they are tried.
    pub fn directions(&self) -> &[Dir] {
        &self.order[..if self.has_diagonals() { 8 } else { 4 }]
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.board.get(pos).is_some_and(|letter| letter != WALL)
    }

    #[inline]
    pub fn is_exit(&self, pos: Pos) -> bool {
        let order = |pos: Pos| (pos.row << 16 | pos.col) as u32;
        let [first, last] = self.exit_span.map(order);
        order(pos).wrapping_sub(first) <= last - first
            && matches!(self.board[pos], EXIT | START_ON_EXIT)
    }

    pub fn exits(&self) -> impl Iterator<Item = Pos> {
        let [first, last] = self.exit_span.map(|pos| self.size().index(pos));
        let found = memchr::memchr2_iter(EXIT, START_ON_EXIT, &self.board.cells()[first..=last]);
        found.map(move |index| self.size().pos(first + index))
    }

    pub fn only_exit(&self) -> Option<Pos> {
        let [first, last] = self.exit_span;
        (first == last).then_some(first)
    }

    #[inline]
    pub fn allows(&self, from: Pos, dir: Dir) -> bool {
        let is_open = |pos: Pos| self.is_open(pos);
        is_open(from.step(dir)) && self.diagonals.check(from, dir, is_open).is_ok()
    }

    /// [`Self::allows`], with its reason.
    pub fn check(&self, from: Pos, dir: Dir) -> Result<(), Refusal> {
        match self.drawn.get(from.step(dir)) {
            None | Some(OUTSIDE) => Err(Refusal::Outside),
            _ if !self.is_open(from.step(dir)) => Err(Refusal::Wall),
            _ => self.diagonals.check(from, dir, |side| self.is_open(side)),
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
        self.tolls.as_ref().map_or(1, |tolls| tolls.to_enter(self.drawn[pos]))
    }

    /// Of entering `to` by a move in direction `by`.
    #[inline]
    pub fn cost(&self, to: Pos, by: Dir) -> Cost {
        Cost::of(by) * self.toll(to)
    }

    /// [`Self::toll`] for a position that may be just off the board, where it means nothing. `None`
    /// where every cell costs the same.
    #[inline(always)]
    pub fn tolls(&self) -> Option<impl Fn(Pos) -> u64 + Copy> {
        let tolls = self.tolls.as_ref()?;
        Some(move |pos: Pos| {
            tolls.to_enter(*self.drawn.cells().get(self.size().index(pos)).unwrap_or(&WALL))
        })
    }

    /// No move costs more.
    pub fn dearest_move(&self) -> Cost {
        Cost::DIAGONAL * self.tolls.as_ref().map_or(1, |tolls| tolls.highest)
    }

    pub fn route_cost(&self, route: &[Pos]) -> Cost {
        let [straight, diagonal] = self.route_tolls(route);
        Cost::STRAIGHT * straight + Cost::DIAGONAL * diagonal
    }

    pub fn exact_cost(&self, route: &[Pos]) -> f64 {
        exact(self.route_tolls(route))
    }

    /// The tolls along a route: those of its straight moves, and those of its diagonal ones.
    fn route_tolls(&self, route: &[Pos]) -> [u64; 2] {
        match self.tolls() {
            Some(tolls) => tolls_along(route, tolls),
            None => tolls_along(route, |_| 1),
        }
    }
}

fn tolls_along(route: &[Pos], toll: impl Fn(Pos) -> u64) -> [u64; 2] {
    let (mut all, mut diagonal) = (0, 0);
    for &[from, to] in route.array_windows() {
        all += toll(to);
        diagonal += toll(to) * u64::from((from.row != to.row) & (from.col != to.col));
    }
    [all - diagonal, diagonal]
}
