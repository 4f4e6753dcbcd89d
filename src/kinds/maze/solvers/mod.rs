//! One file a solver: its search, its pseudocode and its sentences.

mod astar;
pub(super) mod bfs;
mod bidirectional;
mod dead_end_fill;
pub(super) mod dfs;
mod dijkstra;
mod greedy;
mod jps;
mod lanes;
mod tremaux;
mod wall_follower;

use super::best_first::{Estimate, Ranking, Weight};
use super::moves::MoveTable;
use super::rules::Maze;
use super::search::Search;
use super::settings::{MOVES, TURN};
use super::tolls::has_costs;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::Counter;

pub(super) const ALL: &[&Solver] = &[
    &dfs::SOLVER,
    &bfs::SOLVER,
    &dijkstra::SOLVER,
    &astar::SOLVER,
    &greedy::SOLVER,
    &bidirectional::SOLVER,
    &jps::SOLVER,
    &wall_follower::SOLVER,
    &tremaux::SOLVER,
    &dead_end_fill::SOLVER,
];

pub(super) fn preferred(puzzle: &Puzzle) -> &'static Solver {
    let settings = &puzzle.details.settings;
    let is_uniform =
        settings.is_default(&MOVES) && settings.is_default(&TURN) && !has_costs(puzzle);
    if is_uniform { &bfs::SOLVER } else { &astar::SOLVER }
}

/// Whether the neighbour order alone decides which way this solver goes at a fork.
pub(super) fn follows_the_order(solver: &Solver) -> bool {
    [&dfs::SOLVER, &tremaux::SOLVER].contains(&solver)
}

/// A cheapest route.
pub(super) fn best_route(maze: &Maze, progress: &Progress) -> Work<Option<Vec<Pos>>> {
    best_route_by(maze, maze.moves(), progress)
}

/// The cheapest route that keeps to these moves.
pub(super) fn best_route_by(
    maze: &Maze,
    moves: &MoveTable,
    progress: &Progress,
) -> Work<Option<Vec<Pos>>> {
    let mut counter = Counter::new(progress);
    let mut search = Search::new(maze, &mut counter);
    let outcome = if maze.is_uniform() {
        bfs::flood(maze, moves, &mut search)?
    } else {
        let ranking = Ranking::Sum(Estimate::fitting(maze), Weight::ONE);
        astar::cheapest_first::<true>(maze, moves, |pos, g| ranking.rank(pos, g), &mut search)?
    };
    Ok(outcome.into_route())
}
