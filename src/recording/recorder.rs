//! The writing end of a recording.

use std::sync::Arc;

use super::logged_run::LoggedRun;
use super::step::{CellState, Packed};
use super::writer::LogWriter;
use super::{Mark, Narrator, Run};
use crate::grid::{Board, Dir, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// What a solver tells of its work. Each call to `mark` or `reach` is one step of the timeline.
pub trait Recorder {
    fn record(&mut self, pos: Pos, mark: Mark, parent: Option<Dir>) -> Result<(), Cancelled>;

    /// The next step opens a phase: a layer, a half-round, a run of backtracking.
    fn phase(&mut self);

    /// Says whether to go on, for work that takes no steps for a while.
    fn check(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    /// The next step carries this text, which is shown in place of the narrator's sentence.
    #[inline]
    fn say(&mut self, _text: impl FnOnce() -> String) {}

    #[inline]
    fn mark(&mut self, pos: Pos, mark: Mark) -> Result<(), Cancelled> {
        self.record(pos, mark, None)
    }

    /// Marks a cell that was entered by a move in direction `by`.
    #[inline]
    fn reach(&mut self, pos: Pos, mark: Mark, by: Dir) -> Result<(), Cancelled> {
        self.record(pos, mark, Some(by.opposite()))
    }
}

/// Keeps only the number of steps.
pub struct Counter<'a> {
    pub steps: u64,
    progress: &'a Progress,
}

impl<'a> Counter<'a> {
    const REPORT_EVERY: u64 = 1 << 16;

    pub fn new(progress: &'a Progress) -> Self {
        Self { steps: 0, progress }
    }
}

impl Recorder for Counter<'_> {
    #[inline]
    fn record(&mut self, _: Pos, _: Mark, _: Option<Dir>) -> Result<(), Cancelled> {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::REPORT_EVERY) {
            self.progress.report(self.steps, None)?;
        }
        Ok(())
    }

    #[inline]
    fn phase(&mut self) {}

    fn check(&self) -> Result<(), Cancelled> {
        self.progress.check()
    }
}

/// What a recorded run is given to work with.
pub struct RunContext<'a> {
    pub progress: &'a Progress,
    /// The bytes that keyframes or checkpoints may take.
    pub budget: usize,
    /// Takes the run as it begins, so that it can be scrubbed while it grows.
    pub publish: &'a mut dyn FnMut(Box<dyn Run>),
}

impl RunContext<'_> {
    /// What all the runs on show share for their keyframes and checkpoints.
    pub const BUDGET: usize = 256 << 20;

    /// Does `work` and gives the run that it published, for use once it is over.
    pub fn capture<T>(
        progress: &Progress,
        budget: usize,
        work: impl FnOnce(&mut RunContext<'_>) -> T,
    ) -> (T, Option<Box<dyn Run>>) {
        let mut replay = None;
        let publish = &mut |published| replay = Some(published);
        (work(&mut RunContext { progress, budget, publish }), replay)
    }

    /// Logs the steps of `work`. Gives its result and their number.
    pub fn log<T>(
        &mut self,
        base_board: Arc<Board>,
        narrator: Box<dyn Narrator>,
        work: impl FnOnce(&mut LogRecorder) -> Result<T, Cancelled>,
    ) -> Result<(T, u64), Cancelled> {
        let size = base_board.size();
        let writer = LogWriter::new(size, narrator.gauge(), self.budget);
        (self.publish)(Box::new(LoggedRun::new(base_board, writer.shared(), narrator)));
        let mut recorder = LogRecorder {
            size,
            steps: Vec::with_capacity(writer.chunk_len()),
            phases: Vec::new(),
            texts: Vec::new(),
            writer,
            progress: self.progress.clone(),
        };
        let result = work(&mut recorder)?;
        recorder.flush()?;
        Ok((result, recorder.writer.finish()))
    }
}

/// Collects steps, and hands them to the log a chunk at a time.
pub struct LogRecorder {
    size: Size,
    steps: Vec<Packed>,
    /// The offsets in `steps` at which phases open.
    phases: Vec<usize>,
    texts: Vec<(usize, String)>,
    writer: LogWriter,
    progress: Progress,
}

impl LogRecorder {
    #[cold]
    fn flush(&mut self) -> Result<(), Cancelled> {
        let steps = std::mem::replace(&mut self.steps, Vec::with_capacity(self.writer.chunk_len()));
        let total = self.writer.append(steps, &self.phases, std::mem::take(&mut self.texts));
        self.phases.clear();
        self.progress.report(total, None)
    }
}

impl Recorder for LogRecorder {
    #[inline]
    fn record(&mut self, pos: Pos, mark: Mark, parent: Option<Dir>) -> Result<(), Cancelled> {
        self.steps.push(Packed::new(self.size.index(pos), CellState::new(mark, parent)));
        if self.steps.len() == self.writer.chunk_len() { self.flush() } else { Ok(()) }
    }

    #[inline]
    fn phase(&mut self) {
        if self.phases.last() != Some(&self.steps.len()) {
            self.phases.push(self.steps.len());
        }
    }

    fn check(&self) -> Result<(), Cancelled> {
        self.progress.check()
    }

    fn say(&mut self, text: impl FnOnce() -> String) {
        match self.texts.last_mut().filter(|(offset, _)| *offset == self.steps.len()) {
            Some((_, said)) => said.extend(["\n", &text()]),
            None => self.texts.push((self.steps.len(), text())),
        }
    }
}
