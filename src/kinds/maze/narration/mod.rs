//! Words for the solvers' steps. Each solver brings its own sentences; what they share is here.

mod front;
mod jumps;
mod ledger;
mod walk;

pub(super) use front::{Front, FrontNarrator, FrontScript};
pub(super) use walk::{Walk, WalkNarrator, WalkScript};

use crate::grid::{Grid, Pos, Rect};
use crate::recording::{Note, Scene};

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

/// The most cells of a route to draw while the run goes on, so that a frame stays cheap. The
/// older ones still show by their colour.
fn longest_line(scene: &Scene<'_>) -> usize {
    if scene.is_end() { usize::MAX } else { Scene::LONGEST_ROUTE_SO_FAR }
}

/// `pos`, its parent, and so on to the root.
fn ancestry(scene: &Scene<'_>, pos: Pos) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(pos), |&at| Some(at.step(scene.parent(at)?)))
}

fn notes(window: Rect, note: impl Fn(Pos) -> Option<Note>) -> Grid<Option<Note>> {
    Grid::from_fn(window.size, |pos| note(window.origin + pos))
}

/// "right, up and left"
pub(super) fn listed(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
