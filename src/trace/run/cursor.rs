//! One layer as it stands at some step.

use crate::trace::layer_log::{CellChange, LayerLog};
use crate::trace::summary::count_visit;
use crate::trace::{Trace, Value};

pub struct LayerCursor {
    /// How many of the layer's changes have been made.
    made: usize,
    /// For each cell, how many had been made with its last one. With none, 0.
    last: Vec<u32>,
    /// How often each cell has been written.
    pub times: Vec<u32>,
    /// The cells whose values are not blank.
    pub held: u64,
    pub repeats: u64,
    /// What the last change wrote over, unless that was blank.
    pub replaced: Option<Value>,
}

impl LayerCursor {
    pub fn new(area: usize) -> Self {
        let (last, times) = (vec![0; area], vec![0; area]);
        Self { made: 0, last, times, held: 0, repeats: 0, replaced: None }
    }

    #[inline]
    pub fn last_change(&self, layer: &LayerLog, cell: usize) -> Option<CellChange> {
        Some(layer.changes[(self.last[cell] as usize).checked_sub(1)?])
    }

    /// There is none where it is blank.
    #[inline]
    pub fn value(&self, trace: &Trace, layer: &LayerLog, cell: usize) -> Option<Value> {
        let change = self.last_change(layer, cell)?;
        (!trace.is_blank(layer, change)).then_some(change.value)
    }

    /// To go back it starts again, which takes a few nanoseconds a change and needs no keyframes.
    pub fn seek(&mut self, trace: &Trace, layer: &LayerLog, step: u32) {
        let wanted = layer.made_by(step);
        if wanted < self.made {
            *self = Self::new(self.last.len());
        }
        for &change in &layer.changes[self.made..wanted] {
            let cell = change.cell();
            self.replaced = self.value(trace, layer, cell);
            self.made += 1;
            self.last[cell] = self.made as u32;
            let is_held = self.value(trace, layer, cell).is_some();
            self.held = self.held + u64::from(is_held) - u64::from(self.replaced.is_some());
            self.repeats += u64::from(count_visit(&mut self.times[cell], change, !is_held));
        }
    }
}
