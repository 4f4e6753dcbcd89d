//! Turns a search into a solver's [`Engine`].

use super::rules::Maze;
use super::search::{Search, SearchEnd};
use super::states::{self, Strategy};
use super::{solvers, verdict};
use crate::grid::Board;
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Fact, Output, Puzzle, Router, Solver, Work};
use crate::recording::{Counter, Narrator, Recorder};
use crate::words::Phrase;

/// One way to search a maze.
pub(super) trait Method {
    /// What it does in a maze with state. Without one, its solver has to object to those.
    const OVER_STATES: Option<Strategy> = None;

    fn new(puzzle: &Puzzle, maze: &Maze) -> Self;

    /// The start is not on an exit.
    fn run(&self, maze: &Maze, search: &mut Search<'_, impl Recorder>) -> Work<SearchEnd>;

    /// Whether a route that it finds in this maze is sure to be the cheapest.
    fn is_optimal(&self, _maze: &Maze) -> bool {
        false
    }

    fn narrator(&self, maze: Maze) -> Box<dyn Narrator>;
}

/// Write one as `Solver { summary: .., ..solver::<M>(..) }`.
pub(super) const fn solver<M: Method>(name: &'static str, title: Phrase) -> Solver {
    Solver {
        other_pseudocode: |puzzle| over_states::<M>(puzzle).map(states::pseudocode),
        ..Solver::new(name, title, engine::<M>())
    }
}

fn over_states<M: Method>(puzzle: &Puzzle) -> Option<Strategy> {
    M::OVER_STATES.filter(|_| states::has_state(puzzle))
}

const fn engine<M: Method>() -> Engine {
    Engine {
        answer: |puzzle, progress| {
            if let Some(strategy) = over_states::<M>(puzzle) {
                return states::answer(strategy, puzzle, progress);
            }
            let (job, mut counter) = (Job::<M>::new(puzzle), Counter::new(progress));
            let run = job.run(&mut counter)?;
            Ok(job.answer(run, counter.steps, progress)?)
        },
        record: |puzzle, context| {
            if let Some(strategy) = over_states::<M>(puzzle) {
                return states::record(strategy, puzzle, context);
            }
            let job = Job::<M>::new(puzzle);
            let narrator = job.method.narrator(job.maze.clone());
            let (run, steps) = context.log(puzzle.board.clone(), narrator, |log| job.run(log))?;
            Ok(job.answer(run, steps, context.progress)?)
        },
        // The judge's output does not say how good the route is, so it needs no second search.
        quick: Some(|puzzle, progress| {
            if let Some(strategy) = over_states::<M>(puzzle) {
                return states::output(strategy, puzzle, progress);
            }
            let job = Job::<M>::new(puzzle);
            let run = job.run(&mut Counter::new(progress))?;
            let missed = run.outcome == SearchEnd::GaveUp
                && solvers::best_route(&job.maze, progress)?.is_some();
            Ok(output(&run.outcome, missed, run.board))
        }),
        router: Some(router::<M>),
    }
}

/// Reads the rules and the walls once, for all routes.
fn router<M: Method>(puzzle: &Puzzle) -> Router {
    if let Some(strategy) = over_states::<M>(puzzle) {
        return states::router(strategy, puzzle);
    }
    let (puzzle, mut maze) = (puzzle.clone(), Maze::new(puzzle));
    Box::new(move |ends, progress| {
        maze.between(ends, |maze| {
            let mut counter = Counter::new(progress);
            let outcome =
                search(&M::new(&puzzle, maze), maze, &mut Search::new(maze, &mut counter))?;
            Ok(outcome.into_route().map(|route| maze.exact_cost(&route)))
        })
    })
}

fn search(
    method: &impl Method,
    maze: &Maze,
    notes: &mut Search<'_, impl Recorder>,
) -> Work<SearchEnd> {
    if maze.is_exit(maze.start) {
        return Ok(SearchEnd::Route(vec![maze.start]));
    }
    method.run(maze, notes)
}

struct Job<M> {
    maze: Maze,
    method: M,
}

struct Searched {
    outcome: SearchEnd,
    expanded: u64,
    board: Board,
}

impl<M: Method> Job<M> {
    fn new(puzzle: &Puzzle) -> Self {
        let maze = Maze::new(puzzle);
        Self { method: M::new(puzzle, &maze), maze }
    }

    fn run(&self, recorder: &mut impl Recorder) -> Work<Searched> {
        let maze = &self.maze;
        let mut notes = Search::new(maze, recorder);
        let outcome = search(&self.method, maze, &mut notes)?;
        Ok(Searched { outcome, expanded: notes.expanded, board: notes.into_printed(maze) })
    }

    fn answer(&self, run: Searched, steps: u64, progress: &Progress) -> Work<Answer> {
        let maze = &self.maze;
        let in_doubt = match &run.outcome {
            SearchEnd::Route(_) => !self.method.is_optimal(maze),
            SearchEnd::NoRoute => false,
            SearchEnd::GaveUp => true,
        };
        let best = if in_doubt { solvers::best_route(maze, progress)? } else { None };
        let verdict = verdict::of(maze, &run.outcome, best.as_deref(), run.expanded);
        let output = output(&run.outcome, best.is_some(), run.board);
        let gave_up = run.outcome == SearchEnd::GaveUp;
        let route = run.outcome.into_route();
        let measures = route.as_ref().map(|route| (route.len() - 1, maze.exact_cost(route)));
        let mut facts = facts(measures, run.expanded);
        facts.extend(gave_up.then_some(("gave_up", Fact::Flag(true))));
        Ok(Answer { verdict, output, steps, route, facts })
    }
}

/// `NO` is never printed for a maze that has a route.
fn output(outcome: &SearchEnd, has_route: bool, board: Board) -> Output {
    let line = match outcome {
        SearchEnd::Route(_) => "YES",
        SearchEnd::GaveUp if has_route => "GAVE UP",
        SearchEnd::GaveUp | SearchEnd::NoRoute => "NO",
    };
    Output { line: Some(line.into()), board }
}

/// From the moves and the cost of the route, if there is one.
pub(super) fn facts(route: Option<(usize, f64)>, expanded: u64) -> Vec<(&'static str, Fact)> {
    vec![
        ("solved", Fact::Flag(route.is_some())),
        ("length", Fact::Count(route.map(|(moves, _)| moves as u64))),
        ("path", Fact::Route),
        ("cost", Fact::Number(route.map(|(_, cost)| cost))),
        ("expanded", Fact::Count(Some(expanded))),
    ]
}
