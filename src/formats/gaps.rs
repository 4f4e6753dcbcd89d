//! Printed mazes show their way in and out as gaps in the outer wall.

use super::MapTiles;
use crate::grid::{Board, Pos, Size};
use crate::puzzle::Puzzle;
use crate::words::tr;

/// On a maze with no markers and two gaps, makes the first in reading order the start and the
/// other the exit. Returns a notice if it did.
pub(super) fn mark(board: &mut Board, map: MapTiles) -> Option<String> {
    if board.find(map.start).or(board.find(map.exit)).is_some() {
        return None;
    }
    let mut rim = rim(board.size());
    // Beginning at a wall keeps a gap that turns a corner in one piece.
    let wall = rim.iter().position(|&pos| board[pos] == map.wall)?;
    rim.rotate_left(wall);
    let gaps = rim.split(|&pos| board[pos] != map.floor).filter(|gap| !gap.is_empty());
    let middles: Vec<Pos> = gaps.map(|gap| gap[gap.len() / 2]).collect();
    let &[one, other] = &middles[..] else { return None };
    let (start, exit) = (one.min(other), one.max(other));
    board[start] = map.start;
    board[exit] = map.exit;
    Some(tr!(
        "Took the gaps in the outer wall as the start ({start}) and the exit ({exit}).",
        start,
        exit
    ))
}

/// The same for an unfinished maze of text, whose wall must leave no doubt: it is whole but for a
/// narrow gap for each marker that is lacking.
pub(super) fn mark_narrow(puzzle: &mut Puzzle, map: MapTiles) -> Option<String> {
    const WIDEST: usize = 3;
    let (board, mut rim) = (&puzzle.board, rim(puzzle.size()));
    let wall = rim.iter().position(|&pos| board[pos] == map.wall)?;
    rim.rotate_left(wall);
    let gaps: Vec<&[Pos]> =
        rim.split(|&pos| board[pos] == map.wall).filter(|it| !it.is_empty()).collect();
    let open: usize = gaps.iter().map(|gap| gap.len()).sum();
    if gaps.is_empty() || gaps.len() > 2 || 4 * open > rim.len() || puzzle.lacks().is_none() {
        return None;
    }
    let (start, exit) = (board.find(map.start), board.find(map.exit));
    // A marker in a gap, or just inside it, has taken that gap.
    let is_taken = |pos: &Pos| start.or(exit).is_some_and(|it| it.moves_to(*pos) <= 1);
    let free: Vec<&[Pos]> = gaps.into_iter().filter(|gap| !gap.iter().any(is_taken)).collect();
    if free.iter().any(|gap| gap.len() > WIDEST || gap.iter().any(|&pos| board[pos] != map.floor)) {
        return None;
    }
    match (start, exit, &free[..]) {
        (None, None, [_, _]) => mark(puzzle.board_mut(), map),
        (Some(_), None, [gap]) => {
            let exit = gap[gap.len() / 2];
            puzzle.board_mut()[exit] = map.exit;
            Some(tr!("Took the gap in the outer wall as the exit ({exit}).", exit))
        }
        (None, Some(_), [gap]) => {
            let start = gap[gap.len() / 2];
            puzzle.board_mut()[start] = map.start;
            Some(tr!("Took the gap in the outer wall as the start ({start}).", start))
        }
        _ => None,
    }
}

/// The outermost cells, clockwise. None where there is no inside.
pub(super) fn rim(size: Size) -> Vec<Pos> {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    if bottom < 2 || right < 2 {
        return Vec::new();
    }
    ((0..right).map(|col| Pos::new(0, col)))
        .chain((0..bottom).map(|row| Pos::new(row, right)))
        .chain((1..=right).rev().map(|col| Pos::new(bottom, col)))
        .chain((1..=bottom).rev().map(|row| Pos::new(row, 0)))
        .collect()
}
