//! Greedy best-first search.

use crate::grid::Pos;
use crate::kinds::maze::best_first::{Estimate, Queue, Ranking};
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
    summary: phrase!(
        "Always takes the cell that looks nearest to the exit, whatever it cost to get there."
    ),
    promise: phrase!(
        "Finds a route if there is one, often quickly, but it may be long. To see it lose, paint a \
         Cost between the start and the exit."
    ),
    pseudocode: phrases![
        "put the start in the queue",
        "while the queue is not empty:",
        "  take the cell with the lowest h",
        "  if it is an exit: trace the route",
        "  for each neighbour not yet seen:",
        "    queue it with its estimate h",
        "there is no way out",
    ],
    ..solver::<Greedy>("greedy", phrase!("Greedy best-first"))
};

struct Greedy(Ranking);

impl Method for Greedy {
    const OVER_STATES: Option<Strategy> = Some(Strategy::Greedy);

    fn new(puzzle: &Puzzle, maze: &Maze) -> Self {
        Self(Ranking::Estimate(Estimate::chosen(puzzle, maze)))
    }

    /// A phase lasts while each cell looks nearer than the last.
    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        let rank = |pos: Pos| self.0.rank(pos, Cost::ZERO);
        let mut queue = Queue::holding(maze.start, rank(maze.start), Cost::DIAGONAL * 2);
        let mut last_h = Cost::ZERO;
        search.phase();
        search.mark(maze.start, QUEUED)?;
        while let Some((here, h)) = queue.pop(|_| true) {
            if maze.is_exit(here) {
                return search.trace(search.route_to(here));
            }
            if std::mem::replace(&mut last_h, h) <= h {
                search.phase();
            }
            search.expand(here, EXPANDED)?;
            for (dir, next) in search.new_ways(moves, here) {
                queue.push(next, rank(next));
                search.reach(next, QUEUED, dir)?;
            }
        }
        Ok(SearchEnd::NoRoute)
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING).ranked(self.0.clone()))
    }
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!(
        "Each cell has an estimate, h, of its distance to the exit. It ignores walls."
    ),
    tell,
    phase: |front, _| {
        tr!(
            "Attempt {number} to close in on the exit",
            number = grouped(front.log.phases(EXPANDED))
        )
    },
    success_line: 3,
    failure_line: 6,
    overlays: &[overlays::H, overlays::DISTANCE, overlays::PARENTS],
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let (pos, h) = (step.pos, front.rank(step.pos).estimate);
    match (step.mark, step.parent) {
        (EXPANDED, _) => {
            (tr!("Take {pos}: with h = {h}, it looks nearest to the exit.", pos, h), 2)
        }
        (_, None) => (tr!("Queue the start, {pos}, with h = {h}.", pos, h), 0),
        (_, Some(_)) => (tr!("{pos} is new: queue it with h = {h}.", pos, h), 5),
    }
}
