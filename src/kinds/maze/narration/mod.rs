//! Words for the solvers' steps. Each solver brings its own sentences; what they share is here.

mod front;
mod jumps;
mod ledger;
mod queue;
mod walk;

pub(super) use front::{Front, FrontNarrator, FrontWording};
pub(super) use walk::{Walk, WalkNarrator, WalkWording};

use crate::grid::{Grid, Pos, Rect};
use crate::recording::Note;
use crate::words::{Phrase, phrase};

/// A sentence, and its line of the pseudocode.
pub(super) type Told = (String, usize);

pub(super) const ALREADY_OUT: Phrase =
    phrase!("The start is on an exit, so there is nothing to search.");

/// What can be written in the cells.
pub(super) mod overlays {
    use crate::recording::Overlay;
    use crate::words::phrase;

    pub const DISTANCE: Overlay = Overlay::distance("distance", phrase!("Distance"));
    pub const G: Overlay = Overlay::distance("g", phrase!("g"));
    pub const H: Overlay = Overlay::new("h", phrase!("h"));
    pub const F: Overlay = Overlay::new("f", phrase!("f"));
    pub const F_G_H: Overlay = Overlay::new("fgh", phrase!("f above, g left, h right"));
    pub const PARENTS: Overlay = Overlay::new("parents", phrase!("Parents"));
    pub const OF_A_SUM: &[Overlay] = &[F, G, H, F_G_H, PARENTS];
}

fn notes(window: Rect, note: impl Fn(Pos) -> Option<Note>) -> Grid<Option<Note>> {
    Grid::from_fn(window.size, |pos| note(window.origin + pos))
}
