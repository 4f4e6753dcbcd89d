//! Why a maze has no route, or why its route goes where it does.

mod blocked;
mod route;

use super::rules::Maze;
use super::{solvers, verdict};
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Puzzle, Work};

pub(super) fn explain(puzzle: &Puzzle, answer: &Answer, progress: &Progress) -> Work<Vec<Insight>> {
    let maze = Maze::new(puzzle);
    match (&answer.route, solvers::best_route(&maze, progress)?) {
        (_, None) => blocked::explain(&maze, progress),
        (Some(route), Some(best)) => route::explain(puzzle, &maze, route, best, progress),
        (None, Some(best)) => {
            let text = format!(
                "The wall that it follows never passes an exit. This route of {} lets go of it.",
                verdict::moves(&best)
            );
            Ok(vec![Insight { route: best, ..Insight::new(text) }])
        }
    }
}
