//! Floods safety in from the border, then infects whoever it missed.

use super::marks::{INFECTED, INFECTED_LETTER};
use super::narrator::{Approach, InfectionNarrator};
use super::tiles::HUMAN;
use super::{dyes, outcome, quick};
use crate::grid::{Board, Dir, Pos};
use crate::kinds::flood::Flood;
use crate::puzzle::{Algorithm, Answer, Engine, Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder};
use crate::words::{phrase, phrases};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Floods safety in from the border, then infects whoever it missed."),
    promise: phrase!("Looks at each human once."),
    pseudocode: phrases![
        "for each human on the border:",
        "  mark it safe and queue it",
        "while the queue is not empty:",
        "  take the next human",
        "  save and queue its neighbours",
        "for each human who is not safe:",
        "  infect it",
    ],
    ..Solver::new(
        "border-flood",
        phrase!("Border flood"),
        Engine::logged::<BorderFlood>().with_quick(quick::output),
    )
};

struct BorderFlood;

impl Algorithm for BorderFlood {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        flood_from_border(&puzzle.board, &Dir::SIDES, recorder).map(outcome::answer)
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        InfectionNarrator::boxed(puzzle, Approach::BorderFlood)
    }
}

pub(super) fn flood_from_border(
    board: &Board,
    neighbours: &[Dir],
    recorder: &mut impl Recorder,
) -> Work<Board> {
    let mut flood = Flood::new(board);
    recorder.phase();
    for pos in board.size().border() {
        flood.seed(pos, dyes::SAVE, recorder)?;
    }
    while !flood.queue.is_empty() {
        recorder.phase();
        flood.grow(neighbours, dyes::SAVE, recorder)?;
    }

    let mut cells = flood.cells.to_board();
    for row in 0..board.size().rows {
        recorder.phase();
        for (col, cell) in (0_i32..).zip(cells.row_mut(row)).filter(|(_, cell)| **cell == HUMAN) {
            *cell = INFECTED_LETTER;
            recorder.mark(Pos::new(row, col), INFECTED)?;
        }
    }
    Ok(cells)
}
