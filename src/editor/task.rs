//! The jobs that the editor has under way, and what it does when each ends.

use std::time::{Duration, Instant};

use super::{Editor, Job, TabId};
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Saving or reloading a tab. It cannot be cancelled, and quitting waits for it.
    Sync(TabId),
    /// Quitting waits for it, unless the user cancels it.
    Export,
    /// It runs the user's program. Only one does at a time, and quitting ends it first.
    Program,
    Other,
}

pub struct Task {
    /// "Exporting maze.gif"
    pub label: String,
    pub purpose: Purpose,
    pub progress: Progress,
    started: Instant,
    /// Says whether the job has ended.
    poll: Box<dyn FnMut(&mut Editor) -> bool>,
}

impl Task {
    /// Whether it has run for long enough to be worth showing.
    pub fn is_slow(&self) -> bool {
        self.started.elapsed() > Duration::from_millis(250) && self.progress.check().is_ok()
    }
}

impl Editor {
    /// Does `work` on another thread, and then `finish` here unless it was cancelled.
    pub(super) fn spawn<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        purpose: Purpose,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let (job, label) = (Job::start(&self.waker, work), label.into());
        let (progress, title, mut finish) = (job.progress.clone(), label.clone(), Some(finish));
        let poll = Box::new(move |editor: &mut Self| {
            let Some(result) = job.poll() else { return false };
            match (result, finish.take()) {
                (Ok(result), Some(finish)) if job.progress.check().is_ok() => {
                    finish(editor, result)
                }
                (Err(panic), _) => editor.fail(format!("{title} failed"), panic),
                _ => {}
            }
            true
        });
        self.tasks.push(Task { label, purpose, progress, started: Instant::now(), poll });
    }

    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub fn task(&self, purpose: Purpose) -> Option<&Task> {
        self.tasks.iter().find(|task| task.purpose == purpose)
    }

    pub(super) fn finish_tasks(&mut self) {
        let mut index = 0;
        while index < self.tasks.len() {
            let mut task = self.tasks.remove(index);
            if !(task.poll)(self) {
                self.tasks.insert(index, task);
                index += 1;
            }
        }
    }
}
