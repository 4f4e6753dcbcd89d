//! The marks that digging a dungeon leaves, and the words for them.

use crate::kinds::maze::generators::narration::moment;
use crate::recording::{Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Step, colour};
use crate::words::{Phrase, grouped, phrase, tr};

pub(super) const LOCKED: Mark = Mark::nth(0);
pub(super) const LOOPED: Mark = Mark::nth(1);
pub(super) const KEY_HIDDEN: Mark = Mark::nth(2);
pub(super) const EXIT_PLACED: Mark = Mark::nth(3);
/// The first zone has the look after those, and the others take turns with the rest.
const FIRST_ZONE: u8 = 4;
const TINTS: u8 = 7;

pub(super) fn carved(zone: u8) -> Mark {
    Mark::nth(FIRST_ZONE + zone.checked_sub(1).map_or(0, |later| 1 + later % TINTS))
}

const fn floor(event: Phrase) -> Look {
    Look::new(phrase!("Floor"), event, colour::FLOOR).letter(b'0')
}

/// In the colour of the door that leads to it.
const fn zone(door: u8) -> Look {
    let tint = colour::FLOOR.mixed(colour::of_pair(door), 25);
    Look::new(phrase!("Behind a door of this colour"), phrase!("Carved"), tint).letter(b'0')
}

const LOOKS: &[Look] = &[
    floor(phrase!("Locked")),
    floor(phrase!("Opened to make a loop")),
    floor(phrase!("Given a key")),
    floor(phrase!("Made the exit")),
    floor(phrase!("Carved")),
    zone(1),
    zone(2),
    zone(3),
    zone(4),
    zone(5),
    zone(6),
    zone(TINTS),
];

pub(super) struct DungeonNarrator;

impl Narrator for DungeonNarrator {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Cells in the hall or corridor"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let figures = vec![
            Figure::new(phrase!("Carved"), (0..=TINTS).map(|zone| log.given(carved(zone))).sum()),
            Figure::new(phrase!("Doors"), log.given(LOCKED)),
            Figure::new(phrase!("Keys"), log.given(KEY_HIDDEN)),
        ];
        let opening = phrase!("Solid rock, with the places of the keys and doors marked out.");
        let zone = grouped(log.given(LOCKED) + 1);
        // The steps that place something carry their own sentences.
        moment(log, opening, figures, |Step { pos, mark, .. }| match mark {
            LOCKED => (1, String::new(), tr!("Zone {zone}", zone)),
            LOOPED => (3, tr!("Open {pos}, for a loop within one zone.", pos), tr!("Loops")),
            KEY_HIDDEN => (4, String::new(), tr!("Keys")),
            EXIT_PLACED => (5, String::new(), tr!("Exit")),
            _ => (2, tr!("Carve {pos}.", pos), tr!("Zone {zone}", zone)),
        })
    }
}
