//! Solving, seeking and drawing, away from the window's thread.
//!
//! [`Runs`] posts a [`Query`] to its worker whenever the visible tab should show something else,
//! and picks up a [`Snapshot`] when one is ready. The worker keeps its own copy of the puzzle, so
//! painting never waits for it. It serves the visible tab only, so hidden tabs hold no recordings.

mod batch;
mod live_run;
mod picture;
mod snapshot;
mod worker;

use std::sync::Arc;

pub use picture::{Bitmap, Picture};
use snapshot::{Detail, FollowUp, Framing, Plan, Query};
pub use snapshot::{Highlight, OverlayChoice, RunSnapshot, Snapshot, Status, StepSnapshot};

use super::{Camera, Tab, Viewport, Waker};
use crate::grid::{Pos, Rect};

/// How long the puzzle stays in view after a stroke, where the replay would hide it.
const REVEAL_SECONDS: f64 = 2.0;
/// Pictures reach this many points past the view, so that a pan finds them drawn.
const MARGIN: f32 = 48.0;

/// How a tab is being looked at.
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
    worker: worker::Handle,
    asked: Option<Query>,
    latest: Option<Arc<Snapshot>>,
    reveal_until: f64,
}

impl Runs {
    pub fn start(waker: Waker) -> Self {
        Self { worker: worker::Handle::start(waker), asked: None, latest: None, reveal_until: 0.0 }
    }

    /// The latest snapshot, if it is of this tab. It may lag an edit or the playhead by a frame.
    pub fn snapshot(&self, tab: &Tab) -> Option<&Arc<Snapshot>> {
        self.latest.as_ref().filter(|snapshot| snapshot.query.plan.tab == tab.id)
    }

    /// Whether all that was asked for is on show.
    pub fn is_settled(&self, tab: &Tab, view: &View) -> bool {
        self.snapshot(tab)
            .is_some_and(|snapshot| snapshot.settled && snapshot.query == self.query(tab, view))
    }

    /// Ends the runs where they are. What they have recorded can still be shown.
    pub fn stop(&self) {
        self.worker.stop();
    }

    /// Takes in the worker's latest snapshot, and tells the tab's playhead how long the run is.
    pub fn receive(&mut self, tab: &mut Tab) {
        if let Some(snapshot) = self.worker.take_snapshot() {
            self.latest = Some(snapshot.into());
        }
        let Some(snapshot) = self.snapshot(tab) else { return };
        let has_no_run =
            snapshot.settled && snapshot.extent().is_none() && snapshot.query.plan == plan(tab);
        // A stroke may cover a marker for a moment, and the replay then goes on after it.
        if has_no_run && !tab.is_gesturing() {
            tab.playback.playing = None;
        }
        tab.extent = snapshot.extent().unwrap_or_default();
        let owed = tab.playback.beats_owed;
        if owed != 0 && snapshot.query.step == tab.playback.target() {
            // In a comparison, the beats are those of the first run that is still going.
            let run = snapshot
                .steps()
                .find(|run| run.extent.last >= tab.step().saturating_add(u64::from(owed > 0)));
            if let Some(run) = run {
                tab.go_to(if owed > 0 { run.beat_after } else { run.beat_before });
            }
            tab.playback.beats_owed -= owed.signum();
        }
    }

    /// Tells the worker what to show. Gives the seconds until that changes by itself.
    pub fn ask(&mut self, tab: &mut Tab, view: &View) -> Option<f64> {
        let is_new = self.asked.as_ref().is_none_or(|query| query.plan.tab != tab.id);
        let update = tab.document.take_update(is_new);
        if tab.document.take_drawn() || tab.is_gesturing() || tab.is_floating() {
            self.reveal_until = view.now + REVEAL_SECONDS;
        }
        let query = self.query(tab, view);
        if update.is_some() || self.asked.as_ref() != Some(&query) {
            self.worker.show(query.clone(), update);
            self.asked = Some(query);
        }
        if tab.playback.playing.is_some() || tab.playback.beats_owed != 0 {
            Some(0.0)
        } else {
            Some(self.reveal_until - view.now).filter(|&wait| wait > 0.0 && !tab.is_floating())
        }
    }

    fn query(&self, tab: &Tab, view: &View) -> Query {
        Query {
            plan: plan(tab),
            step: tab.playback.target(),
            framing: self.framing(tab, view),
            inspect: view.inspect,
            traces_inspected: view.traces_inspected,
            pointer: tab.pointer.clone(),
            wants_waiting: view.wants_waiting,
            wants_why: view.wants_why,
        }
    }

    fn framing(&self, tab: &Tab, view: &View) -> Framing {
        let View { camera, viewport, .. } = *view;
        let board = tab.puzzle().size().rect();
        let pixels = camera.zoom * viewport.pixels_per_point;
        let wanted = camera.visible(viewport, MARGIN);
        let cells =
            wanted.intersection(board).map_or(1, |cells| cells.size.rows.max(cells.size.cols));
        // Rounding out to whole blocks may add a pixel or two.
        let least_stride = cells as f32 / (viewport.most_pixels - 4) as f32;
        let stride = (1.0 / pixels).max(least_stride).ceil().clamp(1.0, 128.0) as i32;
        // Blocks start on multiples of the stride, so that a pan does not make them shimmer.
        let block = |cell: i32| cell.div_euclid(stride) * stride;
        let first = Pos::new(block(wanted.origin.row), block(wanted.origin.col));
        let last =
            Pos::new(block(wanted.end().row) + stride - 1, block(wanted.end().col) + stride - 1);
        let corner = Rect::spanning(Pos::default(), Pos::default());
        let in_view = camera.visible(viewport, 1.0);
        Framing {
            window: Rect::spanning(first, last).intersection(board).unwrap_or(corner),
            stride,
            detail: match camera.zoom {
                22.0.. => Detail::Notes,
                13.0.. => Detail::Glyphs,
                4.0.. => Detail::Lines,
                _ => Detail::Pixels,
            },
            overlay: tab.overlay.clone(),
            minimap: in_view.intersection(board) != Some(board),
            reveal: self.reveal_until > view.now,
            play: tab.play.clone(),
        }
    }
}

fn plan(tab: &Tab) -> Plan {
    Plan {
        tab: tab.id,
        edition: tab.document.edition(),
        solver: tab.shown_solver(),
        rivals: tab.rivals.clone(),
        generator: tab.watching.clone(),
    }
}
