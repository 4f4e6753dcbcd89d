//! Jobs that the user can see, and often cancel. Each part of the editor keeps its own.

use std::time::Duration;

use super::{Background, Job};
use crate::editor::Outbox;
use crate::progress::Progress;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Editing, saving or reloading a tab. It cannot be cancelled, and quitting waits for it.
    Essential,
    /// It runs the user's program. Only one does at a time, and quitting ends it first.
    Program,
    Other,
}

pub struct Task {
    /// "Exporting maze.gif"
    pub label: String,
    pub purpose: Purpose,
    pub progress: Progress,
    started: Duration,
}

/// It never waits for an edit to end.
#[derive(Clone, Copy, Debug)]
pub enum TaskCommand {
    /// Cancels the [slow task](crate::editor::Editor::slow_task), unless that is essential.
    CancelSlow,
    /// Cancels the task that runs the user's program.
    CancelProgram,
}

impl Task {
    pub fn can_be_cancelled(&self) -> bool {
        self.purpose != Purpose::Essential
    }

    /// Whether it has run for long enough to be worth showing.
    pub fn is_slow(&self, background: &Background) -> bool {
        let age = background.now().saturating_sub(self.started);
        age > Duration::from_millis(250) && self.progress.check().is_ok()
    }
}

/// Tasks that each end in a `T`. Dropping them cancels them.
pub struct Tasks<T>(Vec<(Task, Job<T>)>);

impl<T> Default for Tasks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Send + 'static> Tasks<T> {
    pub fn start(
        &mut self,
        background: &Background,
        label: String,
        purpose: Purpose,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) {
        let job = match purpose {
            // The editor may block on it, so the host must never set it aside.
            Purpose::Essential => Job::with_progress(background, Progress::default(), work),
            Purpose::Program | Purpose::Other => Job::start(background, work),
        };
        let (progress, started) = (job.progress.clone(), background.now());
        self.0.push((Task { label, purpose, progress, started }, job));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Task> {
        self.0.iter().map(|(task, _)| task)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Blocks until those with this purpose have their results ready.
    pub fn wait_for(&self, purpose: Purpose) {
        self.0.iter().filter(|(task, _)| task.purpose == purpose).for_each(|(_, job)| job.wait());
    }

    /// The results of those that have ended and were not cancelled. A panic is told to the user.
    pub fn take_results(&mut self, outbox: &mut Outbox) -> Vec<T> {
        let mut results = Vec::new();
        self.0.retain(|(task, job)| {
            match job.poll() {
                None => return true,
                Some(Ok(result)) => results.extend(task.progress.check().ok().map(|()| result)),
                Some(Err(panic)) => {
                    outbox.inform(tr!("The work failed"), format!("{}\n\n{panic}", task.label));
                }
            }
            false
        });
        results
    }
}
