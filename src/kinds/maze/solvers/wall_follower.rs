//! The right-hand rule.

use crate::grid::{Dir, Pos};
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{DEAD_END, LOOPED, WALKED, is_on_route};
use crate::kinds::maze::narration::{Told, Walk, WalkNarrator, WalkWording};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Keeps its right hand on a wall. It never moves diagonally."),
    promise: phrase!(
        "Gets out only if its wall leads to an exit. Otherwise it circles, and gives up."
    ),
    pseudocode: phrases![
        "go straight until you touch a wall",
        "until you stand on an exit:",
        "  go right, else on, left or back",
        "  if you are back on your route:",
        "    rub out the detour",
        "  if you are going round again:",
        "    give up",
        "answer YES",
    ],
    objects: |puzzle| {
        let reason = phrase!(
            "Following a wall needs walls that stay as they are, and moves that depend only \
             on the cell."
        );
        states::objection(puzzle, reason)
    },
    ..solver::<WallFollower>("wall-follower", phrase!("Wall follower"))
};

struct WallFollower;

impl Method for WallFollower {
    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let mut here = maze.start;
        for next in approach(maze) {
            search.advance(next, maze.order[0])?;
            here = next;
        }
        // The rule can be run backwards, so the first move to come round again is the first of all.
        let mut first_move: Option<(Pos, Dir)> = None;
        let mut heading = grip(maze, here).unwrap_or(maze.order[0]);
        while !maze.is_exit(here) {
            let right = right_of(heading);
            let ways = [right, heading, right.opposite(), heading.opposite()];
            let Some(dir) = ways.into_iter().find(|&dir| maze.is_open(here.step(dir))) else {
                return Ok(search.end_walk(maze, here, SearchEnd::NoRoute));
            };
            if first_move == Some((here, dir)) {
                break;
            }
            first_move.get_or_insert((here, dir));
            go(maze, search, here, dir)?;
            (here, heading) = (here.step(dir), dir);
        }
        Ok(search.end_walk(maze, here, SearchEnd::GaveUp))
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(WalkNarrator { maze, wording: &WORDING })
    }
}

/// Moves, and keeps the route free of repeats.
fn go(maze: &Maze, search: &mut Search<'_, impl Recorder>, from: Pos, dir: Dir) -> Work<()> {
    let next = from.step(dir);
    if next != maze.start && !is_on_route(search.mark_at(next)) {
        return search.advance(next, dir);
    }
    let mark = if search.parent(from) == Some(next) { DEAD_END } else { LOOPED };
    let mut tip = from;
    while tip != next {
        search.retreat(tip, mark)?;
        tip = search.parent(tip).expect("the route leads back to each of its cells");
    }
    Ok(())
}

/// The cells of the straight walk from the start to a wall, or to an exit on the way.
fn approach(maze: &Maze) -> impl Iterator<Item = Pos> {
    let onward = |&pos: &Pos| {
        (!maze.is_exit(pos) && grip(maze, pos).is_none()).then(|| pos.step(maze.order[0]))
    };
    std::iter::successors(Some(maze.start), onward).skip(1)
}

/// The first heading that has a wall on its right.
fn grip(maze: &Maze, pos: Pos) -> Option<Dir> {
    maze.order[..4].iter().copied().find(|&dir| !maze.is_open(pos.step(right_of(dir))))
}

fn right_of(side: Dir) -> Dir {
    Dir::SIDES[(side as usize + 3) % 4]
}

static WORDING: WalkWording = WalkWording {
    opening: phrase!("Stand on the start, and feel for a wall with the right hand."),
    tell,
    failure: (phrase!("From here it would only go round again, so it gives up."), 6),
    success_line: 7,
    stack: phrase!("Route so far"),
};

fn tell(walk: &Walk<'_>, step: Step) -> Told {
    let (maze, pos) = (walk.maze, step.pos);
    match (step.mark, step.parent) {
        (WALKED, Some(back)) => {
            let (dir, way) = (back.opposite(), back.opposite().name());
            if walk.log.number <= approach(maze).count() as u64 {
                (tr!("No wall is within reach, so {way} to {pos}.", way, pos), 0)
            } else if maze.is_open(pos.step(back).step(right_of(dir))) {
                (tr!("The wall on the right ends, so turn round it: {way} to {pos}.", way, pos), 2)
            } else {
                (tr!("Along the wall on the right hand: {way} to {pos}.", way, pos), 2)
            }
        }
        (DEAD_END, _) => {
            (tr!("The wall leads back from {pos} to {tip}.", pos, tip = walk.tip()), 4)
        }
        _ => (tr!("The wall has led back onto the route, so rub out {pos}.", pos), 4),
    }
}
