use super::Solver;
use crate::grid::{Letter, Pos};
use crate::words::{sentences, tr};

/// One reason for an answer, with what to show for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Insight {
    pub text: String,
    /// The cells to point at.
    pub cells: Vec<Pos>,
    pub route: Vec<Pos>,
    /// The step of the run at which it can be seen.
    pub step: Option<u64>,
    pub fix: Option<Fix>,
    /// One of the kind's [tours](super::Kind::tours), which shows it step by step.
    pub replay: Option<&'static Solver>,
}

impl Insight {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn add(&mut self, sentence: String) {
        self.text = sentences([&self.text, &sentence]);
    }
}

/// An edit on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// For its button: "Remove these 2 walls".
    pub label: String,
    pub cells: Vec<(Pos, Letter)>,
}

impl Fix {
    pub fn removing_walls(walls: &[Pos], floor: Letter) -> Self {
        let label = tr!("Remove this wall" | "Remove these {n} walls" % walls.len());
        Self { label, cells: walls.iter().map(|&wall| (wall, floor)).collect() }
    }
}
