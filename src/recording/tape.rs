//! How a log is stored: chunks of steps, keyframes, and a thumbnail of the run's shape.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Mark;
use super::step::{Packed, State};
use crate::grid::Size;

/// What the height of the timeline measures, with its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    /// The cells that carry one of these marks: a front, a stack.
    Standing(&'static str, &'static [Mark]),
    /// The steps in each beat.
    BeatLength(&'static str),
}

/// Counts for each mark, at some step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// The cells that carry it.
    pub standing: [u32; Mark::COUNT],
    /// The steps that gave it.
    pub given: [u32; Mark::COUNT],
    /// The beats that opened with it.
    pub beats: [u32; Mark::COUNT],
}

impl Tally {
    #[inline]
    pub fn count(&mut self, old: Mark, new: Mark, opens_beat: bool) {
        self.standing[old.slot()] -= 1;
        self.standing[new.slot()] += 1;
        self.given[new.slot()] += 1;
        self.beats[new.slot()] += u32::from(opens_beat);
    }
}

pub(super) struct Chunk {
    pub steps: Vec<Packed>,
    /// A bit for each step, set where it opens a beat.
    pub beats: Vec<u64>,
    /// As it stood before the first step.
    pub tally: Tally,
}

impl Chunk {
    #[inline]
    pub fn opens_beat(&self, offset: usize) -> bool {
        self.beats[offset / 64] >> (offset % 64) & 1 == 1
    }
}

/// The gauge over a stretch of steps, and the mark that the stretch ended on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub height: u32,
    pub mark: Mark,
}

/// All that has been recorded so far. Cheap to clone.
#[derive(Clone, Default)]
pub(super) struct Tape {
    pub len: u64,
    pub finished: bool,
    /// Every chunk but the last holds this many steps.
    pub chunk_len: usize,
    pub chunks: Vec<Arc<Chunk>>,
    /// Keyframe `n` is the board before chunk `(n + 1) * chunks_per_keyframe`.
    pub keyframes: Vec<Arc<[State]>>,
    pub chunks_per_keyframe: usize,
    pub samples: Vec<Sample>,
    pub steps_per_sample: u64,
    pub beats: u64,
}

impl Tape {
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

    /// Step `number` and all before it, newest first.
    pub fn steps_back_from(&self, number: u64) -> impl Iterator<Item = Packed> {
        let starts = (0..number as usize).step_by(self.chunk_len);
        starts.zip(&self.chunks).rev().flat_map(move |(start, chunk)| {
            chunk.steps[..chunk.steps.len().min(number as usize - start)].iter().rev().copied()
        })
    }

    /// Whether a beat ends with step `number`. The run's two ends count.
    pub fn ends_beat(&self, number: u64) -> bool {
        number == 0 || number >= self.len || {
            let (chunk, offset) = self.locate(number);
            chunk.opens_beat(offset)
        }
    }

    /// The last step of every beat.
    pub fn beat_ends(&self) -> impl Iterator<Item = u64> {
        let words = self.chunks.iter().flat_map(|chunk| &chunk.beats);
        let opened = (0_u64..).zip(words).filter(|&(_, &word)| word != 0).flat_map(|(n, &word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| n * 64 + bit)
        });
        opened.chain([self.len]).filter(|&end| end > 0)
    }

    pub fn bytes(&self) -> usize {
        let chunk_bytes = |chunk: &Arc<Chunk>| {
            size_of::<Chunk>() + size_of_val(&chunk.steps[..]) + size_of_val(&chunk.beats[..])
        };
        let keyframe_bytes: usize = self.keyframes.iter().map(|keyframe| keyframe.len()).sum();
        self.chunks.iter().map(chunk_bytes).sum::<usize>() + keyframe_bytes
    }
}

#[derive(Clone)]
pub(super) struct SharedTape(Arc<Mutex<Tape>>);

impl SharedTape {
    pub fn lock(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Adds chunks to a tape, following the board to know its tallies and keyframes.
pub(super) struct TapeWriter {
    shared: SharedTape,
    chunk_len: usize,
    budget: usize,
    board: Vec<State>,
    tally: Tally,
    sampler: Sampler,
}

impl TapeWriter {
    /// A keyframe for every third of the board's cells adds three bytes to a step's four.
    const KEYFRAMES_PER_AREA: usize = 3;

    pub fn new(size: Size, gauge: Gauge, budget: usize) -> Self {
        let chunk_len = (size.area() / 16).next_power_of_two().clamp(64, 1 << 16);
        let chunks_per_keyframe = (size.area() / Self::KEYFRAMES_PER_AREA).div_ceil(chunk_len);
        let tape = Tape {
            chunk_len,
            chunks_per_keyframe: chunks_per_keyframe.max(1),
            steps_per_sample: 1,
            ..Tape::default()
        };
        let mut tally = Tally::default();
        tally.standing[Mark::NONE.slot()] = size.area() as u32;
        Self {
            shared: SharedTape(Arc::new(Mutex::new(tape))),
            chunk_len,
            budget,
            board: vec![State::default(); size.area()],
            tally,
            sampler: Sampler::new(gauge),
        }
    }

    pub fn shared(&self) -> SharedTape {
        self.shared.clone()
    }

    #[inline]
    pub fn chunk_len(&self) -> usize {
        self.chunk_len
    }

    /// Adds the steps, of which those at the offsets `beats` open a beat. Gives the new length.
    pub fn append(&mut self, steps: Vec<Packed>, beats: &[usize]) -> u64 {
        let beat_bits = vec![0; steps.len().div_ceil(64)];
        let mut chunk = Chunk { steps, beats: beat_bits, tally: self.tally };
        for &offset in beats.iter().filter(|&&offset| offset < chunk.steps.len()) {
            chunk.beats[offset / 64] |= 1 << (offset % 64);
        }
        self.follow(&mut chunk);

        let mut tape = self.shared.lock();
        tape.len += chunk.steps.len() as u64;
        let is_full = chunk.steps.len() == self.chunk_len;
        tape.chunks.push(Arc::new(chunk));
        tape.beats = self.tally.beats.iter().copied().map(u64::from).sum();
        tape.samples.clone_from(&self.sampler.samples);
        tape.samples.push(self.sampler.open);
        tape.steps_per_sample = self.sampler.stride;
        if is_full && tape.chunks.len().is_multiple_of(tape.chunks_per_keyframe) {
            tape.keyframes.push(self.board.as_slice().into());
            if tape.keyframes.len() * self.board.len() > self.budget {
                tape.keyframes = tape.keyframes.iter().skip(1).step_by(2).cloned().collect();
                tape.chunks_per_keyframe = tape.chunks_per_keyframe.saturating_mul(2);
            }
        }
        tape.len
    }

    /// Plays the chunk, and writes each cell's whole new state into its step, so that a seek
    /// only has to store it.
    fn follow(&mut self, chunk: &mut Chunk) {
        for offset in 0..chunk.steps.len() {
            let step = chunk.steps[offset];
            let old = self.board[step.index()];
            let new = step.state().inheriting(old);
            self.board[step.index()] = new;
            chunk.steps[offset] = Packed::new(step.index(), new);
            let opens_beat = chunk.opens_beat(offset);
            self.tally.count(old.mark(), new.mark(), opens_beat);
            self.sampler.add(old.mark(), new.mark(), opens_beat);
        }
    }

    pub fn finish(self) -> u64 {
        let mut tape = self.shared.lock();
        tape.finished = true;
        tape.len
    }
}

/// Follows the gauge, and halves its resolution whenever it has enough samples.
struct Sampler {
    /// What a cell with each mark adds to the gauge.
    weights: [u32; Mark::COUNT],
    counts_beat: bool,
    level: u32,
    samples: Vec<Sample>,
    open: Sample,
    /// The steps that `open` still has room for.
    room: u64,
    stride: u64,
}

impl Sampler {
    const MOST: usize = 2048;

    fn new(gauge: Gauge) -> Self {
        let mut weights = [0; Mark::COUNT];
        if let Gauge::Standing(_, marks) = gauge {
            marks.iter().for_each(|mark| weights[mark.slot()] = 1);
        }
        let counts_beat = matches!(gauge, Gauge::BeatLength(_));
        let (samples, open) = (Vec::new(), Sample::default());
        Self { weights, counts_beat, level: 0, samples, open, room: 1, stride: 1 }
    }

    #[inline]
    fn add(&mut self, old: Mark, new: Mark, opens_beat: bool) {
        self.level = match (self.counts_beat, opens_beat) {
            (true, true) => 1,
            (true, false) => self.level + 1,
            (false, _) => self.level + self.weights[new.slot()] - self.weights[old.slot()],
        };
        self.open = Sample { height: self.open.height.max(self.level), mark: new };
        self.room -= 1;
        if self.room == 0 {
            self.close();
        }
    }

    #[cold]
    fn close(&mut self) {
        self.samples.push(std::mem::take(&mut self.open));
        if self.samples.len() == Self::MOST {
            let merged = |&[a, b]: &[Sample; 2]| Sample { height: a.height.max(b.height), ..b };
            self.samples = self.samples.as_chunks().0.iter().map(merged).collect();
            self.stride *= 2;
        }
        self.room = self.stride;
    }
}
