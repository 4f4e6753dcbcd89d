//! One cell's changes, recomputed from the few cells that could have reached it.

use super::KIND;
use super::checkpoint::Checkpoint;
use super::history::History;
use super::planes::Planes;
use crate::grid::{Letter, MAX_SIDE, Pos, Rect};
use crate::recording::{Event, Story};
use crate::words::grouped;

const CHANGES_IN_FACTS: usize = 4;
const CHANGES_IN_EVENTS: usize = 6;

/// On `day`, a cell became `tile`.
struct Change {
    day: u64,
    tile: Letter,
}

fn name(tile: Letter) -> String {
    KIND.tiles.tile(tile).map(|tile| tile.label.to_string()).unwrap_or_default()
}

/// The story of `pos`, which holds `tile` on `day`.
pub(super) fn tell(history: &History, pos: Pos, day: u64, tile: Letter) -> Story {
    let recent = changes_up_to(history, pos, day, CHANGES_IN_FACTS);
    let since =
        recent.first().map_or("the start".to_owned(), |last| format!("day {}", grouped(last.day)));
    let earlier = recent
        .iter()
        .skip(1)
        .map(|change| format!("{} from day {}", name(change.tile), grouped(change.day)));
    let facts = [format!("{} since {since}", name(tile))].into_iter().chain(earlier).collect();

    let last = changes_up_to(history, pos, history.last(), CHANGES_IN_EVENTS);
    let outlook = match last.first() {
        _ if !history.finished => None,
        Some(Change { day: final_day, tile }) if *final_day > day => Some(format!(
            "Last changes on day {}, to {}",
            grouped(*final_day),
            name(*tile).to_lowercase()
        )),
        _ => (day < history.days).then(|| "Stays so to the last day".to_owned()),
    };
    let event = |change: &Change| Event {
        step: change.day,
        what: format!("Became {}", name(change.tile).to_lowercase()),
    };
    let events = last.iter().rev().map(event).collect();
    Story { facts, outlook: outlook.into_iter().collect(), events, route: Vec::new() }
}

/// The latest `most` changes of `pos` that are not after `day`, newest first.
fn changes_up_to(history: &History, pos: Pos, day: u64, most: usize) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    let mut end = day;
    while end > 0 && changes.len() < most {
        // The days from `from` to `to` were played, and look the same as those that lead to `end`.
        let to = history.fold(end - 1) + 1;
        let cycle = history.cycle.filter(|cycle| end > cycle.start);
        let (checkpoint_day, checkpoint) = history.checkpoints.latest(to - 1);
        let from = checkpoint_day.max(cycle.map_or(0, |cycle| cycle.start));
        let tiles = follow(history, checkpoint, pos, to - checkpoint_day);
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
    changes.truncate(most);
    changes
}

/// What `pos` holds on the day of `checkpoint`, and on each of the next `days`.
fn follow(history: &History, checkpoint: &Checkpoint, pos: Pos, days: u64) -> Vec<Letter> {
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
