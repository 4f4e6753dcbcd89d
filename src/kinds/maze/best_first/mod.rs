//! What the searches with a priority queue share.

mod estimate;
mod queue;

pub(super) use estimate::Estimate;

use super::cost::Cost;
use super::rules::Maze;
use crate::grid::{Grid, Pos};
use queue::PriorityQueue;

/// What a queue is ordered by. Below, `g` is the cost so far and `h` the estimate of the rest.
#[derive(Clone)]
pub(super) enum Ranking {
    /// By `g`.
    Cost,
    /// By `h`.
    Estimate(Estimate),
    /// By `g + weight × h`.
    Sum(Estimate, f64),
}

/// The lowest leaves the queue first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub priority: Cost,
    /// Breaks ties.
    pub estimate: Cost,
}

impl Ranking {
    #[inline]
    pub fn rank(&self, pos: Pos, g: Cost) -> Rank {
        match self {
            Self::Cost => Rank { priority: g, estimate: Cost::ZERO },
            Self::Estimate(estimate) => {
                let h = estimate.at(pos);
                Rank { priority: h, estimate: h }
            }
            Self::Sum(estimate, weight) => {
                let h = estimate.at(pos);
                let weighted = if *weight == 1.0 { h } else { h.scaled(*weight) };
                Rank { priority: g + weighted, estimate: h }
            }
        }
    }
}

/// The cells that wait to be expanded, and the best cost known for every cell.
pub(super) struct OpenList<'a> {
    ranking: &'a Ranking,
    queue: PriorityQueue,
    /// How far a cell's cost lies under [`CEILING`], so that an unseen cell is 0 and needs no
    /// memory. [`TAKEN`] lifts a cell above any offer.
    savings: Grid<u64>,
}

const TAKEN: u64 = 1 << 63;
const CEILING: u64 = TAKEN - 1;

impl<'a> OpenList<'a> {
    pub fn new(maze: &Maze, ranking: &'a Ranking) -> Self {
        let dearest_move = Cost::DIAGONAL * if maze.has_costs { 9 } else { 1 };
        let queue = PriorityQueue::new(dearest_move + Cost::DIAGONAL);
        Self { ranking, queue, savings: Grid::filled(maze.size(), 0) }
    }

    /// Whether `g` beats the best way known to `pos`. Nothing beats that of a cell already taken.
    #[inline]
    pub fn improves(&self, pos: Pos, g: Cost) -> bool {
        CEILING - g.0 > self.savings[pos]
    }

    /// A cell that is pushed again leaves its old entry behind, to be skipped.
    #[inline]
    pub fn push(&mut self, pos: Pos, g: Cost) {
        self.savings[pos] = CEILING - g.0;
        self.queue.push(self.ranking.rank(pos, g), pos);
    }

    /// The best cell, with its `g` and its priority.
    #[inline]
    pub fn pop(&mut self) -> Option<(Pos, Cost, Cost)> {
        let (pos, priority) = self.queue.pop(|pos| self.savings[pos] < TAKEN)?;
        let g = Cost(CEILING - self.savings[pos]);
        self.savings[pos] |= TAKEN;
        Some((pos, g, priority))
    }

    /// The `g` of a cell that has been taken.
    #[inline]
    pub fn settled(&self, pos: Pos) -> Option<Cost> {
        self.savings[pos].checked_sub(TAKEN).map(|saving| Cost(CEILING - saving))
    }
}
