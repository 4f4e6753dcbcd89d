//! Placing, finding and storing the start and the exits.

use super::tiles::{EXIT, OPEN, START, START_ON_EXIT, WALL};
use super::{settings, states};
use crate::grid::{Board, Letter, Pos, Size};
use crate::puzzle::{Puzzle, Stowed};
use crate::words::tr;

/// Of a plain board.
pub(super) fn start(board: &Board) -> Option<Pos> {
    memchr::memchr2(START, START_ON_EXIT, board.cells()).map(|index| board.size().pos(index))
}

/// Of a plain board, in reading order.
pub(super) fn exits(board: &Board) -> impl Iterator<Item = Pos> {
    memchr::memchr2_iter(EXIT, START_ON_EXIT, board.cells()).map(|index| board.size().pos(index))
}

pub(super) fn lacks(puzzle: &Puzzle) -> Option<String> {
    // Every search asks, and a marker mostly stands on floor, where it is quickest to find.
    let (board, tiles) = (&puzzle.board, &puzzle.tiles);
    let find = |marker| board.find(marker).or_else(|| tiles.find_marker(board, marker).next());
    let lack = match (find(START), find(EXIT).is_some() || states::has_things_to_collect(puzzle)) {
        (None, false) => tr!("Place the start and an exit"),
        (None, true) => tr!("Place the start"),
        (Some(_), false) => tr!("Place an exit"),
        (Some(_), true) => return states::lacks(puzzle),
    };
    Some(lack)
}

pub(super) fn move_start(puzzle: &mut Puzzle, pos: Pos) -> Result<(), String> {
    leave_one(puzzle, START, pos)
}

pub(super) fn move_goal(puzzle: &mut Puzzle, pos: Pos) -> Result<(), String> {
    leave_one(puzzle, EXIT, pos)
}

fn leave_one(puzzle: &mut Puzzle, marker: Letter, pos: Pos) -> Result<(), String> {
    let tiles = puzzle.tiles.clone();
    let there = tiles.tile(puzzle.board[pos]);
    if let Some(tile) = there.filter(|it| it.bundle.is_some() && !tiles.bears_markers(it.letter)) {
        return Err(tr!("that cell is taken ({tile}); choose an open cell", tile = tile.label));
    }
    if there.is_some_and(|tile| tile.cost.is_none()) {
        return Err(tr!("that is a wall; choose an open cell"));
    }
    let mut left: [Letter; 256] = [OPEN; 256];
    for tile in tiles.iter() {
        left[usize::from(tile.letter)] = tiles.without_marker(tile.letter, marker);
    }
    let board = puzzle.board_mut();
    board.cells_mut().iter_mut().for_each(|cell| *cell = left[usize::from(*cell)]);
    board[pos] = tiles.with_marker(board[pos], marker);
    Ok(())
}

/// The judge's start and exit, which may be off a small board.
pub(super) fn judge_places(size: Size) -> [Pos; 2] {
    [Pos::new(size.rows - 2, size.cols - 2), Pos::new(1, 1)]
}

/// Leaves out a marker whose place is a wall or off the board.
pub(super) fn place_as_judge(board: &mut Board) {
    let [start, exit] = judge_places(board.size());
    if board.get(exit) == Some(OPEN) {
        board[exit] = EXIT;
    }
    match board.get(start) {
        Some(OPEN) => board[start] = START,
        Some(EXIT) => board[start] = START_ON_EXIT,
        _ => {}
    }
}

/// The markers for a start and one exit, which may share a cell.
pub(super) fn ends(start: Pos, exit: Pos) -> Vec<(Pos, Letter)> {
    if start == exit { vec![(start, START_ON_EXIT)] } else { vec![(start, START), (exit, EXIT)] }
}

pub(super) fn put_ends(board: &mut Board, start: Pos, exit: Pos) {
    ends(start, exit).into_iter().for_each(|(pos, marker)| board[pos] = marker);
}

/// An empty room with the judge's markers, walled if there is space for that.
pub(super) fn fresh_board(size: Size) -> Board {
    let is_walled = size.rows >= 3 && size.cols >= 3 && size.area() > 9;
    let mut board = Board::filled(size, if is_walled { WALL } else { OPEN });
    let room = size.rect().grown(-i32::from(is_walled));
    for row in room.rows() {
        board.row_mut(row)[room.origin.col as usize..room.end().col as usize].fill(OPEN);
    }
    put_ends(&mut board, room.last(), room.origin);
    board
}

pub(super) fn stow(board: &Board) -> Option<Stowed> {
    let pos = board.find(START_ON_EXIT)?;
    let mut stowed =
        Stowed { board: board.clone(), settings: vec![(settings::START.key, pos.to_string())] };
    // A goal replaces every exit, so beside others this one has to stay in the rows.
    if board.find(EXIT).is_some() {
        stowed.board[pos] = EXIT;
    } else {
        stowed.board[pos] = OPEN;
        stowed.settings.push((settings::GOAL.key, pos.to_string()));
    }
    Some(stowed)
}
