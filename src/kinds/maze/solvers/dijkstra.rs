//! Dijkstra's algorithm.

use super::astar;
use crate::kinds::maze::best_first::{Rank, Ranking};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{EXPANDED, QUEUED};
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told, overlays};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states::Strategy;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Spreads from the start, always from the cell that is cheapest to reach."),
    promise: phrase!("Finds the cheapest route."),
    pseudocode: phrases![
        "queue the start, with cost g = 0",
        "while the queue is not empty:",
        "  take the cell with the lowest g",
        "  if it is an exit: trace the route",
        "  for each neighbour:",
        "    if it is new: queue it with its g",
        "    if this way is cheaper: lower g",
        "there is no way out",
    ],
    ..solver::<Dijkstra>("dijkstra", phrase!("Dijkstra's algorithm"))
};

struct Dijkstra;

impl Method for Dijkstra {
    const OVER_STATES: Option<Strategy> = Some(Strategy::Dijkstra);

    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    /// It is A* with no estimate.
    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let rank = |_, g| Rank::sum(g, Cost::ZERO);
        match maze.tolls() {
            Some(_) => astar::cheapest_first::<true>(maze, maze.moves(), rank, search),
            None => astar::cheapest_first::<false>(maze, maze.moves(), rank, search),
        }
    }

    fn is_optimal(&self, _: &Maze) -> bool {
        true
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING).ranked(Ranking::Cost))
    }
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("No cell has a cost yet."),
    tell,
    phase: |front, pos| tr!("Cost {cost}", cost = grouped(front.g(pos).whole())),
    success_line: 3,
    failure_line: 7,
    overlays: &[overlays::G, overlays::DISTANCE, overlays::PARENTS],
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let (pos, g) = (step.pos, front.g(step.pos));
    match (step.mark, front.origin(step)) {
        (EXPANDED, _) => {
            (tr!("Take {pos}: at {g} it is the cheapest, so that is final.", pos, g), 2)
        }
        (_, None) => (tr!("Queue the start, {pos}, at cost 0.", pos), 0),
        (QUEUED, Some(from)) => {
            (tr!("{pos} is new: by way of {from} it costs {g}.", pos, from, g), 5)
        }
        (_, Some(from)) => (tr!("By way of {from}, {pos} is cheaper: now {g}.", from, pos, g), 6),
    }
}
