//! Why a route goes where it does.

use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::Search;
use crate::kinds::maze::settings::ORDER;
use crate::kinds::maze::solvers::{self, bfs};
use crate::kinds::maze::verdict::{comparison, moves};
use crate::progress::Progress;
use crate::puzzle::{Insight, Puzzle, Work};
use crate::recording::Counter;
use crate::words::{Phrase, listed, sentences, tr};

const MOST_FORKS: usize = 3;

pub(super) fn explain(
    puzzle: &Puzzle,
    maze: &Maze,
    route: &[Pos],
    best: Vec<Pos>,
    progress: &Progress,
) -> Work<Vec<Insight>> {
    if route.len() == 1 {
        return Ok(vec![Insight::new(tr!("The start is on an exit, so no move is needed."))]);
    }
    let mut insights = Vec::new();
    let summary = comparison(maze, route, &best);
    if maze.route_cost(route) > maze.route_cost(&best) {
        let fork = parting(route, &best);
        let text = sentences([summary, tr!("The better route leaves this one at {fork}.", fork)]);
        insights.push(Insight { cells: vec![fork], route: best, ..Insight::new(text) });
    } else {
        insights.push(Insight { route: route.to_vec(), ..Insight::new(summary) });
        insights.extend(twin(maze, route, best, progress)?);
        insights.extend(dearer_shortcut(maze, route, progress)?);
    }
    if solvers::follows_the_order(puzzle.details.solver) {
        insights.extend(forks(maze, route, puzzle.setting(&ORDER)));
    }
    Ok(insights)
}

/// The last cell before two routes from the start differ.
fn parting(route: &[Pos], other: &[Pos]) -> Pos {
    route[route.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count() - 1]
}

/// Another route that is just as good, if the opposite neighbour order finds one.
fn twin(maze: &Maze, route: &[Pos], best: Vec<Pos>, progress: &Progress) -> Work<Option<Insight>> {
    let contrary = maze.in_opposite_order();
    let other = if best == route { solvers::best_route(&contrary, progress)? } else { Some(best) };
    Ok(other.filter(|other| other != route).map(|other| {
        let fork = parting(route, &other);
        let text = tr!(
            "Another route, which leaves this one at {fork}, is just as good. \
             Only the order in which cells are tried chooses between them.",
            fork
        );
        Insight { cells: vec![fork], route: other, ..Insight::new(text) }
    }))
}

fn dearer_shortcut(maze: &Maze, route: &[Pos], progress: &Progress) -> Work<Option<Insight>> {
    if maze.is_uniform() {
        return Ok(None);
    }
    let mut counter = Counter::new(progress);
    let outcome = bfs::flood(maze, maze.moves(), &mut Search::new(maze, &mut counter))?;
    Ok(outcome.into_route().filter(|shortest| shortest.len() < route.len()).map(|shortest| {
        let (length, cost) = (moves(maze, &shortest), maze.route_cost(&shortest));
        let text = tr!("A route of only {length} exists, but it costs {cost}.", length, cost);
        Insight { route: shortest, ..Insight::new(text) }
    }))
}

/// The first cells at which a depth-first walk had a choice, and the order made it.
fn forks(maze: &Maze, route: &[Pos], order: &str) -> Vec<Insight> {
    let mut behind = Grid::filled(maze.size(), false);
    let fork = |&[here, next]: &[Pos; 2]| {
        behind[here] = true;
        let is_way = |dir: &Dir| maze.allows(here, *dir) && !behind[here.step(*dir)];
        let ways = maze.directions().iter().copied().filter(is_way);
        let names: Vec<Phrase> =
            ways.skip_while(|&dir| here.step(dir) != next).map(Dir::name).collect();
        (names.len() > 1).then(|| {
            let (open, first) = (listed(&names), names[0]);
            let text = tr!(
                "At {here}, {open} are open. The order {order} tries {first} first.",
                here,
                open,
                order,
                first
            );
            Insight { cells: vec![here], ..Insight::new(text) }
        })
    };
    route.array_windows().filter_map(fork).take(MOST_FORKS).collect()
}
