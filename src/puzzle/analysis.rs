//! What an author asks of a puzzle, whichever solver is chosen.

use std::sync::Arc;

use super::{Fact, Insight, Verdict};
use crate::grid::{Board, Grid, Pos};
use crate::recording::{Look, Mark, Marks};

pub struct Analysis {
    /// The JSON fields of `analyse`.
    pub facts: Vec<(&'static str, Fact)>,
    /// Only what is worth saying of this puzzle.
    pub remarks: Vec<Insight>,
    pub shading: Option<Shading>,
    /// For a puzzle that no solver can run yet, what stands in for an answer.
    pub worst: Option<Worst>,
}

/// Marks over the board that was analysed.
pub struct Shading {
    pub board: Arc<Board>,
    pub marks: Grid<Mark>,
    pub looks: Vec<Look>,
}

/// The worst place to start from.
pub struct Worst {
    pub verdict: Verdict,
    /// The way out, from that place on. Never empty.
    pub route: Vec<Pos>,
    /// Written beside the place: "12.5 m".
    pub label: String,
}

impl Marks for Shading {
    fn looks(&self) -> &[Look] {
        &self.looks
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        out.copy_from_slice(&self.marks.row(start.row)[start.col as usize..][..out.len()]);
    }
}
