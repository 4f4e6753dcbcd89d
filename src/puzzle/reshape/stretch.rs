//! The same board in more cells, or in fewer.

use std::ops::Range;

use crate::grid::{Board, Letter, Pos, Rect, Size};
use crate::puzzle::{Mapping, Tile, Tileset};

/// The ground is stretched. A marker is one thing, so it stays one cell.
pub(super) fn stretched(board: &Board, tiles: &Tileset, size: Size) -> Board {
    let tile = |letter: usize| tiles.tile(letter as Letter);
    let ground: [Letter; 256] = std::array::from_fn(|letter| tiles.ground(letter as Letter));
    let blocks: [bool; 256] =
        std::array::from_fn(|it| tile(it).is_some_and(|it| it.cost.is_none()));
    let (rows, cols) = (shares(board.size().rows, size.rows), shares(board.size().cols, size.cols));
    let mut new = Board::from_fn(size, |pos| {
        let (rows, cols) = (&rows[pos.row as usize], &cols[pos.col as usize]);
        let block =
            Rect::spanning(Pos::new(rows.start, cols.start), Pos::new(rows.end - 1, cols.end - 1));
        ground[usize::from(board[telling_cell(block, |pos| blocks[usize::from(board[pos])])])]
    });

    let mapping = Mapping::stretch(board.size(), size);
    let mut markers: Vec<&Tile> = tiles.iter().filter(|tile| tile.is_marker()).collect();
    // Where they crowd, those that a puzzle cannot do without choose first.
    markers.sort_by_key(|tile| tile.unique().is_none());
    for marker in markers {
        for pos in board.find_all(marker.letter) {
            put(&mut new, tiles, mapping.cell(pos), marker.letter);
        }
    }
    new
}

/// For each of the `new` rows or columns, the old ones that it stands for.
fn shares(old: i32, new: i32) -> Vec<Range<i32>> {
    let share = |at: i32| {
        if new >= old {
            let nearest = (2 * at + 1) * old / (2 * new);
            return nearest..nearest + 1;
        }
        // The first whose middle is not before the start of the new one.
        let first = |at: i32| (2 * at * old + new - 1) / (2 * new);
        first(at)..first(at + 1)
    };
    (0..new).map(share).collect()
}

/// The cell that stands for a block. A wall that crosses it counts, however thin, so that it does
/// not leak. One that does not cross it leaves a way through, and so the block is open.
fn telling_cell(block: Rect, is_wall: impl Fn(Pos) -> bool) -> Pos {
    let Rect { origin, size } = block;
    if size.area() == 1 {
        return origin;
    }
    let across = block.rows().map(|row| (Pos::new(row, origin.col), Size::new(1, size.cols)));
    let down = block.cols().map(|col| (Pos::new(origin.row, col), Size::new(size.rows, 1)));
    let mut lines = across.chain(down).map(|(origin, size)| Rect { origin, size });
    let middle = origin + Pos::new(size.rows / 2, size.cols / 2);
    match lines.find(|line| line.positions().all(&is_wall)) {
        Some(wall) => wall.origin,
        None => [middle]
            .into_iter()
            .chain(block.positions())
            .find(|&pos| !is_wall(pos))
            .unwrap_or(middle),
    }
}

/// Two of one marker become one, and another marker sends it to the nearest cell that has none.
fn put(board: &mut Board, tiles: &Tileset, at: Pos, cell: Letter) {
    if tiles.marker(board[at]).is_none() {
        board[at] = cell;
    } else if tiles.marker(board[at]) != tiles.marker(cell) {
        let near = Rect::spanning(at, at).grown(1).positions();
        let free = near.filter(|&pos| board.get(pos).is_some_and(|it| tiles.marker(it).is_none()));
        let remoteness =
            |pos: &Pos| (board[*pos] == tiles.solid, pos.row != at.row && pos.col != at.col);
        if let Some(pos) = free.min_by_key(remoteness) {
            board[pos] = cell;
        }
    }
}
