//! The judge's output for Dijkstra and A*, with less work than the search that is recorded.
//!
//! It takes the same cells in the same order, so long as the estimate is consistent: it never
//! falls by more than a move costs. Each cell is then taken at its least cost, so a move that
//! cannot be the cheapest way in need not be tried. And the costs known for neighbours lie close
//! together, so their lowest bits are enough to compare them.

use super::Rank;
use super::queue::PriorityQueue;
use crate::grid::{Board, Dir, Field, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::looks::{ROUTE_LETTER, SPENT_LETTER};
use crate::kinds::maze::moves::{DirSet, MoveTable};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Outcome, untouched};
use crate::kinds::maze::tiles::START;
use crate::progress::Progress;
use crate::puzzle::{Output, Work};
use crate::recording::{Counter, Mark, Recorder};

/// From the top: the lowest 27 bits of the best cost known, [`TAKEN`], [`ENTERED`], and the last
/// move's place in the maze's order. An unseen cell is 0.
type Label = u32;

const COST_SHIFT: u32 = 5;
const TAKEN: Label = 1 << 4;
const ENTERED: Label = 1 << 3;
const LAST_MOVE: Label = 7;

struct Way {
    delta: Pos,
    /// To the neighbour's place in a field.
    offset: isize,
    cost: Cost,
    /// This way and the two beside it. In open ground, the cell before has a shorter way to all
    /// other neighbours.
    onward: DirSet,
}

impl Way {
    fn new(maze: &Maze, dir: Dir, stride: usize) -> Self {
        let delta = dir.delta();
        let is_onward = |next: Pos| delta.row * next.row + delta.col * next.col > 0;
        let bit = |rank: usize| DirSet::from(is_onward(maze.order[rank].delta())) << rank;
        let offset = delta.row as isize * stride as isize + delta.col as isize;
        Self { delta, offset, cost: Cost::of(dir), onward: (0..8).map(bit).sum() }
    }
}

/// Gives `None` for a maze with costs or several exits. `estimate` is consistent.
pub(in crate::kinds::maze) fn output(
    maze: &Maze,
    estimate: impl Fn(Pos) -> Cost,
    progress: &Progress,
) -> Option<Work<Output>> {
    let exit = maze.only_exit().filter(|&exit| !maze.has_costs && exit != maze.start)?;
    let mut labels: Field<Label> = Field::zeroed(maze.size());
    let ways = maze.order.map(|dir| Way::new(maze, dir, labels.layout().stride));
    let found = search(maze, exit, &ways, &mut labels, estimate, progress);
    Some(found.map(|is_found| {
        let mut board = printed(maze, &labels);
        let back = |&pos: &Pos| {
            let label = labels[pos];
            (label & ENTERED != 0).then(|| pos - ways[(label & LAST_MOVE) as usize].delta)
        };
        std::iter::successors(back(&exit), back).for_each(|pos| board[pos] = ROUTE_LETTER);
        board[maze.start] = START;
        Output { line: Some(if is_found { Outcome::YES } else { Outcome::NO }), board }
    }))
}

/// Whether it gets to the exit.
fn search(
    maze: &Maze,
    exit: Pos,
    ways: &[Way; 8],
    labels: &mut Field<Label>,
    estimate: impl Fn(Pos) -> Cost,
    progress: &Progress,
) -> Work<bool> {
    let (table, layout) = (MoveTable::new(maze), labels.layout());
    let labels = labels.cells_mut();
    let allowed = &table.cells()[..labels.len()];
    let rank = |pos: Pos, g: Cost| Rank { priority: g + estimate(pos), estimate: estimate(pos) };
    let is_steered = estimate(maze.start) != Cost::ZERO;
    let mut queue = PriorityQueue::new(Cost::DIAGONAL * if is_steered { 2 } else { 1 });
    let mut counter = Counter::new(progress);

    queue.push(rank(maze.start, Cost::ZERO), maze.start);
    while let Some((here, f)) = queue.pop(|pos| labels[layout.place(pos)] & TAKEN == 0) {
        if here == exit {
            return Ok(true);
        }
        counter.mark(here, Mark::NONE)?;
        let (place, g) = (layout.place(here), Cost(f.0 - estimate(here).0));
        labels[place] |= TAKEN;
        let mut moves = allowed[place];
        if moves == DirSet::MAX && labels[place] & ENTERED != 0 {
            moves = ways[(labels[place] & LAST_MOVE) as usize].onward;
        }
        while moves != 0 {
            let last_move = moves.trailing_zeros() & LAST_MOVE;
            moves &= moves - 1;
            let Way { delta, offset, cost, .. } = ways[last_move as usize];
            let new = ((g + cost).0 as Label) << COST_SHIFT;
            let old = &mut labels[place.wrapping_add_signed(offset)];
            if *old == 0 || old.wrapping_sub(new).cast_signed() >> COST_SHIFT > 0 {
                *old = new | ENTERED | last_move;
                queue.push(rank(here + delta, g + cost), here + delta);
            }
        }
    }
    Ok(false)
}

/// With every cell that was taken as spent.
fn printed(maze: &Maze, labels: &Field<Label>) -> Board {
    let mut board = maze.board.map(untouched);
    for row in 0..board.size().rows {
        for (letter, label) in board.row_mut(row).iter_mut().zip(labels.row(row)) {
            *letter = if label & TAKEN == 0 { *letter } else { SPENT_LETTER };
        }
    }
    board
}
