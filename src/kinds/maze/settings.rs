use super::markers;
use crate::grid::Dir;
use crate::puzzle::{Form, Setting};

pub(super) const ALL: &[Setting] = &[ORDER, MOVES, CORNERS, START, GOAL, HEURISTIC, WEIGHT];

pub(super) const ORDER: Setting = Setting::new(
    "order",
    "Order",
    "The order in which right, up, left and down are tried. Diagonals come after them.",
    "RULD",
    Form::Text(check_order),
);

pub(super) const MOVES: Setting = Setting::new(
    "moves",
    "Moves",
    "Whether a move may be diagonal.",
    "4",
    Form::Choice(&[("4", "Straight only"), ("8", "Diagonals too, at √2 times the cost")]),
);

pub(super) const CORNERS: Setting = Setting::new(
    "corners",
    "Corners",
    "Whether a diagonal move may brush the corner of a wall.",
    "never",
    Form::Choice(&[
        ("never", "Both cells beside a diagonal must be open"),
        ("cut", "One open cell beside a diagonal is enough"),
    ]),
)
.only_where(|puzzle| puzzle.setting(&MOVES) == "8")
.advanced();

pub(super) const START: Setting = Setting::new(
    "start",
    "Start",
    "Moves the start to ROW,COLUMN.",
    "",
    Form::Place(markers::move_start),
)
.advanced();

pub(super) const GOAL: Setting = Setting::new(
    "goal",
    "Goal",
    "Replaces every exit with one at ROW,COLUMN.",
    "",
    Form::Place(markers::move_goal),
)
.advanced();

pub(super) const HEURISTIC: Setting = Setting::new(
    "heuristic",
    "Heuristic",
    "How the cost from a cell to the exit is estimated.",
    "auto",
    Form::Choice(&[
        ("auto", "The closest estimate that is never too high"),
        ("manhattan", "Rows plus columns; too high where diagonals are allowed"),
        ("octile", "Diagonal moves, then straight ones"),
        ("euclidean", "The straight line"),
    ]),
)
.only_for(&["astar", "greedy"]);

pub(super) const WEIGHT: Setting = Setting::new(
    "weight",
    "Weight",
    "Multiplies the estimate. Above 1, the search is quicker but may miss the cheapest route.",
    "1",
    Form::Decimal { min: 0.0, max: 100.0 },
)
.only_for(&["astar"]);

/// The letter of each of [`Dir::SIDES`].
pub(super) const SIDE_LETTERS: [char; 4] = ['R', 'U', 'L', 'D'];

fn check_order(text: &str) -> Result<String, String> {
    let order = text.to_ascii_uppercase();
    if order.len() == 4 && SIDE_LETTERS.iter().all(|&letter| order.contains(letter)) {
        Ok(order)
    } else {
        Err("expected each of R, U, L and D once, such as RULD".to_owned())
    }
}

/// All eight directions, as a checked `order` has them tried.
pub(super) fn directions(order: &str) -> [Dir; 8] {
    let mut directions = Dir::ALL;
    directions[..4].sort_by_key(|&dir| order.find(SIDE_LETTERS[dir as usize]));
    directions
}
