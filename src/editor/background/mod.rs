//! Work away from the window's thread.

mod job;
mod tasks;
mod watcher;

use std::sync::Arc;
use std::time::Duration;

pub use job::Job;
pub(super) use job::guarded;
pub(super) use tasks::Tasks;
pub use tasks::{Purpose, Task, TaskCommand};
pub(super) use watcher::Watcher;

use crate::host::{Host, Storage};

/// Work on more cells than this would be felt in a frame.
pub(super) const MOST_CELLS_IN_A_FRAME: usize = 512 * 512;

/// Tells the front that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// The machine, and the way to tell the front that work on it has ended. Cheap to clone.
#[derive(Clone)]
pub struct Background {
    host: Arc<dyn Host>,
    waker: Waker,
}

impl Background {
    pub(super) fn new(host: Arc<dyn Host>, waker: Waker) -> Self {
        Self { host, waker }
    }

    pub fn host(&self) -> &Arc<dyn Host> {
        &self.host
    }

    pub(super) fn storage(&self) -> &dyn Storage {
        self.host.storage()
    }

    pub(super) fn now(&self) -> Duration {
        self.host.now()
    }

    pub fn wake(&self) {
        (self.waker)();
    }
}
