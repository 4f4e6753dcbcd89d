mod examples;
mod helping;
mod order;
mod properties;

use proptest::prelude::*;

use super::KIND;
use crate::grid::{Board, Pos};
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Puzzle};
use crate::testing::{self, answer, boards};

pub(super) fn maze(picture: &str, settings: &str) -> Puzzle {
    testing::puzzle(&KIND, picture, settings)
}

fn cost(answer: &Answer) -> Option<f64> {
    let Some(&Fact::Number(cost)) = answer.fact("cost") else { panic!("no cost") };
    cost
}

/// The puzzle with each solver that accepts it.
fn with_each_solver(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    KIND.solvers.iter().filter(|solver| solver.accepts(puzzle).is_ok()).map(|solver| {
        let mut puzzle = puzzle.clone();
        puzzle.details.solver = solver;
        puzzle
    })
}

/// Finished mazes with loops, costs, diagonals, any order and several exits.
pub(super) fn mazes(side: i32) -> impl Strategy<Value = Puzzle> {
    let board = prop_oneof![
        boards(side, b".........#"),
        boards(side, b".......###"),
        boards(side, b"......####"),
        boards(side, b".....##2359"),
    ];
    let exits = prop_oneof![4 => 1..2_usize, 2 => 2..4_usize, 1 => 17..24_usize]
        .prop_flat_map(|count| prop::collection::vec(any::<u16>(), count));
    let order = Just(vec!['R', 'U', 'L', 'D']).prop_shuffle();
    (board, exits, any::<u16>(), order, 0..3_usize).prop_map(
        |(board, exits, start, order, rule)| {
            let mut puzzle = Puzzle::new(&KIND, marked(board, start, &exits));
            puzzle.set("order", &String::from_iter(order)).unwrap();
            puzzle.set("moves", ["4", "8", "8"][rule]).unwrap();
            puzzle.set("corners", ["never", "never", "cut"][rule]).unwrap();
            puzzle
        },
    )
}

fn marked(mut board: Board, start: u16, exits: &[u16]) -> Board {
    let cells = board.cells_mut();
    let area = cells.len();
    exits.iter().for_each(|&exit| cells[usize::from(exit) % area] = b'X');
    let start = &mut cells[usize::from(start) % area];
    *start = if *start == b'X' { b'B' } else { b'S' };
    board
}

/// The moves from a cell, with their costs in millionths. It shares no code with the solvers.
pub(super) fn successors(puzzle: &Puzzle, from: Pos) -> Vec<(Pos, u64)> {
    let setting = |key| puzzle.setting(KIND.settings.iter().find(|s| s.key == key).unwrap());
    let open = |row, col| puzzle.board.get(Pos::new(row, col)).is_some_and(|cell| cell != b'#');
    let around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| from + Pos::new(row, col)));
    let moves = around.filter(|&to| to != from && open(to.row, to.col)).filter_map(|to| {
        let toll = u64::from(char::from(puzzle.board[to]).to_digit(10).unwrap_or(1));
        if to.row == from.row || to.col == from.col {
            return Some((to, toll * 1_000_000));
        }
        let sides = u8::from(open(from.row, to.col)) + u8::from(open(to.row, from.col));
        let needed = if setting("corners") == "cut" { 1 } else { 2 };
        (setting("moves") == "8" && sides >= needed).then_some((to, toll * 1_414_214))
    });
    moves.collect()
}

pub(super) fn is_exit(puzzle: &Puzzle, pos: Pos) -> bool {
    b"XB".contains(&puzzle.board[pos])
}

pub(super) fn start(puzzle: &Puzzle) -> Pos {
    puzzle.board.find(b'S').or(puzzle.board.find(b'B')).unwrap()
}
