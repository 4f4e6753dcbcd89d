//! Starts the runs, seeks in them and draws them, one message at a time.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::batch::{Batch, Channel, News};
use super::latest_picture::Latest;
use super::live_run::LiveRun;
use super::{Query, Snapshot};
use crate::editor::document::Update;
use crate::editor::{Playback, Waker};
use crate::grid::shapes::Span;
use crate::host::{Host, WeakWorker, lock};
use crate::puzzle::Puzzle;

/// From this many cells up, a stroke shows before its answer, and that before its recording.
const LARGE: usize = 1 << 19;
/// A smaller board is solved within this, so an edit and its answer go up together.
const GRACE: Duration = Duration::from_millis(8);
/// How often a growing run is shown again.
const REFRESH: Duration = Duration::from_millis(100);
/// After this, runs that are still growing replace the picture of those before.
const PATIENCE: Duration = Duration::from_millis(400);
/// After this, so do runs that have nothing to show but their progress.
const LONG_PATIENCE: Duration = Duration::from_secs(2);

/// Holds the latest snapshot until the window takes it.
pub(super) type SnapshotSlot = Arc<Mutex<Option<Snapshot>>>;

pub(super) struct RunWorker {
    host: Arc<dyn Host>,
    me: WeakWorker<Self>,
    slot: SnapshotSlot,
    waker: Waker,
    puzzle: Option<Puzzle>,
    /// The cells that were edited since the last snapshot, or `None` for everything.
    changed: Option<Vec<Span>>,
    query: Option<Query>,
    /// It may be for an earlier edition: the last picture stays until the next is ready.
    shown: Option<Batch>,
    next: Option<Batch>,
    /// That of the batch for the present plan.
    serial: u64,
    busy: Arc<()>,
    /// No snapshot goes up meanwhile, unless its runs have ended.
    is_in_grace: bool,
    has_turn_queued: bool,
    has_refresh_queued: bool,
}

impl RunWorker {
    pub fn new(
        host: Arc<dyn Host>,
        me: WeakWorker<Self>,
        slot: SnapshotSlot,
        waker: Waker,
    ) -> Self {
        Self {
            host,
            me,
            slot,
            waker,
            puzzle: None,
            changed: None,
            query: None,
            shown: None,
            next: None,
            serial: 0,
            busy: Arc::default(),
            is_in_grace: false,
            has_turn_queued: false,
            has_refresh_queued: false,
        }
    }

    pub fn show(&mut self, query: Query, update: Option<Update>) {
        self.next.take_if(|batch| batch.plan != query.plan);
        if let Some(stale) = self.current().filter(|batch| batch.plan != query.plan) {
            stale.cancel();
            // From here on its news is not heard, so it does not show as stopped.
            self.serial += 1;
        }
        match (update, &mut self.puzzle) {
            (Some(Update::Cells(mut patch)), Some(puzzle)) => {
                patch.swap_in_order(puzzle.board_mut());
                self.changed.iter_mut().for_each(|changed| changed.extend(patch.spans()));
            }
            (Some(Update::Whole(puzzle)), old) => {
                let fits = old.as_ref().is_some_and(|old| old.size() == puzzle.size());
                self.shown.take_if(|batch| !fits || batch.plan.tab != query.plan.tab);
                // Were the board left shared, the window's next stroke would have to copy it.
                old.insert(puzzle).board_mut();
                self.changed = None;
            }
            _ => {}
        }
        let is_new_plan = self.query.as_ref().is_none_or(|old| old.plan != query.plan);
        if is_new_plan && !self.is_large() && !std::mem::replace(&mut self.is_in_grace, true) {
            self.after(GRACE, |worker| {
                if std::mem::take(&mut worker.is_in_grace) {
                    worker.queue_turn();
                }
            });
        }
        self.query = Some(query);
        self.queue_turn();
    }

    pub fn stop(&mut self) {
        self.shown.iter().chain(&self.next).for_each(Batch::stop);
    }

    fn hear(&mut self, serial: u64, news: News) {
        let mut batches = self.next.iter_mut().chain(&mut self.shown);
        if let Some(batch) = batches.find(|batch| batch.serial == serial && serial == self.serial) {
            batch.hear(news);
        }
        // Even the end of cancelled work matters, since the next batch waits for it.
        self.queue_turn();
    }

    fn after(&self, delay: Duration, work: impl FnOnce(&mut Self) + Send + 'static) {
        self.me.upgrade().inspect(|me| me.post_after(delay, work));
    }

    /// The turn comes after the messages that are waiting, so one snapshot serves them all.
    fn queue_turn(&mut self) {
        if !std::mem::replace(&mut self.has_turn_queued, true) {
            self.me.upgrade().inspect(|me| me.post(Self::turn));
        }
    }

    fn turn(&mut self) {
        self.has_turn_queued = false;
        self.start_next();
        // It is dropped after the snapshot has gone, since freeing a long recording takes time.
        let _replaced = self.show_next();
        if self.is_in_grace && self.current().is_none_or(Batch::is_working) {
            return;
        }
        self.is_in_grace = false;
        let is_settled = self.current().is_some_and(Batch::is_settled);
        if let Some(snapshot) = self.snapshot(is_settled) {
            *lock(&self.slot) = Some(snapshot);
            (self.waker)();
        }
        // The runs share the board. Copying it now spares the next stroke the wait.
        self.puzzle.as_mut().map(Puzzle::board_mut);
        if !is_settled && !std::mem::replace(&mut self.has_refresh_queued, true) {
            self.after(REFRESH, |worker| {
                worker.has_refresh_queued = false;
                if !worker.current().is_some_and(Batch::is_settled) {
                    worker.queue_turn();
                }
            });
        }
    }

    fn is_large(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.size().area() >= LARGE)
    }

    /// The batch on show, if it was started for the present plan.
    fn current(&self) -> Option<&Batch> {
        self.shown.as_ref().filter(|batch| batch.serial == self.serial)
    }

    fn start_next(&mut self) {
        let (Some(query), Some(puzzle)) = (&self.query, &self.puzzle) else { return };
        // Waiting for cancelled work to end keeps fast painting from piling it up.
        let is_idle = self.shown.is_none() || Arc::strong_count(&self.busy) == 2;
        if self.current().is_some() || self.next.is_some() || !is_idle {
            return;
        }
        let (serial, me) = (self.serial + 1, self.me.clone());
        let tell = Arc::new(move |news| {
            me.upgrade().inspect(|me| me.post(move |worker| worker.hear(serial, news)));
        });
        let channel = Channel { host: self.host.clone(), tell, busy: self.busy.clone() };
        let answers_first = self.is_large() && query.step == Playback::END;
        self.next = Some(Batch::start(serial, query.plan.clone(), puzzle, answers_first, channel));
        self.serial = serial;
    }

    /// Puts the next batch on show if it is ready, and gives the one that it replaces.
    fn show_next(&mut self) -> Option<Batch> {
        let (query, now) = (self.query.as_ref()?, self.host.now());
        let is_ready = |batch: &mut Batch| {
            let (age, runs) = (now - batch.started, || batch.runs.iter());
            self.shown.is_none()
                || runs().all(LiveRun::has_ended)
                || age > REFRESH && runs().all(|run| run.has_reached(query.step))
                || age > PATIENCE && runs().any(LiveRun::has_begun)
                || age > LONG_PATIENCE
        };
        let mut replaced = self.next.take_if(is_ready).and_then(|ready| self.shown.replace(ready));
        let batch = self.shown.as_mut().filter(|batch| batch.serial == self.serial)?;
        replaced.iter_mut().for_each(|old| batch.follow(old));
        batch.start_follow_up(query);
        replaced
    }

    fn snapshot(&mut self, settled: bool) -> Option<Snapshot> {
        let (is_stale, changed) = (self.current().is_none(), self.changed.replace(Vec::new()));
        let (query, batch) = (self.query.as_ref()?, self.shown.as_mut()?);
        let analysis = batch.analysis(query);
        let latest = Latest {
            analysis: analysis.as_deref(),
            puzzle: self.puzzle.as_ref()?,
            is_stale,
            changed: changed.as_deref(),
        };
        Some(Snapshot {
            query: query.clone(),
            runs: batch.runs.iter_mut().map(|run| run.snapshot(latest, query)).collect(),
            follow_up: batch.follow_up.clone().unwrap_or_default(),
            insights: batch.insights.clone().filter(|_| !is_stale),
            analysis: analysis.clone(),
            is_stale,
            settled,
        })
    }
}
