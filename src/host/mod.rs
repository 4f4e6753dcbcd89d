//! The one seam to the machine: threads, the clock, files, dialogs and processes.
//!
//! Everything above reaches these through a [`Host`], so it also runs where some are missing, as
//! in a browser, and a test can put its own in their place.

mod dialogs;
#[cfg(test)]
mod fake;
mod native;
mod processes;
mod storage;
mod worker;

use std::time::Duration;

pub use dialogs::{Choice, Dialogs, FileRequest, Wanted};
#[cfg(test)]
pub use fake::Fake;
pub use native::{Disk, Native, leave_console, native, on_request_to_end};
pub use processes::{Ending, Execution, Launch, ProcessError, Processes};
pub use storage::{Lock, Stamp, Storage};
pub use worker::{WeakWorker, Worker};

/// Something to do in the background.
pub type Work = Box<dyn FnOnce() + Send>;

pub trait Host: Send + Sync {
    /// Does `work` later, and never inside this call. A host may have only one thread, so work
    /// must not wait for other work. What would be a thread with an inbox is a [`Worker`].
    fn spawn(&self, work: Work) {
        self.spawn_after(Duration::ZERO, work);
    }

    fn spawn_after(&self, delay: Duration, work: Work);

    /// The time since the host was made. It never runs backwards.
    fn now(&self) -> Duration;

    fn storage(&self) -> &dyn Storage;

    /// There are none without a window.
    fn dialogs(&self) -> Option<&dyn Dialogs>;

    /// There are none where other programs cannot be run.
    fn processes(&self) -> Option<&dyn Processes>;

    /// The web address of this program, where it runs in a browser.
    fn address(&self) -> Option<String> {
        None
    }
}
