//! An outcome in words.

use super::rules::Maze;
use super::search::Outcome;
use crate::grid::Pos;
use crate::puzzle::{Tone, Verdict};
use crate::words::{counted, grouped};

/// `best` is a cheapest route, where there is one and the solver may have missed it.
pub(super) fn of(maze: &Maze, outcome: &Outcome, best: Option<&[Pos]>, expanded: u64) -> Verdict {
    match outcome {
        Outcome::Route(route) if route.len() == 1 => {
            Verdict::new(Tone::Good, "Already out", "The start is on an exit, so it takes 0 moves.")
        }
        Outcome::Route(route) => Verdict::new(
            Tone::Good,
            format!("A way out in {}", moves(route)),
            comparison(maze, route, best.unwrap_or(route)),
        ),
        Outcome::NoRoute => Verdict::new(Tone::Bad, "No way out", why_not(maze, expanded)),
        Outcome::GaveUp => {
            let truth = match best {
                Some(best) => format!("There is a route of {}, away from that wall.", moves(best)),
                None => "A full search finds no route either.".to_owned(),
            };
            let detail = format!("Its wall led round in a circle. {truth}");
            Verdict::new(Tone::Neutral, "Gave up", detail)
        }
    }
}

/// "38 moves"
pub(super) fn moves(route: &[Pos]) -> String {
    counted(route.len() as u64 - 1, "move")
}

/// "38 moves; the shortest is 22."
pub(super) fn comparison(maze: &Maze, route: &[Pos], best: &[Pos]) -> String {
    let (cost, least) = (maze.route_cost(route), maze.route_cost(best));
    match (maze.is_uniform(), cost > least) {
        (true, true) => {
            format!("{}; the shortest is {}.", moves(route), grouped(best.len() as u64 - 1))
        }
        (true, false) => "No route is shorter.".to_owned(),
        (false, true) => format!("It costs {cost}; the cheapest costs {least}."),
        (false, false) => format!("It costs {cost}, and no route is cheaper."),
    }
}

fn why_not(maze: &Maze, expanded: u64) -> String {
    let is_shut_in = |pos: Pos| maze.neighbours(pos).next().is_none();
    let exits = if maze.exits().nth(1).is_some() { "every exit" } else { "the exit" };
    if is_shut_in(maze.start) {
        "The start is walled in on every side.".to_owned()
    } else if maze.exits().all(is_shut_in) {
        format!("Walls stand on every side of {exits}.")
    } else {
        let tried = counted(expanded, "cell");
        format!("Walls part the start from {exits}. The search ran out after {tried}.")
    }
}
