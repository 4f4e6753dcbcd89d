//! One cell's changes, recomputed from the few cells that could have reached it.

use super::KIND;
use super::checkpoint::Checkpoint;
use super::history::DayHistory;
use super::planes::Planes;
use crate::grid::{Letter, MAX_SIDE, Pos, Rect};
use crate::recording::{Event, Story};
use crate::words::{grouped, tr};

const CHANGES_IN_FACTS: usize = 4;
const CHANGES_IN_EVENTS: usize = 6;

/// The days are played again on every look at a cell, so a long run is searched only so far back.
const MOST_DAYS_SEARCHED: u64 = 1 << 15;

/// What a search back through the days has found of one cell.
#[derive(Clone)]
struct Past {
    /// Newest first.
    changes: Vec<Change>,
    /// Where the search gave up having found none: the cell has not changed since this day.
    still_since: Option<u64>,
}

/// On `day`, a cell became `tile`.
#[derive(Clone)]
struct Change {
    day: u64,
    tile: Letter,
}

fn name(tile: Letter) -> String {
    KIND.tiles.tile(tile).map(|tile| tile.label.to_string()).unwrap_or_default()
}

/// The story of `pos`, which holds `tile` on `day`.
pub(super) fn tell(history: &DayHistory, pos: Pos, day: u64, tile: Letter) -> Story {
    let recent = past(history, pos, day);
    let whole =
        if day == history.last() { recent.clone() } else { past(history, pos, history.last()) };

    let (held, lower) = (name(tile), |tile: Letter| name(tile).to_lowercase());
    let since = match (recent.changes.first(), recent.still_since) {
        (Some(last), _) => tr!("{tile} since day {day}", tile = held, day = grouped(last.day)),
        (None, Some(day)) => {
            tr!("{tile} since day {day} or earlier", tile = held, day = grouped(day))
        }
        (None, None) => tr!("{tile} since the start", tile = held),
    };
    let earlier = recent.changes.iter().take(CHANGES_IN_FACTS).skip(1).map(|change| {
        tr!("{tile} from day {day}", tile = name(change.tile), day = grouped(change.day))
    });
    let facts = [since].into_iter().chain(earlier).collect();

    let is_known = whole.still_since.is_none_or(|since| since <= day);
    let outlook = match whole.changes.first() {
        _ if !history.finished => None,
        Some(last) if last.day > day => Some(tr!(
            "Last changes on day {day}, to {tile}",
            day = grouped(last.day),
            tile = lower(last.tile)
        )),
        _ => (day < history.days && is_known).then(|| tr!("Stays so to the last day")),
    };
    let event = |change: &Change| Event {
        step: change.day,
        what: tr!("Became {tile}", tile = lower(change.tile)),
    };
    let unchanged = whole.still_since.filter(|_| is_known);
    let unchanged =
        unchanged.map(|step| Event { step, what: tr!("Was already {tile}", tile = lower(tile)) });
    let events = unchanged.into_iter().chain(whole.changes.iter().rev().map(event)).collect();
    Story { facts, outlook: outlook.into_iter().collect(), events, ..Story::default() }
}

/// The latest changes of `pos` that are not after `day`.
fn past(history: &DayHistory, pos: Pos, day: u64) -> Past {
    let mut changes: Vec<Change> = Vec::new();
    let (mut end, mut searched) = (day, 0);
    while end > 0 && changes.len() < CHANGES_IN_EVENTS && searched < MOST_DAYS_SEARCHED {
        // The days from `from` to `to` were played, and look the same as those that lead to `end`.
        let to = history.fold(end - 1) + 1;
        let cycle = history.cycle.filter(|cycle| end > cycle.start);
        let (checkpoint_day, checkpoint) = history.checkpoints.latest(to - 1);
        let from = checkpoint_day.max(cycle.map_or(0, |cycle| cycle.start));
        let tiles = follow(history, checkpoint, pos, to - checkpoint_day);
        searched += to - from;
        for pair in tiles.windows(2).rev().take((to - from) as usize) {
            if pair[0] != pair[1] {
                changes.push(Change { day: end, tile: pair[1] });
            }
            end -= 1;
        }
        // A cell that sat out one whole cycle sits out all of them.
        if let Some(cycle) = cycle.filter(|cycle| changes.is_empty() && day - end >= cycle.period) {
            end = cycle.start;
        }
    }
    changes.truncate(CHANGES_IN_EVENTS);
    Past { still_since: (changes.is_empty() && end > 0).then_some(end), changes }
}

/// What `pos` holds on the day of `checkpoint`, and on each of the next `days`.
fn follow(history: &DayHistory, checkpoint: &Checkpoint, pos: Pos, days: u64) -> Vec<Letter> {
    let whole = checkpoint.size().rect();
    let reach = if history.law.is_local { days.min(MAX_SIDE as u64) as i32 } else { MAX_SIDE };
    let window = Rect::spanning(pos, pos).grown(reach).intersection(whole).unwrap_or(whole);
    let mut planes = Planes::new(&checkpoint.window(window));
    let pos = pos - window.origin;
    let mut tiles = vec![planes.letter(pos)];
    if planes.census().contains(&(window.size.area() as u32)) {
        return tiles.repeat(days as usize + 1);
    }
    for _ in 0..days {
        (history.law.advance)(&mut planes);
        tiles.push(planes.letter(pos));
    }
    tiles
}
