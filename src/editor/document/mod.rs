//! A puzzle with its history.

mod extras;
mod history;
mod markers;
mod name;
mod patch;
mod transform;

use std::sync::Arc;

use extras::Extras;
use history::{Change, History};
pub use history::{Revision, Way};
pub use name::EditName;
pub use patch::Patch;
pub use transform::Transform;

use crate::grid::shapes::Span;
use crate::grid::{Letter, Pos};
use crate::puzzle::{Details, Puzzle, Solver};

/// Counts every change, also those in mid-stroke. Results carry it, so stale ones can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edition(u64);

/// What a copy of the puzzle needs in order to catch up.
#[derive(Debug)]
pub enum Update {
    Cells(Patch),
    Whole(Puzzle),
}

/// A point in the draft that it can be taken back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DraftMark(usize);

/// Cells and labels go into a *draft*, which shows at once and can be redrawn or dropped.
/// Committing it makes one entry of the history. Clones share their cells until one changes.
#[derive(Clone, Debug)]
pub struct Document {
    puzzle: Puzzle,
    history: History,
    draft: Arc<Patch>,
    /// As they were before the draft, if it has changed them.
    old_extras: Option<Extras>,
    edition: Edition,
    rules_edition: Edition,
    /// The cells that changed since the last update, or `None` for everything.
    changed: Option<Vec<Span>>,
    was_drawn_on: bool,
}

impl Document {
    /// Past this many, sharing the whole board is cheaper than listing its changes.
    const MOST_SPANS_IN_UPDATE: usize = 2048;

    pub fn new(puzzle: Puzzle) -> Self {
        let (history, draft, old_extras, edition, rules_edition) = Default::default();
        Self {
            puzzle,
            history,
            draft,
            old_extras,
            edition,
            rules_edition,
            changed: None,
            was_drawn_on: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Leaves out changes to the labels, the underlay and the comparison, after which every answer still holds.
    pub fn rules_edition(&self) -> Edition {
        self.rules_edition
    }

    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    pub fn draft_spans(&self) -> &[Span] {
        self.draft.spans()
    }

    pub fn draft_cells(&self) -> usize {
        self.draft.cells()
    }

    pub fn has_draft(&self) -> bool {
        !self.draft.spans().is_empty() || self.old_extras.is_some()
    }

    /// Fills the parts of `spans` that are on the board with a tile that is not unique.
    pub fn paint(&mut self, spans: &[Span], letter: Letter) {
        self.repaint(spans, &[letter; 256]);
    }

    fn write(&mut self, start: Pos, letters: &[Letter]) {
        let cols = start.col as usize..start.col as usize + letters.len();
        if self.puzzle.board.row(start.row)[cols.clone()] != *letters {
            let span = Span { start, len: letters.len() as i32 };
            Arc::make_mut(&mut self.draft).remember(&self.puzzle.board, span);
            self.puzzle.board_mut().row_mut(start.row)[cols].copy_from_slice(letters);
            self.was_drawn_on = true;
            self.note(Some(&[span]));
        }
    }

    pub fn draft_mark(&self) -> DraftMark {
        DraftMark(self.draft.spans().len())
    }

    pub fn roll_back_to(&mut self, DraftMark(keep): DraftMark) {
        if keep < self.draft.spans().len() {
            let mut dropped = Arc::make_mut(&mut self.draft).split_off(keep);
            dropped.swap_in_reverse(self.puzzle.board_mut());
            self.note(Some(dropped.spans()));
        }
    }

    pub fn drop_draft(&mut self) {
        self.roll_back_to(DraftMark::default());
        self.restore_extras();
    }

    /// Makes the draft an entry of the history, unless it left everything as it was.
    pub fn commit(&mut self, name: EditName) {
        if !self.has_draft() {
            return;
        }
        let mut patch = Arc::unwrap_or_clone(std::mem::take(&mut self.draft));
        let old = self.old_extras.take().filter(|old| *old != Extras::of(&self.puzzle));
        if patch.would_change(&self.puzzle.board) || old.is_some() {
            patch.shrink_to_fit();
            self.history.push(name, Change::Drawn(patch, old));
        }
    }

    pub fn transform(&mut self, transform: Transform) {
        self.was_drawn_on = true;
        let (mut details, size) = (Box::new(self.puzzle.details.clone()), self.puzzle.size());
        details.follow(transform.mapping(size), transform.size_after(size));
        self.perform(transform.name(), Change::Transform(transform, details));
    }

    /// Takes all of another puzzle of the same kind.
    pub fn replace(&mut self, name: EditName, puzzle: Puzzle) {
        if puzzle != self.puzzle {
            let (keeps_board, mut other) = (puzzle.board == self.puzzle.board, Box::new(puzzle));
            if keeps_board {
                other.board = Arc::default();
            }
            let Details { annotations, compared, underlay, .. } = self.puzzle.details.clone();
            let keeps_rules = keeps_board
                && (other.kind, &other.tiles) == (self.puzzle.kind, &self.puzzle.tiles)
                && self.puzzle.details
                    == Details { annotations, compared, underlay, ..other.details.clone() };
            self.perform(name, Change::Whole { other, keeps_board, keeps_rules });
        }
    }

    fn perform(&mut self, name: EditName, mut change: Change) {
        self.commit(EditName::Brush);
        change.apply(&mut self.puzzle, Way::Redo);
        if change.keeps_rules() {
            self.note_new_look()
        } else {
            self.note(None)
        }
        self.history.push(name, change);
    }

    /// For a solver that follows from the board, and so is no entry of the history.
    pub fn set_default_solver(&mut self, solver: &'static Solver) {
        self.puzzle.details.solver = solver;
        self.note(None);
    }

    /// What undoing or redoing would take back or do again.
    pub fn next_change(&self, way: Way) -> Option<EditName> {
        self.history.name(way)
    }

    /// How many cells undoing or redoing would write.
    pub fn cells_to_travel(&self, way: Way) -> usize {
        match self.history.change(way) {
            Some(Change::Drawn(patch, _)) => patch.cells(),
            Some(Change::Transform(..)) => self.puzzle.size().area(),
            Some(Change::Whole { .. }) | None => 0,
        }
    }

    pub fn travel(&mut self, way: Way) {
        self.commit(EditName::Brush);
        let change = self.history.travel(&mut self.puzzle, way);
        if change.is_some_and(Change::keeps_rules) {
            return self.note_new_look();
        }
        self.was_drawn_on |= matches!(change, Some(Change::Drawn(..) | Change::Transform(..)));
        match change {
            Some(Change::Drawn(patch, None))
                if patch.spans().len() <= Self::MOST_SPANS_IN_UPDATE =>
            {
                let spans = patch.spans().to_vec();
                self.note(Some(&spans));
            }
            Some(_) => self.note(None),
            None => {}
        }
    }

    fn note_new_look(&mut self) {
        self.edition.0 += 1;
        self.changed = None;
    }

    fn note(&mut self, spans: Option<&[Span]>) {
        self.edition.0 += 1;
        self.rules_edition.0 += 1;
        match (&mut self.changed, spans) {
            (Some(changed), Some(spans))
                if changed.len() + spans.len() <= Self::MOST_SPANS_IN_UPDATE =>
            {
                changed.extend(spans);
            }
            _ => self.changed = None,
        }
    }

    /// Whether cells have been drawn, or a drawing undone, since the last call.
    pub fn take_drawn(&mut self) -> bool {
        std::mem::take(&mut self.was_drawn_on)
    }

    /// What has changed since the last call, or all of it for a copy that is `new`.
    pub fn take_update(&mut self, new: bool) -> Option<Update> {
        match self.changed.replace(Vec::new()).filter(|_| !new) {
            Some(spans) if spans.is_empty() => None,
            Some(spans) => Some(Update::Cells(Patch::of(&self.puzzle.board, &spans))),
            None => Some(Update::Whole(self.puzzle.clone())),
        }
    }
}
