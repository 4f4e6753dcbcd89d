//! What a run makes of a cell.

use crate::grid::Letter;
use crate::recording::{Look, Mark, colour};
use crate::words::phrase;

/// A cell within the man's reach, as text.
pub(super) const TRODDEN: Letter = b'm';
/// A cell that the water has spread to, as text.
pub(super) const WET: Letter = b'w';

pub(super) const REACHED: Mark = Mark::nth(0);
pub(super) const FRONT: Mark = Mark::nth(1);
pub(super) const ESCAPED: Mark = Mark::nth(2);
pub(super) const FLOODED: Mark = Mark::nth(3);
pub(super) const LEAKING: Mark = Mark::nth(4);

pub(super) const LOOKS: &[Look] = &[
    Look::new(phrase!("Reached"), phrase!("Reached"), colour::VISITED).letter(TRODDEN),
    Look::new(phrase!("His front"), phrase!("Reached"), colour::FRONT).letter(TRODDEN),
    Look::new(phrase!("His front"), phrase!("The way out"), colour::FRONT).letter(TRODDEN),
    Look::new(phrase!("Water"), phrase!("Flooded"), colour::WATER)
        .letter(WET)
        .covering_markers()
        .in_world(),
    Look::new(phrase!("Water"), phrase!("Leaks"), colour::WATER).in_world(),
];
