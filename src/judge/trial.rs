//! One run of someone's program on one input.

use super::compare::Difference;
use super::program::Execution;
use super::report::Key;
use super::{JudgeError, Program, Report, Ruling};
use crate::formats::{self, Format};
use crate::host::Ending;
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::words::{Phrase, tr};

/// Output counts as endless past twice the length of the right one, and this much more.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Trial {
    /// With the judge's solver.
    pub cases: Vec<Puzzle>,
    pub input: String,
    pub expected: String,
    /// Only the start, if it was endless.
    pub actual: String,
    /// The end of its standard error.
    pub errors: String,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answered(Report),
    /// How it ended: "exit status: 1".
    Crashed(String),
    TimedOut,
    Endless,
}

impl Trial {
    /// The index of the case that was wrong. Where no answer came, it is taken to be the last.
    pub fn failing_case(&self) -> usize {
        match &self.outcome {
            Outcome::Answered(report) => report.case,
            _ => self.cases.len() - 1,
        }
    }

    pub fn passed(&self) -> bool {
        matches!(&self.outcome, Outcome::Answered(report) if report.ruling == Ruling::Accepted)
    }

    pub fn headline(&self) -> String {
        match &self.outcome {
            Outcome::Answered(report) => report.headline.clone(),
            Outcome::Crashed(_) => tr!("Crash"),
            Outcome::TimedOut => tr!("Time limit exceeded"),
            Outcome::Endless => tr!("Endless output"),
        }
    }

    pub fn detail(&self) -> String {
        match &self.outcome {
            Outcome::Answered(report) => report.detail.clone(),
            Outcome::Crashed(how) => tr!("The program ended with {how}.", how),
            Outcome::TimedOut => tr!("The program was still running, and was stopped."),
            Outcome::Endless => tr!("The program printed far too much, and was stopped."),
        }
    }
}

/// Runs a program with the cases as its input, and rules on what it does.
pub fn try_program(
    program: &Program,
    cases: &[Puzzle],
    progress: &Progress,
) -> Result<Trial, JudgeError> {
    let key = Key::new(cases, None, progress)?;
    // The program would be answering a different puzzle.
    if let Some(lost) = key.cases.iter().flat_map(|it| formats::losses(&it, Format::Judge)).next() {
        return Err(JudgeError::Refused(tr!(
            "the judge's input cannot tell your program about {lost}; change that first",
            lost
        )));
    }
    Attempt::run(program, key, progress)?.explained(progress)
}

/// A trial that has not been explained. A hunt makes thousands, and explains few.
pub(super) struct Attempt {
    pub key: Key,
    input: String,
    expected: String,
    pub execution: Execution,
}

impl Attempt {
    pub fn run(program: &Program, key: Key, progress: &Progress) -> Result<Self, JudgeError> {
        let input =
            formats::to_text(key.cases.clone(), Format::Judge).map_err(JudgeError::Refused)?;
        let expected = key.text();
        let most_bytes = 2 * expected.len() as u64 + SPARE_OUTPUT_BYTES;
        let execution = program.execute(&input, most_bytes, progress)?;
        Ok(Self { key, input, expected, execution })
    }

    pub fn explained(self, progress: &Progress) -> Result<Trial, JudgeError> {
        let Self { key, input, expected, execution: Execution { ending, output, errors } } = self;
        let outcome = match ending {
            Ending::Exited(status) if status.success() => {
                Outcome::Answered(key.report(&output, progress)?)
            }
            Ending::Exited(status) => Outcome::Crashed(status.to_string()),
            Ending::TimedOut => Outcome::TimedOut,
            Ending::Endless => Outcome::Endless,
        };
        Ok(Trial {
            cases: key.cases.into_iter().collect(),
            input,
            expected,
            actual: output,
            errors,
            outcome,
        })
    }

    /// How the program failed, if it did.
    pub fn symptom(&self) -> Option<Symptom> {
        match self.execution.ending {
            Ending::Exited(status) if status.success() => {
                Some(match self.key.read(&self.execution.output).difference(&self.key.outputs)? {
                    Difference::Layout { fault, .. } => Symptom::Layout(fault),
                    Difference::Shape { .. } => Symptom::Shape,
                    Difference::Content { .. } => Symptom::Content,
                })
            }
            ending => Some(Symptom::Stopped(ending)),
        }
    }
}

/// A way to fail, apart from the puzzle that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    Stopped(Ending),
    Layout(Phrase),
    Shape,
    Content,
}
