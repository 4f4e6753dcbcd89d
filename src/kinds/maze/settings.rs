use super::markers;
use super::tiles::ICE;
use crate::grid::Dir;
use crate::puzzle::{Form, Setting};
use crate::words::{Phrase, phrase};

pub(super) const ALL: &[Setting] =
    &[ORDER, MOVES, CORNERS, BREAKS, TURN, FACING, START, GOAL, HEURISTIC, WEIGHT];

pub(super) const ORDER: Setting = Setting::new(
    "order",
    phrase!("Order of trying directions"),
    phrase!("The order in which right, up, left and down are tried. Diagonals come after them."),
    "RULD",
    Form::Directions,
)
.folded();

pub(super) const MOVES: Setting = Setting::new(
    "moves",
    phrase!("Moves"),
    phrase!("Whether a move may be diagonal."),
    "4",
    Form::Choice(&[
        ("4", phrase!("Straight"), phrase!("Right, up, left and down only")),
        ("8", phrase!("Diagonal"), phrase!("Diagonals too, at √2 times the cost")),
    ]),
);

pub(super) const CORNERS: Setting = Setting::new(
    "corners",
    phrase!("Cutting corners"),
    phrase!("Whether a diagonal move may brush the corner of a wall."),
    "never",
    Form::Choice(&[
        ("never", phrase!("Never"), phrase!("Both cells beside a diagonal must be open")),
        ("cut", phrase!("Past one wall"), phrase!("One open cell beside a diagonal is enough")),
        ("always", phrase!("Between two walls"), phrase!("A diagonal may pass between two walls")),
    ]),
)
.only_where(|puzzle| puzzle.setting(&MOVES) == "8")
.in_version_2(|corners| corners == "always")
.advanced();

pub(super) const MOST_BREAKS: u8 = 100;

pub(super) const BREAKS: Setting = Setting::new(
    "breaks",
    phrase!("Walls to break"),
    phrase!("How many moves may enter a wall."),
    "0",
    Form::Count { min: 0, max: MOST_BREAKS as u64 },
)
.in_version_2(|_| true)
.advanced();

pub(super) const TURN: Setting = Setting::new(
    "turn",
    phrase!("Cost of a turn"),
    phrase!("What a move at a right angle to the last costs more. A reversal costs twice that."),
    "0",
    Form::Decimal { min: 0.0, max: 1_000_000.0 },
)
.in_version_2(|_| true)
.advanced();

pub(super) const FACING: Setting = Setting::new(
    "facing",
    phrase!("Facing at the start"),
    phrase!("The way that the player faces before the first move."),
    "any",
    Form::Choice(&[
        ("any", phrase!("Any way"), phrase!("The first move is no turn")),
        ("R", phrase!("Right"), Phrase::NONE),
        ("U", phrase!("Up"), Phrase::NONE),
        ("L", phrase!("Left"), Phrase::NONE),
        ("D", phrase!("Down"), Phrase::NONE),
    ]),
)
.only_where(|puzzle| !puzzle.details.settings.is_default(&TURN) || puzzle.tiles.tile(ICE).is_some())
.in_version_2(|_| true)
.advanced();

pub(super) const START: Setting = Setting::new(
    "start",
    phrase!("Start"),
    phrase!("Moves the start to ROW,COLUMN."),
    "",
    Form::Place(markers::move_start),
)
.advanced();

pub(super) const GOAL: Setting = Setting::new(
    "goal",
    phrase!("Goal"),
    phrase!("Replaces every exit with one at ROW,COLUMN."),
    "",
    Form::Place(markers::move_goal),
)
.advanced();

pub(super) const HEURISTIC: Setting = Setting::new(
    "heuristic",
    phrase!("Estimate (heuristic)"),
    phrase!("How the cost from a cell to the exit is estimated."),
    "auto",
    Form::Choice(&[
        ("auto", phrase!("Automatic"), phrase!("The closest estimate that is never too high")),
        (
            "manhattan",
            phrase!("Manhattan"),
            phrase!("Rows plus columns; too high where diagonals are allowed"),
        ),
        ("octile", phrase!("Octile"), phrase!("Diagonal moves, then straight ones")),
        ("euclidean", phrase!("Euclidean"), phrase!("The straight line")),
    ]),
)
.only_for(&["astar", "greedy"]);

pub(super) const WEIGHT: Setting = Setting::new(
    "weight",
    phrase!("Weight of the estimate"),
    phrase!(
        "Multiplies the estimate. Above 1, the search is quicker but may miss the cheapest route."
    ),
    "1",
    Form::Decimal { min: 0.0, max: 100.0 },
)
.only_for(&["astar"])
.folded();

/// The letter of each of [`Dir::SIDES`].
const SIDE_LETTERS: [char; 4] = Form::SIDE_LETTERS;

/// The direction of one of [`SIDE_LETTERS`].
pub(super) fn side(letter: &str) -> Option<Dir> {
    SIDE_LETTERS.iter().position(|&side| letter.chars().eq([side])).map(|at| Dir::SIDES[at])
}

/// All eight directions, as a checked `order` has them tried.
pub(super) fn directions(order: &str) -> [Dir; 8] {
    let mut directions = Dir::ALL;
    for (dir, letter) in directions.iter_mut().zip(order.chars()) {
        *dir = Dir::SIDES[SIDE_LETTERS.iter().position(|&side| side == letter).unwrap_or(0)];
    }
    directions
}
