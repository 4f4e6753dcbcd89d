use std::sync::Arc;

use super::Play;
use crate::editor::Highlight;
use crate::puzzle::{Recipe, Solver};

/// What a tab is doing. All that a mode holds belongs to the puzzle as it stands, so an edit
/// returns the tab to [`Mode::default`].
pub enum Mode {
    /// The solver's run follows the drawing.
    Solving {
        /// What an explanation or a finding points at.
        highlight: Option<Arc<Highlight>>,
        /// It is on show in place of the puzzle's own, because a finding names one of its steps.
        solver: Option<&'static Solver>,
    },
    /// The making of the puzzle is replayed, in place of its solving.
    Generating(Recipe),
    /// The user plays by hand, and cannot paint.
    Playing(Play),
    /// The pointer moves the picture under the board, and does not paint. It outlasts edits.
    Aligning,
}

impl Default for Mode {
    fn default() -> Self {
        Self::Solving { highlight: None, solver: None }
    }
}
