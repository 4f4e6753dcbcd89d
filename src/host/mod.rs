//! The one seam to the machine: threads, the clock, files, dialogs and processes.
//!
//! Everything above reaches these through a [`Host`], so it also runs where some are missing, as
//! in a browser, and a test can put its own in their place.

mod dialogs;
#[cfg(test)]
mod fake;
mod mutex;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod processes;
#[cfg(any(test, target_arch = "wasm32"))]
mod site_storage;
mod storage;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod worker;

use std::time::Duration;

pub use dialogs::{Choice, Dialogs, FileRequest, Wanted};
#[cfg(test)]
pub use fake::Fake;
pub use mutex::lock;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{
    Disk, LARGEST_SIDE, Native, TAKEN_KEYS, catalogue, fonts, is_wsl_with_x11, leave_console,
    locales, native, on_request_to_end, shown_path,
};
pub use processes::{Ending, Execution, Launch, LentFolder, ProcessError, Processes};
pub use storage::{Lock, Stamp, Storage};
#[cfg(target_arch = "wasm32")]
pub use web::{LARGEST_SIDE, TAKEN_KEYS, catalogue, fonts, locales, shown_path};
pub use worker::{WeakWorker, Worker};

use crate::progress::Progress;
use crate::words::{self, Language};

/// Changes the language of every message, if its catalogue is at hand.
pub fn speak(language: Language) {
    catalogue(language).inspect(|catalogue| words::speak(language, catalogue));
}

/// Something to do in the background.
pub type HostTask = Box<dyn FnOnce() + Send>;

pub trait Host: Send + Sync {
    /// Does `work` later, and never inside this call. A host may have only one thread, so work
    /// must not wait for other work. What would be a thread with an inbox is a [`Worker`].
    fn spawn(&self, work: HostTask) {
        self.spawn_after(Duration::ZERO, work);
    }

    fn spawn_after(&self, delay: Duration, work: HostTask);

    /// For work that may be long. A host with one thread sets the work aside at its checks, to let
    /// the window and other work run. So nothing may block on such work, or on a lock that it holds.
    fn progress(&self) -> Progress {
        Progress::default()
    }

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

    /// There, files have no paths that the user knows, and the program ends with its page.
    fn is_in_browser(&self) -> bool {
        self.address().is_some()
    }
}
