//! Dead-end filling.

use super::bfs;
use crate::grid::Pos;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::FILLED;
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Gauge, Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, sentences, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "Looks at the whole map and fills in every dead end. Only routes and loops are left."
    ),
    promise: phrase!(
        "Finds a route with the fewest moves. With no loops, filling alone reveals it."
    ),
    pseudocode: phrases![
        "for each cell but the start and exits:",
        "  while it has at most one way out:",
        "    fill it, and move to that way",
        "search what is left, breadth first",
        "if an exit is reached: trace the route",
        "else there is no way out",
    ],
    objects: |puzzle| {
        let reason = phrase!(
            "Filling dead ends works where no route has a reason to enter one, and every \
             passage goes both ways."
        );
        states::objection(puzzle, reason)
    },
    ..solver::<DeadEndFill>("dead-end-fill", phrase!("Dead-end filling"))
};

struct DeadEndFill;

impl Method for DeadEndFill {
    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        let is_floor = |pos: Pos| maze.is_open(pos) && pos != maze.start && !maze.is_exit(pos);
        for first in maze.size().positions() {
            let mut corridor = Some(first);
            while let Some(here) = corridor.filter(|&pos| is_floor(pos) && search.is_new(pos)) {
                let mut ways = search.new_ways(moves, here);
                corridor = ways.next().map(|(_, next)| next);
                if ways.next().is_some() {
                    break;
                }
                if here == first {
                    search.phase();
                }
                search.expand(here, FILLED)?;
            }
        }
        bfs::flood(maze, moves, search)
    }

    fn is_optimal(&self, maze: &Maze) -> bool {
        maze.is_uniform()
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING))
    }
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("Look over the map, from the top left, for a cell with only one way out."),
    tell,
    phase: |front, pos| match front.log.mark(pos) {
        FILLED => tr!("Dead end {number}", number = grouped(front.log.phases(FILLED))),
        _ => bfs::layer(front, pos),
    },
    success_line: 4,
    failure_line: 5,
    gauge: Gauge::PhaseLength(phrase!("Dead end or layer")),
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let pos = step.pos;
    if step.mark != FILLED {
        let lead =
            if pos == front.maze.start { tr!("No dead end is left.") } else { String::new() };
        return (sentences([lead, bfs::tell(front, step).0]), 3);
    }
    match front.maze.neighbours(pos).find(|&to| front.log.mark(to) != FILLED) {
        Some(way) => (tr!("The only way out of {pos} is to {way}, so fill it.", pos, way), 2),
        None => (tr!("{pos} leads nowhere, so fill it.", pos), 2),
    }
}
