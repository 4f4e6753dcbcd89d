//! Plays the days one by one until the last, or until the board repeats.

use std::sync::{Arc, Mutex};

use super::cycle::{Cycle, RepeatFinder};
use super::history::{DayCursor, DayHistory, Law};
use super::planes::Planes;
use super::replay::DayReplay;
use super::{days, limit, outcome};
use crate::host::lock;
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Output, Puzzle, Solved, Solver, Work};
use crate::recording::RunContext;
use crate::words::{phrase, phrases};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Plays each day in turn, and skips ahead once the board repeats."),
    promise: phrase!("Gives the exact board on any day."),
    pseudocode: phrases![
        "for each day:",
        "  for each cell, all at once:",
        "    next to its foe? become the foe",
        "  board seen before? skip ahead",
    ],
    ..Solver::new("simulate", phrase!("Simulate"), engine::<AllAtOnce>())
};

/// Names a law as a type, since an engine is made of plain functions.
pub(super) trait World {
    const LAW: Law;
}

struct AllAtOnce;

impl World for AllAtOnce {
    const LAW: Law = Law::RIGHT;
}

pub(super) const fn engine<W: World>() -> Engine {
    Engine {
        answer: |puzzle, progress| {
            // With nothing to scrub, checkpoints serve only the search for the cycle's first day.
            let budget = RunContext::BUDGET / 4;
            record(W::LAW, puzzle, &mut RunContext { progress, budget, publish: &mut drop })
        },
        record: |puzzle, context| record(W::LAW, puzzle, context),
        router: None,
        quick: Some(|puzzle, progress| last_board(W::LAW, puzzle, progress)),
    }
}

fn last_board(law: Law, puzzle: &mut Puzzle, progress: &Progress) -> Solved<Output> {
    let (mut planes, days) = (Planes::new(&puzzle.board), days(puzzle));
    let most = limit::most_days(puzzle, law);
    let total = total(days, most, 1);
    if let Some((day, period)) =
        play(law, &mut planes, days, most, |day, _| progress.report(day, total))?
    {
        for _ in 0..(days - day) % period {
            progress.check()?;
            (law.advance)(&mut planes);
        }
    }
    Ok(Output { line: None, board: planes.written_on(puzzle.take_board()) })
}

/// The most days that progress will count, if they are few enough for a bar to move.
fn total(days: u64, most: u64, passes: u64) -> Option<u64> {
    Some(if days > most { most } else { passes * days }).filter(|&total| total < 1 << 32)
}

/// Plays `days` days, unless a board is seen to come back: then gives that day and the period.
/// It gives up after `most` days.
fn play(
    law: Law,
    planes: &mut Planes,
    days: u64,
    most: u64,
    mut each_day: impl FnMut(u64, &Planes) -> Work<()>,
) -> Solved<Option<(u64, u64)>> {
    let mut finder = RepeatFinder::new(planes);
    for day in 1..=days.min(most) {
        (law.advance)(planes);
        each_day(day, planes)?;
        if let Some(period) = finder.period(day, planes) {
            return Ok(Some((day, period)));
        }
    }
    if days > most { Err(limit::reached(most, days).into()) } else { Ok(None) }
}

fn record(law: Law, puzzle: &Puzzle, context: &mut RunContext<'_>) -> Solved<Answer> {
    let (mut planes, progress) = (Planes::new(&puzzle.board), context.progress);
    let mut history = DayHistory::new(law, &planes, days(puzzle), context.budget);
    let shared = Arc::new(Mutex::new(history.clone()));
    (context.publish)(Box::new(DayReplay::new(puzzle.board.clone(), shared.clone())));

    // Without a repeat, as many days again are played to make sure that there is none.
    let most = limit::most_days(puzzle, law);
    let total = total(history.days, most, 2);
    let repeat = play(law, &mut planes, history.days, most, |day, planes| {
        let entry = history.entry(planes);
        history.add(&entry);
        lock(&shared).add(&entry);
        progress.report(day, total)
    })?;
    let period = match repeat {
        Some((_, period)) => Some(period),
        None => period_within(law, &planes, history.days, progress)?,
    };
    if let Some(period) = period {
        history.cycle = first_day(&history, period, progress)?.map(|start| Cycle { start, period });
    }
    history.finished = true;
    lock(&shared).clone_from(&history);

    if history.reached < history.days {
        let mut cursor = DayCursor::new(&history);
        cursor.seek(&history, history.days, progress)?;
        planes = cursor.planes;
    }
    Ok(outcome::answer(&planes, &history))
}

/// The finder may miss a cycle that began shortly before the last day. The last board then lies
/// in that cycle, so it comes back within as many days as the run has.
fn period_within(law: Law, last: &Planes, days: u64, progress: &Progress) -> Work<Option<u64>> {
    let mut planes = last.clone();
    for period in 1..=days {
        progress.report(days + period, Some(2 * days))?;
        (law.advance)(&mut planes);
        if planes == *last {
            return Ok(Some(period));
        }
    }
    Ok(None)
}

/// The first day whose board is back `period` days later, if that is within the days played.
/// Every later day's comes back too, so the search can halve its range.
fn first_day(history: &DayHistory, period: u64, progress: &Progress) -> Work<Option<u64>> {
    let (mut early, mut late) = (DayCursor::new(history), DayCursor::new(history));
    let too_late = history.reached - period + 1;
    let (mut from, mut to) = (0, too_late);
    while from < to {
        let day = from.midpoint(to);
        early.seek(history, day, progress)?;
        late.seek(history, day + period, progress)?;
        if early.planes == late.planes { to = day } else { from = day + 1 }
    }
    Ok((from < too_late).then_some(from))
}
