//! A block of a board, as it is moved, copied and pasted.

use std::sync::Arc;

use crate::editor::{Document, Transform};
use crate::grid::{Board, Pos, Rect};
use crate::puzzle::{Annotation, Puzzle, Tileset};

#[derive(Clone, Debug)]
pub struct Piece {
    pub board: Arc<Board>,
    /// Those that lay wholly in the block, counted from its corner.
    pub annotations: Arc<[Annotation]>,
    /// What its letters mean.
    pub tiles: Tileset,
}

impl Piece {
    pub fn new(board: Board, tiles: &Tileset) -> Self {
        Self { board: board.into(), annotations: Arc::default(), tiles: tiles.clone() }
    }

    pub(super) fn of(puzzle: &Puzzle, block: Rect) -> Self {
        let within = puzzle.details.annotations.iter().filter(|it| it.lies_in(block));
        Self {
            board: puzzle.board.window(block, puzzle.tiles.blank).into(),
            annotations: within.map(|it| it.moved(|pos| pos - block.origin)).collect(),
            tiles: puzzle.tiles.clone(),
        }
    }

    pub(super) fn transformed(&self, transform: Transform) -> Self {
        let (board, mapping) =
            (transform.apply(&self.tiles, &self.board), transform.mapping(self.board.size()));
        let annotations =
            Annotation::carried(&self.annotations, |pos| mapping.cell(pos), board.size());
        Self { board: board.into(), annotations, tiles: self.tiles.clone() }
    }

    /// As rows of symbols.
    pub fn text(&self) -> String {
        let mut symbols: [u8; 256] = std::array::from_fn(|letter| letter as u8);
        self.tiles.iter().for_each(|tile| symbols[usize::from(tile.letter)] = tile.symbol);
        self.tiles.spell(&self.board.map(|letter| symbols[usize::from(letter)]), false)
    }

    /// In the letters of `tiles`, which gain its terrain.
    pub(super) fn adopted_by(self, mut tiles: Tileset) -> Self {
        if self.tiles == tiles {
            return self;
        }
        Self { board: tiles.adopt(&self.board, &self.tiles).into(), tiles, ..self }
    }

    /// Adds its labels to the draft, in place of those that it took from `hole`. The labels that
    /// it lands on stay.
    pub fn annotate(&self, document: &mut Document, origin: Pos, hole: Option<Rect>) {
        let (size, old) = (document.puzzle().size(), document.annotations_before_draft());
        let mut own = self.annotations.iter().map(|it| it.moved(|pos| pos + origin).clipped(size));
        // They keep their places in the list, so a move that comes to nothing changes nothing.
        let kept = |it: &Annotation| match hole {
            Some(hole) if it.lies_in(hole) => own.next().flatten(),
            _ => Some(it.clone()),
        };
        let mut all: Vec<Annotation> = old.iter().filter_map(kept).collect();
        all.extend(own.flatten().filter(|it| !old.contains(it)));
        document.annotate(all);
    }
}
