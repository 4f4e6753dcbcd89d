//! Making a failing input smaller, for as long as it fails in the same way.

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;

use super::mistakes::Suspects;
use super::report::Key;
use super::stress::Hunt;
use super::trial::{Attempt, Symptom};
use super::{JudgeError, Outcome, Trial};
use crate::grid::{Board, Pos, Size};
use crate::host::Ending;
use crate::puzzle::{HeaderField, Puzzle, Setting};

/// A slow program gets a larger puzzle rather than a longer wait.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_TIME_OUTS: u32 = 6;
/// Runs to spend on telling which of several mistakes it is.
const TELLING_RUNS: u32 = 30;
/// Fresh boards to try when cutting is stuck, and how many of them the program may be run on.
const FRESH_BOARDS: u32 = 3000;
const FRESH_RUNS: u32 = 150;
const LONGEST_FRESH_SIDE: i32 = 6;

type Judged<T> = Result<T, JudgeError>;

/// Makes a failure as small as it can, and names the mistakes that fit all that it saw on the way.
pub fn smallest(hunt: Hunt<'_>, failure: Attempt, symptom: Symptom) -> Judged<Trial> {
    let mut suspects = Suspects::default();
    if symptom == Symptom::Content {
        let report = failure.key.report(&failure.execution.output, hunt.progress)?;
        suspects = Suspects::of(report.mistakes);
    }
    let (best, deadline) = (failure, hunt.program.host.now() + PATIENCE);
    let mut shrinker = Shrinker { hunt, best, symptom, suspects, deadline, runs: 0, time_outs: 0 };
    shrinker.tell_suspects_apart()?;
    while shrinker.cut()? || shrinker.start_afresh()? {}

    // A tiny board fits many mistakes by chance, so keep to those that fitted the larger ones too.
    let Shrinker { hunt, best, suspects, .. } = shrinker;
    let mut trial = best.explained(hunt.progress)?;
    if let Outcome::Answered(report) = &mut trial.outcome {
        report.mistakes.retain(|mistake| suspects.count() == 0 || suspects.include(mistake));
    }
    Ok(trial)
}

struct Shrinker<'a> {
    hunt: Hunt<'a>,
    best: Attempt,
    symptom: Symptom,
    suspects: Suspects,
    deadline: Duration,
    runs: u32,
    time_outs: u32,
}

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.time_outs >= MOST_TIME_OUTS || self.hunt.program.host.now() > self.deadline
    }

    fn cases(&self) -> Vec<Puzzle> {
        self.best.key.cases.iter().collect()
    }

    fn can_resize(&self) -> bool {
        self.best.key.kind.judge.header.contains(&HeaderField::Rows)
    }

    fn run(&mut self, key: Key) -> Judged<Attempt> {
        self.hunt.progress.report(self.runs.into(), None)?;
        let attempt = Attempt::run(self.hunt.program, key, self.hunt.progress)?;
        self.runs += 1;
        self.time_outs += u32::from(attempt.execution.ending == Ending::TimedOut);
        Ok(attempt)
    }

    /// Runs the program on more boards while several mistakes fit it.
    fn tell_suspects_apart(&mut self) -> Judged<()> {
        let progress = self.hunt.progress;
        while self.suspects.count() > 1 && self.runs < TELLING_RUNS && !self.is_spent() {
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

    /// Keeps `cases` if they fail in the same way, and says whether they did.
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

    /// Tries every way to cut once, and says whether any worked.
    fn cut(&mut self) -> Judged<bool> {
        let mut changed =
            self.remove_parts(|cases| cases.len(), |cases, range| cases.drain(range).count() > 0)?;
        for case in 0..self.cases().len() {
            changed |= self.lower_numbers(case)?;
            if self.can_resize() {
                changed |= self.remove_lines(case, |size| size.rows, without_rows)?;
                changed |= self.remove_lines(case, |size| size.cols, without_columns)?;
            }
            changed |= self.remove_parts(
                |cases| cases[case].size().area(),
                |cases, range| clear(&mut cases[case], range),
            )?;
        }
        Ok(changed)
    }

    /// Removes halves, then quarters, and so on down to single parts. `remove` says whether it
    /// changed anything. Going from the end keeps the numbers of the parts still to try.
    fn remove_parts(
        &mut self,
        count: impl Fn(&[Puzzle]) -> usize,
        remove: impl Fn(&mut Vec<Puzzle>, Range<usize>) -> bool,
    ) -> Judged<bool> {
        let (mut changed, mut length) = (false, count(&self.cases()));
        while length > 0 {
            let all = count(&self.cases());
            for start in (0..all).step_by(length).rev() {
                if self.is_spent() {
                    return Ok(false);
                }
                let mut cases = self.cases();
                changed |=
                    remove(&mut cases, start..all.min(start + length)) && self.offer(&cases)?;
            }
            length /= 2;
        }
        Ok(changed)
    }

    fn remove_lines(
        &mut self,
        case: usize,
        count: fn(Size) -> i32,
        without: fn(&Board, Range<i32>) -> Board,
    ) -> Judged<bool> {
        self.remove_parts(
            |cases| count(cases[case].size()) as usize,
            |cases, Range { start, end }| {
                cases[case].board = without(&cases[case].board, start as i32..end as i32).into();
                cases[case].size().area() > 0
            },
        )
    }

    /// The settings in the input's header, such as the number of days.
    fn lower_numbers(&mut self, case: usize) -> Judged<bool> {
        let (kind, mut changed) = (self.cases()[case].kind, false);
        for setting in kind.settings.iter().filter(|setting| kind.judge.carries(setting)) {
            while self.lower(case, setting)? {
                changed = true;
            }
        }
        Ok(changed)
    }

    fn lower(&mut self, case: usize, setting: &Setting) -> Judged<bool> {
        let now: u64 = self.cases()[case].details.settings.number(setting);
        let lower = [0, 1, 2, now / 2, now.saturating_sub(1)];
        for value in lower.into_iter().filter(|&value| value < now) {
            let mut cases = self.cases();
            if cases[case].set(setting.key, &value.to_string()).is_ok() && self.offer(&cases)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for an unrelated, smaller board. Where a failure hangs on a race, cutting any one
    /// row or column spoils the timing, long before the board is as small as it could be.
    fn start_afresh(&mut self) -> Judged<bool> {
        let [puzzle] = &self.cases()[..] else { return Ok(false) };
        let (size, last_run) = (puzzle.size(), self.runs + FRESH_RUNS);
        for _ in 0..FRESH_BOARDS {
            if !self.can_resize() || self.runs >= last_run || self.is_spent() {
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

fn without_rows(board: &Board, rows: Range<i32>) -> Board {
    without(board, Pos::new(rows.start, 0), Pos::new(rows.end - rows.start, 0))
}

fn without_columns(board: &Board, cols: Range<i32>) -> Board {
    without(board, Pos::new(0, cols.start), Pos::new(0, cols.end - cols.start))
}

/// The board with the cells at or past `from` drawn back by `gap`.
fn without(board: &Board, from: Pos, gap: Pos) -> Board {
    let size = Size::new(board.size().rows - gap.row, board.size().cols - gap.col);
    let is_past = |pos: Pos| pos.row >= from.row && pos.col >= from.col;
    Board::from_fn(size, |pos| board[if is_past(pos) { pos + gap } else { pos }])
}

/// Erases some cells, in reading order, and says whether any was not blank.
fn clear(puzzle: &mut Puzzle, cells: Range<usize>) -> bool {
    let blank = puzzle.tiles.blank;
    let changes = puzzle.board.cells()[cells.clone()].iter().any(|&letter| letter != blank);
    if changes {
        puzzle.board_mut().cells_mut()[cells].fill(blank);
    }
    changes
}
