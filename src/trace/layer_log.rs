//! Every change to one layer of a trace.

use std::ops::Range;

use super::Value;
use super::stays::Stays;
use super::summary::Summary;
use crate::grid::{Grid, Size};

pub(super) struct LayerLog {
    pub name: String,
    /// In the order of their steps.
    pub changes: Vec<CellChange>,
    /// Every cell has a value from the start, as in an array, so most values say nothing.
    pub starts_full: bool,
    /// Its keys hold more than a position, so a cell may have several values at once.
    pub has_states: bool,
    /// Which of its entries is next out, if it is a queue.
    pub order: Option<Discipline>,
    pub entries: Vec<QueueEntry>,
    pub stays: Stays,
    pub summary: Summary,
}

#[derive(Clone, Copy)]
pub(super) struct CellChange {
    /// From 1.
    pub step: u32,
    /// The cell's index, above two bits for the [`Deed`].
    place: u32,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    /// The program wrote this very cell, which counts as a visit.
    Write,
    /// It came with a whole array or board.
    Fill,
    /// An entry or a key left. The cell keeps its value if it has others.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Discipline {
    FirstIn,
    LastIn,
    Least,
}

/// One stay in a queue.
pub(super) struct QueueEntry {
    pub cell: u32,
    /// From the step that added it to the one that took it out.
    pub steps: Range<u32>,
    /// The lowest is next out.
    pub rank: i64,
    /// What it holds besides its cell.
    pub remark: Value,
}

impl CellChange {
    #[inline]
    pub fn new(step: u32, cell: usize, deed: Deed, value: Value) -> Self {
        Self { step, place: (cell as u32) << 2 | deed as u32, value }
    }

    #[inline]
    pub fn cell(self) -> usize {
        (self.place >> 2) as usize
    }

    #[inline]
    pub fn deed(self) -> Deed {
        match self.place & 3 {
            0 => Deed::Write,
            1 => Deed::Fill,
            _ => Deed::Leave,
        }
    }
}

impl LayerLog {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            changes: Vec::new(),
            starts_full: false,
            has_states: false,
            order: None,
            entries: Vec::new(),
            stays: Stays::default(),
            summary: Summary::default(),
        }
    }

    /// How many of its changes have been made after `step`.
    pub fn made_by(&self, step: u32) -> usize {
        self.changes.partition_point(|change| change.step <= step)
    }

    pub fn changes_of(&self, step: u32) -> &[CellChange] {
        &self.changes[self.made_by(step.saturating_sub(1))..self.made_by(step)]
    }

    pub fn final_values(&self, size: Size) -> Grid<Value> {
        let mut values = Grid::filled(size, Value::NONE);
        self.changes.iter().for_each(|change| values.cells_mut()[change.cell()] = change.value);
        values
    }
}
