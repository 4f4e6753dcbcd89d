//! What the front asks the worker for, and what it gets.

use std::sync::Arc;

use super::Picture;
use crate::editor::{Edition, Play, TabId};
use crate::grid::{Pos, Rect};
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Recipe, Solver, Variant};
use crate::recording::{Extent, Moment, Outline, Overlay, Series, Story, Waiting};
use crate::render::Shape;
use crate::words::Phrase;

/// What is run. Any change to it starts the runs again.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub tab: TabId,
    pub edition: Edition,
    pub solver: &'static Solver,
    /// They run beside the puzzle's own solver.
    pub rivals: Vec<Variant>,
    /// It runs in place of the solvers.
    pub generator: Option<Recipe>,
}

/// How much is drawn, by how large the cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Routes too are pixels.
    Pixels,
    Lines,
    Glyphs,
    Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum OverlayChoice {
    /// Whichever the solver offers first.
    #[default]
    First,
    Off,
    Named(String),
}

impl OverlayChoice {
    pub fn among<'a>(&self, offered: &'a [Overlay]) -> Option<&'a Overlay> {
        match self {
            Self::Named(id) => offered.iter().find(|overlay| overlay.id == *id).or(offered.first()),
            Self::First => offered.first(),
            Self::Off => None,
        }
    }
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Framing {
    pub window: Rect,
    /// Cells a pixel.
    pub stride: i32,
    pub detail: Detail,
    pub overlay: OverlayChoice,
    pub minimap: bool,
    /// The user is drawing, so a replay that hides the tiles gives way.
    pub reveal: bool,
    /// A game by hand, shown in place of the run.
    pub play: Option<Play>,
}

/// Cells and a route to point at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Highlight {
    pub cells: Vec<Pos>,
    pub route: Vec<Pos>,
}

#[derive(Clone, Debug)]
pub struct Query {
    pub plan: Plan,
    pub step: u64,
    pub framing: Framing,
    pub inspect: Option<Pos>,
    /// The route to the inspected cell is drawn.
    pub traces_inspected: bool,
    pub pointer: Option<Arc<Highlight>>,
    pub wants_waiting: bool,
    pub wants_why: bool,
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        // A pointer may hold millions of cells, and queries are compared on every frame.
        let plain = |query: &Self| {
            let pointer = query.pointer.as_ref().map(Arc::as_ptr);
            let wants = [query.traces_inspected, query.wants_waiting, query.wants_why];
            (query.step, query.inspect, pointer, wants)
        };
        plain(self) == plain(other) && self.plan == other.plan && self.framing == other.framing
    }
}

#[derive(Clone, Debug)]
pub enum Status {
    Working(Progress),
    Solved(Arc<Answer>),
    /// A generator has finished.
    Made,
    /// What the puzzle lacks.
    Unfinished(String),
    /// Why the solver cannot handle it.
    Unsuited(String),
    Stopped,
    /// The message of a panic.
    Failed(String),
}

/// What is worked out after an answer is on show.
#[derive(Clone, Debug, Default)]
pub struct FollowUp {
    /// The judge expects another output than this solver gives with these settings.
    pub differs_from_judge: bool,
    /// For each of the kind's solvers, why it cannot handle the puzzle.
    pub objections: Vec<Option<String>>,
}

/// One run at one step.
#[derive(Clone)]
pub struct RunSnapshot {
    pub title: String,
    pub pseudocode: &'static [Phrase],
    pub status: Status,
    pub picture: Arc<Picture>,
    /// Over the picture: the route to the inspected cell, and what is pointed at.
    pub annotations: Vec<Shape>,
    /// The step that the playhead is on. There is none until something has been recorded.
    pub current: Option<StepSnapshot>,
}

impl RunSnapshot {
    pub fn answer(&self) -> Option<&Arc<Answer>> {
        if let Status::Solved(answer) = &self.status { Some(answer) } else { None }
    }
}

#[derive(Clone)]
pub struct StepSnapshot {
    pub step: u64,
    pub extent: Extent,
    pub moment: Moment,
    pub beat_before: u64,
    pub beat_after: u64,
    pub outline: Arc<Outline>,
    pub series: Arc<Vec<Series>>,
    pub overlays: Vec<Overlay>,
    /// Without its route, which is among the annotations.
    pub story: Option<Story>,
    /// It has entries only where the query wants them.
    pub waiting: Option<Waiting>,
}

/// All that the window shows of the runs, at one step.
#[derive(Clone)]
pub struct Snapshot {
    pub query: Query,
    /// The puzzle's own solver comes first.
    pub runs: Vec<RunSnapshot>,
    pub follow_up: Arc<FollowUp>,
    pub insights: Option<Arc<Vec<Insight>>>,
    /// The runs are those of an earlier plan, shown until the new ones are ready.
    pub is_stale: bool,
    /// No other snapshot will follow for this query.
    pub settled: bool,
}

impl Snapshot {
    pub fn lead(&self) -> &RunSnapshot {
        &self.runs[0]
    }

    pub fn steps(&self) -> impl Iterator<Item = &StepSnapshot> {
        self.runs.iter().filter_map(|run| run.current.as_ref())
    }

    /// Of the longest run.
    pub fn extent(&self) -> Option<Extent> {
        self.steps().map(|run| run.extent).reduce(|a, b| Extent {
            last: a.last.max(b.last),
            slider: a.slider.max(b.slider),
            finished: a.finished && b.finished,
        })
    }
}
