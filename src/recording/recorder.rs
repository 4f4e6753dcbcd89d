//! The writing end of a recording.

use std::sync::Arc;

use super::log::LogReplay;
use super::step::{Packed, State};
use super::writer::TapeWriter;
use super::{Mark, Narrator, Replay};
use crate::grid::{Board, Dir, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// What a solver tells of its work. Each call to `mark` or `reach` is one step of the timeline.
pub trait Recorder {
    fn record(&mut self, pos: Pos, mark: Mark, parent: Option<Dir>) -> Result<(), Cancelled>;

    /// The next step opens a beat: a layer, a half-round, a run of backtracking.
    fn beat(&mut self);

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
    fn beat(&mut self) {}
}

/// What a recorded run is given to work with.
pub struct Studio<'a> {
    pub progress: &'a Progress,
    /// The bytes that keyframes or checkpoints may take.
    pub budget: usize,
    /// Takes the replay as the run begins, so that it can be scrubbed while it grows.
    pub publish: &'a mut dyn FnMut(Box<dyn Replay>),
}

impl Studio<'_> {
    /// What all the runs on show share for their keyframes and checkpoints.
    pub const BUDGET: usize = 256 << 20;

    /// Does `work` in a studio, and gives the replay that it published, for use once it is over.
    pub fn capture<T>(
        progress: &Progress,
        budget: usize,
        work: impl FnOnce(&mut Studio<'_>) -> T,
    ) -> (T, Option<Box<dyn Replay>>) {
        let mut replay = None;
        let publish = &mut |published| replay = Some(published);
        (work(&mut Studio { progress, budget, publish }), replay)
    }

    /// Logs the steps of `work`. Gives its result and their number.
    pub fn log<T>(
        &mut self,
        backdrop: Arc<Board>,
        narrator: Box<dyn Narrator>,
        work: impl FnOnce(&mut LogRecorder) -> Result<T, Cancelled>,
    ) -> Result<(T, u64), Cancelled> {
        let size = backdrop.size();
        let writer = TapeWriter::new(size, narrator.gauge(), self.budget);
        (self.publish)(Box::new(LogReplay::new(backdrop, writer.shared(), narrator)));
        let mut recorder = LogRecorder {
            size,
            steps: Vec::with_capacity(writer.chunk_len()),
            beats: Vec::new(),
            writer,
            progress: self.progress.clone(),
        };
        let result = work(&mut recorder)?;
        recorder.flush()?;
        Ok((result, recorder.writer.finish()))
    }
}

/// Collects steps, and hands them to the tape a chunk at a time.
pub struct LogRecorder {
    size: Size,
    steps: Vec<Packed>,
    /// The offsets in `steps` at which beats open.
    beats: Vec<usize>,
    writer: TapeWriter,
    progress: Progress,
}

impl LogRecorder {
    #[cold]
    fn flush(&mut self) -> Result<(), Cancelled> {
        let steps = std::mem::replace(&mut self.steps, Vec::with_capacity(self.writer.chunk_len()));
        let total = self.writer.append(steps, &self.beats);
        self.beats.clear();
        self.progress.report(total, None)
    }
}

impl Recorder for LogRecorder {
    #[inline]
    fn record(&mut self, pos: Pos, mark: Mark, parent: Option<Dir>) -> Result<(), Cancelled> {
        self.steps.push(Packed::new(self.size.index(pos), State::new(mark, parent)));
        if self.steps.len() == self.writer.chunk_len() { self.flush() } else { Ok(()) }
    }

    #[inline]
    fn beat(&mut self) {
        if self.beats.last() != Some(&self.steps.len()) {
            self.beats.push(self.steps.len());
        }
    }
}
