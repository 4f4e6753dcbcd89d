//! All that is known of one tab's file.

use std::path::PathBuf;

use super::reloading::Reloaded;
use super::saving::SavedFile;
use super::{Origin, Then};
use crate::editor::background::Tasks;
use crate::editor::document::Revision;
use crate::editor::{Document, Purpose, Task};
use crate::host::Stamp;

pub struct FileState {
    origin: Origin,
    /// Which case it is of an input that held several, from 0, and how many that held.
    case: Option<(usize, usize)>,
    /// The state of the document that was last read or written. Edits since are the user's own,
    /// whatever has become of the file.
    base: Option<Revision>,
    /// The origin no longer holds that state: the file is missing, unreadable or another's work.
    is_lost: bool,
    /// How the file stood when it was last looked at.
    seen: Option<Stamp>,
    /// The number of the prompt about its last change.
    pub(super) prompt: Option<u64>,
    pub(super) saves: Tasks<SavedFile>,
    pub(super) reloads: Tasks<Reloaded>,
    /// Saves that found the file being read or written.
    pub(super) waiting: Vec<Then>,
}

/// What has happened to a file since it was last looked at.
pub(super) enum FileChange {
    Missing,
    /// It is the very file that was last read or written.
    Restored,
    Rewritten,
}

impl FileState {
    /// For a puzzle that can be had from its origin again.
    pub(in crate::editor) fn stored(origin: Origin) -> Self {
        Self { base: Some(Revision::default()), ..Self::unsaved(origin) }
    }

    /// For a puzzle that exists nowhere else, and so is worth a recovery copy.
    pub(in crate::editor) fn unsaved(origin: Origin) -> Self {
        let seen = if let Origin::File { stamp, .. } = origin { stamp } else { None };
        let (case, base, is_lost, prompt, saves, reloads, waiting) = Default::default();
        Self { origin, case, base, is_lost, seen, prompt, saves, reloads, waiting }
    }

    /// For an unedited puzzle whose file had gone.
    pub(super) fn lost(origin: Origin) -> Self {
        Self { is_lost: true, seen: None, ..Self::stored(origin) }
    }

    pub(super) fn of_case(self, case: usize, cases: usize) -> Self {
        Self { case: (cases > 1).then_some((case, cases)), ..self }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(in crate::editor) fn case(&self) -> Option<(usize, usize)> {
        self.case
    }

    /// Whether the user has changes of their own.
    pub(super) fn is_edited(&self, document: &Document) -> bool {
        self.base != Some(document.revision()) || document.has_draft()
    }

    /// Whether the document could be had from the origin again.
    pub(in crate::editor) fn holds(&self, document: &Document) -> bool {
        !self.is_lost && !self.is_edited(document)
    }

    pub(in crate::editor) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.saves.iter().chain(self.reloads.iter())
    }

    /// Whether the file is being read or written.
    pub(super) fn is_in_use(&self) -> bool {
        self.tasks().next().is_some()
    }

    pub(super) fn is_saving(&self) -> bool {
        !self.saves.is_empty()
    }

    /// Blocks until its saves have ended.
    pub(super) fn wait(&self) {
        self.saves.wait_for(Purpose::Essential);
    }

    /// The file to look at, and how it stood.
    pub(in crate::editor) fn watched(&self) -> Option<(PathBuf, Option<Stamp>)> {
        let Origin::File { path, .. } = &self.origin else { return None };
        Some((path.clone(), self.seen))
    }

    /// Takes in how the file stands now.
    pub(super) fn see(&mut self, now: Option<Stamp>) -> Option<FileChange> {
        let Origin::File { stamp, .. } = self.origin else { return None };
        if std::mem::replace(&mut self.seen, now) == now {
            None
        } else if now.is_none() {
            self.is_lost = true;
            Some(FileChange::Missing)
        } else if now == stamp {
            self.is_lost = false;
            Some(FileChange::Restored)
        } else {
            Some(FileChange::Rewritten)
        }
    }

    /// Has the file's last change noticed afresh.
    pub(super) fn look_again(&mut self) {
        (self.is_lost, self.seen) = (true, None);
    }

    /// Notes that no state which Undo can reach is on disk.
    pub(super) fn lose(&mut self) {
        self.is_lost = true;
    }

    /// Notes that the file is no longer this tab's.
    pub(super) fn disown(&mut self) {
        (self.origin, self.base) = (Origin::Untitled, None);
    }

    /// Notes that the file at `path` holds `revision`.
    pub(in crate::editor) fn agree(
        &mut self,
        path: PathBuf,
        stamp: Option<Stamp>,
        revision: Revision,
    ) {
        (self.base, self.is_lost, self.seen) = (Some(revision), false, stamp);
        self.origin = Origin::File { path, stamp };
    }
}
