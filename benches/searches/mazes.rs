//! The mazes that several groups measure.

use gridstep::grid::{Board, Pos, Size};
use gridstep::kinds::maze::KIND;
use gridstep::kinds::maze::tiles::{EXIT, OPEN, START, WALL};
use gridstep::puzzle::{Puzzle, Random};
use rand::{RngExt, SeedableRng};

pub fn maze(board: Board, solver: &str, moves: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(&KIND, board);
    puzzle.details.solver = KIND.solver(solver).expect("a solver's name");
    puzzle.set("moves", moves).expect("4 or 8");
    puzzle
}

/// A quarter of the cells are walls, except near the markers, which are in opposite corners.
pub fn rubble(side: i32) -> Board {
    let mut random = Random::seed_from_u64(1);
    let mut board = Board::from_fn(Size::new(side, side), |pos| {
        let is_inside = (16..2 * side - 16).contains(&(pos.row + pos.col));
        if random.random_ratio(1, 4) && is_inside { WALL } else { OPEN }
    });
    board[Pos::new(0, 0)] = START;
    board[Pos::new(side - 1, side - 1)] = EXIT;
    board
}
