//! One file a solver: its search, its pseudocode and its sentences.

pub(super) mod bfs;
pub(super) mod dfs;

use super::rules::Maze;
use super::search::Search;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::Counter;

pub(super) const ALL: &[&Solver] = &[&dfs::SOLVER, &bfs::SOLVER];

pub(super) fn preferred(_puzzle: &Puzzle) -> &'static Solver {
    &bfs::SOLVER
}

/// A cheapest route.
pub(super) fn best_route(maze: &Maze, progress: &Progress) -> Work<Option<Vec<Pos>>> {
    let mut counter = Counter::new(progress);
    let moves = super::moves::MoveTable::new(maze);
    Ok(bfs::flood(maze, &moves, &mut Search::new(maze, &mut counter))?.into_route())
}
