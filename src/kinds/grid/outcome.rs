//! What both solvers say of a flood, before it starts and when it is over.

use crate::grid::{Board, Field, Letter};
use crate::puzzle::{Output, Puzzle, Tileset};
use crate::recording::{Figure, Moment};
use crate::words::tr;

/// In a flood's own cells: one that it has taken. Any that it cannot take is 0.
pub(super) const TAKEN: Letter = Letter::MAX;

/// What a board as text shows for a cell that was taken: a character that is no symbol.
pub(super) fn free_letter(tiles: &Tileset) -> Letter {
    let mut signs = b"*+@".iter().copied().chain(b'!'..=b'~');
    signs.find(|&it| tiles.tile(it).is_none()).unwrap_or(tiles.blank)
}

/// The line, and the puzzle's board with `letter` on every cell that was taken.
pub(super) fn output(
    puzzle: &Puzzle,
    line: String,
    cells: &Field<Letter>,
    letter: Letter,
) -> Output {
    let mut board = Board::clone(&puzzle.board);
    for row in 0..board.size().rows {
        for (cell, &state) in board.row_mut(row).iter_mut().zip(cells.row(row)) {
            *cell = if state == TAKEN { letter } else { *cell };
        }
    }
    Output { line: Some(line.into()), board }
}

/// How many cells hold one of these letters.
pub(super) fn count(board: &Board, is_wanted: &[bool; 256]) -> u64 {
    board.cells().iter().filter(|&&letter| is_wanted[usize::from(letter)]).count() as u64
}

pub(super) fn at_start(open: u64, figures: Vec<Figure>) -> Moment {
    let sentence = tr!("The board has {n} open cell." | "The board has {n} open cells." % open);
    Moment {
        sentence,
        phase: tr!("the first step" => "Start"),
        line: Some(0),
        figures,
        ..Moment::default()
    }
}
