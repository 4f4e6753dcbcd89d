//! Which search a solver makes over states.

use super::holdings::HeldSets;
use super::log::{Log, StepCounter};
use super::maze::StateMaze;
use super::outlook::Outlook;
use super::route::StateRoute;
use super::search::{Found, StateSearch};
use super::state::State;
use crate::grid::Dir;
use crate::kinds::maze::best_first::Estimate;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::settings::{HEURISTIC, WEIGHT};
use crate::progress::Progress;
use crate::puzzle::{Puzzle, SolveError, Solved, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    BreadthFirst,
    Dijkstra,
    AStar,
    Greedy,
    DepthFirst,
}

/// A strategy with its settings read.
#[derive(Clone)]
pub struct StrategyPlan {
    pub strategy: Strategy,
    outlook: Option<Outlook>,
    pub weight: f64,
    /// A route that it finds is sure to be the cheapest.
    pub is_optimal: bool,
}

impl StrategyPlan {
    pub fn new(strategy: Strategy, puzzle: &Puzzle, maze: &StateMaze) -> Self {
        let (metric, settings) = (Estimate::chosen(puzzle, &maze.plain), &puzzle.details.settings);
        let weight = if strategy == Strategy::AStar { settings.number(&WEIGHT) } else { 1.0 };
        let is_optimal = match strategy {
            Strategy::BreadthFirst => maze.is_uniform,
            Strategy::Dijkstra => true,
            Strategy::AStar => weight <= 1.0 && !metric.may_be_too_high(&maze.plain),
            Strategy::Greedy | Strategy::DepthFirst => false,
        };
        let outlook = matches!(strategy, Strategy::AStar | Strategy::Greedy)
            .then(|| Outlook::new(maze, &metric, settings.is_default(&HEURISTIC)));
        Self { strategy, outlook, weight, is_optimal }
    }

    /// The quickest way to a cheapest route.
    pub fn best(maze: &StateMaze) -> Self {
        let outlook = Some(Outlook::new(maze, &Estimate::fitting(&maze.plain), true));
        Self { strategy: Strategy::AStar, outlook, weight: 1.0, is_optimal: true }
    }

    pub fn run(&mut self, search: &mut StateSearch<'_, impl Log>) -> Solved<Found> {
        let maze = search.maze;
        match self.strategy {
            Strategy::BreadthFirst => search.breadth_first(),
            Strategy::DepthFirst => search.depth_first(),
            Strategy::Dijkstra => search.best_first(true, |_: &HeldSets, _, g| (g, Cost::ZERO)),
            Strategy::AStar | Strategy::Greedy => search
                .best_first(self.strategy == Strategy::AStar, |holdings: &HeldSets, state, g| {
                    self.rank(maze, holdings, state, g)
                }),
        }
    }

    /// The priority and the estimate of a state that costs `g` to reach.
    #[inline(always)]
    pub fn rank(
        &mut self,
        maze: &StateMaze,
        holdings: &HeldSets,
        state: State,
        g: Cost,
    ) -> (Cost, Cost) {
        let Some(outlook) = &mut self.outlook else { return (g, Cost::ZERO) };
        let h = outlook.at(maze, holdings, state);
        match self.strategy {
            Strategy::Greedy => (h, h),
            _ if self.weight == 1.0 => (g + h, h),
            _ => (g + h.scaled(self.weight), h),
        }
    }
}

/// What a search on the side makes of a maze. It gives up well before a solver would.
#[derive(Clone)]
pub enum Best {
    Route(StateRoute),
    NoRoute,
    Unknown,
}

impl Best {
    pub const MOST_STATES: u32 = 3_000_000;

    /// From the start, and on after these moves, which are allowed.
    pub fn after(maze: &StateMaze, moves: &[Dir], limit: u32, progress: &Progress) -> Work<Self> {
        let mut search = StateSearch::new(maze, StepCounter::default(), progress);
        for &dir in moves {
            search.start =
                maze.step(&mut search.holdings, search.start, dir).unwrap_or(search.start);
        }
        search.limit = limit;
        Ok(match StrategyPlan::best(maze).run(&mut search) {
            Ok(Found { goal: Some((_, way)), .. }) => {
                Self::Route(StateRoute::through(maze, &mut search.holdings, &way))
            }
            Ok(_) => Self::NoRoute,
            Err(SolveError::Cancelled(cancelled)) => return Err(cancelled),
            Err(_) => Self::Unknown,
        })
    }

    pub fn of(maze: &StateMaze, progress: &Progress) -> Work<Self> {
        Self::after(maze, &[], Self::MOST_STATES, progress)
    }

    pub fn route(&self) -> Option<&StateRoute> {
        if let Self::Route(route) = self { Some(route) } else { None }
    }
}
