//! What the solvers make of cells.

use crate::recording::{Glyph, Look, Mark, Rgb, colour};
use crate::words::{Phrase, phrase};

pub(super) const QUEUED: Mark = Mark::nth(0);
pub(super) const REQUEUED: Mark = Mark::nth(1);
pub(super) const BACK_QUEUED: Mark = Mark::nth(2);
pub(super) const BACK_REQUEUED: Mark = Mark::nth(3);
pub(super) const WIPED: Mark = Mark::nth(4);
pub(super) const EXPANDED: Mark = Mark::nth(5);
pub(super) const BACK_EXPANDED: Mark = Mark::nth(6);
pub(super) const DEAD_END: Mark = Mark::nth(7);
pub(super) const LOOPED: Mark = Mark::nth(8);
pub(super) const FILLED: Mark = Mark::nth(9);
pub(super) const TRACED: Mark = Mark::nth(10);
pub(super) const WALKED: Mark = Mark::nth(11);
pub(super) const REVISITED: Mark = Mark::nth(12);
pub(super) const KEPT: Mark = Mark::nth(13);

/// The marks of cells that wait in a queue.
pub(super) const WAITING: &[Mark] = &[QUEUED, REQUEUED, BACK_QUEUED, BACK_REQUEUED];

/// The marks of cells that a walker has backed out of.
pub(super) const LEFT: &[Mark] = &[DEAD_END, LOOPED, WIPED, KEPT];

pub(super) const SPENT_LETTER: u8 = b'D';
pub(super) const ROUTE_LETTER: u8 = b'G';

/// The marks come in three runs, in the order of this list: those that the answer leaves out,
/// those that it prints as spent, and those that it prints as the route.
pub(super) const ALL: &[Look] = &[
    waiting(phrase!("Frontier"), phrase!("Queued"), colour::FRONT),
    waiting(phrase!("Frontier"), phrase!("Queued again, cheaper"), colour::FRONT),
    waiting(phrase!("Exit's frontier"), phrase!("Queued from the exit"), colour::WATER),
    waiting(
        phrase!("Exit's frontier"),
        phrase!("Queued again from the exit, cheaper"),
        colour::WATER,
    ),
    Look::new(phrase!("Left unmarked"), phrase!("Left without a D"), colour::FLOOR)
        .glyph(Glyph::Ring),
    Look::new(phrase!("Expanded"), phrase!("Expanded"), colour::VISITED).letter(SPENT_LETTER),
    Look::new(phrase!("Expanded from the exit"), phrase!("Expanded from the exit"), PALE_BLUE)
        .letter(SPENT_LETTER),
    dead_end(phrase!("Left as a dead end")),
    dead_end(phrase!("Rubbed out as part of a loop")),
    dead_end(phrase!("Filled as a dead end")),
    on_route(phrase!("Traced as part of the route"), PALE_RED),
    on_route(phrase!("Entered"), colour::VISITED),
    on_route(phrase!("Met again"), colour::VISITED),
    Look::new(phrase!("Still G"), phrase!("Left with its G"), colour::VISITED).letter(ROUTE_LETTER),
];

const PALE_BLUE: Rgb = colour::WATER.mixed(colour::WHITE, 60);
const PALE_RED: Rgb = colour::ROUTE.mixed(colour::WHITE, 66);

const fn waiting(name: Phrase, event: Phrase, colour: Rgb) -> Look {
    Look::new(name, event, colour).glyph(Glyph::Dot).letter(b'F').transient()
}

const fn dead_end(event: Phrase) -> Look {
    Look::new(phrase!("Dead end"), event, colour::DEAD_END).glyph(Glyph::Cross).letter(SPENT_LETTER)
}

const fn on_route(event: Phrase, colour: Rgb) -> Look {
    Look::new(phrase!("Route"), event, colour).letter(ROUTE_LETTER).on_route()
}

/// Whether the solver has worked on a cell, rather than only queued it.
#[inline]
pub(super) fn is_expanded(mark: Mark) -> bool {
    mark.slot() as u8 >= EXPANDED.slot() as u8
}

#[inline]
pub(super) fn is_on_route(mark: Mark) -> bool {
    mark.slot() as u8 >= TRACED.slot() as u8
}
