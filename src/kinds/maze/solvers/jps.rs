//! Jump point search (Harabor and Grastien, 2011), for each of the three rules on diagonals.
//!
//! Of the many equally short ways across open floor it follows one: diagonal moves first, or with
//! no diagonals, vertical moves first. It turns otherwise only where a wall forces it to.

use super::astar;
use super::lanes::Lanes;
use crate::grid::{Dir, Pos};
use crate::kinds::maze::best_first::{Estimate, Queue, Ranking, WayMemory, Ways, Weight};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{EXPANDED, QUEUED};
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told, overlays};
use crate::kinds::maze::rules::{Diagonals, Maze};
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states;
use crate::kinds::maze::tolls::has_costs;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "A* that leaps across open floor, and stops only where a wall makes a turn worthwhile."
    ),
    promise: phrase!("Finds the cheapest route. It needs floor with no costs."),
    pseudocode: phrases![
        "queue the start, with cost g = 0",
        "while the queue is not empty:",
        "  take the point with lowest f = g + h",
        "  if it is an exit: trace the route",
        "  for each direction worth trying:",
        "    jump until a turn or exit appears",
        "    if new or cheaper: queue that cell",
        "there is no way out",
    ],
    objects: |puzzle| {
        let reason = phrase!(
            "Jump point search leaps over cells, which is safe where one way to a cell is as \
             good as another."
        );
        if let Some(objection) = states::objection(puzzle, reason) {
            return Some(objection);
        }
        if Diagonals::of(puzzle) == Diagonals::Always {
            return Some(tr!("Jump point search has no rule for passing between two walls. \
                 Use A*, or allow less cutting of corners."));
        }
        has_costs(puzzle).then(|| {
            tr!("Jump point search leaps over cells, so it cannot weigh their costs. \
                      Use A*, or paint the costs out.")
        })
    },
    ..solver::<JumpPoints>("jps", phrase!("Jump point search"))
};

struct JumpPoints(Ranking);

impl Method for JumpPoints {
    fn new(_: &Puzzle, maze: &Maze) -> Self {
        Self(Ranking::Sum(Estimate::fitting(maze), Weight::ONE))
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let (lanes, mut memory) = (Lanes::new(maze), WayMemory::obtain(maze.size()));
        let mut ways = memory.ways(maze.size());
        let (start, first) = (ways.cell(maze.start), self.0.rank(maze.start, Cost::ZERO));
        let mut queue = Queue::obtain(maze.size());
        let queue = queue.restart(start, first, Cost::DIAGONAL * 8);
        ways.start_at(start);
        search.phase();
        search.mark(maze.start, QUEUED)?;
        while let Some((cell, _)) = queue.pop(ways.untaken()) {
            let (here, way) = (cell.pos(), ways.take(cell));
            let came = way.by();
            search.adopt(cell, way);
            if maze.is_exit(here) {
                return search.trace(route_to(here, &ways, search));
            }
            search.phase();
            search.expand(here, EXPANDED)?;
            for &dir in maze.directions() {
                if came.is_none_or(|came| {
                    is_natural(maze, came, dir) || is_forced(maze, here, came, dir)
                }) && let Some(moves) = jump(maze, &lanes, here, dir)
                {
                    let (next, cost) = (ahead(here, dir, moves), Cost::of(dir) * moves as u64);
                    let cell = ways.cell(next);
                    if way.beats(ways.to(cell), cost) {
                        queue.push(cell, self.0.rank(next, way.g() + cost));
                        search.queue(next, ways.set(cell, way.then(dir, cost)), dir)?;
                    }
                }
            }
        }
        Ok(SearchEnd::NoRoute)
    }

    fn is_optimal(&self, _: &Maze) -> bool {
        true
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING).ranked(self.0.clone()).jumping())
    }
}

#[inline]
fn ahead(pos: Pos, dir: Dir, moves: i32) -> Pos {
    pos + Pos::new(dir.delta().row * moves, dir.delta().col * moves)
}

/// The two directions into which a move may turn with no wall to force it.
#[inline]
fn branches(maze: &Maze, dir: Dir) -> Option<[Dir; 2]> {
    match dir {
        Dir::UpRight => Some([Dir::Up, Dir::Right]),
        Dir::UpLeft => Some([Dir::Up, Dir::Left]),
        Dir::DownLeft => Some([Dir::Down, Dir::Left]),
        Dir::DownRight => Some([Dir::Down, Dir::Right]),
        Dir::Up | Dir::Down if !maze.has_diagonals() => Some([Dir::Right, Dir::Left]),
        _ => None,
    }
}

#[inline]
fn is_natural(maze: &Maze, came: Dir, dir: Dir) -> bool {
    dir == came || branches(maze, came).is_some_and(|branches| branches.contains(&dir))
}

/// Whether a wall blocks the way that would make this turn at `here` needless.
#[inline]
fn is_forced(maze: &Maze, here: Pos, came: Dir, dir: Dir) -> bool {
    let (onward, turn) = (came.delta(), dir.delta());
    let along = onward.row * turn.row + onward.col * turn.col;
    let aside = turn - onward;
    let blocker = match (maze.diagonals == Diagonals::OneSideOpen, came.is_diagonal(), along) {
        (true, false, 1) => aside,
        (true, true, 0) => Pos::new(aside.row / 2, aside.col / 2),
        (false, false, 0) => aside,
        (false, false, 1) => aside - onward,
        _ => return false,
    };
    !maze.is_open(here + blocker) && maze.allows(here, dir)
}

/// The moves to the next cell in this direction at which a route may need to turn or end.
#[inline]
fn jump(maze: &Maze, lanes: &Lanes, from: Pos, dir: Dir) -> Option<i32> {
    let Some(branches) = branches(maze, dir) else { return lanes.jump(from, dir) };
    let can_be_forced = maze.diagonals == Diagonals::OneSideOpen;
    let (mut here, mut moves): (Pos, i32) = (from, 0);
    while maze.allows(here, dir) {
        (here, moves) = (here.step(dir), moves + 1);
        // A diagonal is forced to turn by a wall behind one of its branches.
        let passes_a_wall = |[wall, way]: [Dir; 2]| {
            let wall = here - wall.delta();
            !maze.is_open(wall) && maze.is_open(wall.step(way)) && maze.is_open(here.step(way))
        };
        let [one, other] = branches;
        if maze.is_exit(here)
            || can_be_forced && (passes_a_wall([one, other]) || passes_a_wall([other, one]))
            || lanes.jump(here, one).is_some()
            || lanes.jump(here, other).is_some()
        {
            return Some(moves);
        }
    }
    None
}

/// Fills in the cells between the jump points. A jump began where the costs add up.
fn route_to(exit: Pos, ways: &Ways<'_>, search: &Search<'_, impl Recorder>) -> Vec<Pos> {
    let (mut route, mut here) = (vec![exit], exit);
    while let Some(dir) = search.came_by(here) {
        let (g, mut jumped) = (ways.settled(here), Cost::ZERO);
        while jumped == Cost::ZERO || ways.settled(here).map(|before| before + jumped) != g {
            (here, jumped) = (here - dir.delta(), jumped + Cost::of(dir));
            route.push(here);
        }
    }
    route.reverse();
    route
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("Only jump points will be queued: cells at which a route may have to turn."),
    tell,
    phase: |front, _| tr!("Jump point {number}", number = grouped(front.log.given(EXPANDED))),
    success_line: 3,
    failure_line: 7,
    overlays: overlays::OF_A_SUM,
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let (maze, pos, f) = (front.maze, step.pos, astar::sum(front, step.pos));
    match (step.mark, step.parent.zip(front.origin(step))) {
        (EXPANDED, _) => (tr!("Take {pos}, which has the lowest {f}.", pos, f), 2),
        (_, None) => (tr!("Queue the start, {pos}, with {f}.", pos, f), 0),
        (_, Some((back, from))) => {
            let came = back.opposite();
            let is_turn =
                |dir: Dir| !is_natural(maze, came, dir) && is_forced(maze, pos, came, dir);
            let (way, cells) =
                (came.name(), front.distance(pos).moves - front.distance(from).moves);
            let cells = tr!("{n} cell" | "{n} cells" % cells);
            let sentence = match maze.directions().iter().find(|&&dir| is_turn(dir)) {
                _ if maze.is_exit(pos) => {
                    tr!("Jump {cells} {way} to {pos}, the exit: {f}.", cells, way, pos, f)
                }
                Some(turn) => tr!(
                    "Jump {cells} {way} to {pos}, where a way opens {turn} past a wall: {f}.",
                    cells,
                    way,
                    pos,
                    turn = turn.name(),
                    f
                ),
                None => tr!(
                    "Jump {cells} {way} to {pos}, in line with another jump point: {f}.",
                    cells,
                    way,
                    pos,
                    f
                ),
            };
            (sentence, 6)
        }
    }
}
