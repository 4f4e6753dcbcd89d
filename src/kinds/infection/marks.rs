//! What a run makes of a human.

use crate::grid::Letter;
use crate::recording::{Glyph, Look, Mark, colour};
use crate::words::phrase;

/// A human who is known to be safe, in the text of a run that is not over.
pub(super) const SAFE_LETTER: Letter = b's';
pub(super) const INFECTED_LETTER: Letter = b'I';

pub(super) const SAFE: Mark = Mark::nth(0);
pub(super) const INFECTED: Mark = Mark::nth(1);
pub(super) const EXPLORED: Mark = Mark::nth(2);
/// Stands in for [`SAFE`] while a cell is in the queue.
pub(super) const SAFE_QUEUED: Mark = Mark::nth(3);
/// Stands in for [`EXPLORED`] while a cell is in the queue.
pub(super) const EXPLORED_QUEUED: Mark = Mark::nth(4);

pub(super) const LOOKS: &[Look] = &[
    Look::new(phrase!("Safe"), phrase!("Found to be safe"), colour::SAFE)
        .letter(SAFE_LETTER)
        .transient(),
    Look::new(phrase!("Infected"), phrase!("Infected"), colour::ROUTE)
        .letter(INFECTED_LETTER)
        .glyph(Glyph::Cross),
    Look::new(phrase!("This group"), phrase!("Added to its group"), colour::VISITED),
    Look::new(phrase!("In the queue"), phrase!("Queued"), colour::FRONT)
        .letter(SAFE_LETTER)
        .transient(),
    Look::new(phrase!("In the queue"), phrase!("Queued"), colour::FRONT),
];
