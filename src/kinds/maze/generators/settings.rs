//! What can be asked of a maze's generator.

use crate::puzzle::{Form, Recipe, Setting};
use crate::words::phrase;

const PERCENT: Form = Form::Count { min: 0, max: 100 };

pub(super) const BRAID: Setting = Setting::new(
    "braid",
    phrase!("Loops, %"),
    phrase!("The percentage of dead ends to open into loops."),
    "0",
    PERCENT,
);
pub(super) const TERRAIN: Setting = Setting::new(
    "terrain",
    phrase!("Terrain, %"),
    phrase!("The percentage of slow ground, where a move costs 2 to 9."),
    "0",
    PERCENT,
);
pub(super) const DIFFICULTY: Setting = Setting::new(
    "difficulty",
    phrase!("Difficulty"),
    phrase!("How many wrong turns leave the route, and how deep they go."),
    "any",
    Form::Choice(&[
        ("any", phrase!("Any"), phrase!("As it comes")),
        ("easy", phrase!("Easy"), phrase!("Few wrong turns")),
        ("medium", phrase!("Medium"), phrase!("A fair number of wrong turns")),
        ("hard", phrase!("Hard"), phrase!("Many wrong turns, and deep ones")),
    ]),
);
pub(super) const GAPS: Setting = Setting::new(
    "gaps",
    phrase!("A way in and a way out"),
    phrase!("The start and the exit are openings in the outer wall, with arrows."),
    "no",
    Form::YES_OR_NO,
);
pub(super) const ENDS: Setting = Setting::new(
    "ends",
    phrase!("Ends"),
    phrase!("Where the start and the exit go."),
    "auto",
    Form::Choice(&[
        (
            "auto",
            phrase!("Automatic"),
            phrase!("Longest with openings or an outline, unless a difficulty is chosen"),
        ),
        ("corners", phrase!("In the corners"), phrase!("At opposite corners")),
        ("longest", phrase!("Farthest apart"), phrase!("Where the route between them is longest")),
    ]),
)
.advanced();

/// Those of any generator.
pub(super) const FINISHES: &[Setting] = &[BRAID, TERRAIN];
/// Those of one that makes perfect mazes.
pub(super) const PERFECT: &[Setting] = &[DIFFICULTY, Recipe::THIN, GAPS, BRAID, TERRAIN, ENDS];
