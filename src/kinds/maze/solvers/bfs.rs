//! Breadth-first search.

use std::collections::VecDeque;

use crate::grid::Pos;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{EXPANDED, QUEUED};
use crate::kinds::maze::moves::MoveTable;
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states::Strategy;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Spreads from the start one layer at a time, like a ripple."),
    promise: phrase!("Finds a route with the fewest moves, whatever they cost."),
    pseudocode: phrases![
        "put the start in the queue",
        "while the queue is not empty:",
        "  take the oldest cell",
        "  if it is an exit: trace the route",
        "  for each neighbour not yet seen:",
        "    note its parent and queue it",
        "there is no way out",
    ],
    ..solver::<BreadthFirst>("bfs", phrase!("Breadth-first search"))
};

struct BreadthFirst;

impl Method for BreadthFirst {
    const OVER_STATES: Option<Strategy> = Some(Strategy::BreadthFirst);

    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        flood(maze, maze.moves(), search)
    }

    fn is_optimal(&self, maze: &Maze) -> bool {
        maze.is_uniform()
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING))
    }
}

/// Searches the cells that carry no mark yet.
pub(in crate::kinds::maze) fn flood(
    maze: &Maze,
    moves: &MoveTable,
    search: &mut Search<'_, impl Recorder>,
) -> Work<SearchEnd> {
    let mut queue = VecDeque::from([maze.start]);
    let mut left_in_layer: usize = 0;
    search.phase();
    search.mark(maze.start, QUEUED)?;
    while let Some(here) = queue.pop_front() {
        if maze.is_exit(here) {
            return search.trace(search.route_to(here));
        }
        if left_in_layer == 0 {
            left_in_layer = queue.len() + 1;
            search.phase();
        }
        left_in_layer -= 1;
        search.expand(here, EXPANDED)?;
        for (dir, next) in search.new_ways(moves, here) {
            search.reach(next, QUEUED, dir)?;
            queue.push_back(next);
        }
    }
    Ok(SearchEnd::NoRoute)
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("The queue is empty, and no cell has been seen."),
    tell,
    phase: layer,
    success_line: 3,
    failure_line: 6,
    ..FrontWording::BARE
};

pub(super) fn layer(front: &Front<'_>, pos: Pos) -> String {
    tr!("Layer {moves}", moves = grouped(front.distance(pos).moves))
}

pub(super) fn tell(front: &Front<'_>, step: Step) -> Told {
    let (pos, moves) = (step.pos, front.distance(step.pos).moves);
    match (step.mark, step.parent) {
        (EXPANDED, _) => (
            tr!(
                "Take {pos}, the oldest in the queue, {n} move out."
                    | "Take {pos}, the oldest in the queue, {n} moves out." % moves,
                pos
            ),
            2,
        ),
        (_, None) => (tr!("Queue the start, {pos}.", pos), 0),
        (_, Some(back)) => {
            let (way, from) = (back.opposite().name(), pos.step(back));
            (
                tr!(
                    "{pos}, {way} from {from}, is new: queue it, {n} move out."
                        | "{pos}, {way} from {from}, is new: queue it, {n} moves out." % moves,
                    pos,
                    way,
                    from
                ),
                5,
            )
        }
    }
}
