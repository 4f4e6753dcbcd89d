//! Noticing that the board repeats, in constant memory.

use super::planes::Planes;
use crate::words::{grouped, tr};

/// The board of day `start + period` is that of day `start`, and no earlier board comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cycle {
    pub start: u64,
    pub period: u64,
}

impl Cycle {
    /// The first day with the same board as `day`.
    pub const fn fold(self, day: u64) -> u64 {
        if day < self.start { day } else { self.start + (day - self.start) % self.period }
    }

    pub fn sentence(self) -> String {
        match (self.period, grouped(self.start)) {
            (1, _) if self.start == 0 => tr!("The board never changes."),
            (1, start) => tr!("The board stays the same from day {start}.", start),
            (period, start) => tr!(
                "The board repeats every {n} day from day {start}."
                    | "The board repeats every {n} days from day {start}." % period,
                start
            ),
        }
    }
}

/// Brent's method: keeps one earlier board, and compares each day's with it. The board is kept
/// for longer each time, so that in the end it lies in the cycle and outlasts the period.
pub(super) struct RepeatFinder {
    kept: Planes,
    kept_on: u64,
}

impl RepeatFinder {
    const SHORTEST_WATCH: u64 = 12;

    pub fn new(planes: &Planes) -> Self {
        Self { kept: planes.clone(), kept_on: 0 }
    }

    /// Takes each day's board in turn. Gives the period once a board has come back.
    pub fn period(&mut self, day: u64, planes: &Planes) -> Option<u64> {
        let watched = day - self.kept_on;
        if *planes == self.kept {
            return Some(watched);
        }
        if watched >= Self::SHORTEST_WATCH + self.kept_on / 8 {
            self.kept.clone_from(planes);
            self.kept_on = day;
        }
        None
    }
}
