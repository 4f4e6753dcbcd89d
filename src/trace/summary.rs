//! What a layer's changes come to, which decides how it is shown.

use std::collections::HashMap;

use super::layer_log::{CellChange, Deed, LayerLog};
use super::{Trace, Value, Words};
use crate::grid::{Board, Letter};

/// Programs mean "not reached" by a number this large.
const AS_GOOD_AS_INFINITE: f64 = 1e9;
/// The words that get a colour of their own.
pub(super) const MOST_WORDS: usize = 4;

#[derive(Default)]
pub(super) struct Summary {
    /// For each letter, the value that its cells started with. It is empty unless most agree.
    first_values: Vec<Value>,
    /// So -1 is a number like any other.
    goes_below_minus_one: bool,
    /// The least and the greatest of the numbers that are shown.
    pub range: Option<(f64, f64)>,
    pub words: Vec<Value>,
    pub writes: u64,
    /// The writes to a cell that had been written before, and the step of the first.
    pub repeats: u64,
    pub first_repeat: u32,
    /// It only holds the board, which the program read into it cell by cell.
    pub is_input: bool,
}

/// The commonest value on each letter, and how many cells have theirs.
pub(super) fn usual_values(cells: impl Iterator<Item = (Letter, Value)>) -> (Vec<Value>, usize) {
    let mut counts: HashMap<(Letter, Value), usize> = HashMap::new();
    cells.for_each(|cell| *counts.entry(cell).or_default() += 1);
    let mut best = vec![(0, Value::NONE); 256];
    for ((letter, value), count) in counts {
        best[usize::from(letter)] = best[usize::from(letter)].max((count, value));
    }
    (best.iter().map(|it| it.1).collect(), best.iter().map(|it| it.0).sum())
}

impl Summary {
    pub fn of(layer: &LayerLog, board: &Board, words: &Words) -> Self {
        let (letters, changes) = (board.cells(), &layer.changes);
        let is_low = |change: &CellChange| {
            change.value.as_whole().is_some_and(|it| (-999..-1).contains(&it))
        };
        let mut summary =
            Self { goes_below_minus_one: changes.iter().any(is_low), ..Self::default() };
        if layer.starts_full {
            summary.look_at_ends(layer, board, words);
        }
        let mut times = vec![0_u32; letters.len()];
        for &change in changes {
            let is_blank = summary.is_blank(letters[change.cell()], change.value, words);
            if count_visit(&mut times[change.cell()], change, is_blank) {
                summary.repeats += 1;
                if summary.repeats == 1 {
                    summary.first_repeat = change.step;
                }
            }
            if is_blank {
                continue;
            }
            summary.writes += u64::from(change.deed() == Deed::Write);
            if let Some(number) = words.number(change.value) {
                let (least, most) = summary.range.unwrap_or((number, number));
                summary.range = Some((least.min(number), most.max(number)));
            } else if change.value != Value::TRUE
                && summary.words.len() <= MOST_WORDS
                && !summary.words.contains(&change.value)
            {
                summary.words.push(change.value);
            }
        }
        if summary.words.len() > MOST_WORDS {
            summary.words.clear();
        }
        summary
    }

    fn look_at_ends(&mut self, layer: &LayerLog, board: &Board, words: &Words) {
        let (letters, area) = (board.cells(), board.size().area());
        let mut first = vec![Value::NONE; area];
        layer.changes.iter().rev().for_each(|change| first[change.cell()] = change.value);
        let usual = |values: &[Value]| usual_values(letters.iter().copied().zip(values.to_vec()));
        let (first_values, agreeing) = usual(&first);
        let last = layer.final_values(board.size());
        // Numbers that never change are all that there is to see of their layer.
        let has_words =
            || first.iter().any(|&it| words.number(it).is_none() && !words.letters(it).is_empty());
        if 4 * agreeing >= 3 * area && (last.cells() != first || has_words()) {
            self.first_values = first_values;
        }
        let writes = layer.changes.iter().filter(|change| change.deed() == Deed::Write).count();
        self.is_input = writes == area && usual(last.cells()).1 == area;
    }

    /// Whether the value says that nothing has happened in its cell.
    #[inline]
    fn is_blank(&self, letter: Letter, value: Value, words: &Words) -> bool {
        let first = self.first_values.get(usize::from(letter)).copied();
        match words.number(value) {
            _ if first == Some(value) => true,
            Some(number) => {
                number.abs() >= AS_GOOD_AS_INFINITE || number == -1.0 && !self.goes_below_minus_one
            }
            None => value == Value::NONE || value == Value::FALSE && first != Some(Value::TRUE),
        }
    }
}

/// Counts the change in its cell's `times`, and says whether it is a repeat.
#[inline]
pub(super) fn count_visit(times: &mut u32, change: CellChange, is_blank: bool) -> bool {
    match change.deed() {
        Deed::Fill => *times = u32::from(!is_blank),
        Deed::Write if !is_blank => {
            *times += 1;
            return *times > 1;
        }
        _ => {}
    }
    false
}

impl Trace {
    /// Whether the value that a change leaves says that nothing has happened in its cell.
    #[inline]
    pub(super) fn is_blank(&self, layer: &LayerLog, change: CellChange) -> bool {
        layer.summary.is_blank(self.board.cells()[change.cell()], change.value, &self.words)
    }

    /// The layer that tells most of the search.
    pub(super) fn main_layer(&self) -> usize {
        let interest = |(index, layer): &(usize, &LayerLog)| {
            let Summary { writes, is_input, range, .. } = layer.summary;
            let is_worked_on =
                layer.changes.first().map(|it| it.step) != layer.changes.last().map(|it| it.step);
            let is_news = is_worked_on && !is_input;
            let has_numbers = range.is_some_and(|(least, most)| least < most);
            let is_list = layer.order.is_some() || !layer.entries.is_empty();
            (is_news, !is_list, writes > 0, has_numbers, writes, std::cmp::Reverse(*index))
        };
        self.layers.iter().enumerate().max_by_key(interest).map_or(0, |(index, _)| index)
    }

    /// The queue that most entries passed through.
    pub(super) fn main_queue(&self) -> Option<usize> {
        let queues = self.layers.iter().enumerate().filter(|(_, layer)| layer.order.is_some());
        queues.max_by_key(|(_, layer)| layer.entries.len()).map(|(index, _)| index)
    }
}
