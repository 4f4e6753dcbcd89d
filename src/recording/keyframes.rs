//! Copies of the board along a run, from which a seek plays forwards.
//!
//! A keyframe shares with the one before it every block that has not changed. A search changes few
//! blocks at a time, so its keyframes are cheap and can lie close together.

use std::sync::Arc;

use super::step::CellState;

pub(super) const BLOCK: usize = 256;
/// With the two counts of its `Arc`.
const BLOCK_BYTES: usize = BLOCK + 2 * size_of::<usize>();

type Block = Arc<[u8; BLOCK]>;

pub(super) struct Keyframe {
    /// The number of steps taken.
    pub step: u64,
    blocks: Vec<Block>,
}

impl Keyframe {
    pub fn restore(&self, board: &mut [CellState]) {
        for (cells, block) in board.chunks_mut(BLOCK).zip(&self.blocks) {
            cells.iter_mut().zip(block.iter()).for_each(|(cell, &byte)| *cell = CellState(byte));
        }
    }

    /// The memory that it adds to that of `previous`.
    fn bytes_beyond(&self, previous: &Self) -> usize {
        let pairs = self.blocks.iter().zip(&previous.blocks);
        self.bytes_with(pairs.filter(|(ours, theirs)| !Arc::ptr_eq(ours, theirs)).count())
    }

    fn bytes_with(&self, new_blocks: usize) -> usize {
        size_of_val(&self.blocks[..]) + new_blocks * BLOCK_BYTES
    }
}

/// Decides when to take a keyframe, and keeps them all within a budget.
pub(super) struct Keyframer {
    /// The first is the blank board of step 0.
    pub keyframes: Vec<Arc<Keyframe>>,
    pub bytes: usize,
    budget: usize,
    /// For each block, whether it differs from the last keyframe.
    changed: Vec<bool>,
    /// How many times further apart than at first the keyframes now lie.
    thinning: usize,
}

impl Keyframer {
    /// What keyframes may add to the four bytes of a step.
    const BYTES_A_STEP: usize = 3;
    /// Playing a step for every so many cells takes about twice as long as restoring a keyframe.
    const CELLS_A_STEP: usize = 8;

    pub fn new(area: usize, budget: usize) -> Self {
        let count = area.div_ceil(BLOCK);
        let untouched = Arc::new([0; BLOCK]);
        let blank = Keyframe { step: 0, blocks: vec![untouched; count] };
        let (keyframes, changed) = (vec![Arc::new(blank)], vec![false; count]);
        Self { keyframes, bytes: 0, budget, changed, thinning: 1 }
    }

    #[inline]
    pub fn note_change(&mut self, cell: usize) {
        self.changed[cell / BLOCK] = true;
    }

    /// Takes a keyframe of the board after `step` steps, if those since the last have paid for one.
    pub fn offer<'a>(&mut self, step: u64, area: usize, blocks: impl Iterator<Item = &'a [u8]>) {
        let last = &self.keyframes[self.keyframes.len() - 1];
        let steps = (step - last.step) as usize / self.thinning;
        if steps < area / Self::CELLS_A_STEP {
            return;
        }
        let price = last.bytes_with(self.changed.iter().filter(|&&changed| changed).count());
        if steps * Self::BYTES_A_STEP < price {
            return;
        }
        let sources = blocks.zip(&last.blocks).zip(&self.changed);
        let blocks = sources
            .map(|((cells, old), &changed)| if changed { copied(cells) } else { old.clone() });
        let keyframe = Keyframe { step, blocks: blocks.collect() };
        self.keyframes.push(Arc::new(keyframe));
        self.changed.fill(false);
        self.bytes += price;
        while self.bytes > self.budget {
            self.thin();
        }
    }

    /// Drops every other keyframe.
    fn thin(&mut self) {
        self.keyframes = self.keyframes.iter().step_by(2).cloned().collect();
        self.bytes = self.keyframes.array_windows().map(|[a, b]| b.bytes_beyond(a)).sum();
        self.thinning = self.thinning.saturating_mul(2);
        // The last one may have gone.
        self.changed.fill(true);
    }
}

fn copied(cells: &[u8]) -> Block {
    let mut block: [u8; BLOCK] = [0; BLOCK];
    block[..cells.len()].copy_from_slice(cells);
    Arc::new(block)
}
