//! Keeping tabs in step with files that other programs change.

use std::path::{Path, PathBuf};

use super::document::Revision;
use super::opening::{file_name, is_same_file};
use super::store::Stamp;
use super::{Editor, Origin, Purpose, Question, Reply, Tab, TabId};
use crate::formats::{self, Hints};

/// What is known to have happened to a tab's file since the tab last read or wrote it.
#[derive(Default)]
pub(super) struct OutsideChange {
    /// How the file stood when the user was last told that it had changed.
    noticed: Option<Stamp>,
    /// The state that the file held when it went missing.
    saved_before_loss: Option<Revision>,
}

impl Tab {
    /// A file that was away for a moment, as in a change of branch, has not edited its tab.
    fn has_own_changes(&mut self) -> bool {
        if let Some(revision) = self.outside.saved_before_loss.take() {
            self.document.set_saved(Some(revision));
        }
        self.document.is_unsaved()
    }

    /// Notes that the file at `path` holds `revision`.
    pub(super) fn agree_with_file(
        &mut self,
        path: PathBuf,
        stamp: Option<Stamp>,
        revision: Revision,
    ) {
        self.document.set_saved(Some(revision));
        (self.origin, self.outside) = (Origin::File { path, stamp }, OutsideChange::default());
    }
}

impl Editor {
    /// Whether the tab's file is being read or written.
    pub(super) fn is_syncing(&self, id: TabId) -> bool {
        self.task(Purpose::Sync(id)).is_some()
    }

    /// Reloads the clean tabs whose files have changed, and asks about the others.
    pub(super) fn watch_files(&mut self) {
        if self.watcher.take_change() {
            let ids: Vec<TabId> = self.tabs.iter().map(|tab| tab.id).collect();
            ids.into_iter().for_each(|id| self.notice_change(id));
        }
        let watched = self.tabs.iter().filter_map(|tab| match &tab.origin {
            Origin::File { path, stamp } => Some((path.clone(), tab.outside.noticed.or(*stamp))),
            _ => None,
        });
        self.watcher.watch(watched.collect());
    }

    fn notice_change(&mut self, id: TabId) {
        let is_syncing = self.is_syncing(id);
        let Some(tab) = self.find_tab(id).filter(|_| !is_syncing) else { return };
        let Origin::File { path, stamp } = &mut tab.origin else { return };
        let (now, name) = (Stamp::of(path), file_name(path));
        if now == tab.outside.noticed.or(*stamp) {
            return;
        }
        tab.outside.noticed = now;
        if now.is_none() {
            *stamp = None;
            tab.outside.saved_before_loss = tab.document.set_saved(None);
            self.notify(format!("{name} is no longer on disk. Save to write it again"));
        } else if tab.has_own_changes() {
            // No state that Undo can reach is on disk any longer.
            tab.document.set_saved(None);
            let text = "You have changes of your own here. If you reload, Undo brings them back.";
            let replies = [("Keep mine", Reply::Dismiss), ("Reload", Reply::Reload(id))];
            self.ask(Question::new(format!("{name} has changed on disk"), text, replies));
        } else {
            self.reload(id);
        }
    }

    pub(super) fn reload(&mut self, id: TabId) {
        let kinds = self.kinds;
        let Some(tab) = self.find_tab(id) else { return };
        let Some(path) = tab.origin.path().map(Path::to_owned) else { return };
        tab.settle();
        let (source, edition, name) = (path.clone(), tab.document.edition(), file_name(&path));
        let work = move |_: &_| {
            (Stamp::of(&source), formats::read_file(&source, kinds, &Hints::default()))
        };
        self.spawn(
            format!("Reloading {name}"),
            Purpose::Sync(id),
            work,
            move |editor, (stamp, loaded)| {
                let Some(tab) = editor
                    .find_tab(id)
                    .filter(|tab| tab.origin.path().is_some_and(|own| is_same_file(own, &path)))
                else {
                    return;
                };
                match loaded.map(|mut loaded| loaded.cases.pop()) {
                    // The user drew in the meantime, so the change is put to them afresh.
                    _ if tab.document.edition() != edition => tab.outside.noticed = None,
                    Ok(Some(puzzle)) if puzzle.kind == tab.kind() => {
                        tab.put_down();
                        tab.document.replace("Reload", puzzle);
                        tab.agree_with_file(path, stamp, tab.document.revision());
                        editor.notify(format!("Reloaded {name}, which changed on disk"));
                    }
                    Ok(_) => {
                        tab.document.set_saved(None);
                        tab.origin = Origin::Untitled;
                        editor.open(&path);
                        editor.notify(format!(
                            "{name} is now another kind of puzzle, so it has a new tab"
                        ));
                    }
                    Err(error) => {
                        tab.document.set_saved(None);
                        editor.fail(
                            format!("{name} has changed and cannot be read"),
                            error.to_string(),
                        );
                    }
                }
            },
        );
    }
}
