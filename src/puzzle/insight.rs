use crate::grid::{Letter, Pos};
use crate::words::counted;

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
}

impl Insight {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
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
        let label = match walls.len() {
            1 => "Remove this wall".to_owned(),
            count => format!("Remove these {}", counted(count as u64, "wall")),
        };
        Self { label, cells: walls.iter().map(|&wall| (wall, floor)).collect() }
    }
}
