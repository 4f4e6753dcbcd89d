//! Work on another thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::progress::Progress;

/// Tells the front that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// The result of `work`, or the message of its panic.
pub(super) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<&str>().map(|&text| text.to_owned());
        text.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

/// Dropping a job cancels it.
pub struct Job<T> {
    pub progress: Progress,
    result: mpsc::Receiver<Result<T, String>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let (waker, theirs) = (waker.clone(), progress.clone());
        thread::spawn(move || {
            if sender.send(guarded(|| work(&theirs))).is_ok() {
                waker();
            }
        });
        Self { progress, result }
    }

    /// Gives the result once, when it is ready. An error is the message of a panic.
    pub fn poll(&self) -> Option<Result<T, String>> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
