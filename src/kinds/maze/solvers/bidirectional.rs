//! Dijkstra's algorithm from both ends at once.
//!
//! The two searches share one queue, and a cell belongs to whichever reaches it more cheaply. Each
//! half of the cheapest route then belongs to its own end, and costs at most half of the whole.

use crate::grid::Pos;
use crate::kinds::maze::best_first::{Queue, Rank, Ranking, WayMemory};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::engine::{Method, solver};
use crate::kinds::maze::looks::{
    BACK_EXPANDED, BACK_QUEUED, BACK_REQUEUED, EXPANDED, QUEUED, REQUEUED,
};
use crate::kinds::maze::narration::{Front, FrontNarrator, FrontWording, Told, overlays};
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::search::{Search, SearchEnd};
use crate::kinds::maze::states;
use crate::puzzle::{Puzzle, Solver, Work};
use crate::recording::{Mark, Narrator, Recorder, Step};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "Spreads from the start and from the exits at once, until the two searches meet."
    ),
    promise: phrase!("Finds the cheapest route."),
    pseudocode: phrases![
        "queue the start and the exits, g = 0",
        "while a better meeting is possible:",
        "  take the cell with the lowest g",
        "  note any meeting with the other side",
        "  queue each neighbour that is cheaper",
        "if they met: join the two halves",
        "else there is no way out",
    ],
    objects: |puzzle| {
        let reason = phrase!(
            "A search from the exit needs to know the state in which a route ends, and that \
             every move can be made backwards."
        );
        states::objection(puzzle, reason)
    },
    ..solver::<Bidirectional>("bidirectional", phrase!("Bidirectional search"))
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    Exit,
}

impl Side {
    fn of(mark: Mark) -> Option<Self> {
        match mark {
            QUEUED | REQUEUED | EXPANDED => Some(Self::Start),
            BACK_QUEUED | BACK_REQUEUED | BACK_EXPANDED => Some(Self::Exit),
            _ => None,
        }
    }

    /// Its marks for a cell that is queued, queued again, and expanded.
    fn marks(self) -> [Mark; 3] {
        match self {
            Self::Start => [QUEUED, REQUEUED, EXPANDED],
            Self::Exit => [BACK_QUEUED, BACK_REQUEUED, BACK_EXPANDED],
        }
    }
}

/// A move from the start's side to the exit's, and the cost of the whole route through it.
struct Meeting {
    cost: Cost,
    cells: [Pos; 2],
}

struct Bidirectional;

impl Method for Bidirectional {
    fn new(_: &Puzzle, _: &Maze) -> Self {
        Self
    }

    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd> {
        let moves = maze.moves();
        let rank = |g: Cost| Rank::sum(g, Cost::ZERO);
        let mut memory = WayMemory::obtain(maze.size());
        let mut ways = memory.ways(maze.size());
        let mut queue =
            Queue::holding(ways.cell(maze.start), rank(Cost::ZERO), maze.dearest_move());
        maze.exits().for_each(|exit| queue.push(ways.cell(exit), rank(Cost::ZERO)));
        // Until the sides touch, one that has no cell waiting is shut in.
        let (mut waiting, mut have_touched): ([u64; 2], bool) = ([0; 2], false);
        let (mut best, mut level): (Option<Meeting>, u64) = (None, u64::MAX);
        search.phase();
        let exits = maze.exits().map(|exit| (exit, Side::Exit));
        for (root, side) in std::iter::once((maze.start, Side::Start)).chain(exits) {
            ways.start_at(ways.cell(root));
            search.mark(root, side.marks()[0])?;
            waiting[side as usize] += 1;
        }

        while let Some((cell, g)) = queue.pop(ways.untaken()) {
            let (here, way) = (cell.pos(), ways.take(cell));
            let is_shut_in = !have_touched && waiting.contains(&0);
            if is_shut_in || best.as_ref().is_some_and(|meeting| g * 2 > meeting.cost) {
                break;
            }
            if std::mem::replace(&mut level, g.whole()) != level {
                search.phase();
            }
            let side = Side::of(search.mark_at(here)).expect("a queued cell has a side");
            let [queued, requeued, expanded] = side.marks();
            search.expand(here, expanded)?;
            waiting[side as usize] = waiting[side as usize].saturating_sub(1);
            for (dir, next) in moves.from(here) {
                // The exit's side searches against the direction of travel.
                let cells = if side == Side::Start { [here, next] } else { [next, here] };
                let price = maze.cost(cells[1], dir);
                let g = g + price;
                let owner = Side::of(search.mark_at(next));
                if owner.is_some_and(|owner| owner != side) {
                    have_touched = true;
                    if let Some(cost) = ways.settled(next).map(|rest| g + rest)
                        && best.as_ref().is_none_or(|meeting| cost < meeting.cost)
                    {
                        best = Some(Meeting { cost, cells });
                    }
                }
                let cell = ways.cell(next);
                if way.beats(ways.to(cell), price) {
                    ways.set(cell, way.then(dir, price));
                    queue.push(cell, rank(g));
                    search.reach(next, if owner.is_none() { queued } else { requeued }, dir)?;
                    waiting[side as usize] += u64::from(owner.is_none());
                }
            }
        }

        let Some(Meeting { cells: [near, far], .. }) = best else { return Ok(SearchEnd::NoRoute) };
        let mut route = search.route_to(near);
        route.extend(search.route_to(far).into_iter().rev());
        search.trace(route)
    }

    fn is_optimal(&self, _: &Maze) -> bool {
        true
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator> {
        Box::new(FrontNarrator::new(maze, &WORDING).ranked(Ranking::Cost))
    }
}

static WORDING: FrontWording = FrontWording {
    opening: phrase!("One search will spread from the start, and another from the exit."),
    tell,
    phase: |front, pos| tr!("Cost {cost} from each end", cost = grouped(front.g(pos).whole())),
    success: phrase!("No meeting can beat the best so far."),
    success_line: 5,
    takes_exit: false,
    failure: phrase!("That side has nothing left to try, and never met the other."),
    failure_line: 6,
    overlays: &[overlays::G, overlays::DISTANCE, overlays::PARENTS],
    ..FrontWording::BARE
};

fn tell(front: &Front<'_>, step: Step) -> Told {
    let (pos, g) = (step.pos, front.g(step.pos));
    let (end, theirs) = match Side::of(step.mark) {
        Some(Side::Start) => (phrase!("the start"), BACK_EXPANDED),
        _ => (phrase!("the exit"), EXPANDED),
    };
    let mut neighbours = front.maze.neighbours(pos);
    match (step.mark, step.parent) {
        (EXPANDED | BACK_EXPANDED, _) => {
            match neighbours.find(|&to| front.log.mark(to) == theirs) {
                Some(met) => (
                    tr!(
                        "Take {pos}, {g} from {end}. It meets the other side at {met}.",
                        pos,
                        g,
                        end,
                        met
                    ),
                    3,
                ),
                None => (
                    tr!("Take {pos}, the cheapest on either side: {g} from {end}.", pos, g, end),
                    2,
                ),
            }
        }
        (_, None) => (tr!("Queue {end} at {pos}, at cost 0.", end, pos), 0),
        (QUEUED | BACK_QUEUED, _) => {
            (tr!("{pos} is new: queue it, {g} from {end}.", pos, g, end), 4)
        }
        _ => (tr!("{pos} is cheaper this way: now {g} from {end}.", pos, g, end), 4),
    }
}
