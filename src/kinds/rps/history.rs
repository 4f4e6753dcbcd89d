//! What a run keeps of its days: enough to recompute any of them quickly, in bounded memory.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::cycle::Cycle;
use super::planes::{Census, Planes};
use crate::progress::Progress;
use crate::puzzle::Work;

const MOST_SAMPLES: usize = 4096;

/// How one day leads to the next.
#[derive(Clone, Copy)]
pub(super) struct Law {
    pub advance: fn(&mut Planes),
    /// A cell's next day depends only on the cells beside it.
    pub is_local: bool,
    /// About how long a day takes, in days of the right law.
    pub cost: u64,
}

impl Law {
    pub const RIGHT: Self = Self { advance: Planes::advance, is_local: true, cost: 1 };
}

/// Values for every `stride`th day from 0. When they weigh too much, every other one goes.
#[derive(Clone)]
pub(super) struct Samples<T> {
    values: Vec<T>,
    stride: u64,
    bytes: usize,
    budget: usize,
    weigh: fn(&T) -> usize,
}

impl<T> Samples<T> {
    fn new(first: T, stride: u64, budget: usize, weigh: fn(&T) -> usize) -> Self {
        Self { bytes: weigh(&first), values: vec![first], stride, budget, weigh }
    }

    pub const fn stride(&self) -> u64 {
        self.stride
    }

    fn is_due(&self, day: u64) -> bool {
        day == self.values.len() as u64 * self.stride
    }

    fn push(&mut self, value: T) {
        self.bytes += (self.weigh)(&value);
        self.values.push(value);
        while self.values.len() > MOST_SAMPLES || self.values.len() > 1 && self.bytes > self.budget
        {
            self.values = std::mem::take(&mut self.values).into_iter().step_by(2).collect();
            self.bytes = self.values.iter().map(self.weigh).sum();
            self.stride *= 2;
        }
    }

    /// The latest sample that is not after `day`, with its own day.
    pub fn latest(&self, day: u64) -> (u64, &T) {
        let index = (day / self.stride).min(self.values.len() as u64 - 1);
        (index * self.stride, &self.values[index as usize])
    }
}

/// Cheap to clone, since the boards are shared.
#[derive(Clone)]
pub(super) struct DayHistory {
    pub law: Law,
    /// The days that the puzzle asks for.
    pub days: u64,
    /// The last day that has been worked out.
    pub reached: u64,
    pub cycle: Option<Cycle>,
    pub finished: bool,
    pub checkpoints: Samples<Arc<Checkpoint>>,
    pub censuses: Samples<Census>,
}

/// What a history wants to keep of one day. It is made apart from being added, so that a reader
/// of the history never waits for a board to be compressed.
pub(super) struct KeptDay {
    day: u64,
    checkpoint: Option<Arc<Checkpoint>>,
    census: Option<Census>,
}

impl DayHistory {
    /// Nearer checkpoints would cost more to take than the days between them do to recompute.
    const NEAREST_CHECKPOINTS: u64 = 32;

    /// The checkpoints take at most `budget` bytes, or those of day 0 alone.
    pub fn new(law: Law, first: &Planes, days: u64, budget: usize) -> Self {
        let censuses = Samples::new(first.census(), 1, usize::MAX, size_of_val);
        let first = Arc::new(Checkpoint::new(first));
        let checkpoints =
            Samples::new(first, Self::NEAREST_CHECKPOINTS, budget, |day| day.memory());
        Self { law, days, reached: 0, cycle: None, finished: false, checkpoints, censuses }
    }

    /// The entry for the day after the last one reached.
    pub fn entry(&self, planes: &Planes) -> KeptDay {
        let day = self.reached + 1;
        let checkpoint = self.checkpoints.is_due(day).then(|| Arc::new(Checkpoint::new(planes)));
        KeptDay { day, checkpoint, census: self.censuses.is_due(day).then(|| planes.census()) }
    }

    pub fn add(&mut self, entry: &KeptDay) {
        self.reached = entry.day;
        entry.checkpoint.iter().for_each(|day| self.checkpoints.push(day.clone()));
        entry.census.iter().for_each(|&census| self.censuses.push(census));
    }

    /// The last day that can be shown.
    pub const fn last(&self) -> u64 {
        if self.finished { self.days } else { self.reached }
    }

    /// The first day that is known to have the same board as `day`.
    pub fn fold(&self, day: u64) -> u64 {
        self.cycle.map_or(day, |cycle| cycle.fold(day))
    }

    pub fn memory(&self) -> usize {
        self.checkpoints.bytes + self.censuses.bytes
    }
}

/// A board that can be moved to any day of a history.
pub(super) struct DayCursor {
    pub planes: Planes,
    day: u64,
}

impl DayCursor {
    pub fn new(history: &DayHistory) -> Self {
        let (day, checkpoint) = history.checkpoints.latest(0);
        let mut planes = Planes::blank(checkpoint.size());
        checkpoint.restore(&mut planes);
        Self { planes, day }
    }

    pub fn seek(&mut self, history: &DayHistory, day: u64, progress: &Progress) -> Work<()> {
        let day = history.fold(day);
        let (checkpoint_day, checkpoint) = history.checkpoints.latest(day);
        if !(checkpoint_day..=day).contains(&self.day) {
            checkpoint.restore(&mut self.planes);
            self.day = checkpoint_day;
        }
        while self.day < day {
            progress.check()?;
            (history.law.advance)(&mut self.planes);
            self.day += 1;
        }
        Ok(())
    }
}
