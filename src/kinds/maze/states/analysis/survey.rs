//! Every state that play can reach, and what it costs to win from each.

use crate::grid::Pos;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::states::holdings::Item;
use crate::kinds::maze::states::log::StepCounter;
use crate::kinds::maze::states::maze::StateMaze;
use crate::kinds::maze::states::queue::StateQueue;
use crate::kinds::maze::states::reached::Numbered;
use crate::kinds::maze::states::route::StateRoute;
use crate::kinds::maze::states::search::StateSearch;
use crate::kinds::maze::states::state::State;
use crate::progress::Progress;
use crate::puzzle::{Solved, Work};

const NO_WAY: Cost = Cost(u64::MAX);

pub struct Survey<'a> {
    pub search: StateSearch<'a, StepCounter>,
    pub reached: Numbered,
    /// The states before this have been expanded, or have won.
    done: u32,
    /// By number, once they are priced.
    costs: Vec<Cost>,
}

impl<'a> Survey<'a> {
    pub fn new(maze: &'a StateMaze, progress: &'a Progress) -> Self {
        let search = StateSearch::new(maze, StepCounter::default(), progress);
        Self { search, reached: Numbered::new(maze), done: 0, costs: Vec::new() }
    }

    /// All that play reaches from the start, with `gift` in hand from the first.
    pub fn of_play(
        maze: &'a StateMaze,
        gift: Option<Item>,
        limit: u32,
        progress: &'a Progress,
    ) -> Solved<Self> {
        let mut survey = Self::new(maze, progress);
        let mut start = maze.packing.unpack(survey.search.start);
        start.held = gift.map_or(start.held, |item| survey.search.holdings.with(start.held, item));
        survey.search.limit = limit;
        survey.reached.add(maze.packing.pack(start), 0);
        survey.spread(false)?;
        Ok(survey)
    }

    pub fn count(&self) -> u32 {
        self.reached.count()
    }

    pub fn state(&self, number: u32) -> State {
        self.reached.state(number)
    }

    fn is_won(&self, number: u32) -> bool {
        self.search.maze.is_won(&self.search.holdings, self.state(number))
    }

    fn expand(&mut self, number: u32) -> Solved<()> {
        let (state, reached) = (self.state(number), &mut self.reached);
        // Room is left for the costs, and for their queue.
        self.search
            .expand(state, reached.count(), || reached.bytes() + reached.count() as usize * 10)?;
        let StateSearch { maze, holdings, .. } = &mut self.search;
        maze.successors(holdings, state, |_, _, next| _ = reached.add(next, number));
        Ok(())
    }

    /// Breadth first, so that each state's parents are a shortest way to it.
    fn spread(&mut self, past_wins: bool) -> Solved<()> {
        while self.done < self.count() {
            if past_wins || !self.is_won(self.done) {
                self.expand(self.done)?;
            }
            self.done += 1;
        }
        Ok(())
    }

    /// As in a plain maze, what lies behind an exit is not sealed off.
    pub fn go_past_wins(&mut self) -> Solved<()> {
        for number in 0..self.count() {
            if self.is_won(number) {
                self.expand(number)?;
            }
        }
        self.spread(true)
    }

    /// Adds the play from each of these cells.
    pub fn start_from(&mut self, cells: impl Iterator<Item = Pos>) -> Solved<()> {
        for pos in cells {
            let state = self.search.maze.start_at(&mut self.search.holdings, pos);
            self.reached.add(state, self.count());
            self.spread(false)?;
        }
        Ok(())
    }

    /// By place, whether any state stands there, or came through the portal there.
    pub fn places(&self) -> Vec<bool> {
        let (maze, mut is_reached) = (self.search.maze, vec![false; self.search.maze.places()]);
        for place in (0..self.count()).map(|number| maze.packing.place(self.state(number))) {
            (is_reached[place], is_reached[maze.landing(place)]) = (true, true);
        }
        is_reached
    }

    /// A shortest way to that state.
    pub fn cells_to(&self, number: u32) -> Vec<Pos> {
        self.reached.way_to(number).into_iter().map(|it| self.search.maze.pos_of(it)).collect()
    }

    /// Dijkstra's algorithm, backwards from every state that wins.
    pub fn price(&mut self) -> Work<()> {
        let maze = self.search.maze;
        let (mut costs, mut queue) =
            (vec![NO_WAY; self.count() as usize], StateQueue::new(Cost::STRAIGHT * maze.fineness));
        for number in (0..self.count()).filter(|&number| self.is_won(number)) {
            costs[number as usize] = Cost::ZERO;
            queue.push(Cost::ZERO, Cost::ZERO, number);
        }
        for taken in 0_u32.. {
            let Some((number, cost)) = queue.pop() else { break };
            if taken.is_multiple_of(1 << 12) {
                self.search.progress.check()?;
            }
            if cost > costs[number as usize] {
                continue;
            }
            let to = self.state(number);
            maze.predecessors(&mut self.search.holdings, to, |dir, from| {
                let Some(before) = self.reached.number(from) else { return };
                let cost = cost + maze.cost(from, dir, to);
                if cost < costs[before as usize] {
                    costs[before as usize] = cost;
                    queue.push(cost, Cost::ZERO, before);
                }
            });
        }
        self.costs = costs;
        Ok(())
    }

    /// `None` where there is no way left to win.
    pub fn cost(&self, number: u32) -> Option<Cost> {
        Some(self.costs[number as usize]).filter(|&cost| cost != NO_WAY)
    }

    /// The number of the state in which play from `pos` begins.
    pub fn first_at(&mut self, pos: Pos) -> Option<u32> {
        self.reached.number(self.search.maze.start_at(&mut self.search.holdings, pos))
    }

    /// A cheapest way to win from a state that has one.
    pub fn way_on(&mut self, number: u32) -> StateRoute {
        let (maze, mut states, mut here) = (self.search.maze, Vec::new(), Some(number));
        while let Some(number) = here.take() {
            let (from, cost) = (self.state(number), self.costs[number as usize]);
            states.push(from);
            maze.successors(&mut self.search.holdings, from, |_, dir, to| {
                let rest = cost.0.checked_sub(maze.cost(from, dir, to).0).map(Cost);
                here = here.or(self
                    .reached
                    .number(to)
                    .filter(|&it| Some(self.costs[it as usize]) == rest));
            });
        }
        StateRoute::through(maze, &mut self.search.holdings, &states)
    }

    /// Those of the first `played` states from which the game can no longer be won, nearest first.
    /// There are none where it never could.
    pub fn traps(&self, played: u32) -> impl Iterator<Item = u32> {
        let played = if played > 0 && self.cost(0).is_some() { played } else { 0 };
        (0..played).filter(|&number| self.cost(number).is_none())
    }
}
