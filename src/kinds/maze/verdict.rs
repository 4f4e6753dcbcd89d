//! An outcome in words.

use super::cost::Cost;
use super::rules::Maze;
use super::search::SearchEnd;
use crate::grid::Pos;
use crate::puzzle::{Tone, Verdict};
use crate::words::{grouped, sentences, tr};

/// `best` is a cheapest route, where there is one and the solver may have missed it.
pub(super) fn of(maze: &Maze, outcome: &SearchEnd, best: Option<&[Pos]>, expanded: u64) -> Verdict {
    match outcome {
        SearchEnd::Route(route) if route.len() == 1 => already_out(),
        SearchEnd::Route(route) => Verdict::new(
            if wades(maze, route, best) { Tone::Neutral } else { Tone::Good },
            way_out(maze, route),
            comparison(maze, route, best.unwrap_or(route)),
        ),
        SearchEnd::NoRoute => Verdict::new(Tone::Bad, tr!("No way out"), why_not(maze, expanded)),
        SearchEnd::GaveUp => {
            let truth = match best {
                Some(best) => tr!("There is a route of {n} move, away from that wall."
                    | "There is a route of {n} moves, away from that wall."
                        % maze.count_moves(best)),
                None => tr!("A full search finds no route either."),
            };
            let detail = sentences([tr!("Its wall led round in a circle."), truth]);
            Verdict::new(Tone::Neutral, tr!("Gave up"), detail)
        }
    }
}

/// A replay counts cells, so with thin walls the headline says what it counts.
pub(super) fn way_out(maze: &Maze, route: &[Pos]) -> String {
    let count = maze.count_moves(route);
    match maze.has_thin_walls {
        true => {
            tr!("A way out in {n} move between rooms"
                | "A way out in {n} moves between rooms" % count)
        }
        false => tr!("A way out in {n} move" | "A way out in {n} moves" % count),
    }
}

pub(super) fn already_out() -> Verdict {
    Verdict::new(
        Tone::Good,
        tr!("Already out"),
        tr!("The start is on an exit, so it takes 0 moves."),
    )
}

/// Whether the route pays for ground that a better one avoids.
fn wades(maze: &Maze, route: &[Pos], best: Option<&[Pos]>) -> bool {
    maze.tolls().is_some()
        && best.is_some_and(|best| maze.route_cost(route) > maze.route_cost(best))
}

/// "38 moves"
pub(super) fn moves(maze: &Maze, route: &[Pos]) -> String {
    tr!("{n} move" | "{n} moves" % maze.count_moves(route))
}

/// "38 moves; the shortest is 22."
pub(super) fn comparison(maze: &Maze, route: &[Pos], best: &[Pos]) -> String {
    let cost = maze.route_cost(route);
    let least = if std::ptr::eq(route, best) { cost } else { maze.route_cost(best) };
    compared(maze.is_uniform(), (maze.count_moves(route), cost), (maze.count_moves(best), least))
}

/// The same, from the moves and the cost of each.
pub(super) fn compared(
    is_uniform: bool,
    (moves, cost): (usize, Cost),
    (fewest, least): (usize, Cost),
) -> String {
    match (is_uniform, cost > least) {
        (true, true) => {
            tr!(
                "{n} move; the shortest is {least}."
                    | "{n} moves; the shortest is {least}." % moves,
                least = grouped(fewest as u64)
            )
        }
        (true, false) => tr!("No route is shorter."),
        (false, true) => tr!("It costs {cost}; the cheapest costs {least}.", cost, least),
        (false, false) => tr!("It costs {cost}, and no route is cheaper.", cost),
    }
}

/// For a player in mid-game, with the cost where that is not just the moves.
pub(super) fn whereabouts(maze: &Maze, route: &[Pos], cost: Option<Cost>) -> String {
    let (here, walked) = (maze.as_numbered(route[route.len() - 1]), moves(maze, route));
    match cost {
        None => tr!("You are at {here}, after {walked}.", here, walked),
        Some(cost) => {
            tr!("You are at {here}, after {walked} that cost {cost}.", here, walked, cost)
        }
    }
}

fn why_not(maze: &Maze, expanded: u64) -> String {
    let is_shut_in = |pos: Pos| maze.neighbours(pos).next().is_none();
    let exits = maze.exits().take(2).count();
    if is_shut_in(maze.start) {
        tr!("The start is walled in on every side.")
    } else if maze.exits().all(is_shut_in) {
        tr!("Walls stand on every side of the exit."
            | "Walls stand on every side of every exit." % exits)
    } else {
        sentences([
            tr!("Walls part the start from the exit."
                | "Walls part the start from every exit." % exits),
            tr!("The search ran out after {n} cell."
                | "The search ran out after {n} cells." % expanded),
        ])
    }
}
