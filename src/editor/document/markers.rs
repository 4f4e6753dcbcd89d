//! Painting that keeps a board valid: never two starts or two men.

use super::Document;
use crate::grid::shapes::Span;
use crate::grid::{Board, Letter, Pos, Rect};
use crate::puzzle::{Role, Tile, Tileset};

/// The tile that holds both markers, if there is one.
fn both(tiles: &Tileset, a: Letter, b: Letter) -> Option<Letter> {
    let holds_both = |tile: &&Tile| {
        tile.role == Role::Both { unique: a, other: b }
            || tile.role == Role::Both { unique: b, other: a }
    };
    tiles.iter().find(holds_both).map(|tile| tile.letter)
}

/// What stays in a cell when its marker goes.
fn left_behind(tiles: &Tileset, tile: &Tile) -> Letter {
    if let Role::Both { other, .. } = tile.role { other } else { tiles.blank }
}

/// Every cell that holds the unique marker, with what would be left there without it.
fn holders(tiles: &Tileset, board: &Board, unique: Letter) -> Vec<(Pos, Letter)> {
    let holders = tiles.iter().filter(|tile| tile.unique() == Some(unique));
    let cells = holders.flat_map(|tile| {
        let left = left_behind(tiles, tile);
        board.find_all(tile.letter).map(move |pos| (pos, left))
    });
    cells.collect()
}

impl Document {
    /// Puts one tile down. A unique marker leaves the place where it was.
    pub fn place(&mut self, pos: Pos, letter: Letter) {
        let tiles = &self.puzzle().tiles.clone();
        if !self.puzzle().size().contains(pos) {
            return;
        }
        if let Some(unique) = tiles.tile(letter).and_then(Tile::unique) {
            self.remove_marker(unique);
        }
        let letter = both(tiles, letter, self.puzzle().board[pos]).unwrap_or(letter);
        self.paint(&[Span::cell(pos)], letter);
    }

    /// Moves the marker at `from`, unless another is in the way. Says whether it did.
    pub fn move_marker(&mut self, from: Pos, to: Pos) -> bool {
        let (tiles, board) = (&self.puzzle().tiles.clone(), &self.puzzle().board);
        let Some(tile) = tiles.tile(board[from]) else { return false };
        let (marker, target) = (tile.unique().unwrap_or(tile.letter), board[to]);
        let is_taken = tiles.tile(target).is_some_and(Tile::is_marker);
        if from == to || is_taken && both(tiles, marker, target).is_none() {
            return from == to;
        }
        self.paint(&[Span::cell(from)], left_behind(tiles, tile));
        self.paint(&[Span::cell(to)], both(tiles, marker, target).unwrap_or(marker));
        true
    }

    /// Copies `piece` onto the board. A unique marker in it replaces the board's.
    pub fn stamp(&mut self, piece: &Board, origin: Pos) {
        let (tiles, size) = (&self.puzzle().tiles.clone(), self.puzzle().size());
        let Some(covered) = (Rect { origin, size: piece.size() }).intersection(size.rect()) else {
            return;
        };
        let mut piece =
            piece.window(Rect { origin: covered.origin - origin, ..covered }, tiles.blank);
        for tile in tiles.iter().filter(|tile| tile.role == Role::Unique) {
            if let Some((_, extra)) = holders(tiles, &piece, tile.letter).split_first() {
                extra.iter().for_each(|&(pos, left)| piece[pos] = left);
                self.remove_marker(tile.letter);
            }
        }
        for (row, letters) in covered.rows().zip(piece.rows()) {
            self.write(Pos::new(row, covered.origin.col), letters);
        }
    }

    fn remove_marker(&mut self, unique: Letter) {
        for (pos, left) in holders(&self.puzzle().tiles, &self.puzzle().board, unique) {
            self.paint(&[Span::cell(pos)], left);
        }
    }
}
