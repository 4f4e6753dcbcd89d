use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use super::Background;
use crate::host::Worker;
use crate::progress::Progress;

/// The result of `work`, or the message of its panic.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<&str>().map(|&text| text.to_owned());
        text.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

/// One piece of work in the background. Dropping a job cancels it.
pub struct Job<T> {
    pub progress: Progress,
    worker: Worker<()>,
    result: mpsc::Receiver<Result<T, String>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        background: &Background,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        Self::with_progress(background, background.host().progress(), work)
    }

    pub(super) fn with_progress(
        background: &Background,
        progress: Progress,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let worker = Worker::new(background.host(), ());
        let (background, theirs) = (background.clone(), progress.clone());
        worker.post(move |()| {
            if sender.send(guarded(|| work(&theirs))).is_ok() {
                background.wake();
            }
        });
        Self { progress, worker, result }
    }

    /// Gives the result once, when it is ready. An error is the message of a panic.
    pub fn poll(&self) -> Option<Result<T, String>> {
        self.result.try_recv().ok()
    }

    /// Blocks until the result is ready.
    pub(super) fn wait(&self) {
        self.worker.flush();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
