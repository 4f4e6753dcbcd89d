//! Labels and arrows in the draft, so that they are undone with the cells that they moved with.

use std::mem;

use super::Document;
use crate::puzzle::Annotation;

impl Document {
    pub fn annotations_before_draft(&self) -> &[Annotation] {
        self.old_annotations.as_ref().unwrap_or(&self.puzzle.details.annotations)
    }

    /// Takes these, which lie on the board, for the puzzle's, as far as a file can hold them.
    pub fn annotate(&mut self, mut all: Vec<Annotation>) {
        all.truncate(Annotation::MOST);
        if *all != *self.puzzle.details.annotations {
            let old = mem::replace(&mut self.puzzle.details.annotations, all.into());
            self.old_annotations.get_or_insert(old);
            self.note_new_look();
        }
    }

    pub(super) fn restore_annotations(&mut self) {
        if let Some(old) = self.old_annotations.take() {
            self.puzzle.details.annotations = old;
            self.note_new_look();
        }
    }
}
