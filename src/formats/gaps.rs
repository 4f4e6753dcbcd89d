//! Printed mazes show their way in and out as gaps in the outer wall.

use super::MapTiles;
use crate::grid::{Board, Pos, Size};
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
