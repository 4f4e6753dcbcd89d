//! The ways to make a failing input smaller: fewer cases, lower values, fewer rows and columns,
//! and plainer cells.

use std::ops::Range;
use std::time::Duration;

use super::{Judged, header};
use crate::grid::{Board, Letter, Pos, Size};
use crate::host::Host;
use crate::progress::Progress;
use crate::puzzle::Puzzle;

/// A slow program gets a larger puzzle rather than a longer wait.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_TIME_OUTS: u32 = 6;

/// The smallest input so far that a program fails, and what its problem lets change.
pub(super) trait Failure {
    fn cases(&self) -> Vec<Puzzle>;

    /// Keeps `cases` if they are fair and fail in the same way, and says whether they did.
    fn offer(&mut self, cases: &[Puzzle]) -> Judged<bool>;

    fn is_spent(&self) -> bool;

    /// The letter of a cell that holds nothing of interest.
    fn plain(&self, case: &Puzzle) -> Letter;

    /// How low this number of the header may go, if it may change.
    fn least(&self, case: &Puzzle, name: &str) -> Option<i64>;

    /// Nothing, where the problem does not let the board have that size.
    fn without(&self, case: &Puzzle, gap: &Gap) -> Option<Puzzle>;
}

/// How much shrinking has cost so far.
pub(super) struct Effort {
    pub runs: u32,
    time_outs: u32,
    deadline: Duration,
    /// Cancelled when the user will wait no longer.
    enough: Progress,
}

impl Effort {
    pub fn begin(host: &dyn Host, enough: &Progress) -> Self {
        Self { runs: 0, time_outs: 0, deadline: host.now() + PATIENCE, enough: enough.clone() }
    }

    pub fn count_run(&mut self, has_timed_out: bool) {
        self.runs += 1;
        self.time_outs += u32::from(has_timed_out);
    }

    pub fn is_spent(&self, host: &dyn Host) -> bool {
        self.time_outs >= MOST_TIME_OUTS
            || host.now() > self.deadline
            || self.enough.check().is_err()
    }
}

/// Rows and columns to take out of a board.
pub(super) struct Gap {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
}

impl Gap {
    /// What is left, unless that is nothing.
    pub fn closed(&self, board: &Board) -> Option<Board> {
        let Size { rows, cols } = board.size();
        let size = Size::new(rows - self.rows.len() as i32, cols - self.cols.len() as i32);
        let old =
            |at: i32, gap: &Range<i32>| at + if at < gap.start { 0 } else { gap.len() as i32 };
        let cell = |pos: Pos| board[Pos::new(old(pos.row, &self.rows), old(pos.col, &self.cols))];
        (size.area() > 0).then(|| Board::from_fn(size, cell))
    }

    /// Where a cell is afterwards. One inside the gap is at its far edge.
    pub fn moved(&self, pos: Pos) -> Pos {
        let new = |at: i32, gap: &Range<i32>| at - (at - gap.start).clamp(0, gap.len() as i32);
        Pos::new(new(pos.row, &self.rows), new(pos.col, &self.cols))
    }
}

/// The values to try in place of `now`, lowest first.
fn lower_values(least: i64, now: i64) -> impl Iterator<Item = i64> {
    let steps = [least, least.saturating_add(1), least.saturating_add(2)];
    let values = steps.into_iter().chain([least.midpoint(now), now.saturating_sub(1)]);
    values.filter(move |value| (least..now).contains(value))
}

/// Tries every way to cut once, and says whether any worked.
pub(super) fn cut<F: Failure>(failure: &mut F) -> Judged<bool> {
    let mut changed =
        remove_parts(failure, <[Puzzle]>::len, |_, cases, range| cases.drain(range).count() > 0)?;
    for case in 0..failure.cases().len() {
        while lower_a_value(failure, case)? {
            changed = true;
        }
        changed |= remove_lines(failure, case, |size| size.rows, |rows| Gap { rows, cols: 0..0 })?;
        changed |= remove_lines(failure, case, |size| size.cols, |cols| Gap { rows: 0..0, cols })?;
        changed |= remove_parts(
            failure,
            |cases| cases[case].size().area(),
            |failure, cases, range| {
                let plain = failure.plain(&cases[case]);
                let cells = &mut cases[case].board_mut().cells_mut()[range];
                let changes = cells.iter().any(|&letter| letter != plain);
                cells.fill(plain);
                changes
            },
        )?;
    }
    Ok(changed)
}

/// Removes halves, then quarters, and so on down to single parts. `remove` says whether it
/// changed anything. Going from the end keeps the numbers of the parts still to try.
fn remove_parts<F: Failure>(
    failure: &mut F,
    count: impl Fn(&[Puzzle]) -> usize,
    remove: impl Fn(&F, &mut Vec<Puzzle>, Range<usize>) -> bool,
) -> Judged<bool> {
    let (mut changed, mut length) = (false, count(&failure.cases()));
    while length > 0 {
        let all = count(&failure.cases());
        for start in (0..all).step_by(length).rev() {
            if failure.is_spent() {
                return Ok(false);
            }
            let mut cases = failure.cases();
            changed |= remove(failure, &mut cases, start..all.min(start + length))
                && failure.offer(&cases)?;
        }
        length /= 2;
    }
    Ok(changed)
}

fn remove_lines<F: Failure>(
    failure: &mut F,
    case: usize,
    count: fn(Size) -> i32,
    gap: fn(Range<i32>) -> Gap,
) -> Judged<bool> {
    remove_parts(
        failure,
        |cases| count(cases[case].size()) as usize,
        |failure, cases, Range { start, end }| {
            let smaller = failure.without(&cases[case], &gap(start as i32..end as i32));
            smaller.map(|smaller| cases[case] = smaller).is_some()
        },
    )
}

fn lower_a_value(failure: &mut impl Failure, case: usize) -> Judged<bool> {
    let mut cases = failure.cases();
    let original = cases[case].clone();
    for (name, now) in header::numbers(&original) {
        for value in lower_values(failure.least(&original, &name).unwrap_or(now), now) {
            cases[case] = original.clone();
            if cases[case].set_value(&name, &value.to_string()).is_ok() && failure.offer(&cases)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
