//! The heuristic: a guess at the cost from a cell to the nearest exit.

use std::fmt;

use crate::grid::{Pos, Rect};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::settings::HEURISTIC;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Metric {
    /// Straight moves along the longer side, and `bend` more for each cell of the shorter.
    Stepwise {
        bend: Cost,
    },
    Euclidean,
}

impl Metric {
    const MANHATTAN: Self = Self::Stepwise { bend: Cost::STRAIGHT };
    const OCTILE: Self = Self::Stepwise { bend: Cost(Cost::DIAGONAL.0 - Cost::STRAIGHT.0) };
}

#[derive(Clone)]
pub(in crate::kinds::maze) struct Estimate {
    metric: Metric,
    only_exit: Option<Pos>,
    /// Where there are several exits, blocks that between them hold all.
    goals: Vec<Rect>,
}

impl Estimate {
    /// More exits than this share blocks, so that an estimate stays cheap and is never too high.
    const MOST_GOALS: usize = 16;

    /// The closest estimate that is never too high.
    pub fn fitting(maze: &Maze) -> Self {
        Self::new(maze, if maze.has_diagonals() { Metric::OCTILE } else { Metric::MANHATTAN })
    }

    /// The one that the puzzle's setting names.
    pub fn chosen(puzzle: &Puzzle, maze: &Maze) -> Self {
        match puzzle.setting(&HEURISTIC) {
            "manhattan" => Self::new(maze, Metric::MANHATTAN),
            "octile" => Self::new(maze, Metric::OCTILE),
            "euclidean" => Self::new(maze, Metric::Euclidean),
            _ => Self::fitting(maze),
        }
    }

    fn new(maze: &Maze, metric: Metric) -> Self {
        let only_exit = maze.only_exit();
        let exits: Vec<Pos> = if only_exit.is_some() { Vec::new() } else { maze.exits().collect() };
        Self { metric, only_exit, goals: Self::blocks(&exits) }
    }

    fn blocks(cells: &[Pos]) -> Vec<Rect> {
        let groups = cells.chunks(cells.len().div_ceil(Self::MOST_GOALS).max(1));
        groups.filter_map(|group| Rect::around(group.iter().copied())).collect()
    }

    /// The same, as if the exits were these cells, which are in reading order.
    pub fn towards(&self, cells: &[Pos]) -> Self {
        let only_exit = cells.first().copied().filter(|_| cells.len() == 1);
        Self { metric: self.metric, only_exit, goals: Self::blocks(cells) }
    }

    pub fn may_be_too_high(&self, maze: &Maze) -> bool {
        self.metric == Metric::MANHATTAN && maze.has_diagonals()
    }

    /// [`Self::at`] with nothing left to decide, in the usual case: one exit, and a way by moves.
    pub fn plain(&self) -> Option<impl Fn(Pos) -> Cost> {
        let (Metric::Stepwise { bend }, Some(exit)) = (self.metric, self.only_exit) else {
            return None;
        };
        Some(move |pos: Pos| stepwise(pos.row.abs_diff(exit.row), pos.col.abs_diff(exit.col), bend))
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos) -> Cost {
        match self.only_exit {
            Some(exit) => self.across(pos.row.abs_diff(exit.row), pos.col.abs_diff(exit.col)),
            None => self.to_nearest_goal(pos),
        }
    }

    #[inline(never)]
    fn to_nearest_goal(&self, pos: Pos) -> Cost {
        let to = |goal: &Rect| {
            let gap = pos - goal.origin - goal.size.clamp(pos - goal.origin);
            self.across(gap.row.unsigned_abs(), gap.col.unsigned_abs())
        };
        self.goals.iter().map(to).min().unwrap_or_default()
    }

    #[inline(always)]
    fn across(&self, rows: u32, cols: u32) -> Cost {
        match self.metric {
            Metric::Stepwise { bend } => stepwise(rows, cols, bend),
            Metric::Euclidean => straight_line(rows.into(), cols.into()),
        }
    }
}

#[inline(always)]
fn stepwise(rows: u32, cols: u32, bend: Cost) -> Cost {
    Cost::STRAIGHT * rows.max(cols).into() + bend * rows.min(cols).into()
}

#[inline(never)]
fn straight_line(rows: u64, cols: u64) -> Cost {
    Cost::STRAIGHT.scaled(((rows * rows + cols * cols) as f64).sqrt())
}

/// What an estimate is multiplied by, in fixed point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::kinds::maze) struct Weight(u64);

impl Weight {
    pub const ONE: Self = Self(1 << 24);

    pub fn new(factor: f64) -> Self {
        Self((factor * Self::ONE.0 as f64).round() as u64)
    }

    #[inline]
    pub fn times(self, estimate: Cost) -> Cost {
        Cost(estimate.0 * self.0 / Self::ONE.0)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.times(Cost::STRAIGHT).fmt(f)
    }
}
