//! The searches over states. All that they know of the maze is its start, `successors` and `is_won`.

use super::holdings::Holdings;
use super::log::{Action, Log};
use super::maze::StateMaze;
use super::queue::Queue;
use super::reached::{List, Numbered, Reached, Seen, Tree};
use super::state::State;
use crate::kinds::maze::cost::Cost;
use crate::progress::Progress;
use crate::puzzle::{SolveError, Solved};
use crate::words::{grouped, tr};

/// No search goes on once it has reached more states.
pub const MOST_STATES: u32 = 20_000_000;
/// Nor with more memory than this, which only very many sets of gems take.
const MOST_BYTES: usize = 840 << 20;
const STATES_A_CHECK: u64 = 1 << 12;

pub struct Search<'a, L> {
    pub maze: &'a StateMaze,
    pub holdings: Holdings,
    pub start: State,
    pub log: L,
    pub limit: u32,
    pub expanded: u64,
    /// By place, whether any of its states was expanded.
    pub is_expanded: Vec<bool>,
    pub progress: &'a Progress,
}

/// How a search ended.
pub struct Found {
    pub tree: Tree,
    /// The number of the state that wins.
    pub goal: Option<u32>,
}

/// What orders a priority queue: a state's priority, and its estimate for breaking ties.
pub trait Rank: FnMut(&Holdings, State, Cost) -> (Cost, Cost) {}
impl<F: FnMut(&Holdings, State, Cost) -> (Cost, Cost)> Rank for F {}

impl<'a, L: Log> Search<'a, L> {
    pub fn new(maze: &'a StateMaze, log: L, progress: &'a Progress) -> Self {
        let (mut holdings, is_expanded) = (maze.holdings(), vec![false; maze.places()]);
        let start = maze.start(&mut holdings);
        Self { maze, holdings, start, log, limit: MOST_STATES, expanded: 0, is_expanded, progress }
    }

    #[inline(never)]
    pub fn breadth_first(&mut self) -> Solved<Found> {
        // The states are numbered as they are reached, so the queue is those from `here` on.
        let mut reached = Seen::new(self.maze);
        reached.add(self.start, 0);
        self.log.step(Action::Queue, 0);
        let (mut here, mut end_of_round) = (0, 0);
        while here < reached.tree.count() {
            let state = reached.tree.state(here);
            if self.maze.is_won(&self.holdings, state) {
                return Ok(Found { tree: reached.tree, goal: Some(here) });
            }
            if here == end_of_round {
                end_of_round = reached.tree.count();
                self.log.beat();
            }
            self.expand(state, &reached, || 0)?;
            self.log.step(Action::Take, here);
            self.maze.successors(
                &mut self.holdings,
                state,
                #[inline(always)]
                |_, _, next| {
                    if reached.add(next, here) {
                        self.log.step(Action::Queue, reached.tree.count() - 1);
                    }
                },
            );
            here += 1;
        }
        Ok(Found { tree: reached.tree, goal: None })
    }

    /// Dijkstra's algorithm, A* and greedy search, which differ in `rank`. Only if it `improves`
    /// does a cheaper way to a state that waits replace the first.
    #[inline(never)]
    pub fn best_first(&mut self, improves: bool, mut rank: impl Rank) -> Solved<Found> {
        /// In place of a cost, so that no way is cheaper. The others are stored one higher.
        const TAKEN: u64 = 0;
        let maze = self.maze;
        let (mut reached, mut costs) = (Numbered::new(maze), List::new());
        let mut queue = Queue::new(Cost::STRAIGHT * maze.fineness);
        reached.add(self.start, 0);
        costs.push(1);
        queue.push(rank(&self.holdings, self.start, Cost::ZERO).0, Cost::ZERO, 0);
        self.log.step_at_cost(Action::Queue, 0, || Cost::ZERO);

        while let Some((here, priority)) = queue.pop() {
            // A state that is queued again leaves its old entry behind, to be skipped.
            let Some(g) = std::mem::replace(costs.at(here), TAKEN).checked_sub(1) else { continue };
            let state = reached.tree.state(here);
            if maze.is_won(&self.holdings, state) {
                return Ok(Found { tree: reached.tree, goal: Some(here) });
            }
            self.expand(state, &reached, || costs.bytes() + queue.bytes())?;
            self.log.beat_by(|| maze.shown(priority).whole());
            self.log.step(Action::Take, here);
            maze.successors(
                &mut self.holdings,
                state,
                #[inline(always)]
                |holdings, dir, next| {
                    let g = Cost(g) + maze.cost(state, dir, next);
                    let (action, number) = match reached.add(next, here) {
                        None => {
                            costs.push(g.0 + 1);
                            (Action::Queue, reached.tree.count() - 1)
                        }
                        Some(known) if improves && g.0 + 1 < *costs.at(known) => {
                            (*costs.at(known), *reached.tree.parent(known)) = (g.0 + 1, here);
                            (Action::Requeue, known)
                        }
                        Some(_) => return,
                    };
                    let (priority, estimate) = rank(holdings, next, g);
                    queue.push(priority, estimate, number);
                    self.log.step_at_cost(action, number, || maze.shown(g));
                },
            );
        }
        Ok(Found { tree: reached.tree, goal: None })
    }

    pub fn depth_first(&mut self) -> Solved<Found> {
        let (maze, mut reached) = (self.maze, Seen::new(self.maze));
        reached.add(self.start, 0);
        let (mut here, mut is_advancing) = (0, true);
        loop {
            let state = reached.tree.state(here);
            if maze.is_won(&self.holdings, state) {
                return Ok(Found { tree: reached.tree, goal: Some(here) });
            }
            if is_advancing {
                self.expand(state, &reached, || 0)?;
            }
            is_advancing = maze.plain.directions().iter().any(|&dir| {
                maze.step(&mut self.holdings, state, dir).is_ok_and(|next| reached.add(next, here))
            });
            self.log.beat_by(|| is_advancing.into());
            here = match (is_advancing, here) {
                (true, _) => reached.tree.count() - 1,
                (false, 0) => return Ok(Found { tree: reached.tree, goal: None }),
                (false, _) => *reached.tree.parent(here),
            };
            self.log.step(if is_advancing { Action::Queue } else { Action::Back }, here);
        }
    }

    /// Counts a state as expanded, and now and then asks whether to go on.
    #[inline(always)]
    pub fn expand<T>(
        &mut self,
        state: State,
        reached: &Reached<T>,
        other_bytes: impl FnOnce() -> usize,
    ) -> Solved<()> {
        self.is_expanded[self.maze.packing.place(state)] = true;
        self.expanded += 1;
        if self.expanded.is_multiple_of(STATES_A_CHECK) {
            return self.check(&reached.tree, reached.bytes() + other_bytes());
        }
        Ok(())
    }

    /// `passing` bytes are freed before the log is sorted for a replay.
    #[cold]
    fn check(&self, tree: &Tree, passing: usize) -> Solved<()> {
        self.progress.report(tree.count().into(), None)?;
        let (logged, sorted) = self.log.bytes();
        let bytes = tree.bytes() + self.holdings.bytes() + logged + passing.max(sorted);
        let reason = if tree.count() > self.limit {
            tr!(
                "the search stopped at its limit of {most} states",
                most = grouped(self.limit.into())
            )
        } else if bytes > MOST_BYTES {
            let count = grouped(tree.count().into());
            tr!("the search stopped at its limit of memory, after {count} states", count)
        } else {
            return Ok(());
        };
        Err(SolveError::TooLarge(tr!(
            "{reason}. Each key or gem can double them, and each break adds a board's worth: \
             use fewer, a smaller board, or a solver that looks at less.",
            reason
        )))
    }
}
