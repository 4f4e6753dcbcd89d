//! The bound on a run's work. Separate rings of cells multiply their periods, so even a small
//! board may not repeat within a lifetime.

use super::days;
use super::history::Law;
use crate::grid::Size;
use crate::puzzle::{Form, Limited, Puzzle, Setting};
use crate::words::{grouped, phrase, tr};

const LIFTED: u64 = 10_u64.pow(18);
/// A narrower row takes about as long as one of this many cells.
const LEAST_COLUMNS: u64 = 1024;

pub(super) const LIMIT: Setting = Setting::new(
    "limit",
    phrase!("Work limit"),
    phrase!("Stops a run that has not repeated after this many cells times days. A row counts as at least 1,024 cells, and 10^18 lifts the limit."),
    "1000000000000",
    Form::Count { min: 1, max: LIFTED },
)
.limit()
.only_where(matters);

fn matters(puzzle: &Puzzle) -> bool {
    !puzzle.details.settings.is_default(&LIMIT) || days(puzzle) > most_days(puzzle, Law::RIGHT)
}

/// The days that may be played one by one.
pub(super) fn most_days(puzzle: &Puzzle, law: Law) -> u64 {
    let Size { rows, cols } = puzzle.size();
    let one_day = (rows as u64).max(1) * (cols as u64).max(LEAST_COLUMNS) * law.cost;
    match puzzle.details.settings.number(&LIMIT) {
        LIFTED => u64::MAX,
        limit => limit / one_day,
    }
}

pub(super) fn reached(day: u64, days: u64) -> Limited {
    let reason = tr!(
        "Stopped at day {day} of {days}: no repeat was found within the limit of work.",
        day = grouped(day),
        days = grouped(days),
    );
    Limited { reason, key: LIMIT.key, lifted: LIFTED }
}
