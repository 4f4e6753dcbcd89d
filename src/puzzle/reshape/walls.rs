//! The wall round a board, which stays at its edge through a resize.

use crate::grid::{Board, Pos, Rect, Size};
use crate::puzzle::{Puzzle, Tileset};

pub(super) fn has_inside(size: Size) -> bool {
    size.rows > 2 && size.cols > 2
}

impl Puzzle {
    /// Whether most of each side is wall. Doors and exits in it do not matter.
    pub fn has_outer_wall(&self) -> bool {
        let (size, solid) = (self.size(), self.tiles.solid);
        let is_walled = |(from, to): (Pos, Pos)| {
            let side = Rect::spanning(from, to);
            2 * side.positions().filter(|&pos| self.board[pos] == solid).count() > side.size.area()
        };
        let (first, last) = (Pos::default(), size.rect().last());
        let others = [Pos::new(0, last.col), Pos::new(last.row, 0)];
        has_inside(size)
            && self.tiles.tile(solid).is_some_and(|tile| tile.cost.is_none())
            && others
                .into_iter()
                .flat_map(|corner| [(first, corner), (corner, last)])
                .all(is_walled)
    }
}

/// Where a cell of the `old` board goes, which may be off the new one.
pub(super) fn place(pos: Pos, old: Size, window: Rect) -> Pos {
    let along = |at: i32, old: i32, origin: i32, new: i32| match at {
        0 => 0,
        _ if at == old - 1 => new - 1,
        _ => at - origin,
    };
    Pos::new(
        along(pos.row, old.rows, window.origin.row, window.size.rows),
        along(pos.col, old.cols, window.origin.col, window.size.cols),
    )
}

pub(super) fn moved(board: &Board, tiles: &Tileset, window: Rect) -> Board {
    let source = |at: i32, old: i32, origin: i32, new: i32| match at {
        0 => Some(0),
        _ if at == new - 1 => Some(old - 1),
        _ => Some(at + origin).filter(|inner| (1..old - 1).contains(inner)),
    };
    let (old, Rect { origin, size }) = (board.size(), window);
    Board::from_fn(size, |pos| {
        let row = source(pos.row, old.rows, origin.row, size.rows);
        match row.zip(source(pos.col, old.cols, origin.col, size.cols)) {
            Some((row, col)) => board[Pos::new(row, col)],
            None if size.on_border(pos) => tiles.solid,
            None => tiles.blank,
        }
    })
}
