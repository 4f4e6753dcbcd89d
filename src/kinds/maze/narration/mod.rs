//! Words for the solvers' steps. Each solver brings its own sentences; what they share is here.

mod front;
mod jumps;
mod ledger;
mod walk;

pub(super) use front::{Front, FrontNarrator, FrontScript};
pub(super) use walk::{Walk, WalkNarrator, WalkScript};

use crate::grid::{Grid, Pos, Rect};
use crate::recording::Note;

/// A sentence, and its line of the pseudocode.
pub(super) type Told = (String, usize);

const ALREADY_OUT: &str = "The start is on an exit, so there is nothing to search.";

/// The names of what can be written in the cells.
pub(super) mod overlays {
    pub const DISTANCE: &str = "Distance";
    pub const G: &str = "g";
    pub const H: &str = "h";
    pub const F: &str = "f";
    pub const PARENTS: &str = "Parents";
    pub const OF_A_SUM: &[&str] = &[F, G, H, PARENTS];
}

fn notes(window: Rect, note: impl Fn(Pos) -> Option<Note>) -> Grid<Option<Note>> {
    Grid::from_fn(window.size, |pos| note(window.origin + pos))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
