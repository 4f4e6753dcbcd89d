//! Trémaux's method: depth-first search for someone who has chalk but no map.

use crate::grid::{Dir, Grid};
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{DEAD_END, REVISITED, WALKED};
use crate::kinds::maze::narration::{Told, Walk, WalkNarrator, WalkWording};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Chalks each passage as it walks it, and never walks one a third time."),
    promise: phrase!("Finds a route if there is one, with no map, but seldom the shortest."),
    pseudocode: phrases![
        "stand on the start",
        "until you stand on an exit:",
        "  if a passage has no chalk mark:",
        "    mark it and walk it",
        "    if you have been there: turn back",
        "  else if you stand on the start:",
        "    answer NO",
        "  else go back, marking it twice",
        "answer YES",
    ],
    objects: |puzzle| {
        let reason = phrase!(
            "Chalk marks work where every passage can be walked back, and a second visit to a \
             cell gains nothing."
        );
        states::objection(puzzle, reason)
    },
    ..solver::<Tremaux>("tremaux", phrase!("Trémaux's method"))
};

struct Tremaux;

impl Method for Tremaux {
    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        // A bit for each passage out of a cell.
        let mut chalk: Grid<u8> = Grid::filled(maze.size(), 0);
        let passage = |dir: Dir| 1_u8 << dir as u8;
        let mut here = maze.start;
        while !maze.is_exit(here) {
            match moves.from(here).find(|&(dir, _)| chalk[here] & passage(dir) == 0) {
                Some((dir, next)) => {
                    chalk[here] |= passage(dir);
                    let has_been_there = chalk[next] != 0;
                    chalk[next] |= passage(dir.opposite());
                    if has_been_there {
                        search.mark(next, REVISITED)?;
                    } else {
                        search.advance(next, dir)?;
                        here = next;
                    }
                }
                None => {
                    let Some(previous) = search.parent(here) else { break };
                    search.retreat(here, DEAD_END)?;
                    here = previous;
                }
            }
        }
        Ok(search.end_walk(maze, here, SearchEnd::NoRoute))
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(WalkNarrator { maze, wording: &WORDING })
    }
}

static WORDING: WalkWording = WalkWording {
    opening: phrase!("Stand on the start, with chalk in hand."),
    tell,
    failure: (phrase!("That is the start, and every passage is marked twice."), 6),
    success_line: 8,
    stack: phrase!("Passages marked once"),
};

fn tell(walk: &Walk<'_>, step: Step) -> Told {
    let (pos, tip) = (step.pos, walk.tip());
    match step.mark {
        WALKED => (
            walk.choice(step, |n, ways| tr!("{ways} is chalked" | "{ways} are chalked" % n, ways)),
            3,
        ),
        REVISITED => {
            (tr!("A new passage leads to {pos}, which has chalk: back to {tip}.", pos, tip), 4)
        }
        _ => (
            tr!("Every passage at {pos} is chalked: back to {tip}, with a second mark.", pos, tip),
            7,
        ),
    }
}
