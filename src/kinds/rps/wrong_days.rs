//! A day as each classic mistake plays it. They work a row at a time, which the compiler
//! vectorises, and the tests hold them to the loops that people write.

use std::hint::select_unpredictable;

use super::history::Law;
use super::planes::Planes;
use super::rule::foe;
use super::simulate::World;
use crate::grid::{Board, Letter};

/// A law that is written for a grid of letters.
pub(super) trait WrongDay {
    /// See [`Law::cost`].
    const COST: u64;

    /// The board has cells.
    fn next_day(today: Board) -> Board;
}

impl<D: WrongDay> World for D {
    const LAW: Law = Law {
        advance: |planes| {
            if planes.size().area() > 0 {
                *planes = Planes::new(&D::next_day(planes.board()));
            }
        },
        is_local: false,
        cost: D::COST,
    };
}

fn foes_of(row: &[Letter]) -> Vec<Letter> {
    row.iter().map(|&tile| foe(tile)).collect()
}

/// Each cell becomes its neighbour, where that is its entry in `foes`.
fn fall(cells: &mut [Letter], foes: &[Letter], neighbours: &[Letter]) {
    for ((cell, &foe), &neighbour) in cells.iter_mut().zip(foes).zip(neighbours) {
        *cell = if neighbour == foe { foe } else { *cell };
    }
}

/// The same, where a cell's neighbour is what the cell to its left has just become.
fn fall_rightwards(cells: &mut [Letter], foes: &[Letter]) {
    let mut left: Letter = 0;
    for (cell, &foe) in cells.iter_mut().zip(foes) {
        left = select_unpredictable(left == foe, foe, *cell);
        *cell = left;
    }
}

/// The rows above and below `row` that are on the board.
fn beside(row: i32, board: &Board) -> impl Iterator<Item = i32> + use<> {
    let rows = 0..board.size().rows;
    [row - 1, row + 1].into_iter().filter(move |other| rows.contains(other))
}

pub(super) struct InPlace;

impl WrongDay for InPlace {
    const COST: u64 = 64;

    fn next_day(mut board: Board) -> Board {
        for row in 0..board.size().rows {
            let (mut cells, foes) = (board.row(row).to_vec(), foes_of(board.row(row)));
            beside(row, &board).for_each(|other| fall(&mut cells, &foes, board.row(other)));
            fall(&mut cells, &foes, &board.row(row)[1..]);
            fall_rightwards(&mut cells, &foes);
            board.row_mut(row).copy_from_slice(&cells);
        }
        board
    }
}

pub(super) struct AttackInPlace;

impl WrongDay for AttackInPlace {
    const COST: u64 = 64;

    fn next_day(mut board: Board) -> Board {
        for row in 0..board.size().rows {
            // Each cell as it is when its turn comes.
            let mut attackers = board.row(row).to_vec();
            fall_rightwards(&mut attackers, &foes_of(board.row(row)));
            for other in beside(row, &board) {
                let foes = foes_of(board.row(other));
                fall(board.row_mut(other), &foes, &attackers);
            }
            board.row_mut(row).copy_from_slice(&attackers);
            fall(board.row_mut(row), &foes_of(&attackers), &attackers[1..]);
        }
        board
    }
}

pub(super) struct Wrapping;

impl WrongDay for Wrapping {
    const COST: u64 = 16;

    fn next_day(today: Board) -> Board {
        let (mut tomorrow, rows) = (today.clone(), today.size().rows);
        for row in 0..rows {
            let here = today.row(row);
            let (cells, foes) = (tomorrow.row_mut(row), foes_of(here));
            let joined = [&here[here.len() - 1..], here, &here[..1]].concat();
            let [above, below] = [row + rows - 1, row + 1].map(|other| today.row(other % rows));
            for neighbours in [above, below, &joined, &joined[2..]] {
                fall(cells, &foes, neighbours);
            }
        }
        tomorrow
    }
}
