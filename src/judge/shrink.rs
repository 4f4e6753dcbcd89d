//! Making an input that a judge would fail smaller, for as long as it shows the same mistake.

use rand::RngExt;

use super::cuts::{self, Effort, Failure, Gap};
use super::mistakes::Suspects;
use super::report::Key;
use super::stress::Hunt;
use super::trial::{RawTrial, Symptom};
use super::{Judged, Trial, TrialEnd};
use crate::grid::{Letter, Size};
use crate::host::Ending;
use crate::puzzle::{HeaderField, Puzzle};

/// Runs to spend on telling which of several mistakes it is.
const TELLING_RUNS: u32 = 30;
/// Fresh boards to try when cutting is stuck, and how many of them the program may be run on.
const FRESH_BOARDS: u32 = 3000;
const FRESH_RUNS: u32 = 150;
const LONGEST_FRESH_SIDE: i32 = 6;

/// Makes a failure as small as it can, and names the mistakes that fit all that it saw on the way.
pub fn smallest(hunt: Hunt<'_>, failure: RawTrial, symptom: Symptom) -> Judged<Trial> {
    let mut suspects = Suspects::default();
    if symptom == Symptom::Content {
        let report = failure.key.report(&failure.execution.output, hunt.progress)?;
        suspects = Suspects::of(report.mistakes);
    }
    let (best, effort) = (failure, Effort::begin(&*hunt.program.host, hunt.enough));
    let mut shrinker = Shrinker { hunt, best, symptom, suspects, effort };
    shrinker.tell_suspects_apart()?;
    while cuts::cut(&mut shrinker)? || shrinker.start_afresh()? {}

    // A tiny board fits many mistakes by chance, so keep to those that fitted the larger ones too.
    let could_be_smaller = shrinker.is_spent();
    let Shrinker { hunt, best, suspects, .. } = shrinker;
    let mut trial = Trial { could_be_smaller, ..best.explained(hunt.progress)? };
    if let TrialEnd::Answered(report) = &mut trial.outcome {
        report.mistakes.retain(|mistake| suspects.count() == 0 || suspects.include(mistake));
    }
    Ok(trial)
}

struct Shrinker<'a> {
    hunt: Hunt<'a>,
    best: RawTrial,
    symptom: Symptom,
    suspects: Suspects,
    effort: Effort,
}

impl Shrinker<'_> {
    fn can_resize(&self) -> bool {
        self.best.key.kind.judge.header.contains(&HeaderField::Rows)
    }

    fn run(&mut self, key: Key) -> Judged<RawTrial> {
        self.hunt.progress.report(self.effort.runs.into(), None)?;
        let attempt = RawTrial::run(self.hunt.program, key, self.hunt.progress)?;
        self.effort.count_run(attempt.execution.ending == Ending::TimedOut);
        Ok(attempt)
    }

    /// Runs the program on more boards while several mistakes fit it.
    fn tell_suspects_apart(&mut self) -> Judged<()> {
        let progress = self.hunt.progress;
        while self.suspects.count() > 1 && self.effort.runs < TELLING_RUNS && !self.is_spent() {
            let key = Key::new(&[self.hunt.random_case(self.hunt.limit)], None, progress)?;
            let attempt = self.run(key)?;
            let fitting =
                self.suspects.fitting(&attempt.key, &attempt.execution.output, progress)?;
            if fitting.count() > 0 {
                self.suspects = fitting;
            }
        }
        Ok(())
    }

    /// Looks for an unrelated, smaller board. Where a failure hangs on a race, cutting any one
    /// row or column spoils the timing, long before the board is as small as it could be.
    fn start_afresh(&mut self) -> Judged<bool> {
        let [puzzle] = &self.cases()[..] else { return Ok(false) };
        let (size, last_run) = (puzzle.size(), self.effort.runs + FRESH_RUNS);
        for _ in 0..FRESH_BOARDS {
            if !self.can_resize() || self.effort.runs >= last_run || self.is_spent() {
                break;
            }
            let [rows, cols] = [self.hunt.limit.rows, self.hunt.limit.cols]
                .map(|side| self.hunt.random.random_range(1..=side.min(LONGEST_FRESH_SIDE)));
            let fresh = self.hunt.random_case(Size::new(rows, cols));
            if fresh.size().area() < size.area() && self.offer(&[fresh])? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Failure for Shrinker<'_> {
    fn cases(&self) -> Vec<Puzzle> {
        self.best.key.cases.iter().collect()
    }

    fn offer(&mut self, cases: &[Puzzle]) -> Judged<bool> {
        let (progress, suspected) = (self.hunt.progress, self.suspects.count());
        progress.check()?;
        if self.is_spent() || cases.is_empty() || !cases.iter().all(|it| self.hunt.is_fair(it)) {
            return Ok(false);
        }
        let key = Key::new(cases, None, progress)?;
        // Making a mistake is far quicker than running the program, and foretells what it will do.
        let harmless = self.suspects.fitting(&key, &key.text(), progress)?;
        if suspected > 0 && harmless.count() == suspected {
            return Ok(false);
        }
        let attempt = self.run(key)?;
        let fitting = self.suspects.fitting(&attempt.key, &attempt.execution.output, progress)?;
        let same =
            attempt.symptom() == Some(self.symptom) && (suspected == 0 || fitting.count() > 0);
        if same {
            (self.best, self.suspects) = (attempt, fitting);
        }
        Ok(same)
    }

    fn is_spent(&self) -> bool {
        self.effort.is_spent(&*self.hunt.program.host)
    }

    fn plain(&self, case: &Puzzle) -> Letter {
        case.tiles.blank
    }

    fn least(&self, _: &Puzzle, _: &str) -> Option<i64> {
        Some(0)
    }

    fn without(&self, case: &Puzzle, gap: &Gap) -> Option<Puzzle> {
        let board = gap.closed(&case.board).filter(|_| self.can_resize())?;
        Some(Puzzle { board: board.into(), ..case.clone() })
    }
}
