//! Why a maze has no route, or why its route goes where it does.

mod blocked;
mod route;

use super::rules::Maze;
use super::{solvers, states};
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Puzzle, Work};
use crate::words::tr;

pub(super) fn explain(puzzle: &Puzzle, answer: &Answer, progress: &Progress) -> Work<Vec<Insight>> {
    // A walk into a trap is no answer to the maze.
    if answer.fact("solved").is_none() {
        return Ok(Vec::new());
    }
    if states::has_state(puzzle) {
        return states::explain(puzzle, answer, progress);
    }
    let maze = Maze::new(puzzle);
    match (&answer.route, solvers::best_route(&maze, progress)?) {
        (_, None) => blocked::explain(&maze, &puzzle.board, progress),
        (Some(route), Some(best)) => route::explain(puzzle, &maze, route, best, progress),
        (None, Some(best)) => {
            let text = tr!(
                "The wall that it follows never passes an exit. This route of {n} move lets go of it."
                    | "The wall that it follows never passes an exit. This route of {n} moves lets go of it."
                        % maze.count_moves(&best)
            );
            Ok(vec![Insight { route: best, ..Insight::new(text) }])
        }
    }
}
