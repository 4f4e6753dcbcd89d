//! Solving, seeking and drawing, away from the window's thread.
//!
//! [`Runs`] posts a [`Query`] to its worker whenever the visible tab should show something else,
//! and picks up a [`Snapshot`] when one is ready. The worker keeps its own copy of the puzzle, so
//! painting never waits for it. It serves the visible tab only, so hidden tabs hold no recordings.

mod batch;
mod latest_picture;
mod live_run;
mod picture;
mod query;
mod snapshot;
mod source;
mod strip;
mod worker;

use std::sync::Arc;

pub use picture::{Bitmap, Picture};
use query::{Plan, Query};
use snapshot::FollowUp;
pub use snapshot::{RunSnapshot, Snapshot, Status, StepSnapshot};
pub use source::Source;
pub use strip::{LayerStrip, LayerView, SmallBoard};
use worker::{RunWorker, SnapshotSlot};

use super::{Camera, Tab, TabView, Viewport, Waker};
use crate::grid::Pos;
use crate::host::{Host, Worker, lock};
use crate::render::{Contender, Framing};
pub use crate::render::{Highlight, OverlayChoice};
use crate::words;

/// How long the puzzle stays in view after a stroke, where the replay would hide it.
const REVEAL_SECONDS: f64 = 2.0;

/// How a tab is being looked at.
#[derive(Clone, Copy)]
pub struct View {
    pub camera: Camera,
    pub viewport: Viewport,
    /// The cell whose story is told.
    pub inspect: Option<Pos>,
    /// The route to that cell is drawn.
    pub traces_inspected: bool,
    pub wants_waiting: bool,
    pub wants_why: bool,
    /// Seconds since the start.
    pub now: f64,
}

/// The runs of the visible tab.
pub struct Runs {
    worker: Worker<RunWorker>,
    slot: SnapshotSlot,
    asked: Option<Query>,
    latest: Option<Arc<Snapshot>>,
    reveal_until: f64,
}

impl Runs {
    pub fn start(host: &Arc<dyn Host>, waker: Waker) -> Self {
        let slot = SnapshotSlot::default();
        let worker =
            Worker::new_cyclic(host, |me| RunWorker::new(host.clone(), me, slot.clone(), waker));
        Self { worker, slot, asked: None, latest: None, reveal_until: 0.0 }
    }

    /// The latest snapshot, if it is of this tab. It may lag an edit or the playhead by a frame.
    pub fn snapshot(&self, tab: &Tab) -> Option<&Arc<Snapshot>> {
        self.latest.as_ref().filter(|snapshot| snapshot.query.plan.tab == tab.id())
    }

    /// Whether all that was asked for is on show.
    pub fn is_settled(&self, tab: &Tab, view: &View) -> bool {
        self.snapshot(tab)
            .is_some_and(|snapshot| snapshot.settled && snapshot.query == self.query(tab, view))
    }

    /// Ends the runs where they are. What they have recorded can still be shown.
    pub fn stop(&self) {
        self.worker.post(RunWorker::stop);
    }

    /// Takes in the worker's latest snapshot, and tells the tab's playhead how long the run is.
    pub fn receive(&mut self, tab: &mut Tab) {
        if let Some(snapshot) = lock(&self.slot).take() {
            self.latest = Some(snapshot.into());
        }
        let Some(snapshot) = self.snapshot(tab) else { return };
        let has_no_run =
            snapshot.settled && snapshot.extent().is_none() && snapshot.query.plan == plan(tab);
        // A stroke may cover a marker for a moment, and the replay then goes on after it.
        if has_no_run && !tab.is_gesturing() {
            tab.playback_mut().playing = None;
        }
        tab.set_extent(snapshot.extent().unwrap_or_default());
        let owed = tab.playback().phases_owed;
        if owed != 0 && snapshot.query.step == tab.playback().target() {
            // In a comparison, the phases are those of the first run that is still going.
            let run = snapshot
                .steps()
                .find(|run| run.extent.last >= tab.step().saturating_add(u64::from(owed > 0)));
            if let Some(run) = run {
                tab.go_to(if owed > 0 { run.phase_after } else { run.phase_before });
            }
            tab.playback_mut().phases_owed -= owed.signum();
        }
    }

    /// Tells the worker what to show. Gives the seconds until that changes by itself.
    pub fn ask(&mut self, tab: &mut Tab, view: &View) -> Option<f64> {
        let is_new = self.asked.as_ref().is_none_or(|query| query.plan.tab != tab.id());
        let update = tab.take_update(is_new);
        if tab.take_drawn() || tab.is_drawing() {
            self.reveal_until = view.now + REVEAL_SECONDS;
        }
        let query = self.query(tab, view);
        if update.is_some() || self.asked.as_ref() != Some(&query) {
            self.asked = Some(query.clone());
            self.worker.post(|worker| worker.show(query, update));
        }
        if tab.playback().playing.is_some() || tab.playback().phases_owed != 0 {
            Some(0.0)
        } else {
            Some(self.reveal_until - view.now).filter(|&wait| wait > 0.0 && !tab.is_floating())
        }
    }

    fn query(&self, tab: &Tab, view: &View) -> Query {
        let (View { camera, viewport, .. }, board) = (*view, tab.puzzle().size());
        let framing = query::framing(board, camera, viewport);
        let in_view = camera.visible(viewport, 1.0).intersection(board.rect());
        Query {
            plan: plan(tab),
            edition: tab.document().edition(),
            step: tab.playback().target(),
            framing: Framing { overlay: tab.overlay().clone(), ..framing },
            layers: tab.layer_view().clone(),
            wants_minimap: in_view != Some(board.rect()),
            reveal: self.reveal_until > view.now,
            play: tab.play().cloned(),
            inspect: view.inspect,
            traces_inspected: view.traces_inspected,
            highlight: tab.highlight().cloned(),
            wants_waiting: view.wants_waiting,
            wants_why: view.wants_why,
            is_calm: tab.view() == TabView::Draw,
            conceals: tab.conceals(),
            wants_analysis: tab.shows_analysis() && !tab.conceals() && tab.play().is_none(),
        }
    }
}

fn plan(tab: &Tab) -> Plan {
    let solver = tab.shown_solver();
    let contenders = Contender::all(solver, tab.traces(), tab.rivals_on_show());
    let sources: Vec<Arc<dyn Source>> = match tab.generator() {
        Some(recipe) => vec![Arc::new(recipe.clone())],
        None => contenders.into_iter().map(|it| Arc::new(it) as _).collect(),
    };
    Plan {
        tab: tab.id(),
        edition: tab.document().rules_edition(),
        sources,
        solver,
        language: words::language(),
    }
}
