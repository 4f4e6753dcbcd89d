//! How a log is stored: chunks of steps, keyframes, and a thumbnail of the run's shape.

use std::sync::{Arc, Mutex, MutexGuard};

use super::Mark;
use super::keyframes::Keyframe;
use super::step::Packed;
use crate::host::lock;
use crate::words::Phrase;

/// What the height of the timeline measures, with its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    /// The cells that carry one of these marks: a front, a stack.
    Standing(Phrase, &'static [Mark]),
    /// The steps in each phase.
    PhaseLength(Phrase),
}

/// Counts for each mark, at some step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MarkCounts {
    /// The cells that carry it.
    pub standing: [u32; Mark::COUNT],
    /// The steps that gave it.
    pub given: [u32; Mark::COUNT],
    /// The phases that opened with it.
    pub phases: [u32; Mark::COUNT],
}

impl MarkCounts {
    /// Before the first step, on a board of so many cells.
    pub fn unmarked(area: usize) -> Self {
        let mut counts = Self::default();
        counts.standing[Mark::NONE.slot()] = area as u32;
        counts
    }

    #[inline]
    pub fn count(&mut self, old: Mark, new: Mark, opens_phase: bool) {
        self.standing[old.slot()] -= 1;
        self.standing[new.slot()] += 1;
        self.given[new.slot()] += 1;
        self.phases[new.slot()] += u32::from(opens_phase);
    }
}

pub(super) struct Chunk {
    pub steps: Vec<Packed>,
    /// A bit for each step, set where it opens a phase.
    pub phases: Vec<u64>,
    /// The few steps that carry text of their own, by offset.
    pub texts: Vec<(usize, String)>,
    /// As it stood before the first step.
    pub counts: MarkCounts,
}

impl Chunk {
    #[inline]
    pub fn opens_phase(&self, offset: usize) -> bool {
        self.phases[offset / 64] >> (offset % 64) & 1 == 1
    }
}

/// The gauge over a stretch of steps, and the mark that the stretch ended on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GaugeSample {
    pub height: u32,
    pub mark: Mark,
}

/// All that has been recorded so far. Cheap to clone.
#[derive(Clone, Default)]
pub(super) struct StepLog {
    pub len: u64,
    pub finished: bool,
    /// Every chunk but the last holds this many steps.
    pub chunk_len: usize,
    pub chunks: Vec<Arc<Chunk>>,
    /// In order. Each falls at the start of a chunk, and the first at step 0.
    pub keyframes: Vec<Arc<Keyframe>>,
    pub keyframe_bytes: usize,
    pub samples: Vec<GaugeSample>,
    pub steps_per_sample: u64,
    pub phases: u64,
}

impl StepLog {
    /// The chunk and the offset of the step that takes the run from `index` to `index + 1`.
    #[inline]
    pub fn locate(&self, index: u64) -> (&Chunk, usize) {
        let chunk_len = self.chunk_len as u64;
        (&self.chunks[(index >> chunk_len.ilog2()) as usize], (index & (chunk_len - 1)) as usize)
    }

    /// Step `number`, from 1.
    #[inline]
    pub fn step(&self, number: u64) -> Packed {
        let (chunk, offset) = self.locate(number - 1);
        chunk.steps[offset]
    }

    /// The text that step `number` carries.
    pub fn text(&self, number: u64) -> Option<&str> {
        let (chunk, offset) = self.locate(number.checked_sub(1)?);
        let found = chunk.texts.binary_search_by_key(&offset, |(at, _)| *at).ok()?;
        Some(&chunk.texts[found].1)
    }

    /// Step `number` and all before it, newest first.
    pub fn steps_back_from(&self, number: u64) -> impl Iterator<Item = Packed> {
        let starts = (0..number as usize).step_by(self.chunk_len);
        starts.zip(&self.chunks).rev().flat_map(move |(start, chunk)| {
            chunk.steps[..chunk.steps.len().min(number as usize - start)].iter().rev().copied()
        })
    }

    /// Whether a phase ends with step `number`. The run's two ends count.
    pub fn ends_phase(&self, number: u64) -> bool {
        number == 0 || number >= self.len || {
            let (chunk, offset) = self.locate(number);
            chunk.opens_phase(offset)
        }
    }

    /// The last step of every phase.
    pub fn phase_ends(&self) -> impl Iterator<Item = u64> {
        let words = self.chunks.iter().flat_map(|chunk| &chunk.phases);
        let opened = (0_u64..).zip(words).filter(|&(_, &word)| word != 0).flat_map(|(n, &word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| n * 64 + bit)
        });
        opened.chain([self.len]).filter(|&end| end > 0)
    }

    pub fn bytes(&self) -> usize {
        let chunk_bytes = |chunk: &Arc<Chunk>| {
            let texts = chunk.texts.iter().map(|entry| size_of_val(entry) + entry.1.len());
            size_of::<Chunk>()
                + size_of_val(&chunk.steps[..])
                + size_of_val(&chunk.phases[..])
                + texts.sum::<usize>()
        };
        self.chunks.iter().map(chunk_bytes).sum::<usize>() + self.keyframe_bytes
    }
}

#[derive(Clone)]
pub(super) struct SharedLog(Arc<Mutex<StepLog>>);

impl SharedLog {
    pub fn new(log: StepLog) -> Self {
        Self(Arc::new(Mutex::new(log)))
    }

    pub fn lock(&self) -> MutexGuard<'_, StepLog> {
        lock(&self.0)
    }
}
