//! A host for tests. Like a browser, it has no threads and runs no programs.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Dialogs, Disk, Host, HostTask, Processes, Storage};

/// Its clock moves, and its work is done, only when the test says so.
#[derive(Default)]
pub struct Fake {
    now: Mutex<Duration>,
    /// Each with the time when it is due.
    waiting: Mutex<Vec<(Duration, HostTask)>>,
}

impl Fake {
    pub fn new() -> Arc<Self> {
        Arc::default()
    }

    /// Does the work that is due, and any that this spawns.
    pub fn run_pending(&self) {
        self.advance(Duration::ZERO);
    }

    pub fn advance(&self, time: Duration) {
        let end = self.now() + time;
        while let Some((due, work)) = self.take_first(end) {
            *self.now.lock().unwrap() = due;
            work();
        }
        *self.now.lock().unwrap() = end;
    }

    fn take_first(&self, end: Duration) -> Option<(Duration, HostTask)> {
        let mut waiting = self.waiting.lock().unwrap();
        waiting.sort_by_key(|(due, _)| *due);
        (waiting.first()?.0 <= end).then(|| waiting.remove(0))
    }
}

impl Host for Fake {
    fn spawn_after(&self, delay: Duration, work: HostTask) {
        self.waiting.lock().unwrap().push((self.now() + delay, work));
    }

    fn now(&self) -> Duration {
        *self.now.lock().unwrap()
    }

    fn storage(&self) -> &dyn Storage {
        &Disk
    }

    fn dialogs(&self) -> Option<&dyn Dialogs> {
        None
    }

    fn processes(&self) -> Option<&dyn Processes> {
        None
    }
}
