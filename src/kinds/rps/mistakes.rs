//! The classic ways to get the rule wrong, each as a run that can be replayed.

use std::cmp::Ordering;
use std::sync::Arc;

use super::planes::Planes;
use super::simulate::{self, engine};
use super::wrong_days::{AttackInPlace, InPlace, Wrapping};
use super::{DAYS, days};

use crate::puzzle::{Evidence, Puzzle, Solver, Variant};
use crate::words::{phrase, phrases};

/// Two days of a wrong law take as long as reading the board, until its days outweigh that.
const MOST_SOLVES_FOR_A_LAW: u64 = 40;

static WRONG_LAWS: [Solver; 3] = [
    Solver {
        summary: phrase!(
            "Each cell is changed on the board that later cells still read, so a win runs \
                  right and down in one day. Read today's board and write to a second one."
        ),
        pseudocode: phrases![
            "for each day:",
            "  for each cell, in reading order:",
            "    next to its foe? become it now",
            "  board seen before? skip ahead",
        ],
        ..Solver::new("in-place", phrase!("Updating in place"), engine::<InPlace>())
    },
    Solver {
        summary: phrase!(
            "Each cell takes its neighbours on the board that later cells still read, so a \
                  cell attacks on the day it was won. Read today's board and write to a second one."
        ),
        pseudocode: phrases![
            "for each day:",
            "  for each cell, in reading order:",
            "    take the neighbours it beats now",
            "  board seen before? skip ahead",
        ],
        ..Solver::new(
            "attack-in-place",
            phrase!("Updating in place, by attacking"),
            engine::<AttackInPlace>(),
        )
    },
    Solver {
        summary: phrase!(
            "Cells on opposite edges count as neighbours. Skip a neighbour that is off the \
                  board; in Python, index -1 is the far edge."
        ),
        pseudocode: phrases![
            "for each day:",
            "  for each cell, with edges joined:",
            "    next to its foe? become the foe",
            "  board seen before? skip ahead",
        ],
        ..Solver::new("wrapping", phrase!("A grid that wraps"), engine::<Wrapping>())
    },
];

pub(super) fn all(puzzle: &Puzzle) -> Vec<Variant> {
    let miscounts = [
        (
            "day-too-many",
            phrase!("A day too many"),
            phrase!("One day more is played than the input asks for. Loop while day < N, from 0."),
            days(puzzle).checked_add(1),
        ),
        (
            "day-too-few",
            phrase!("A day too few"),
            phrase!(
                "One day fewer is played than the input asks for. Loop N times, and print the board that the last day wrote."
            ),
            days(puzzle).checked_sub(1),
        ),
    ];
    let miscounts = miscounts.into_iter().filter_map(|(id, title, note, days)| {
        let settings = vec![(DAYS.key, DAYS.canonical(&days?.to_string()).ok()?)];
        let wording = Arc::new(move || [title, note].map(String::from));
        Some(Variant { id: id.to_owned(), solver: &simulate::SOLVER, settings, wording })
    });
    WRONG_LAWS.iter().map(Variant::of).chain(miscounts).collect()
}

/// A miscount is a day away from the right board. A wrong law has to be played from the start.
pub(super) fn cost(mistaken: &Puzzle, evidence: &Evidence<'_>) -> Option<usize> {
    let (earlier, later) = match days(mistaken).cmp(&days(evidence.puzzle)) {
        Ordering::Greater => (evidence.right, evidence.theirs),
        Ordering::Less => (evidence.theirs, evidence.right),
        Ordering::Equal => {
            return Some(days(mistaken).div_ceil(2).min(MOST_SOLVES_FOR_A_LAW) as usize);
        }
    };
    let mut planes = Planes::new(earlier);
    planes.advance();
    (planes == Planes::new(later)).then_some(1)
}
