//! What a run makes of a cell.

use crate::grid::Letter;
use crate::recording::{Look, Mark, colour};

/// A cell within the man's reach, as text.
pub const TRODDEN: Letter = b'm';
/// A cell that the water has spread to, as text.
pub const WET: Letter = b'w';

pub const REACHED: Mark = Mark::nth(0);
pub const FRONT: Mark = Mark::nth(1);
pub const ESCAPED: Mark = Mark::nth(2);
pub const FLOODED: Mark = Mark::nth(3);
pub const LEAKING: Mark = Mark::nth(4);

pub const LOOKS: &[Look] = &[
    Look::new("Reached", "Reached", colour::VISITED).letter(TRODDEN),
    Look::new("His front", "Reached", colour::FRONT).letter(TRODDEN),
    Look::new("His front", "The way out", colour::FRONT).letter(TRODDEN),
    Look::new("Water", "Flooded", colour::WATER).letter(WET).covering_markers(),
    Look::new("Water", "Leaks", colour::WATER),
];
