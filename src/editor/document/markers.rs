//! Painting that keeps a board valid: never two starts or two men.

use std::sync::Arc;

use super::Document;
use crate::grid::shapes::Span;
use crate::grid::{Board, Letter, Pos, Rect};
use crate::puzzle::{Role, Tile};

impl Document {
    /// Puts a marker on the ground at `pos`. A unique one leaves the place where it was, and so
    /// does the nearer of a pair that is complete.
    pub fn place(&mut self, pos: Pos, marker: Letter) {
        if !self.puzzle.size().contains(pos) {
            return;
        }
        if let Some(unique) = self.puzzle.tiles.tile(marker).and_then(Tile::unique) {
            self.remove_marker(unique);
        }
        let (tiles, board) = (&self.puzzle.tiles, &self.puzzle.board);
        if tiles.tile(marker).is_some_and(|tile| tile.role == Role::Pair) {
            let pair: Vec<Pos> = tiles.find_marker(board, marker).take(2).collect();
            let distance = |at: &Pos| at.moves_to(pos);
            if let Some(nearer) =
                pair.iter().copied().min_by_key(distance).filter(|_| pair.len() == 2)
            {
                self.lift_marker(nearer, marker);
            }
        }
        self.put_marker(pos, marker);
    }

    /// Changes each cell of `spans` that is on the board as `results` says for its letter.
    pub fn repaint(&mut self, spans: &[Span], results: &[Letter; 256]) {
        let (bounds, mut letters) = (self.puzzle.size().rect(), Vec::new());
        let spans = spans.iter().filter_map(|span| span.clipped(bounds));
        Arc::make_mut(&mut self.draft).reserve_for(spans.clone());
        for Span { start, len } in spans {
            let old = &self.puzzle.board.row(start.row)[start.col as usize..][..len as usize];
            letters.clear();
            letters.extend(old.iter().map(|&letter| results[usize::from(letter)]));
            self.write(start, &letters);
        }
    }

    /// Moves the marker at `from`, unless another is in the way. Says whether it did.
    pub fn move_marker(&mut self, from: Pos, to: Pos) -> bool {
        let (tiles, board) = (&self.puzzle.tiles, &self.puzzle.board);
        let Some(tile) = tiles.tile(board[from]) else { return false };
        let marker = tile.unique().unwrap_or(tile.plain);
        let is_taken = tiles.marker(board[to]).is_some_and(|it| tiles.both(marker, it).is_none());
        if from == to || is_taken {
            return from == to;
        }
        self.lift_marker(from, marker);
        self.put_marker(to, marker);
        true
    }

    /// Copies `piece` onto the board. A unique marker in it replaces the board's.
    pub fn stamp(&mut self, piece: &Board, origin: Pos) {
        let (tiles, size) = (&self.puzzle.tiles.clone(), self.puzzle.size());
        let Some(covered) = (Rect { origin, size: piece.size() }).intersection(size.rect()) else {
            return;
        };
        let mut piece =
            piece.window(Rect { origin: covered.origin - origin, ..covered }, tiles.blank);
        for marker in tiles.uniques().map(|tile| tile.letter) {
            let holders: Vec<Pos> = tiles.find_marker(&piece, marker).collect();
            if let Some((_, extra)) = holders.split_first() {
                extra.iter().for_each(|&pos| piece[pos] = tiles.without_marker(piece[pos], marker));
                self.remove_marker(marker);
            }
        }
        for (row, letters) in covered.rows().zip(piece.rows()) {
            self.write(Pos::new(row, covered.origin.col), letters);
        }
    }

    fn put_marker(&mut self, pos: Pos, marker: Letter) {
        let cell = self.puzzle.tiles.with_marker(self.puzzle.board[pos], marker);
        self.paint(&[Span::cell(pos)], cell);
    }

    fn lift_marker(&mut self, pos: Pos, marker: Letter) {
        let cell = self.puzzle.tiles.without_marker(self.puzzle.board[pos], marker);
        self.paint(&[Span::cell(pos)], cell);
    }

    fn remove_marker(&mut self, unique: Letter) {
        let found = self.puzzle.tiles.find_marker(&self.puzzle.board, unique).next();
        found.into_iter().for_each(|pos| self.lift_marker(pos, unique));
    }
}
