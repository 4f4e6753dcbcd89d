use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::look::fitted;
use super::{Layers, Look, Mark, Rgb, TableStep};
use crate::grid::{Board, Dir, Grid, Pos, Rect};
use crate::words::{Label, Phrase, grouped, tr};

/// A layer of marks over a board, read a row at a time so that drawing costs what is visible.
pub trait Marks {
    /// What the marks mean: [`Mark::nth`] counts in this list.
    fn looks(&self) -> &[Look];

    /// Fills `out` with the marks from `start` rightwards. All of them are on the board.
    fn read(&self, start: Pos, out: &mut [Mark]);

    fn mark(&self, pos: Pos) -> Mark {
        let mut one = [Mark::NONE];
        self.read(pos, &mut one);
        one[0]
    }
}

/// Anything that can show and describe its steps: a solver's work, a generator's, a simulation.
/// It may still be growing while it is read.
/// Its [`Marks`] are those of the step that was last sought.
pub trait Run: Marks + Send {
    /// The board under the marks.
    fn base_board(&self) -> &Arc<Board>;

    fn extent(&self) -> Extent;

    /// Shows the board after `step` steps, or after the last one so far.
    fn seek(&mut self, step: u64);

    fn step(&self) -> u64;

    fn describe(&self) -> Moment;

    /// The end of the first phase that ends after `step`.
    fn phase_after(&self, step: u64) -> u64;

    /// The end of the last phase that ends before `step`, or 0.
    fn phase_before(&self, step: u64) -> u64;

    /// The run's shape, over the steps that the slider covers.
    fn outline(&self) -> RunOutline;

    /// The memory that the recording holds, for tests and benchmarks. Only its keyframes or
    /// checkpoints count against the budget: a log of steps grows with the run.
    fn bytes(&self) -> usize;

    /// The routes to draw at this step, each with every cell.
    fn routes(&self) -> Vec<Vec<Pos>> {
        Vec::new()
    }

    fn story(&self, _pos: Pos) -> Story {
        Story::default()
    }

    /// The first `limit` entries of the solver's stack or queue.
    fn waiting(&self, _limit: usize) -> Option<Waiting> {
        None
    }

    /// What this step adds to the run's table. With none, every step is a row of its own.
    fn table_step(&self) -> Option<TableStep> {
        None
    }

    /// What can be written in the cells.
    fn overlays(&self) -> &[Overlay] {
        &[]
    }

    /// One of [`Run::overlays`] for the cells of `window`, which lies on the board.
    fn overlay(&self, _id: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::filled(window.size, None)
    }

    /// Its boards of marks, if it has several. The run's own marks and overlays are then those of
    /// the chosen layer, or else of the current one.
    fn layers(&self) -> Option<&dyn Layers> {
        None
    }

    /// Keeps to one of its layers from now on, even at steps before that one is reached. With
    /// `None` it follows the current layer again.
    fn choose_layer(&mut self, _layer: Option<usize>) {}

    fn chosen_layer(&self) -> Option<usize> {
        None
    }

    /// Figures over the whole run, for a plot.
    fn series(&self) -> Vec<Curve> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    /// The last step that can be sought.
    pub last: u64,
    /// The last step on the slider. It is less than `last` where the rest only repeats.
    pub slider: u64,
    pub finished: bool,
}

/// A step, in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// "Dead end at 6,4: back to 6,5."
    pub sentence: String,
    /// A second line. It may look ahead, so it is hidden along with the answer.
    pub aside: String,
    /// The phase that the step belongs to: "Round 16".
    pub phase: String,
    /// The line of the pseudocode, from 0.
    pub line: Option<usize>,
    /// Where the solver stands.
    pub focus: Option<Pos>,
    /// About three, and the same ones at every step.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: Label,
    pub value: u64,
}

impl Figure {
    pub fn new(label: impl Into<Label>, value: u64) -> Self {
        Self { label: label.into(), value }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunOutline {
    /// What the height of the bars measures: "Queue length".
    pub caption: Label,
    /// In order, a few thousand at most.
    pub bars: Vec<Bar>,
    /// The steps at which phases end. Empty where they are too many to draw.
    pub phases: Vec<u64>,
}

/// The steps after the previous bar's `end`, up to this one's.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub end: u64,
    /// Heights, stacked from the bottom.
    pub parts: Vec<(Rgb, f32)>,
}

/// All that a run knows of one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// What is known at this step: "g = 12, h = 5".
    pub facts: Vec<String>,
    /// What only later steps reveal: "Floods in round 24".
    pub outlook: Vec<String>,
    /// Over the whole run. The first reached the cell and the last decided it.
    pub events: Vec<Event>,
    /// The way to the cell at this step.
    pub route: Vec<Pos>,
    /// What each of the run's [`Layers`] has in the cell at this step, leaving out those with
    /// nothing. The first hundred are enough.
    pub layers: Vec<LayerEntry>,
}

/// A cell in one layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayerEntry {
    pub layer: usize,
    /// The step that put it there.
    pub step: u64,
    /// Without the layer's name: "12 moves", "17".
    pub what: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: u64,
    pub what: String,
}

/// The head of a stack or a queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// "Stack", "Priority queue".
    pub title: Label,
    pub total: u64,
    /// Next out first, each with a short remark such as its priority.
    pub entries: Vec<(Pos, String)>,
}

impl Waiting {
    /// What is said after the entries, if they are not the whole of it.
    pub fn rest(&self) -> Option<String> {
        match self.total.saturating_sub(self.entries.len() as u64) {
            _ if self.total == 0 => Some(tr!("Empty at this step.")),
            0 => None,
            more => Some(tr!("and {more} more", more = grouped(more))),
        }
    }
}

/// Something that a run can write in its cells, such as their distances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    /// Runs that offer the same thing give it the same id.
    pub id: Cow<'static, str>,
    pub label: Label,
    /// Its numbers say how far each cell is, so a program's own can be held against them.
    pub is_distance: bool,
}

impl Overlay {
    pub const fn new(id: &'static str, label: Phrase) -> Self {
        Self { id: Cow::Borrowed(id), label: Label::Ours(label), is_distance: false }
    }

    pub const fn distance(id: &'static str, label: Phrase) -> Self {
        Self { id: Cow::Borrowed(id), label: Label::Ours(label), is_distance: true }
    }

    /// The first of each id, among those of several runs.
    pub fn distinct<'a>(all: impl Iterator<Item = &'a Self>) -> impl Iterator<Item = &'a Self> {
        let mut seen: HashSet<&str> = HashSet::new();
        all.filter(move |&overlay| seen.insert(&overlay.id))
    }
}

/// What an overlay writes in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Number(f32),
    /// A number, and two lesser ones that go below it where there is room.
    Three([f32; 3]),
    Arrow(Dir),
    /// A few characters, padded with spaces. See [`Note::word`].
    Word([char; 7]),
}

impl Note {
    /// As much of `text` as a cell has room for.
    pub fn word(text: &str) -> Self {
        Self::Word(fitted(text))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub name: Label,
    pub colour: Rgb,
    /// Step and value, a few thousand at most.
    pub points: Vec<[f64; 2]>,
}
