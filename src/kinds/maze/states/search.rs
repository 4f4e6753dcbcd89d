//! The searches over states. All that they know of the maze is its start, `successors` and `is_won`.

use super::holdings::HeldSets;
use super::large_vec::LargeVec;
use super::log::{Log, StateAction};
use super::maze::StateMaze;
use super::queue::StateQueue;
use super::reached::{Numbered, Seen};
use super::state::State;
use crate::grid::Dir;
use crate::kinds::maze::cost::Cost;
use crate::progress::Progress;
use crate::puzzle::{SolveError, Solved};
use crate::words::{grouped, tr};

/// No search goes on once it has reached more states.
pub const MOST_STATES: u32 = 20_000_000;
/// Nor with more memory than this, which only very many sets of gems take.
const MOST_BYTES: usize = 920 << 20;
/// For the copies of the board.
const BYTES_A_CELL: usize = 6;
const STATES_A_CHECK: u64 = 1 << 12;

pub struct StateSearch<'a, L> {
    pub maze: &'a StateMaze,
    pub holdings: HeldSets,
    pub start: State,
    pub log: L,
    pub limit: u32,
    pub expanded: u64,
    /// A bit for each place, set if any of its states was expanded. Bytes would not fit the cache.
    pub is_expanded: Vec<u64>,
    pub progress: &'a Progress,
}

/// How a search ended.
pub struct Found {
    /// How many states it reached, and by number their words, at least where the log is kept.
    pub count: u32,
    pub words: LargeVec<u64>,
    /// The number of the state that wins, and the states from the start to it.
    pub goal: Option<(u32, Vec<State>)>,
}

impl Found {
    fn one(start: State) -> Self {
        let mut words = LargeVec::new();
        words.push(start.0);
        Self { count: 1, words, goal: None }
    }

    #[inline(always)]
    fn add<L: Log>(&mut self, state: State, log: &mut L) {
        log.step(StateAction::Queue, self.count);
        self.count += 1;
        if L::IS_KEPT {
            self.words.push(state.0);
        }
    }
}

/// What orders a priority queue: a state's priority, and its estimate for breaking ties.
pub trait StateRank: FnMut(&HeldSets, State, Cost) -> (Cost, Cost) {}
impl<F: FnMut(&HeldSets, State, Cost) -> (Cost, Cost)> StateRank for F {}

impl<'a, L: Log> StateSearch<'a, L> {
    pub fn new(maze: &'a StateMaze, log: L, progress: &'a Progress) -> Self {
        let (mut holdings, is_expanded) = (maze.holdings(), vec![0; maze.places() / 64 + 1]);
        let start = maze.start(&mut holdings);
        Self { maze, holdings, start, log, limit: MOST_STATES, expanded: 0, is_expanded, progress }
    }

    #[inline(never)]
    pub fn breadth_first(&mut self) -> Solved<Found> {
        let (maze, mut seen, mut found) = (self.maze, Seen::new(self.maze), Found::one(self.start));
        seen.insert(self.start);
        self.log.step(StateAction::Queue, 0);
        // The queue is what is left of one round, and then the next. In place of parents, each
        // state that was expanded keeps a bit for each direction in which it found a new one.
        let (mut round, mut next_round, mut fruitful) = (vec![self.start], Vec::new(), Vec::new());
        while !round.is_empty() {
            self.log.phase();
            for &state in &round {
                let (here, mut dirs) = (fruitful.len() as u32, 0);
                if maze.is_won(&self.holdings, state) {
                    found.goal = Some((here, self.way_by(&fruitful)));
                    return Ok(found);
                }
                let queued = || (round.capacity() + next_round.len()) * size_of::<State>();
                self.expand(state, found.count, || seen.bytes() + queued() + fruitful.len())?;
                self.log.step(StateAction::Take, here);
                maze.successors(
                    &mut self.holdings,
                    state,
                    #[inline(always)]
                    |_, dir, next| {
                        if seen.insert(next) {
                            dirs |= 1 << dir as u8;
                            next_round.push(next);
                            found.add(next, &mut self.log);
                        }
                    },
                );
                fruitful.push(dirs);
            }
            std::mem::swap(&mut round, &mut next_round);
            next_round.clear();
        }
        Ok(found)
    }

    /// The way to the state after those in `fruitful`. The children of each have the next numbers.
    fn way_by(&mut self, fruitful: &[u8]) -> Vec<State> {
        let (mut wanted, mut moves) = (fruitful.len() as u32, Vec::<Dir>::new());
        let mut first_child = 1 + fruitful.iter().map(|dirs| dirs.count_ones()).sum::<u32>();
        for (parent, dirs) in fruitful.iter().enumerate().rev() {
            first_child -= dirs.count_ones();
            if first_child <= wanted {
                let mut tried =
                    self.maze.plain.order.iter().filter(|&&dir| dirs >> dir as u8 & 1 == 1);
                moves.extend(tried.nth((wanted - first_child) as usize));
                wanted = parent as u32;
            }
        }
        let step = |&state: &State| self.maze.step(&mut self.holdings, state, moves.pop()?).ok();
        std::iter::successors(Some(self.start), step).collect()
    }

    /// Dijkstra's algorithm, A* and greedy search, which differ in `rank`. Only if it `improves`
    /// does a cheaper way to a state that waits replace the first.
    #[inline(never)]
    pub fn best_first(&mut self, improves: bool, mut rank: impl StateRank) -> Solved<Found> {
        /// In place of a cost, so that no way is cheaper. The others are stored one higher.
        const TAKEN: u64 = 0;
        let maze = self.maze;
        let (mut reached, mut costs) = (Numbered::new(maze), LargeVec::<u64>::new());
        let mut queue = StateQueue::new(Cost::STRAIGHT * maze.fineness);
        reached.add(self.start, 0);
        costs.push(1);
        queue.push(rank(&self.holdings, self.start, Cost::ZERO).0, Cost::ZERO, 0);
        self.log.step_at_cost(StateAction::Queue, 0, || Cost::ZERO);

        let mut goal = None;
        while let Some((here, priority)) = queue.pop() {
            // A state that is queued again leaves its old entry behind, to be skipped.
            let Some(g) = std::mem::replace(&mut costs[here as usize], TAKEN).checked_sub(1) else {
                continue;
            };
            let state = reached.state(here);
            if maze.is_won(&self.holdings, state) {
                goal = Some((here, reached.way_to(here)));
                break;
            }
            self.expand(state, reached.count(), || {
                reached.bytes() + costs.bytes() + queue.bytes()
            })?;
            self.log.phase_by(|| maze.shown(priority).whole());
            self.log.step(StateAction::Take, here);
            maze.successors(
                &mut self.holdings,
                state,
                #[inline(always)]
                |holdings, dir, next| {
                    let g = Cost(g) + maze.cost(state, dir, next);
                    let (action, number) = match reached.add(next, here) {
                        None => {
                            costs.push(g.0 + 1);
                            (StateAction::Queue, reached.count() - 1)
                        }
                        Some(known) if improves && g.0 + 1 < costs[known as usize] => {
                            (costs[known as usize], reached.parents[known as usize]) =
                                (g.0 + 1, here);
                            (StateAction::Requeue, known)
                        }
                        Some(_) => return,
                    };
                    let (priority, estimate) = rank(holdings, next, g);
                    queue.push(priority, estimate, number);
                    self.log.step_at_cost(action, number, || maze.shown(g));
                },
            );
        }
        Ok(Found { count: reached.count(), words: reached.words, goal })
    }

    pub fn depth_first(&mut self) -> Solved<Found> {
        let (maze, mut seen, mut found) = (self.maze, Seen::new(self.maze), Found::one(self.start));
        seen.insert(self.start);
        let (mut way, mut numbers, mut is_new) = (vec![self.start], vec![0], true);
        while let Some(&state) = way.last() {
            if maze.is_won(&self.holdings, state) {
                found.goal = Some((found.count - 1, way));
                break;
            }
            if is_new {
                let stacked = size_of_val(&way[..]) + size_of_val(&numbers[..]);
                self.expand(state, found.count, || seen.bytes() + stacked)?;
            }
            let step = |&dir: &Dir| maze.step(&mut self.holdings, state, dir).ok();
            let next = maze.plain.directions().iter().filter_map(step).find(|&it| seen.insert(it));
            is_new = next.is_some();
            self.log.phase_by(|| is_new.into());
            if let Some(next) = next {
                way.push(next);
                numbers.push(found.count);
                found.add(next, &mut self.log);
            } else {
                way.pop();
                numbers.pop();
                numbers.last().into_iter().for_each(|&back| self.log.step(StateAction::Back, back));
            }
        }
        Ok(found)
    }

    /// Counts a state as expanded, and now and then asks whether to go on. So many have been
    /// `reached`, and the search holds `bytes` for them.
    #[inline(always)]
    pub fn expand(
        &mut self,
        state: State,
        reached: u32,
        bytes: impl FnOnce() -> usize,
    ) -> Solved<()> {
        let place = self.maze.packing.place(state);
        self.is_expanded[place / 64] |= 1 << (place % 64);
        self.expanded += 1;
        if self.expanded.is_multiple_of(STATES_A_CHECK) {
            self.check(reached, bytes())
        } else {
            Ok(())
        }
    }

    #[cold]
    fn check(&self, reached: u32, searching: usize) -> Solved<()> {
        self.progress.report(reached.into(), None)?;
        // What only the search needs is freed before the log is sorted for a replay.
        let ((logged, sorting), words) = (self.log.bytes(), reached as usize * size_of::<State>());
        let bytes = self.maze.places() * BYTES_A_CELL
            + words
            + self.holdings.bytes()
            + logged
            + searching.max(sorting);
        let reason = if reached > self.limit {
            tr!(
                "the search stopped at its limit of {most} states",
                most = grouped(self.limit.into())
            )
        } else if bytes > MOST_BYTES {
            let count = grouped(reached.into());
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
