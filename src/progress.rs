//! The link between long work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::words::tr;

/// The work was asked to stop, and did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("cancelled"))]
pub struct Cancelled;

/// Reports how far work has got in one direction, and carries a request to stop in the other.
/// Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    state: Arc<State>,
    /// Called at each check.
    pause: Option<fn()>,
}

#[derive(Debug, Default)]
struct State {
    cancelled: Arc<AtomicBool>,
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// For work that shares its thread: each check calls `pause`, which may let other work run.
    pub fn pausing(pause: fn()) -> Self {
        Self { state: Arc::default(), pause: Some(pause) }
    }

    /// A clone for a part of `work` that is counted or cancelled apart from it.
    pub fn within(&self, work: &Self) -> Self {
        Self { state: self.state.clone(), pause: work.pause }
    }

    /// For a part of this work, which is cancelled with it but does not disturb its count.
    pub fn part(&self) -> Self {
        let state = State { cancelled: self.state.cancelled.clone(), ..State::default() };
        Self { state: Arc::new(state), pause: self.pause }
    }

    pub fn cancel(&self) {
        self.state.cancelled.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        self.pause.inspect(|pause| pause());
        if self.state.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Notes how much is done, and says whether to go on.
    pub fn report(&self, done: u64, total: Option<u64>) -> Result<(), Cancelled> {
        self.state.done.store(done, Relaxed);
        self.state.total.store(total.unwrap_or(0), Relaxed);
        self.check()
    }

    pub fn done(&self) -> u64 {
        self.state.done.load(Relaxed)
    }

    pub fn total(&self) -> Option<u64> {
        Some(self.state.total.load(Relaxed)).filter(|&total| total > 0)
    }

    pub fn fraction(&self) -> Option<f32> {
        self.total().map(|total| (self.done() as f32 / total as f32).min(1.0))
    }
}
