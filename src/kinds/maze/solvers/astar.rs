//! A*.

use crate::grid::{Dir, Pos};
use crate::kinds::maze::best_first::{Estimate, Queue, Rank, Ranking, WayMemory, Ways, Weight};
use crate::kinds::maze::cell::Cell;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{EXPANDED, QUEUED};
use crate::kinds::maze::moves::MoveTable;
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told, overlays};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::settings::WEIGHT;
use crate::kinds::maze::states::Strategy;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "Takes the cell whose cost so far, g, plus the estimate to the exit, h, is lowest."
    ),
    promise: phrase!(
        "Finds the cheapest route, unless the heuristic or its weight guesses too high."
    ),
    pseudocode: phrases![
        "queue the start, with cost g = 0",
        "while the queue is not empty:",
        "  take the cell with lowest f = g + h",
        "  if it is an exit: trace the route",
        "  for each neighbour not yet taken:",
        "    if it is new: queue it with its f",
        "    if this way is cheaper: lower g",
        "there is no way out",
    ],
    ..solver::<AStar>("astar", phrase!("A*"))
};

struct AStar {
    ranking: Ranking,
    may_guess_too_high: bool,
}

impl Method for AStar {
    const OVER_STATES: Option<Strategy> = Some(Strategy::AStar);

    fn new(puzzle: &Puzzle, maze: &Maze) -> Self {
        let estimate = Estimate::chosen(puzzle, maze);
        let weight: f64 = puzzle.details.settings.number(&WEIGHT);
        let may_guess_too_high = weight > 1.0 || estimate.may_be_too_high(maze);
        Self { ranking: Ranking::Sum(estimate, Weight::new(weight)), may_guess_too_high }
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        // The same search either way. The usual case gets a copy with its costs built in.
        if let Ranking::Sum(estimate, Weight::ONE) = &self.ranking
            && let Some(h) = estimate.plain()
            && maze.tolls().is_none()
        {
            return cheapest_first::<false>(maze, moves, |pos, g| Rank::sum(g, h(pos)), search);
        }
        cheapest_first::<true>(maze, moves, |pos, g| self.ranking.rank(pos, g), search)
    }

    fn is_optimal(&self, _: &Maze) -> bool {
        !self.may_guess_too_high
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING).ranked(self.ranking.clone()))
    }
}

/// A* and Dijkstra's algorithm. `rank` orders the queue by a cell and its cost so far, `g`.
/// Without `HEEDS_TOLLS`, it is a quicker copy for a maze that has none.
pub(super) fn cheapest_first<const HEEDS_TOLLS: bool>(
    maze: &Maze,
    moves: &MoveTable,
    rank: impl Fn(Pos, Cost) -> Rank,
    search: &mut Search<'_, impl Recorder>,
) -> Work<SearchEnd> {
    let (mut memory, mut queue) = (WayMemory::obtain(maze.size()), Queue::obtain(maze.size()));
    expand_in_order::<HEEDS_TOLLS>(maze, moves, rank, search, memory.ways(maze.size()), &mut queue)
}

/// Kept apart from the loans, so that the loop has one plain pointer to its queue.
#[inline(never)]
fn expand_in_order<const HEEDS_TOLLS: bool>(
    maze: &Maze,
    moves: &MoveTable,
    rank: impl Fn(Pos, Cost) -> Rank,
    search: &mut Search<'_, impl Recorder>,
    mut ways: Ways<'_>,
    queue: &mut Queue<Cell>,
) -> Work<SearchEnd> {
    let (start, reach) = (ways.cell(maze.start), maze.dearest_move() + Cost::DIAGONAL);
    queue.restart(start, rank(maze.start, Cost::ZERO), reach);
    let mut level = u64::MAX;
    ways.start_at(start);
    search.phase();
    search.mark(maze.start, QUEUED)?;

    // A cell that is queued again leaves its old entry behind, to be skipped.
    while let Some((here, f)) = queue.pop(ways.untaken()) {
        let way = ways.take(here);
        if maze.is_exit(here.pos()) {
            search.adopt(here, way);
            return search.trace(search.route_to(here.pos()));
        }
        // A phase lasts while the priority keeps its whole part.
        if std::mem::replace(&mut level, f.whole()) != level {
            search.phase();
        }
        let known = ways.around(here);
        let is_cheaper = |dir: Dir, cost: Cost| way.beats(known[dir as usize], cost);
        let mut cheaper = moves.priced(maze.tolls().filter(|_| HEEDS_TOLLS), here, is_cheaper);
        search.expand_from_queue(here, way)?;
        cheaper.try_for_each(|(dir, next, cost)| {
            let is_new = ways.set(next, way.then(dir, cost));
            queue.push(next, rank(next.pos(), way.g() + cost));
            search.queue(next.pos(), is_new, dir)
        })?;
    }
    Ok(SearchEnd::NoRoute)
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("No cell has a cost yet. Each has an estimate, h, of what is left."),
    tell,
    phase: |front, pos| format!("f = {}", grouped(front.rank(pos).priority.whole())),
    success_line: 3,
    failure_line: 7,
    overlays: overlays::OF_A_SUM,
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let (pos, f) = (step.pos, sum(front, step.pos));
    match (step.mark, front.origin(step)) {
        (EXPANDED, _) => (tr!("Take {pos}, which has the lowest {f}.", pos, f), 2),
        (_, None) => (tr!("Queue the start, {pos}, with {f}.", pos, f), 0),
        (QUEUED, Some(_)) => (tr!("{pos} is new: queue it with {f}.", pos, f), 5),
        (_, Some(from)) => (tr!("By way of {from}, {pos} is cheaper: now {f}.", from, pos, f), 6),
    }
}

/// "f = 3 + 4 = 7"
pub(super) fn sum(front: &Front<'_>, pos: Pos) -> String {
    let (g, rank) = (front.g(pos), front.rank(pos));
    let weight = match front.ranking() {
        Some(&Ranking::Sum(_, weight)) if weight != Weight::ONE => format!("{weight} × "),
        _ => String::new(),
    };
    format!("f = {g} + {weight}{} = {}", rank.estimate, rank.priority)
}
