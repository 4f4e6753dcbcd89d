//! Hunting for a puzzle that a program gets wrong.

use rand::{RngExt, SeedableRng};

use super::report::Key;
use super::trial::{RawTrial, Symptom};
use super::{JudgeError, Program, Trial, shrink};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Kind, Puzzle, Random, TestPlan};
use crate::words::tr;

/// Where the judge counts cases, an input holds up to this many.
pub(super) const MOST_CASES_AN_INPUT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StressOptions {
    pub seed: u64,
    /// The number of puzzles to try.
    pub cases: u64,
    /// In place of the judge's limit.
    pub size: Option<Size>,
}

impl Default for StressOptions {
    fn default() -> Self {
        Self { seed: 1, cases: 200, size: None }
    }
}

impl StressOptions {
    pub(super) fn check(&self) -> Result<(), JudgeError> {
        match self.cases {
            0 => Err(JudgeError::Refused(tr!("0 cases would test nothing; ask for at least 1"))),
            _ => Ok(()),
        }
    }
}

/// A program under test, and the source of its puzzles.
pub(super) struct Hunt<'a> {
    pub program: &'a Program,
    pub progress: &'a Progress,
    pub enough: &'a Progress,
    pub limit: Size,
    pub random: Random,
    test_plan: &'static TestPlan,
}

impl Hunt<'_> {
    pub fn random_case(&mut self, limit: Size) -> Puzzle {
        (self.test_plan.random_case)(limit, &mut self.random)
    }

    /// Whether the judge could ask it.
    pub fn is_fair(&self, puzzle: &Puzzle) -> bool {
        puzzle.size().fits_in(self.limit)
            && puzzle.lacks().is_none()
            && (self.test_plan.allows)(puzzle)
    }
}

/// Tries edge cases and then random ones, and shrinks the first that the program fails.
/// Cancelling `enough` ends the shrinking, and keeps the smallest failure so far.
pub fn stress(
    kind: &'static Kind,
    program: &Program,
    options: &StressOptions,
    enough: &Progress,
    progress: &Progress,
) -> Result<Option<Trial>, JudgeError> {
    let (refused, name) = (JudgeError::Refused, kind.name);
    options.check()?;
    let test_plan = kind.test_plan.ok_or_else(|| {
        refused(tr!(
            "{name} has no judge; give a sample, and a reference solution to compare with",
            name
        ))
    })?;
    let (limit, random) =
        (options.size.unwrap_or(test_plan.limit), Random::seed_from_u64(options.seed));
    let mut hunt = Hunt { program, progress, enough, limit, random, test_plan };
    let mut edge_cases = (test_plan.edge_cases)(limit).into_iter();
    let most_at_once = if kind.judge.counted { MOST_CASES_AN_INPUT } else { 1 };
    let mut done = 0;
    while done < options.cases {
        let count = u64::from(hunt.random.random_range(1..=most_at_once)).min(options.cases - done);
        let next = |_| edge_cases.next().unwrap_or_else(|| hunt.random_case(limit));
        let cases: Vec<Puzzle> = (0..count).map(next).collect();
        if !cases.iter().all(|case| hunt.is_fair(case)) {
            return Err(refused(tr!(
                "{limit} is too small for {name}; give a larger size",
                limit,
                name
            )));
        }
        let key = Key::new(&cases, None, progress)?;
        progress.report(done, Some(options.cases))?;
        let attempt = RawTrial::run(program, key, progress)?;
        done += count;
        let trial = match attempt.symptom() {
            None => continue,
            Some(Symptom::Foreign) => attempt.explained(progress)?,
            Some(symptom) => shrink::smallest(hunt, attempt, symptom)?,
        };
        return Ok(Some(Trial { number: Some(done), ..trial }));
    }
    Ok(None)
}
