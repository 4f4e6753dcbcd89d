//! What can be run and put on show.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::Status;
use crate::progress::Progress;
use crate::puzzle::{Answer, Puzzle, Recipe, SolveError, Variant};
use crate::recording::RunContext;
use crate::render::Contender;

/// Makes a [`Run`](crate::recording::Run) of a puzzle: a solver with its settings, a generator.
pub trait Source: Equals + Debug + Send + Sync {
    fn title(&self) -> String;

    /// The lines that its steps point into.
    fn code(&self, puzzle: &Puzzle) -> Vec<String>;

    /// Does the work, and publishes the run to `context` as it begins.
    fn record(&self, puzzle: &Puzzle, context: &mut RunContext<'_>) -> Status;

    /// How [`Source::record`] will end, if that can be had sooner by not recording.
    fn foresee(&self, _puzzle: &Puzzle, _progress: &Progress) -> Option<Status> {
        None
    }

    /// Whether its steps are drawn over another board than the puzzle's.
    fn has_own_board(&self) -> bool {
        false
    }
}

/// `PartialEq` for a trait object. An equal source is not run again.
pub trait Equals: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Equals for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn Source {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Source for Contender {
    fn title(&self) -> String {
        Contender::title(self)
    }

    fn code(&self, puzzle: &Puzzle) -> Vec<String> {
        Contender::code(self, puzzle)
    }

    fn record(&self, puzzle: &Puzzle, context: &mut RunContext<'_>) -> Status {
        match self {
            Self::Solver(variant) => solved(variant, puzzle, |puzzle| puzzle.record_live(context)),
            Self::Program(trace) => {
                (context.publish)(trace.recording(puzzle.board.clone()).replay);
                Status::Made
            }
        }
    }

    fn foresee(&self, puzzle: &Puzzle, progress: &Progress) -> Option<Status> {
        let Self::Solver(variant) = self else { return None };
        // A simulation's answer is its last step, so it comes no sooner than the recording.
        let is_simulation = puzzle.kind.settings.iter().any(|setting| setting.is_length);
        (!is_simulation).then(|| solved(variant, puzzle, |puzzle| puzzle.answer(progress)))
    }
}

fn solved(
    variant: &Variant,
    puzzle: &Puzzle,
    solve: impl FnOnce(Puzzle) -> Result<Answer, SolveError>,
) -> Status {
    match variant.applied_to(puzzle).map_err(SolveError::Unsuited).and_then(solve) {
        Ok(answer) => Status::Solved(Arc::new(answer)),
        Err(SolveError::Unfinished(lack)) => Status::Unfinished(lack),
        Err(SolveError::Unsuited(reason) | SolveError::TooLarge(reason)) => {
            Status::Unsuited(reason)
        }
        Err(SolveError::Limit(limited)) => Status::Limited(limited),
        Err(SolveError::Cancelled(_)) => Status::Stopped,
    }
}

impl Source for Recipe {
    fn title(&self) -> String {
        self.generator.title.to_string()
    }

    fn code(&self, _: &Puzzle) -> Vec<String> {
        self.generator.pseudocode.iter().map(ToString::to_string).collect()
    }

    fn record(&self, _: &Puzzle, context: &mut RunContext<'_>) -> Status {
        Recipe::record(self, context).map_or(Status::Stopped, |_| Status::Made)
    }

    fn has_own_board(&self) -> bool {
        true
    }
}
