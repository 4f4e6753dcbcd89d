//! What a student must be told in order to get the very steps that a solver takes.

use super::settings::{self, HEURISTIC, MOVES, ORDER};
use super::states;
use crate::kinds::conventions::order;
use crate::puzzle::Puzzle;
use crate::words::tr;

pub(super) fn conventions(puzzle: &Puzzle) -> Vec<String> {
    let has_diagonals = puzzle.setting(&MOVES) == "8";
    let ways = settings::directions(puzzle.setting(&ORDER));
    let mut said = vec![order(&ways[..if has_diagonals { 8 } else { 4 }])];
    // With state, the estimate also counts what is still to be collected.
    if puzzle.heeds(&HEURISTIC) && !states::has_state(puzzle) {
        said.push(match (puzzle.setting(&HEURISTIC), has_diagonals) {
            ("euclidean", _) => tr!("h is the straight line to the nearest exit."),
            ("octile", _) | ("auto", true) => {
                tr!("h is the cost to the nearest exit on bare floor, with diagonals at √2.")
            }
            _ => tr!("h is the rows plus the columns to the nearest exit."),
        });
    }
    match puzzle.details.solver.name {
        "astar" | "jps" => {
            said.push(tr!("Of equal f take the lower h, and then the first queued."))
        }
        "dijkstra" | "greedy" => said.push(tr!("Of equals, take the first queued.")),
        _ => {}
    }
    said
}
