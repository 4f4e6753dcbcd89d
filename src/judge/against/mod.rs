//! Hunting for a failure in any grid problem, with boards like its sample and a reference solution.

mod boards;
mod interval;
mod pattern;
mod reference;

use std::collections::HashSet;
use std::mem::discriminant;

use rand::{RngExt, SeedableRng};

pub use self::interval::Interval;
pub use self::pattern::{Pattern, Wishes};
pub use self::reference::Reference;
pub(super) use self::reference::first_difference;
use super::cuts::{self, Effort, Failure, Gap};
use super::stress::MOST_CASES_AN_INPUT;
use super::trial::refuse_losses;
use super::{JudgeError, Judged, Program, StressOptions, Trial, TrialEnd};
use crate::formats::{self, layout_of};
use crate::grid::Letter;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Random};
use crate::words::tr;

/// Unrelated, smaller boards to try each time that cutting is stuck.
const FRESH_RUNS: u32 = 150;
/// A board this small is as easy to follow by hand as any.
const SMALL_ENOUGH: usize = 6;

/// Runs a program and the reference on some cases, and compares them.
pub fn try_against(
    program: &Program,
    reference: &Reference,
    cases: &[Puzzle],
    progress: &Progress,
) -> Judged<Trial> {
    refuse_losses(cases)?;
    reference.trial(program, cases.to_vec(), progress)
}

/// Tries the sample and then boards like it, and shrinks the first on which either program fails.
/// Cancelling `enough` ends the shrinking, and keeps the smallest failure so far.
pub fn stress_against(
    pattern: &Pattern,
    program: &Program,
    reference: &Reference,
    options: &StressOptions,
    enough: &Progress,
    progress: &Progress,
) -> Judged<Option<Trial>> {
    options.check()?;
    let opened: Vec<Puzzle> = pattern.sample.iter().cloned().map(boards::as_opened).collect();
    refuse_losses(&opened)?;
    let is_counted = layout_of(&pattern.sample[0]).is_counted();
    let mut random = Random::seed_from_u64(options.seed);
    let mut own_cases = pattern.sample.iter().filter(|case| pattern.allows(case)).cloned();
    let no_board = || {
        let boards = pattern.description();
        JudgeError::Refused(tr!(
            "no board can hold all that it must; allow larger ones. {boards}",
            boards
        ))
    };
    let mut done = 0;
    while done < options.cases {
        progress.report(done, Some(options.cases))?;
        let most = if is_counted { MOST_CASES_AN_INPUT } else { 1 };
        let count = u64::from(random.random_range(1..=most)).min(options.cases - done);
        let next = |_| own_cases.next().or_else(|| pattern.random_case(usize::MAX, &mut random));
        let cases = (0..count).map(next).collect::<Option<_>>().ok_or_else(no_board)?;
        let best = reference.trial(program, cases, progress)?;
        done += count;
        if !best.passed() {
            let effort = Effort::begin(&*program.host, enough);
            let tried = HashSet::new();
            let shrinker = Shrinker { pattern, program, reference, progress, best, effort, tried };
            return Ok(Some(Trial { number: Some(done), ..shrinker.smallest(&mut random)? }));
        }
    }
    Ok(None)
}

struct Shrinker<'a> {
    pattern: &'a Pattern,
    program: &'a Program,
    reference: &'a Reference,
    progress: &'a Progress,
    best: Trial,
    effort: Effort,
    /// Different cuts often leave the same input.
    tried: HashSet<String>,
}

impl Shrinker<'_> {
    fn smallest(mut self, random: &mut Random) -> Judged<Trial> {
        while cuts::cut(&mut self)? || self.start_afresh(random)? {}
        let could_be_smaller = self.is_spent();
        let cases = self.best.cases.into_iter().map(boards::as_opened).collect();
        Ok(Trial { cases, could_be_smaller, ..self.best })
    }

    /// Where a failure hangs on two routes' lengths, cutting any one row or column spoils it, long
    /// before the board is as small as it could be.
    fn start_afresh(&mut self, random: &mut Random) -> Judged<bool> {
        let cells: usize = self.best.cases.iter().map(|case| case.size().area()).sum();
        for _ in (0..FRESH_RUNS).take_while(|_| cells > SMALL_ENOUGH) {
            let Some(fresh) = self.pattern.random_case(cells - 1, random) else { break };
            if self.offer(&[fresh])? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Failure for Shrinker<'_> {
    fn cases(&self) -> Vec<Puzzle> {
        self.best.cases.clone()
    }

    fn offer(&mut self, cases: &[Puzzle]) -> Judged<bool> {
        self.progress.report(self.effort.runs.into(), None)?;
        if self.is_spent() || cases.is_empty() || !cases.iter().all(|it| self.pattern.allows(it)) {
            return Ok(false);
        }
        let input = formats::to_input(&cases.to_vec());
        if !self.tried.insert(input.map_err(JudgeError::Refused)?) {
            return Ok(false);
        }
        let trial = self.reference.trial(self.program, cases.to_vec(), self.progress)?;
        self.effort.count_run(trial.outcome == TrialEnd::TimedOut);
        let symptom = |it: &Trial| (it.passed(), it.culprit, discriminant(&it.outcome));
        let is_same = symptom(&trial) == symptom(&self.best);
        if is_same {
            self.best = trial;
        }
        Ok(is_same)
    }

    fn is_spent(&self) -> bool {
        self.effort.is_spent(&*self.program.host)
    }

    fn plain(&self, _: &Puzzle) -> Letter {
        self.pattern.plain()
    }

    fn least(&self, case: &Puzzle, name: &str) -> Option<i64> {
        self.pattern.interval_of(name, case).map(|interval| interval.low)
    }

    fn without(&self, case: &Puzzle, gap: &Gap) -> Option<Puzzle> {
        self.pattern.without(case, gap)
    }
}

#[cfg(test)]
mod tests;
