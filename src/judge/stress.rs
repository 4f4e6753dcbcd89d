//! Hunting for a puzzle that a program gets wrong.

use rand::{RngExt, SeedableRng};

use super::report::Key;
use super::trial::Attempt;
use super::{JudgeError, Program, Trial, shrink};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Kind, Puzzle, Random};

/// Where the judge counts cases, an input holds up to this many.
const MOST_CASES_AN_INPUT: u32 = 3;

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

/// Tries edge cases and then random ones, and shrinks the first that the program fails.
pub fn stress(
    kind: &'static Kind,
    program: &Program,
    options: &StressOptions,
    progress: &Progress,
) -> Result<Option<Trial>, JudgeError> {
    let refused = JudgeError::Refused;
    let drill = kind.drill.ok_or_else(|| refused(format!("{} has no test cases", kind.name)))?;
    let limit = options.size.unwrap_or(drill.limit);
    let mut edge_cases = (drill.edge_cases)(limit).into_iter();
    let mut random = Random::seed_from_u64(options.seed);
    let mut done = 0;
    while done < options.cases {
        let most = if kind.judge.counted { MOST_CASES_AN_INPUT } else { 1 };
        let count = u64::from(random.random_range(1..=most)).min(options.cases - done);
        let next = |_| edge_cases.next().unwrap_or_else(|| (drill.random_case)(limit, &mut random));
        let cases: Vec<Puzzle> = (0..count).map(next).collect();
        if !cases.iter().all(|case| shrink::is_fair(drill, case)) {
            return Err(refused(format!(
                "the judge asks no {limit} {}; try a larger size",
                kind.name
            )));
        }
        let key = Key::new(&cases, None, progress)?;
        progress.report(done, Some(options.cases))?;
        let attempt = Attempt::run(program, key, progress)?;
        if let Some(symptom) = attempt.symptom() {
            return shrink::smallest(attempt, symptom, drill, program, random, progress).map(Some);
        }
        done += count;
    }
    Ok(None)
}
