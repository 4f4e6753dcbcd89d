//! What a solver's [`Engine`](crate::puzzle::Engine) does for a maze with state.

use super::log::{FullLog, Log, StepCounter};
use super::maze::{Rule, StateMaze};
use super::route::StateRoute;
use super::run::{SearchStyle, StateRun};
use super::search::{Found, StateSearch};
use super::strategy::{Best, Strategy, StrategyPlan};
use crate::grid::{Board, Pos};
use crate::kinds::maze::looks::{ROUTE_LETTER, SPENT_LETTER};
use crate::kinds::maze::{engine, markers, verdict};
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Output, Puzzle, Router, Solved, Tone, Verdict, Work};
use crate::recording::RunContext;
use crate::words::{sentences, tr};

/// What is kept of a search that has ended.
pub struct StateSearchEnd {
    pub route: Option<StateRoute>,
    pub board: Board,
    pub states: u32,
    pub expanded: u64,
    pub steps: u64,
}

impl StateSearchEnd {
    /// A walk is on its route when it ends. Any other search goes on to trace it.
    pub fn of(
        puzzle: &Puzzle,
        search: &mut StateSearch<'_, impl Log>,
        found: &Found,
        walks: bool,
    ) -> Self {
        let maze = search.maze;
        let route = found
            .goal
            .as_ref()
            .map(|(_, way)| StateRoute::through(maze, &mut search.holdings, way));
        let cells = route.as_ref().map_or(&[][..], |route| &route.cells);
        let steps = match cells.len() {
            1 => 0,
            traced => search.log.steps() + if walks { 0 } else { traced as u64 },
        };
        let board = printed(puzzle, maze, &search.is_expanded, cells);
        Self { route, board, states: found.count, expanded: search.expanded, steps }
    }

    pub fn into_output(self) -> Output {
        Output {
            line: Some(if self.route.is_some() { "YES" } else { "NO" }.into()),
            board: self.board,
        }
    }

    pub fn into_answer(mut self, maze: &StateMaze, verdict: Verdict) -> Answer {
        let measures = self.route.as_ref().map(|route| (route.moves.len(), route.exact_cost(maze)));
        let (mut facts, steps) = (engine::facts(measures, self.expanded), self.steps);
        facts.push(("states", Fact::Count(Some(self.states.into()))));
        let route = self.route.as_mut().map(|route| std::mem::take(&mut route.cells));
        Answer { verdict, output: self.into_output(), steps, route, facts }
    }

    fn judged(self, maze: &StateMaze, is_optimal: bool, progress: &Progress) -> Work<Answer> {
        let verdict = match &self.route {
            None => self.no_route(maze),
            Some(route) if route.moves.is_empty() => verdict::already_out(),
            Some(route) if is_optimal => win(maze, route, Some(route)),
            Some(route) => win(maze, route, Best::of(maze, progress)?.route()),
        };
        Ok(self.into_answer(maze, verdict))
    }

    fn no_route(&self, maze: &StateMaze) -> Verdict {
        let (headline, why) = match (maze.has_exit, maze.gems.is_empty()) {
            (true, true) => (tr!("No way out"), tr!("No play reaches an exit.")),
            (true, false) => (tr!("No way out"), tr!("No play reaches an exit with every gem.")),
            (false, _) => (tr!("No way to win"), tr!("No play collects everything.")),
        };
        let size = tr!("The search ran out after {n} state."
            | "The search ran out after {n} states." % self.states);
        Verdict::new(Tone::Bad, headline, sentences([why, size]))
    }
}

pub fn win(maze: &StateMaze, route: &StateRoute, best: Option<&StateRoute>) -> Verdict {
    let count = maze.plain.count_moves(&route.cells);
    let headline = match maze.has_exit {
        true => verdict::way_out(&maze.plain, &route.cells),
        false => tr!("All collected in {n} move" | "All collected in {n} moves" % count),
    };
    let is_dear = !maze.is_uniform && best.is_some_and(|best| best.cost < route.cost);
    Verdict::new(
        if is_dear { Tone::Neutral } else { Tone::Good },
        headline,
        comparison(maze, route, best),
    )
}

/// "38 moves; the shortest is 22."
pub fn comparison(maze: &StateMaze, route: &StateRoute, best: Option<&StateRoute>) -> String {
    let Some(best) = best else {
        return tr!("There are too many states to tell whether a better route exists.");
    };
    let measure =
        |route: &StateRoute| (maze.plain.count_moves(&route.cells), maze.shown(route.cost));
    let compared = verdict::compared(maze.is_uniform, measure(route), measure(best));
    let turns = (maze.turn > 0.0)
        .then(|| tr!("It makes {n} quarter turn." | "It makes {n} quarter turns." % route.turns));
    sentences([compared].into_iter().chain(turns))
}

/// Every layer at once. A wall stays a wall unless the route breaks it.
fn printed(puzzle: &Puzzle, maze: &StateMaze, is_expanded: &[u64], route: &[Pos]) -> Board {
    let mut letters = puzzle.tiles.printed_letters().map(|letter| [letter; 2]);
    for tile in puzzle.tiles.iter().filter(|it| !it.is_marker() && Rule::of(it) != Rule::Wall) {
        letters[usize::from(tile.letter)][1] = SPENT_LETTER;
    }
    let mut board = Board::clone(&puzzle.board);
    for row in 0..maze.size().rows {
        for (place, cell) in (maze.place(Pos::new(row, 0))..).zip(board.row_mut(row)) {
            let mark = is_expanded[place / 64] >> (place % 64) & 1;
            *cell = letters[usize::from(*cell)][mark as usize];
        }
    }
    let is_ground = |pos: &&Pos| puzzle.tiles.marker(puzzle.board[**pos]).is_none();
    route.iter().filter(is_ground).for_each(|&pos| board[pos] = ROUTE_LETTER);
    board
}

fn solve(
    puzzle: &Puzzle,
    maze: &StateMaze,
    plan: &mut StrategyPlan,
    progress: &Progress,
) -> Solved<StateSearchEnd> {
    let mut search = StateSearch::new(maze, StepCounter::default(), progress);
    let found = plan.run(&mut search)?;
    Ok(StateSearchEnd::of(puzzle, &mut search, &found, plan.strategy == Strategy::DepthFirst))
}

pub fn answer(strategy: Strategy, puzzle: &Puzzle, progress: &Progress) -> Solved<Answer> {
    let maze = StateMaze::new(puzzle);
    let mut plan = StrategyPlan::new(strategy, puzzle, &maze);
    Ok(solve(puzzle, &maze, &mut plan, progress)?.judged(&maze, plan.is_optimal, progress)?)
}

pub fn output(strategy: Strategy, puzzle: &Puzzle, progress: &Progress) -> Solved<Output> {
    let maze = StateMaze::new(puzzle);
    Ok(solve(puzzle, &maze, &mut StrategyPlan::new(strategy, puzzle, &maze), progress)?
        .into_output())
}

/// The replay is sorted by layer, so it is published only when the search has ended.
pub fn record(strategy: Strategy, puzzle: &Puzzle, context: &mut RunContext<'_>) -> Solved<Answer> {
    let (maze, progress) = (StateMaze::new(puzzle), context.progress);
    let mut plan = StrategyPlan::new(strategy, puzzle, &maze);
    let mut search = StateSearch::new(&maze, FullLog::new(), progress);
    let found = plan.run(&mut search)?;
    let outcome = StateSearchEnd::of(puzzle, &mut search, &found, strategy == Strategy::DepthFirst);
    let is_optimal = plan.is_optimal;
    let style = if strategy == Strategy::DepthFirst {
        SearchStyle::Walk
    } else {
        SearchStyle::Queue(plan.into())
    };
    (context.publish)(Box::new(StateRun::new(puzzle, search, found, &outcome, style)?));
    Ok(outcome.judged(&maze, is_optimal, progress)?)
}

/// A search that reaches its limit finds no route.
pub fn router(strategy: Strategy, puzzle: &Puzzle) -> Router {
    let map = puzzle.clone();
    Box::new(move |[start, goal], progress| {
        let mut puzzle = map.clone();
        let placed =
            markers::move_goal(&mut puzzle, goal).and(markers::move_start(&mut puzzle, start));
        let maze = StateMaze::new(&puzzle);
        let outcome =
            solve(&puzzle, &maze, &mut StrategyPlan::new(strategy, &puzzle, &maze), progress);
        progress.check()?;
        Ok(placed.ok().and(outcome.ok()).and_then(|it| it.route).map(|it| it.exact_cost(&maze)))
    })
}
