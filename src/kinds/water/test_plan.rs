//! Boards that break a program for this puzzle.

use rand::RngExt;

use super::engine::{ESCAPE_LINE, NO_ESCAPE_LINE};
use super::tiles::{EXIT, FLOOR, LEAK, MAN, WALL};
use super::{KIND, mistakes};
use crate::grid::{Board, Pos, Size};
use crate::puzzle::{Puzzle, Random, TestPlan};

pub(super) static TEST_PLAN: TestPlan = TestPlan {
    limit: Size::new(50, 50),
    edge_cases,
    random_case,
    allows: |puzzle| puzzle.settings_unknown_to_judge().next().is_none(),
    mistakes: mistakes::all,
    mistake_cost: |_, _| Some(1),
    unknown_line: Some((NO_ESCAPE_LINE, ESCAPE_LINE)),
    any_route: None,
};

/// Each is tried as it stands and turned on its side.
const PICTURES: &[&str] = &[
    "ME",          // no leak
    "M*E",         // walled in
    "MEW",         // a tie at the exit, which he wins
    "WME",         // the leak next door
    "WM.E",        // the water on his heels
    "MWE",         // a leak in the way
    "M.EW",        // the exit floods a round too soon
    "M.E/*W*",     // a tie on the floor, which he loses
    "W*M.EW",      // only the second leak matters
    "E..MEW",      // two exits
    "WE.M..E",     // the nearer exit floods
    "M.E*W",       // the leak is walled off
    "M*/*E",       // corners do not join
    ".M./.*./WE.", // no way round is quick enough
];

fn edge_cases(limit: Size) -> Vec<Puzzle> {
    let drawn = PICTURES.iter().map(|picture| Board::from_picture(picture));
    let turned = drawn.clone().map(|board| board.rotated_anticlockwise());
    let boards = drawn.chain(turned).chain([(KIND.fresh_board)(limit)]);
    let fits = |board: &Board| board.size().fits_in(limit);
    let puzzles = boards.filter(fits).map(|board| Puzzle::new(&KIND, board));
    puzzles.filter(|puzzle| puzzle.lacks().is_none()).collect()
}

fn random_case(limit: Size, random: &mut Random) -> Puzzle {
    // Ties between the man and the water are common only on small boards.
    let most = if random.random_bool(0.6) { 6 } else { i32::MAX };
    let mut side = |limit: i32| random.random_range(limit.min(2)..=limit.min(most));
    let size = Size::new(side(limit.rows), side(limit.cols));
    let walls: f64 = random.random_range(0.0..0.4);
    let mut board = Board::from_fn(size, |_| if random.random_bool(walls) { WALL } else { FLOOR });

    let (leaks, exits): (u32, u32) = (random.random_range(0..=3), random.random_range(0..=1));
    let mut cell = || random.random_range(0..size.area() as u32) as usize;
    (0..leaks).for_each(|_| board.cells_mut()[cell()] = LEAK);
    (0..exits).for_each(|_| board.cells_mut()[cell()] = EXIT);
    let (man, exit): (Pos, usize) = (size.pos(cell()), cell());
    let exit = if size.pos(exit) == man { (exit + 1) % size.area() } else { exit };
    board.cells_mut()[exit] = EXIT;
    board[man] = MAN;
    Puzzle::new(&KIND, board)
}
