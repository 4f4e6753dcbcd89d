//! The classic ways to get the rule wrong, each as a run that can be replayed.

use super::history::Law;
use super::planes::Planes;
use super::rule::{fate, foe};
use super::simulate::{self, World, engine};
use super::{DAYS, days};
use crate::grid::{Board, Dir, Pos};
use crate::puzzle::{Puzzle, Solver, Variant};
use crate::words::{phrase, phrases};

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
            "A day too many",
            "One day more is played than the input asks for. Loop while day < N, from 0.",
            days(puzzle).checked_add(1),
        ),
        (
            "A day too few",
            "One day fewer is played than the input asks for. Loop N times, and print the board \
             that the last day wrote.",
            days(puzzle).checked_sub(1),
        ),
    ];
    let miscounts = miscounts.into_iter().filter_map(|(title, note, days)| {
        let settings = vec![(DAYS.key, DAYS.canonical(&days?.to_string()).ok()?)];
        Some(Variant {
            title: title.into(),
            note: note.into(),
            solver: &simulate::SOLVER,
            settings,
        })
    });
    WRONG_LAWS.iter().map(Variant::of).chain(miscounts).collect()
}

/// A law that is written for a grid of letters.
trait WrongDay {
    fn next_day(today: Board) -> Board;
}

impl<D: WrongDay> World for D {
    const LAW: Law = Law {
        advance: |planes| *planes = Planes::new(&D::next_day(planes.board())),
        is_local: false,
    };
}

struct InPlace;

impl WrongDay for InPlace {
    fn next_day(mut board: Board) -> Board {
        for pos in board.size().positions() {
            board[pos] = fate(board[pos], |dir| board.get(pos.step(dir)));
        }
        board
    }
}

struct AttackInPlace;

impl WrongDay for AttackInPlace {
    fn next_day(mut board: Board) -> Board {
        for pos in board.size().positions() {
            for victim in Dir::SIDES.map(|dir| pos.step(dir)) {
                if board.get(victim).map(foe) == Some(board[pos]) {
                    board[victim] = board[pos];
                }
            }
        }
        board
    }
}

struct Wrapping;

impl WrongDay for Wrapping {
    fn next_day(today: Board) -> Board {
        let size = today.size();
        let wrapped =
            |pos: Pos| Pos::new(pos.row.rem_euclid(size.rows), pos.col.rem_euclid(size.cols));
        Board::from_fn(size, |pos| fate(today[pos], |dir| Some(today[wrapped(pos.step(dir))])))
    }
}
