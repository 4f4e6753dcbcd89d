//! Finding who waits in a queue at some step, without looking at all who ever did.

use std::ops::Range;

use super::layer_log::QueueEntry;

const BLOCK: usize = 256;

/// An index of entries that are in the order of their ranks.
#[derive(Default)]
pub(super) struct Stays {
    /// The steps at which entries come and at which they go, each sorted.
    starts: Vec<u32>,
    ends: Vec<u32>,
    /// For each block of entries, the steps in which any of them may wait.
    spans: Vec<Range<u32>>,
}

impl Stays {
    pub fn of(entries: &[QueueEntry]) -> Self {
        let (mut starts, mut ends): (Vec<u32>, Vec<u32>) =
            entries.iter().map(|entry| (entry.steps.start, entry.steps.end)).unzip();
        let span = |(starts, ends): (&[u32], &[u32])| {
            starts.iter().copied().fold(u32::MAX, u32::min)..ends.iter().copied().fold(0, u32::max)
        };
        let spans = starts.chunks(BLOCK).zip(ends.chunks(BLOCK)).map(span).collect();
        starts.sort_unstable();
        ends.sort_unstable();
        Self { starts, ends, spans }
    }

    pub fn count(&self, step: u32) -> u64 {
        let so_far = |steps: &[u32]| steps.partition_point(|&other| other <= step) as u64;
        so_far(&self.starts).saturating_sub(so_far(&self.ends))
    }

    /// Next out first.
    pub fn waiting<'a>(
        &'a self,
        entries: &'a [QueueEntry],
        step: u32,
    ) -> impl Iterator<Item = &'a QueueEntry> {
        let blocks =
            entries.chunks(BLOCK).zip(&self.spans).filter(move |(_, span)| span.contains(&step));
        blocks.flat_map(|(block, _)| block).filter(move |entry| entry.steps.contains(&step))
    }
}
