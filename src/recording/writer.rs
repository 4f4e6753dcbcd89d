use std::sync::Arc;

use super::keyframes::{BLOCK, Keyframer};
use super::log::{Chunk, MarkCounts, SharedLog, StepLog};
use super::sampler::Sampler;
use super::step::{CellState, Packed};
use super::{Gauge, Mark};
use crate::grid::{Memory, Size};

/// The board has a gap after each run of cells. Without one, the rows of a board whose width is a
/// power of two would compete for the same few places in the cache.
const RUN: usize = 16 * BLOCK;
const GAP: usize = 64;

#[inline]
const fn place(cell: usize) -> usize {
    cell + cell / RUN * GAP
}

/// Adds chunks to a log, following the board to know its tallies and keyframes.
pub(super) struct LogWriter {
    shared: SharedLog,
    chunk_len: usize,
    /// A [`CellState`] for each cell, at its [`place`].
    board: Memory<u8>,
    area: usize,
    len: u64,
    counts: MarkCounts,
    keyframer: Keyframer,
    sampler: Sampler,
}

/// The mark that a step replaced in the high four bits, and the one that it gave in the low four.
#[derive(Clone, Copy)]
pub(super) struct MarkChange(pub u8);

impl MarkChange {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    pub fn lost(self) -> Mark {
        Mark::from_slot(self.0 >> 4)
    }

    pub fn given(self) -> Mark {
        Mark::from_slot(self.0)
    }
}

impl LogWriter {
    pub fn new(size: Size, gauge: Gauge, budget: usize) -> Self {
        let chunk_len = (size.area() / 16).next_power_of_two().clamp(64, 1 << 16);
        let keyframer = Keyframer::new(size.area(), budget);
        let keyframes = keyframer.keyframes.clone();
        let log = StepLog { chunk_len, keyframes, steps_per_sample: 1, ..StepLog::default() };
        Self {
            shared: SharedLog::new(log),
            chunk_len,
            board: Memory::zeroed(place(size.area())),
            area: size.area(),
            len: 0,
            counts: MarkCounts::unmarked(size.area()),
            keyframer,
            sampler: Sampler::new(gauge),
        }
    }

    pub fn shared(&self) -> SharedLog {
        self.shared.clone()
    }

    #[inline]
    pub fn chunk_len(&self) -> usize {
        self.chunk_len
    }

    /// Adds the steps, of which those at the offsets `phases` open a phase. Gives the new length.
    pub fn append(
        &mut self,
        mut steps: Vec<Packed>,
        phases: &[usize],
        texts: Vec<(usize, String)>,
    ) -> u64 {
        let phases = &phases[..phases.partition_point(|&offset| offset < steps.len())];
        let changes = self.follow(&mut steps);
        let phase_bits = vec![0; steps.len().div_ceil(64)];
        let mut chunk = Chunk { steps, phases: phase_bits, texts, counts: self.counts };
        for &offset in phases {
            chunk.phases[offset / 64] |= 1 << (offset % 64);
            self.counts.phases[changes[offset].given().slot()] += 1;
        }
        self.count(&changes);
        self.sampler.add(&changes, phases);
        self.len += changes.len() as u64;
        if changes.len() == self.chunk_len {
            let blocks = self
                .board
                .chunks(RUN + GAP)
                .flat_map(|run| run[..run.len().min(RUN)].chunks(BLOCK));
            self.keyframer.offer(self.len, self.area, blocks);
        }

        let mut log = self.shared.lock();
        log.len = self.len;
        log.chunks.push(Arc::new(chunk));
        log.phases += phases.len() as u64;
        log.samples.clone_from(&self.sampler.samples);
        log.samples.push(self.sampler.open);
        log.steps_per_sample = self.sampler.stride;
        log.keyframes.clone_from(&self.keyframer.keyframes);
        log.keyframe_bytes = self.keyframer.bytes;
        self.len
    }

    /// Plays the steps, and writes each cell's whole new state into its step, so that a seek only
    /// has to store it. Nothing else happens here, so that many cells can be fetched at once.
    fn follow(&mut self, steps: &mut [Packed]) -> Vec<MarkChange> {
        let (board, keyframer) = (&mut *self.board, &mut self.keyframer);
        let play = |step: &mut Packed| {
            let old = CellState(board[place(step.index())]);
            let new = step.state().inheriting(old);
            board[place(step.index())] = new.0;
            keyframer.note_change(step.index());
            *step = Packed::new(step.index(), new);
            MarkChange(old.0 << 4 | new.0 & 0xF)
        };
        steps.iter_mut().map(play).collect()
    }

    fn count(&mut self, changes: &[MarkChange]) {
        let mut of_change: [u32; 256] = [0; 256];
        changes.iter().for_each(|change| of_change[usize::from(change.0)] += 1);
        let counts = &mut self.counts;
        for (change, count) in MarkChange::all().zip(of_change) {
            counts.standing[change.given().slot()] += count;
            counts.given[change.given().slot()] += count;
        }
        for (change, count) in MarkChange::all().zip(of_change) {
            counts.standing[change.lost().slot()] -= count;
        }
    }

    pub fn finish(self) -> u64 {
        self.shared.lock().finished = true;
        self.len
    }
}
