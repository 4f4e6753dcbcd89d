//! Saving, and keeping tabs and their files in step.

use std::path::{Path, PathBuf};

use super::opening::{file_name, is_same_file};
use super::store::Stamp;
use super::{
    Editor, Origin, PathPurpose, PathRequest, Purpose, Question, Reply, Request, Tab, TabId, Then,
};
use crate::formats::{self, Hints};

const CANCEL: (&str, Reply) = ("Cancel", Reply::Dismiss);

impl Tab {
    /// A file that was away for a moment, as in a change of branch, has not edited its tab.
    fn has_own_changes(&mut self) -> bool {
        if let Some(revision) = self.saved_before_loss.take() {
            self.document.set_saved(Some(revision));
        }
        self.document.is_unsaved()
    }

    /// A file name made from the tab's own file or its title.
    pub(super) fn suggested_name(&self, extension: &str) -> String {
        let words = |text: String| -> Vec<String> {
            let words = text.split(|letter: char| !letter.is_alphanumeric());
            words.filter(|word| !word.is_empty()).take(8).map(str::to_lowercase).collect()
        };
        let stem = match self.origin.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => words(self.name()).join("-").chars().take(60).collect(),
        };
        format!("{}.{extension}", if stem.is_empty() { self.kind().name } else { &stem })
    }
}

impl Editor {
    pub(super) fn save(&mut self, id: TabId, then: Then) {
        let Some(tab) = self.find_tab(id) else { return };
        let Origin::File { path, stamp } = tab.origin.clone() else {
            return self.save_as(id, then);
        };
        if tab.is_syncing {
            return self.waiting_saves.push((id, then));
        }
        if Stamp::of(&path).is_none_or(|now| Some(now) == stamp) {
            return self.write_tab(id, path, then);
        }
        let title = format!("{} has changed on disk", file_name(&path));
        let overwrite = Reply::Write(PathPurpose::SaveAs(id, then), path);
        let replies = [("Save as…", Reply::SaveAs(id, then)), ("Overwrite", overwrite), CANCEL];
        self.ask(Question::new(title, "Saving now would replace someone else's change.", replies));
    }

    pub(super) fn save_as(&mut self, id: TabId, then: Then) {
        let Some(name) = self.find_tab(id).map(|tab| tab.suggested_name("ron")) else { return };
        self.choose_output(PathPurpose::SaveAs(id, then), "Save as", name, "ron");
    }

    pub(super) fn choose_output(
        &mut self,
        purpose: PathPurpose,
        title: &'static str,
        name: String,
        extension: &'static str,
    ) {
        let (folder, name, extensions) = (self.folder(), Some(name), vec![extension]);
        self.request(Request::ChoosePath(PathRequest {
            purpose,
            title,
            folder,
            name,
            extensions,
            typed: false,
        }));
    }

    /// `confirmed` says that the dialog has already asked before replacing a file.
    pub fn paths_chosen(&mut self, request: PathRequest, paths: Vec<PathBuf>, confirmed: bool) {
        for chosen in paths {
            let extension = request.extensions.first().copied().unwrap_or_default();
            let has_extension =
                chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
            let path =
                if has_extension { chosen.clone() } else { chosen.with_added_extension(extension) };
            match request.purpose.clone() {
                PathPurpose::Open => self.open(&chosen),
                PathPurpose::Answer => self.check_answer_file(chosen),
                purpose if path.exists() && !(confirmed && has_extension) => {
                    let text = format!("{} already exists.", path.display());
                    let title = format!("Replace {}?", file_name(&path));
                    self.ask(Question::new(
                        title,
                        text,
                        [CANCEL, ("Replace", Reply::Write(purpose, path))],
                    ));
                }
                purpose => self.write_to(purpose, path),
            }
        }
    }

    pub(super) fn write_to(&mut self, purpose: PathPurpose, path: PathBuf) {
        match purpose {
            PathPurpose::SaveAs(id, then) => self.write_tab(id, path, then),
            PathPurpose::Export(puzzle, export) => self.write_export(*puzzle, export, path),
            PathPurpose::Open | PathPurpose::Answer => {}
        }
    }

    fn write_tab(&mut self, id: TabId, path: PathBuf, then: Then) {
        let Some(tab) = self.find_tab(id) else { return };
        tab.settle();
        tab.is_syncing = true;
        let (puzzle, revision, name) =
            (tab.puzzle().clone(), tab.document.revision(), file_name(&path));
        let work = move |_: &_| {
            let written = formats::write_file(&path, |out| {
                out.write_all(formats::to_ron(&puzzle).as_bytes())
            });
            written.map(|()| (Stamp::of(&path), path))
        };
        self.spawn(format!("Saving {name}"), Purpose::Sync, work, move |editor, written| {
            editor.end_sync(id);
            let (stamp, path) = match written {
                Ok(file) => file,
                Err(error) => {
                    editor.quitting = None;
                    let text = format!(
                        "{error}\n\nThe old file is whole, and your changes are still here."
                    );
                    let replies =
                        [("Save as…", Reply::SaveAs(id, Then::Stay)), ("Close", Reply::Dismiss)];
                    return editor.ask(Question::new(format!("Cannot save {name}"), text, replies));
                }
            };
            editor.session.remember(&path);
            editor.notify(format!("Saved {name}"));
            if let Some(tab) = editor.find_tab(id) {
                tab.document.set_saved(Some(revision));
                (tab.origin, tab.noticed, tab.saved_before_loss) =
                    (Origin::File { path, stamp }, None, None);
            }
            match then {
                Then::Stay => {}
                Then::Close => editor.close(id),
                Then::Quit => editor.quit_is_waiting = true,
            }
        });
    }

    fn end_sync(&mut self, id: TabId) {
        if let Some(tab) = self.find_tab(id) {
            tab.is_syncing = false;
        }
    }

    /// Reloads the clean tabs whose files have changed, and asks about the others.
    pub(super) fn watch_files(&mut self) {
        for (id, then) in std::mem::take(&mut self.waiting_saves) {
            self.save(id, then);
        }
        if self.watcher.take_change() {
            let ids: Vec<TabId> = self.tabs.iter().map(|tab| tab.id).collect();
            ids.into_iter().for_each(|id| self.notice_change(id));
        }
        let watched = self.tabs.iter().filter_map(|tab| match &tab.origin {
            Origin::File { path, stamp } => Some((path.clone(), tab.noticed.or(*stamp))),
            _ => None,
        });
        self.watcher.watch(watched.collect());
    }

    fn notice_change(&mut self, id: TabId) {
        let Some(tab) = self.find_tab(id).filter(|tab| !tab.is_syncing) else { return };
        let Origin::File { path, stamp } = &mut tab.origin else { return };
        let (now, name) = (Stamp::of(path), file_name(path));
        if now == tab.noticed.or(*stamp) {
            return;
        }
        tab.noticed = now;
        if now.is_none() {
            *stamp = None;
            tab.saved_before_loss = tab.document.set_saved(None);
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
        tab.is_syncing = true;
        let (source, edition, name) = (path.clone(), tab.document.edition(), file_name(&path));
        let work = move |_: &_| {
            (Stamp::of(&source), formats::read_file(&source, kinds, &Hints::default()))
        };
        self.spawn(
            format!("Reloading {name}"),
            Purpose::Sync,
            work,
            move |editor, (stamp, loaded)| {
                editor.end_sync(id);
                let Some(tab) = editor
                    .find_tab(id)
                    .filter(|tab| tab.origin.path().is_some_and(|own| is_same_file(own, &path)))
                else {
                    return;
                };
                match loaded.map(|mut loaded| loaded.cases.pop()) {
                    // The user drew in the meantime, so the change is put to them afresh.
                    _ if tab.document.edition() != edition => tab.noticed = None,
                    Ok(Some(puzzle)) if puzzle.kind == tab.kind() => {
                        tab.put_down();
                        tab.document.replace("Reload", puzzle);
                        tab.document.set_saved(Some(tab.document.revision()));
                        (tab.origin, tab.noticed, tab.saved_before_loss) =
                            (Origin::File { path, stamp }, None, None);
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
