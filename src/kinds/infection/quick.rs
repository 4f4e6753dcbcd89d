//! The final board alone, flooded a patch of 64 cells at a time.

use super::marks::INFECTED_LETTER;
use super::tiles::HUMAN;
use crate::grid::Patches;
use crate::progress::Progress;
use crate::puzzle::{Output, Puzzle, Solved};

pub(super) fn output(puzzle: &mut Puzzle, progress: &Progress) -> Solved<Output> {
    progress.check()?;
    let mut humans = Patches::of(&puzzle.board, |tile| tile == HUMAN);
    humans.remove_joined(puzzle.size().border());
    Ok(Output { line: None, board: humans.painted_on(puzzle.take_board(), INFECTED_LETTER) })
}
