//! What a draft can change besides cells, so that it is undone with the cells that brought it.

use std::mem;
use std::sync::Arc;

use super::Document;
use crate::puzzle::{Annotation, Puzzle, Tileset};

#[derive(Clone, Debug, PartialEq)]
pub struct Extras {
    annotations: Arc<[Annotation]>,
    tiles: Tileset,
}

impl Extras {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { annotations: puzzle.details.annotations.clone(), tiles: puzzle.tiles.clone() }
    }

    pub fn swap_with(&mut self, puzzle: &mut Puzzle) {
        mem::swap(&mut self.annotations, &mut puzzle.details.annotations);
        mem::swap(&mut self.tiles, &mut puzzle.tiles);
    }
}

impl Document {
    pub fn annotations_before_draft(&self) -> &[Annotation] {
        self.old_extras.as_ref().map_or(&self.puzzle.details.annotations, |old| &old.annotations)
    }

    /// Takes these, which lie on the board, for the puzzle's, as far as a file can hold them.
    pub fn annotate(&mut self, mut all: Vec<Annotation>) {
        all.truncate(Annotation::MOST);
        self.change_extras(Extras { annotations: all.into(), ..Extras::of(&self.puzzle) });
    }

    /// They are the puzzle's own and more.
    pub fn extend_tiles(&mut self, tiles: Tileset) {
        self.change_extras(Extras { tiles, ..Extras::of(&self.puzzle) });
    }

    fn change_extras(&mut self, mut extras: Extras) {
        if extras != Extras::of(&self.puzzle) {
            extras.swap_with(&mut self.puzzle);
            self.old_extras.get_or_insert(extras);
            self.note_new_look();
        }
    }

    pub(super) fn restore_extras(&mut self) {
        if let Some(mut old) = self.old_extras.take() {
            old.swap_with(&mut self.puzzle);
            self.note_new_look();
        }
    }
}
