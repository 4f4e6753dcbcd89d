//! The heuristic: a guess at the cost from a cell to the nearest exit.

use crate::grid::{Pos, Rect};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::{Diagonals, Maze};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Metric {
    Manhattan,
    Octile,
    Euclidean,
}

#[derive(Clone)]
pub(in crate::kinds::maze) struct Estimate {
    metric: Metric,
    /// Blocks that between them hold every exit.
    goals: Vec<Rect>,
}

impl Estimate {
    /// More exits than this share blocks, so that an estimate stays cheap and is never too high.
    const MOST_GOALS: usize = 16;

    /// `heuristic` is a value of the setting.
    pub fn new(maze: &Maze, heuristic: &str) -> Self {
        let metric = match heuristic {
            "manhattan" => Metric::Manhattan,
            "octile" => Metric::Octile,
            "euclidean" => Metric::Euclidean,
            _ if maze.diagonals == Diagonals::Never => Metric::Manhattan,
            _ => Metric::Octile,
        };
        let exits: Vec<Pos> = maze.exits().collect();
        let groups = exits.chunks(exits.len().div_ceil(Self::MOST_GOALS).max(1));
        Self { metric, goals: groups.map(block_round).collect() }
    }

    pub fn may_be_too_high(&self, maze: &Maze) -> bool {
        self.metric == Metric::Manhattan && maze.diagonals != Diagonals::Never
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> Cost {
        match &self.goals[..] {
            [goal] => self.to(goal, pos),
            goals => goals.iter().map(|goal| self.to(goal, pos)).min().unwrap_or_default(),
        }
    }

    #[inline]
    fn to(&self, goal: &Rect, pos: Pos) -> Cost {
        let (before, past) = (goal.origin - pos, pos - goal.end());
        let rows = before.row.max(past.row + 1).max(0) as u64;
        let cols = before.col.max(past.col + 1).max(0) as u64;
        match self.metric {
            Metric::Manhattan => Cost::STRAIGHT * (rows + cols),
            Metric::Octile => {
                Cost::DIAGONAL * rows.min(cols) + Cost::STRAIGHT * rows.abs_diff(cols)
            }
            Metric::Euclidean => Cost::STRAIGHT.scaled(((rows * rows + cols * cols) as f64).sqrt()),
        }
    }
}

/// The smallest block that holds some cells, which are in reading order.
fn block_round(cells: &[Pos]) -> Rect {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let widen = |(left, right): (i32, i32), pos: &Pos| (left.min(pos.col), right.max(pos.col));
    let (left, right) = cells.iter().fold((first.col, first.col), widen);
    Rect::spanning(Pos::new(first.row, left), Pos::new(last.row, right))
}
