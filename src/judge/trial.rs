//! One run of someone's program on one input.

use super::compare::Difference;
use super::program::ProgramResult;
use super::report::Key;
use super::{JudgeError, Program, Report, Ruling};
use crate::formats::{self, Format};
use crate::host::Ending;
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::words::{Phrase, sentences, tr};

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
    /// The end of the culprit's standard error.
    pub errors: String,
    pub outcome: TrialEnd,
    pub culprit: Culprit,
    /// How many puzzles a hunt had tried when it first met the failure.
    pub number: Option<u64>,
    /// Shrinking ran out of time, or was stopped.
    pub could_be_smaller: bool,
    /// Why the program may be right after all. Whoever shows the trial fills it in.
    pub doubt: Option<String>,
}

/// Whose outcome it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Program,
    Reference,
    Checker,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrialEnd {
    Answered(Report),
    /// How it ended: "exit status: 1".
    Crashed(String),
    TimedOut,
    Endless,
}

impl TrialEnd {
    /// There is none for a program that ended well.
    pub(super) fn of_stop(ending: Ending) -> Option<Self> {
        match ending {
            Ending::Exited(status) if status.success() => None,
            Ending::Exited(status) => Some(Self::Crashed(status.to_string())),
            Ending::TimedOut => Some(Self::TimedOut),
            Ending::Endless => Some(Self::Endless),
        }
    }
}

impl Trial {
    /// The index of the case that was wrong. Where no answer came, it is taken to be the last.
    pub fn failing_case(&self) -> usize {
        match &self.outcome {
            TrialEnd::Answered(report) => report.case,
            _ => self.cases.len() - 1,
        }
    }

    pub fn passed(&self) -> bool {
        matches!(&self.outcome, TrialEnd::Answered(report) if report.ruling == Ruling::Accepted)
    }

    /// Whether the program seems to be for another problem: it answers in another form, or cannot
    /// read even the first input.
    pub fn seems_foreign(&self) -> bool {
        match &self.outcome {
            TrialEnd::Answered(report) => report.ruling == Ruling::Foreign,
            _ => self.number == Some(1),
        }
    }

    /// How a hunt came by it.
    pub fn history(&self) -> Option<String> {
        let found = tr!("Found within {n} board, and made smaller."
            | "Found within {n} boards, and made smaller." % self.number?);
        let caveat = tr!("Shrinking was cut short, so a still smaller board may fail too.");
        Some(sentences([found].into_iter().chain(self.could_be_smaller.then_some(caveat))))
    }

    pub fn headline(&self) -> String {
        match (self.culprit, &self.outcome) {
            (Culprit::Reference, _) => tr!("The reference failed, not your program"),
            (Culprit::Checker, _) => tr!("The checker failed, not your program"),
            (_, TrialEnd::Answered(report)) => report.headline.clone(),
            (_, TrialEnd::Crashed(_)) => tr!("Crash"),
            (_, TrialEnd::TimedOut) => tr!("Time limit exceeded"),
            (_, TrialEnd::Endless) => tr!("Endless output"),
        }
    }

    pub fn detail(&self) -> String {
        match (self.culprit, &self.outcome) {
            (_, TrialEnd::Answered(report)) => report.detail.clone(),
            (Culprit::Program, TrialEnd::Crashed(how)) => tr!("The program ended with {how}.", how),
            (Culprit::Reference, TrialEnd::Crashed(how)) => {
                tr!("It ended with {how}. Mend it, or rule out such a board.", how)
            }
            (Culprit::Checker, TrialEnd::Crashed(how)) => {
                tr!(
                    "It ended with {how} and no ruling, or rejects the reference's own output.",
                    how
                )
            }
            (Culprit::Program, TrialEnd::TimedOut) => {
                tr!("The program was still running, and was stopped.")
            }
            (_, TrialEnd::TimedOut) => {
                tr!("It was still running. Allow more time, or only smaller boards.")
            }
            (Culprit::Program, TrialEnd::Endless) => {
                tr!("The program printed far too much, and was stopped.")
            }
            (_, TrialEnd::Endless) => tr!("It printed far too much, and was stopped."),
        }
    }
}

pub(super) fn most_output_bytes(expected: &str) -> u64 {
    2 * expected.len() as u64 + SPARE_OUTPUT_BYTES
}

/// With a loss, the program would be answering a different puzzle.
pub(super) fn refuse_losses(cases: &[Puzzle]) -> Result<(), JudgeError> {
    match cases.iter().flat_map(|case| formats::losses(case, Format::Source)).next() {
        Some(lost) => Err(JudgeError::Refused(tr!(
            "the input's text cannot tell your program about {lost}; change that first",
            lost
        ))),
        None => Ok(()),
    }
}

/// Runs a program with the cases as its input, and rules on what it does.
pub fn try_program(
    program: &Program,
    cases: &[Puzzle],
    progress: &Progress,
) -> Result<Trial, JudgeError> {
    let key = Key::new(cases, None, progress)?;
    refuse_losses(&key.cases.iter().collect::<Vec<Puzzle>>())?;
    RawTrial::run(program, key, progress)?.explained(progress)
}

/// A trial that has not been explained. A hunt makes thousands, and explains few.
pub(super) struct RawTrial {
    pub key: Key,
    input: String,
    expected: String,
    pub execution: ProgramResult,
}

impl RawTrial {
    pub fn run(program: &Program, key: Key, progress: &Progress) -> Result<Self, JudgeError> {
        let input = formats::to_input(key.cases.clone()).map_err(JudgeError::Refused)?;
        let expected = key.text();
        let execution = program.execute(&input, most_output_bytes(&expected), progress)?;
        Ok(Self { key, input, expected, execution })
    }

    pub fn explained(self, progress: &Progress) -> Result<Trial, JudgeError> {
        let Self { key, input, expected, execution: ProgramResult { ending, output, errors } } =
            self;
        let outcome = match TrialEnd::of_stop(ending) {
            Some(stop) => stop,
            None => TrialEnd::Answered(key.report(&output, progress)?),
        };
        Ok(Trial {
            cases: key.cases.into_iter().collect(),
            input,
            expected,
            actual: output,
            errors,
            outcome,
            culprit: Culprit::Program,
            number: None,
            could_be_smaller: false,
            doubt: None,
        })
    }

    /// How the program failed, if it did.
    pub fn symptom(&self) -> Option<Symptom> {
        match self.execution.ending {
            Ending::Exited(status) if status.success() => {
                Some(match self.key.read(&self.execution.output).difference(&self.key.outputs)? {
                    Difference::Layout { fault, .. } => Symptom::Layout(fault),
                    Difference::Foreign => Symptom::Foreign,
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
    Foreign,
    Shape,
    Content,
}
