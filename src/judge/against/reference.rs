//! Ruling on a program's output by another program's, and by a checker where several are right.

use crate::formats;
use crate::grid::{Pos, Size};
use crate::host::Ending;
use crate::judge::program::ProgramResult;
use crate::judge::trial::most_output_bytes;
use crate::judge::{Culprit, JudgeError, Judged, Program, Report, Ruling, Trial, TrialEnd};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::words::{excerpt, quoted, tr};

/// What stands in for the judge of a problem that we do not know.
#[derive(Clone)]
pub struct Reference {
    /// Its output is taken as right.
    pub solution: Program,
    /// It is given three files, as testlib has them: the input, the output and the right answer.
    pub checker: Option<Program>,
}

const MOST_REFERENCE_BYTES: u64 = 64 << 20;

impl Reference {
    /// With its source files compiled.
    pub fn runnable(&self, progress: &Progress) -> Judged<Self> {
        let checker = self.checker.as_ref().map(|it| it.runnable(progress)).transpose()?;
        Ok(Self { solution: self.solution.runnable(progress)?, checker })
    }

    /// Runs the reference and then, unless that failed, the program.
    pub(super) fn trial(
        &self,
        program: &Program,
        cases: Vec<Puzzle>,
        progress: &Progress,
    ) -> Judged<Trial> {
        let input = formats::to_input(&cases).map_err(JudgeError::Refused)?;
        let right = self.solution.execute(&input, MOST_REFERENCE_BYTES, progress)?;
        let stop = TrialEnd::of_stop(right.ending);
        let mut trial = Trial {
            cases,
            input,
            expected: right.output,
            actual: String::new(),
            errors: right.errors,
            outcome: TrialEnd::Answered(Report::accepted()),
            culprit: Culprit::Reference,
            number: None,
            could_be_smaller: false,
            doubt: None,
        };
        if let Some(outcome) = stop {
            return Ok(Trial { outcome, ..trial });
        }
        let theirs = program.execute(&trial.input, most_output_bytes(&trial.expected), progress)?;
        (trial.actual, trial.errors, trial.culprit) =
            (theirs.output, theirs.errors, Culprit::Program);
        match (TrialEnd::of_stop(theirs.ending), &self.checker) {
            (Some(outcome), _) => Ok(Trial { outcome, ..trial }),
            (None, Some(checker)) => checked(checker, trial, progress),
            (None, None) => Ok(Trial { outcome: TrialEnd::Answered(compared(&trial)), ..trial }),
        }
    }
}

fn compared(trial: &Trial) -> Report {
    let Some(detail) = first_difference(&trial.actual, &trial.expected) else {
        return Report::accepted();
    };
    let cells = differing_cells(trial).unwrap_or_default();
    Report { cells, ..Report::new(Ruling::Wrong, tr!("Wrong answer"), detail) }
}

/// Word by word, as most judges compare. It is told in a sentence.
pub(in crate::judge) fn first_difference(actual: &str, expected: &str) -> Option<String> {
    fn words(text: &str) -> impl Iterator<Item = Option<(usize, &str)>> {
        let lines = (1..).zip(text.lines());
        let words =
            lines.flat_map(|(number, line)| line.split_whitespace().map(move |it| (number, it)));
        words.map(Some).chain([None])
    }
    let mut pairs = words(actual).zip(words(expected));
    let detail = match pairs.find(|(theirs, right)| theirs.map(|it| it.1) != right.map(|it| it.1)) {
        None | Some((None, None)) => return None,
        Some((None, Some((_, right)))) => {
            tr!("Your output ends where the reference goes on with {right}.", right = quoted(right))
        }
        Some((Some((line, theirs)), None)) => tr!(
            "On line {line} you print {theirs}, after the reference has ended.",
            line,
            theirs = quoted(theirs)
        ),
        Some((Some((line, theirs)), Some((_, right)))) => tr!(
            "On line {line} you print {theirs}, but the reference prints {right}.",
            line,
            theirs = quoted(theirs),
            right = quoted(right)
        ),
    };
    Some(detail)
}

/// Where both outputs end with a table of the board's size.
fn differing_cells(trial: &Trial) -> Option<Vec<Pos>> {
    let [case] = &trial.cases[..] else { return None };
    let (theirs, right) =
        (table(&trial.actual, case.size())?, table(&trial.expected, case.size())?);
    let differing = (0..theirs.len()).filter(|&index| theirs[index] != right[index]);
    Some(differing.map(|index| case.size().pos(index)).collect())
}

fn table(text: &str, size: Size) -> Option<Vec<&str>> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let rows = lines[lines.len().checked_sub(size.rows as usize)?..].iter().map(|line| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let letters = || line.trim().split_inclusive(|_| true).collect();
        [words, letters()].into_iter().find(|cells: &Vec<&str>| cells.len() == size.cols as usize)
    });
    Some(rows.collect::<Option<Vec<Vec<&str>>>>()?.concat())
}

fn checked(checker: &Program, trial: Trial, progress: &Progress) -> Judged<Trial> {
    let check = |output: &str| {
        let files = [("input", &*trial.input), ("output", output), ("answer", &*trial.expected)];
        checker.execute_on_files(&files, progress)
    };
    let mut said = check(&trial.actual)?;
    let mut ruling = ruling_of(&said);
    // A checker that has crashed rejects everything, so it must pass the right answer.
    if ruling.is_some_and(|ruling| ruling != Ruling::Accepted) {
        let of_answer = check(&trial.expected)?;
        if ruling_of(&of_answer) != Some(Ruling::Accepted) {
            (said, ruling) = (of_answer, None);
        }
    }
    let comment =
        [&said.errors, &said.output].map(|it| it.trim()).into_iter().find(|it| !it.is_empty());
    let detail = match comment {
        Some(comment) => tr!("The checker says: {comment}", comment = excerpt(comment)),
        None => tr!("The checker rejects your output."),
    };
    let report = match ruling {
        Some(Ruling::Accepted) => Report::accepted(),
        Some(ruling @ Ruling::Presentation) => {
            Report::new(ruling, tr!("Presentation error"), detail)
        }
        Some(ruling) => Report::new(ruling, tr!("Wrong answer"), detail),
        None => {
            let outcome = TrialEnd::of_stop(said.ending).expect("it did not accept");
            let errors = said.output + &said.errors;
            return Ok(Trial { outcome, errors, culprit: Culprit::Checker, ..trial });
        }
    };
    Ok(Trial { outcome: TrialEnd::Answered(report), ..trial })
}

/// By testlib's exit statuses. Any other is the checker's own failure.
fn ruling_of(checker: &ProgramResult) -> Option<Ruling> {
    let Ending::Exited(status) = checker.ending else { return None };
    match status.code()? {
        0 => Some(Ruling::Accepted),
        1 | 7 => Some(Ruling::Wrong),
        2 | 4 | 8 => Some(Ruling::Presentation),
        _ => None,
    }
}
