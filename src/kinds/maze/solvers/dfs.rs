//! Depth-first search, as the judge does it.

use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{DEAD_END, KEPT, WALKED, WIPED};
use crate::kinds::maze::narration::{Told, Walk, WalkNarrator, WalkWording};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states::Strategy;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Mark, Narrator, Recorder, Step};
use crate::words::{Phrase, phrase, phrases, tr};

pub(in crate::kinds::maze) static SOLVER: Solver = Solver {
    summary: phrase!("Takes the first open way, and backs out of dead ends."),
    promise: phrase!("Finds a route if there is one, but seldom the shortest."),
    pseudocode: PSEUDOCODE,
    ..solver::<DepthFirst<{ DEAD_END.slot() }>>("dfs", phrase!("Depth-first search"))
};

/// A classic mistake.
pub(in crate::kinds::maze) static WIPES_DEAD_ENDS: Solver = Solver {
    summary: phrase!("It puts 0 back when it leaves a dead end. Write D there instead."),
    pseudocode: PSEUDOCODE,
    ..solver::<DepthFirst<{ WIPED.slot() }>>("dfs-wiping", phrase!("Dead ends left unmarked"))
};

/// Another.
pub(in crate::kinds::maze) static KEEPS_DEAD_ENDS: Solver = Solver {
    summary: phrase!("It leaves G behind in a dead end. Write D there as you go back."),
    pseudocode: PSEUDOCODE,
    ..solver::<DepthFirst<{ KEPT.slot() }>>("dfs-keeping", phrase!("Dead ends left as G"))
};

const PSEUDOCODE: &[Phrase] = phrases![
    "stand on the start",
    "until you stand on an exit:",
    "  if a neighbour is open and unwalked:",
    "    move to the first such; mark it G",
    "  else if you stand on the start:",
    "    answer NO",
    "  else mark this cell D and go back",
    "answer YES",
];

/// `LEAVES` is the slot of the mark that it leaves in a dead end.
struct DepthFirst<const LEAVES: usize>;

impl<const LEAVES: usize> Method for DepthFirst<LEAVES> {
    const OVER_STATES: Option<Strategy> = Some(Strategy::DepthFirst);

    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        let mut here = maze.start;
        while !maze.is_exit(here) {
            let unwalked = moves.from(here).find(|&(_, to)| to != maze.start && search.is_new(to));
            if let Some((dir, next)) = unwalked {
                search.advance(next, dir)?;
                here = next;
            } else if let Some(previous) = search.parent(here) {
                search.retreat(here, Mark::from_slot(LEAVES as u8))?;
                here = previous;
            } else {
                break;
            }
        }
        Ok(search.end_walk(maze, here, SearchEnd::NoRoute))
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(WalkNarrator { maze, wording: &WORDING })
    }
}

static WORDING: WalkWording = WalkWording {
    opening: phrase!("Stand on the start, with nothing walked yet."),
    tell,
    failure: (phrase!("That is the start, and every way has been tried."), 5),
    success_line: 7,
    stack: phrase!("Stack"),
};

fn tell(walk: &Walk<'_>, step: Step) -> Told {
    match step.mark {
        WALKED => (
            walk.choice(step, |n, ways| {
                tr!("{ways} is already walked" | "{ways} are already walked" % n, ways)
            }),
            3,
        ),
        _ => (tr!("Dead end at {pos}: back to {tip}.", pos = step.pos, tip = walk.tip()), 6),
    }
}
