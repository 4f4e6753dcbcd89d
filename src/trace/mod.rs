//! What someone's own program did on a board, read from its standard error and shown as a run.
//! Knows nothing of any one kind, or of how programs are started.
//!
//! A [`Reader`] takes the bytes as they come and gives a [`Trace`], which never changes. Any number
//! of runs can then be made of it.

mod by_step;
mod distances;
mod layer_log;
mod outcome;
mod python;
mod reading;
mod run;
mod stays;
mod summary;
mod value;
mod wrong_cell;

use std::fmt;
use std::sync::Arc;

use by_step::TextByStep;
use layer_log::LayerLog;
pub use outcome::{End, Fault, Remark};
pub use python::{Correction, Corrections, GridMapping, Guess, TRACER};
pub use reading::Reader;
use value::{Value, Words};
pub use wrong_cell::WrongCell;

use crate::grid::{Board, Grid, Letter};
use crate::puzzle::Verdict;

/// A program that goes past one of these is stopped, and its steps so far are kept.
pub const MOST_STEPS: usize = 20_000_000;
pub const MOST_BYTES: u64 = 2 << 30;
const MOST_CHANGES: usize = 50_000_000;
/// What lies past one of these is left out, and the program goes on.
const MOST_LAYERS: usize = 256;
const LONGEST_LINE: usize = 1 << 20;
const MOST_TEXT_BYTES: usize = 16 << 20;

/// Stands for the layer of a step that changes none.
const NO_LAYER: u16 = u16::MAX;

#[derive(Default)]
pub struct Trace {
    /// The program's name.
    pub title: String,
    /// Its lines, if it is in Python.
    pub source: Vec<String>,
    pub output: String,
    /// The end of what it wrote on standard error that was no step.
    pub errors: String,
    pub end: End,
    /// How each variable was laid on the board.
    pub guesses: Vec<Guess>,
    pub wrong_cell: Option<WrongCell>,
    /// How its output compares with a reference's.
    pub against_reference: Option<Verdict>,
    /// The tiles that a search should keep off.
    pub walls: Vec<Letter>,
    /// The board that the program was given.
    board: Arc<Board>,
    layers: Vec<LayerLog>,
    /// The layer that each step is about.
    steps: Vec<u16>,
    words: Words,
    /// What it printed after a step.
    said: TextByStep,
    /// The number of a step's line in the source, then its local numbers, with tabs between.
    places: TextByStep,
    /// The first fault of each kind, and where cells begin to repeat.
    remarks: Vec<Remark>,
    /// In the order of their steps.
    faults: Vec<(u32, Fault)>,
    /// What was wrong with the lines, or was left out, in sentences.
    pub notices: Vec<String>,
}

impl Trace {
    pub fn steps(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the program was given another board than this.
    pub fn is_outdated_by(&self, board: &Arc<Board>) -> bool {
        !Arc::ptr_eq(&self.board, board) && self.board != *board
    }

    pub fn layer_names(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| layer.name.as_str())
    }

    /// Each layer's name and last values. They are made one at a time, as each may be large.
    pub fn final_layers(&self) -> impl Iterator<Item = (&str, Grid<serde_json::Value>)> {
        self.layers.iter().map(|layer| {
            let values = layer.final_values(self.board.size());
            (layer.name.as_str(), values.map(|value| self.words.json(value)))
        })
    }

    fn add_layer(&mut self, name: &str) -> Option<usize> {
        (self.layers.len() < MOST_LAYERS).then(|| {
            self.layers.push(LayerLog::new(name));
            self.layers.len() - 1
        })
    }
}

/// Two runs of a program are two traces, whatever they hold.
impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)
    }
}

#[cfg(test)]
mod tests;
