//! The heuristic: a guess at the cost from a cell to the nearest exit.

use std::fmt;

use crate::grid::{Pos, Rect};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::{Diagonals, Maze};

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
    /// Blocks that between them hold every exit.
    goals: Vec<Rect>,
}

impl Estimate {
    /// More exits than this share blocks, so that an estimate stays cheap and is never too high.
    const MOST_GOALS: usize = 16;

    /// `heuristic` is a value of the setting.
    pub fn new(maze: &Maze, heuristic: &str) -> Self {
        let metric = match heuristic {
            "manhattan" => Metric::MANHATTAN,
            "octile" => Metric::OCTILE,
            "euclidean" => Metric::Euclidean,
            _ if maze.diagonals == Diagonals::Never => Metric::MANHATTAN,
            _ => Metric::OCTILE,
        };
        let exits: Vec<Pos> = maze.exits().collect();
        let groups = exits.chunks(exits.len().div_ceil(Self::MOST_GOALS).max(1));
        let only_exit = (exits.len() == 1).then(|| exits[0]);
        Self { metric, only_exit, goals: groups.map(block_round).collect() }
    }

    pub fn may_be_too_high(&self, maze: &Maze) -> bool {
        self.metric == Metric::MANHATTAN && maze.diagonals != Diagonals::Never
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
        let (long, short) = (u64::from(rows.max(cols)), u64::from(rows.min(cols)));
        match self.metric {
            Metric::Stepwise { bend } => Cost::STRAIGHT * long + bend * short,
            Metric::Euclidean => straight_line(long, short),
        }
    }
}

#[inline(never)]
fn straight_line(long: u64, short: u64) -> Cost {
    Cost::STRAIGHT.scaled(((long * long + short * short) as f64).sqrt())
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

/// The smallest block that holds some cells, which are in reading order.
fn block_round(cells: &[Pos]) -> Rect {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let widen = |(left, right): (i32, i32), pos: &Pos| (left.min(pos.col), right.max(pos.col));
    let (left, right) = cells.iter().fold((first.col, first.col), widen);
    Rect::spanning(Pos::new(first.row, left), Pos::new(last.row, right))
}
