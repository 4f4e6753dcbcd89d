//! A thumbnail of a run's shape.

use super::log::GaugeSample;
use super::writer::MarkChange;
use super::{Gauge, Mark};

/// Follows the gauge, and halves its resolution whenever it has enough samples.
pub(super) struct Sampler {
    /// What each [`MarkChange`] adds to the gauge.
    rises: [i8; 256],
    /// The gauge falls to 0 before each phase.
    counts_phase: bool,
    level: u32,
    pub samples: Vec<GaugeSample>,
    pub open: GaugeSample,
    /// The steps that `open` still has room for.
    room: u64,
    pub stride: u64,
}

impl Sampler {
    const MOST: usize = 2048;

    pub fn new(gauge: Gauge) -> Self {
        let rise = |change: MarkChange| match gauge {
            Gauge::Standing(_, marks) => {
                let weight = |mark: Mark| i8::from(marks.contains(&mark));
                weight(change.given()) - weight(change.lost())
            }
            Gauge::PhaseLength(_) => 1,
        };
        let rises = std::array::from_fn(|code| rise(MarkChange(code as u8)));
        let counts_phase = matches!(gauge, Gauge::PhaseLength(_));
        let (samples, open) = (Vec::new(), GaugeSample::default());
        Self { rises, counts_phase, level: 0, samples, open, room: 1, stride: 1 }
    }

    /// `phases` are the offsets, in order, at which phases open.
    pub fn add(&mut self, changes: &[MarkChange], phases: &[usize]) {
        let mut from: usize = 0;
        if self.counts_phase {
            for &phase in phases {
                self.follow(&changes[from..phase]);
                (self.level, from) = (0, phase);
            }
        }
        self.follow(&changes[from..]);
    }

    fn follow(&mut self, mut changes: &[MarkChange]) {
        while let (now @ [.., last], later) =
            changes.split_at(changes.len().min(self.room as usize))
        {
            let (mut level, mut height) = (self.level, self.open.height);
            for change in now {
                level = level.wrapping_add_signed(self.rises[usize::from(change.0)].into());
                height = height.max(level);
            }
            (self.level, self.open) = (level, GaugeSample { height, mark: last.given() });
            self.room -= now.len() as u64;
            if self.room == 0 {
                self.close();
            }
            changes = later;
        }
    }

    fn close(&mut self) {
        self.samples.push(std::mem::take(&mut self.open));
        if self.samples.len() == Self::MOST {
            let merged =
                |&[a, b]: &[GaugeSample; 2]| GaugeSample { height: a.height.max(b.height), ..b };
            self.samples = self.samples.as_chunks().0.iter().map(merged).collect();
            self.stride *= 2;
        }
        self.room = self.stride;
    }
}
