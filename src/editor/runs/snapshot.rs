//! What the worker gives the window to show.

use std::sync::Arc;

use super::{LayerStrip, Picture, Query};
use crate::progress::Progress;
use crate::puzzle::{Analysis, Answer, Insight, Limited};
use crate::recording::{Curve, Extent, LayerEntry, Moment, Overlay, RunOutline, Story, Waiting};
use crate::render::Annotations;

/// All that the window shows of the runs, at one step.
#[derive(Clone)]
pub struct Snapshot {
    pub query: Query,
    /// One for each source of the plan.
    pub runs: Vec<RunSnapshot>,
    pub follow_up: Arc<FollowUp>,
    pub insights: Option<Arc<Vec<Insight>>>,
    /// Where it is on show. Just after an edit it is still that of the puzzle before.
    pub analysis: Option<Arc<Analysis>>,
    /// The runs are those of an earlier plan, shown until the new ones are ready.
    pub is_stale: bool,
    /// No other snapshot will follow for this query.
    pub settled: bool,
}

#[derive(Clone)]
pub struct RunSnapshot {
    pub title: String,
    pub code: Arc<[String]>,
    pub status: Status,
    pub picture: Arc<Picture>,
    /// The route to the inspected cell, and what is pointed at.
    pub annotations: Annotations,
    /// The step that the playhead is on. There is none until the recording begins.
    pub current: Option<StepSnapshot>,
    /// Where the run has layers and is on show.
    pub strip: Option<Arc<LayerStrip>>,
    /// The inspected cell in each layer, with the layer's name.
    pub cell_layers: Vec<(String, LayerEntry)>,
}

#[derive(Clone)]
pub struct StepSnapshot {
    pub step: u64,
    pub extent: Extent,
    pub moment: Moment,
    pub phase_before: u64,
    pub phase_after: u64,
    pub outline: Arc<RunOutline>,
    pub series: Arc<Vec<Curve>>,
    pub overlays: Vec<Overlay>,
    /// Of the inspected cell.
    pub story: Option<Arc<Story>>,
    /// It has entries only where the query wants them.
    pub waiting: Option<Waiting>,
}

#[derive(Clone, Debug)]
pub enum Status {
    Working(Progress),
    /// On a large board the steps may still be being recorded.
    Solved(Arc<Answer>),
    /// A generator has finished, or a trace is ready.
    Made,
    /// What the puzzle lacks.
    Unfinished(String),
    /// Why the solver cannot handle it.
    Unsuited(String),
    /// It reached its limit of work.
    Limited(Limited),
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

impl Status {
    pub fn answer(&self) -> Option<&Arc<Answer>> {
        if let Self::Solved(answer) = self { Some(answer) } else { None }
    }
}

impl RunSnapshot {
    pub fn answer(&self) -> Option<&Arc<Answer>> {
        self.status.answer()
    }
}

impl Snapshot {
    /// The puzzle's own run, as against its rivals.
    pub fn lead(&self) -> &RunSnapshot {
        &self.runs[0]
    }

    pub fn steps(&self) -> impl Iterator<Item = &StepSnapshot> {
        self.runs.iter().filter_map(|run| run.current.as_ref())
    }

    /// One serves all the boards of a comparison.
    pub fn layer_strip(&self) -> Option<&Arc<LayerStrip>> {
        self.runs.iter().find_map(|run| run.strip.as_ref())
    }

    /// Of the longest run.
    pub fn extent(&self) -> Option<Extent> {
        self.steps().map(|run| run.extent).reduce(|a, b| Extent {
            last: a.last.max(b.last),
            slider: a.slider.max(b.slider),
            finished: a.finished && b.finished,
        })
    }

    /// What any of the runs can write in its cells.
    pub fn overlays(&self) -> Vec<Overlay> {
        Overlay::distinct(self.steps().flat_map(|run| &run.overlays)).cloned().collect()
    }
}
