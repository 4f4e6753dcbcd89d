//! A layer that `@-` lines take cells out of is a queue. Its order is told from how they leave.

use std::collections::HashMap;

use crate::trace::layer_log::{Deed, Discipline, LayerLog, QueueEntry};
use crate::trace::{Value, Words};

pub fn find_entries(layer: &mut LayerLog, words: &Words) {
    if layer.changes.iter().all(|change| change.deed() != Deed::Leave) {
        return;
    }
    let mut waiting: HashMap<usize, usize> = HashMap::new();
    let mut entries: Vec<QueueEntry> = Vec::new();
    let (mut last_out, mut is_in_turn) = (0, true);
    for change in &layer.changes {
        let (cell, step) = (change.cell(), change.step);
        match (change.deed(), waiting.get(&cell).copied()) {
            (Deed::Leave, None) => {}
            (Deed::Leave, Some(index)) => {
                waiting.remove(&cell);
                entries[index].steps.end = step;
                is_in_turn &= index >= last_out;
                last_out = index;
            }
            (_, Some(_)) if change.value == Value::TRUE => {}
            (_, earlier) => {
                earlier.into_iter().for_each(|index| entries[index].steps.end = step);
                waiting.insert(cell, entries.len());
                let remark = if change.value == Value::TRUE { Value::NONE } else { change.value };
                let rank = entries.len() as i64;
                entries.push(QueueEntry { cell: cell as u32, steps: step..u32::MAX, rank, remark });
            }
        }
    }
    let number = |entry: &QueueEntry| words.number(entry.remark);
    let order = if is_in_turn {
        Discipline::FirstIn
    } else if entries.iter().all(|entry| number(entry).is_some()) {
        entries.sort_by(|a, b| number(a).unwrap_or(0.0).total_cmp(&number(b).unwrap_or(0.0)));
        Discipline::Least
    } else {
        entries.reverse();
        Discipline::LastIn
    };
    (0..).zip(&mut entries).for_each(|(rank, entry)| entry.rank = rank);
    (layer.order, layer.entries) = (Some(order), entries);
}
