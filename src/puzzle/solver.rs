use std::fmt;

use super::{Answer, Output, Puzzle, Work};
use crate::grid::Pos;
use crate::progress::{Cancelled, Progress};
use crate::recording::{Counter, Narrator, Recorder, Run, RunContext};
use crate::words::{Phrase, grouped, sentences, tr};

/// One way to solve a kind. Write one as `Solver { promise: .., ..Solver::new(..) }`.
pub struct Solver {
    /// As files and the command line spell it.
    pub name: &'static str,
    pub title: Phrase,
    /// One line on what it does.
    pub summary: Phrase,
    /// One line on what its answer is good for: "Finds a route with the fewest moves."
    pub promise: Phrase,
    /// Lines of at most [`Solver::LONGEST_LINE`] characters, indented by two spaces a level.
    pub pseudocode: &'static [Phrase],
    /// The pseudocode for a puzzle that it solves in another way.
    pub other_pseudocode: fn(&Puzzle) -> Option<&'static [Phrase]>,
    /// Says why it cannot handle this puzzle.
    pub objects: fn(&Puzzle) -> Option<String>,
    pub engine: Engine,
}

/// The code of a solver. It is only given finished puzzles that it does not object to.
#[derive(Clone, Copy)]
pub struct Engine {
    pub answer: fn(&Puzzle, &Progress) -> Solved<Answer>,
    /// Gives the same answer, and publishes a replay, if it can before the work begins.
    pub record: fn(&Puzzle, &mut RunContext<'_>) -> Solved<Answer>,
    /// A faster way to the judge's output alone. It may take the puzzle's board to write it on.
    pub quick: Option<Quick>,
    /// The same search, for many routes on one map. That is a puzzle with no markers yet.
    pub router: Option<fn(&Puzzle) -> Router>,
}

type Quick = fn(&mut Puzzle, &Progress) -> Solved<Output>;

/// Gives the cost of a route from a start to a goal, which are open cells, if it finds one.
pub type Router = Box<dyn FnMut([Pos; 2], &Progress) -> Work<Option<f64>> + Send>;

pub type Solved<T> = Result<T, SolveError>;

/// A solver that is written once, and tells its steps to whatever recorder it is given.
pub trait Algorithm {
    /// The engine fills in [`Answer::steps`].
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer>;

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator>;
}

impl Engine {
    pub const fn logged<A: Algorithm>() -> Self {
        Self {
            answer: |puzzle, progress| {
                let mut counter = Counter::new(progress);
                let answer = A::solve(puzzle, &mut counter)?;
                Ok(Answer { steps: counter.steps, ..answer })
            },
            record: |puzzle, context| {
                let (board, narrator) = (puzzle.board.clone(), A::narrator(puzzle));
                let (answer, steps) = context.log(board, narrator, |log| A::solve(puzzle, log))?;
                Ok(Answer { steps, ..answer })
            },
            quick: None,
            router: None,
        }
    }

    pub const fn with_quick(self, quick: Quick) -> Self {
        Self { quick: Some(quick), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// What the puzzle lacks.
    #[error("{}", tr!("the puzzle is unfinished. {lack}", lack = .0))]
    Unfinished(String),
    /// Why this solver cannot handle it.
    #[error("{0}")]
    Unsuited(String),
    /// It reached a limit that cannot be lifted.
    #[error("{0}")]
    TooLarge(String),
    #[error(transparent)]
    Limit(#[from] Limited),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A run reached its limit of work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Limited {
    /// How far it got, in whole sentences.
    pub reason: String,
    /// The [limit](super::Setting::is_limit), and the value that lifts it.
    pub key: &'static str,
    pub lifted: u64,
}

impl fmt::Display for Limited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let option = tr!("--set {key}={lifted}", key = self.key, lifted = grouped(self.lifted));
        let advice = tr!("To lift the limit, use {option}, or Keep going in the window.", option);
        f.write_str(&sentences([&self.reason, &advice]))
    }
}

/// A finished run.
pub struct Recording {
    pub answer: Answer,
    pub replay: Box<dyn Run>,
}

impl Solver {
    /// What the window's panel has room for, in a generator's pseudocode too.
    pub const LONGEST_LINE: usize = 38;

    pub const fn new(name: &'static str, title: Phrase, engine: Engine) -> Self {
        let (summary, promise) = (Phrase::NONE, Phrase::NONE);
        Self {
            name,
            title,
            summary,
            promise,
            pseudocode: &[],
            other_pseudocode: |_| None,
            objects: |_| None,
            engine,
        }
    }

    pub fn pseudocode_for(&self, puzzle: &Puzzle) -> Vec<String> {
        let lines = (self.other_pseudocode)(puzzle).unwrap_or(self.pseudocode);
        lines.iter().map(ToString::to_string).collect()
    }

    pub fn accepts(&self, puzzle: &Puzzle) -> Solved<()> {
        if let Some(lack) = puzzle.lacks() {
            return Err(SolveError::Unfinished(lack));
        }
        (self.objects)(puzzle).map_or(Ok(()), |reason| Err(SolveError::Unsuited(reason)))
    }
}

#[cfg(test)]
thread_local! {
    /// Lets a test count work instead of timing it.
    pub static RUNS_STARTED: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

/// Solving, with the puzzle's own solver.
impl Puzzle {
    fn engine(&self) -> Solved<Engine> {
        #[cfg(test)]
        RUNS_STARTED.set(RUNS_STARTED.get() + 1);
        self.details.solver.accepts(self).map(|()| self.details.solver.engine)
    }

    pub fn answer(&self, progress: &Progress) -> Solved<Answer> {
        Ok((self.engine()?.answer)(self, progress)?.measured(self.details.scale))
    }

    /// For a puzzle with no markers. `None` where the solver is not one that seeks routes.
    pub fn router(&self) -> Solved<Option<Router>> {
        let solver = self.details.solver;
        match (solver.objects)(self) {
            Some(reason) => Err(SolveError::Unsuited(reason)),
            None => Ok(solver.engine.router.map(|router| router(self))),
        }
    }

    /// Only what the judge prints, by the fastest way there is.
    pub fn output(&self, progress: &Progress) -> Solved<Output> {
        self.clone().take_output(progress)
    }

    /// The same, which may use up the puzzle's board: on a large one, fresh memory costs as much
    /// as solving.
    pub fn take_output(&mut self, progress: &Progress) -> Solved<Output> {
        let engine = self.engine()?;
        match engine.quick {
            Some(quick) => quick(self, progress),
            None => Ok((engine.answer)(self, progress)?.output),
        }
    }

    /// The board after so many steps, in the judge's letters. Past the end is the end.
    pub fn text_at(&self, step: u64, progress: &Progress) -> Solved<String> {
        let board = match self.ending_at(step) {
            Some(shorter) => shorter.output(progress)?.board,
            None => {
                let mut run = self.record(progress)?.replay;
                run.seek(step);
                self.tiles.printed_frame(&*run)
            }
        };
        let has_cells = board.size().area() > 0;
        Ok(if has_cells { self.tiles.spell(&board, self.kind.judge.spaced) } else { String::new() })
    }

    pub fn record_live(&self, context: &mut RunContext<'_>) -> Solved<Answer> {
        Ok((self.engine()?.record)(self, context)?.measured(self.details.scale))
    }

    /// The whole run, with its replay at step 0.
    pub fn record(&self, progress: &Progress) -> Solved<Recording> {
        self.record_within(RunContext::BUDGET, progress)
    }

    /// For one of several runs, which share the [budget](RunContext::budget).
    pub fn record_within(&self, budget: usize, progress: &Progress) -> Solved<Recording> {
        let (answer, replay) =
            RunContext::capture(progress, budget, |context| self.record_live(context));
        let answer = answer?;
        let mut replay = replay.expect("every engine publishes its replay");
        replay.seek(0);
        Ok(Recording { answer, replay })
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Solver {}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
