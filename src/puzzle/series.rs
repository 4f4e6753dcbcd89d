use std::ops::RangeInclusive;

use super::{Kind, Puzzle, Work};
use crate::progress::Progress;

/// All that decides a set of puzzles that run from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    /// It has [`Kind::graded`].
    pub kind: &'static Kind,
    pub count: usize,
    /// The side of the last puzzle, were it square, in rooms.
    pub rooms: u32,
    pub seed: u64,
}

/// What is asked of one puzzle of a [`Series`].
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    /// From 0 for the easiest to 1 for the hardest.
    pub level: f32,
    /// Its side, were it square, in rooms.
    pub rooms: f32,
    /// Its height over its width.
    pub shape: f32,
    pub seed: u64,
}

impl Series {
    pub const COUNTS: RangeInclusive<usize> = 1..=1000;
    pub const ROOMS: RangeInclusive<u32> = 5..=100;

    /// If the kind can make one.
    pub fn of(kind: &'static Kind) -> Option<Self> {
        kind.graded.map(|_| Self { kind, count: 8, rooms: 24, seed: 1 })
    }

    pub fn puzzle(&self, index: usize, shape: f32, progress: &Progress) -> Work<Puzzle> {
        let level = if self.count > 1 { index as f32 / (self.count - 1) as f32 } else { 0.5 };
        let (first, last) = ((self.rooms as f32 / 3.0).max(4.0), self.rooms as f32);
        // No two series share a puzzle.
        let seed = self.seed.wrapping_mul(*Self::COUNTS.end() as u64).wrapping_add(index as u64);
        let make = self.kind.graded.expect("only such a kind has a series");
        make(Grade { level, rooms: first + level * (last - first), shape, seed }, progress)
    }
}
