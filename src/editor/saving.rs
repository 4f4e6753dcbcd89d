//! Saving a tab to its file.

use std::path::PathBuf;

use super::opening::file_name;
use super::quitting::Quitting;
use super::store::Stamp;
use super::{Editor, Origin, PathPurpose, Purpose, Question, Reply, TabId, Then};
use crate::formats;

impl Editor {
    pub(super) fn save(&mut self, id: TabId, then: Then) {
        let Some(tab) = self.find_tab(id) else { return };
        let Origin::File { path, stamp } = tab.origin.clone() else {
            return self.save_as(id, then);
        };
        if self.is_syncing(id) {
            return self.waiting_saves.push((id, then));
        }
        if Stamp::of(&path).is_none_or(|now| Some(now) == stamp) {
            return self.write_tab(id, path, then);
        }
        let title = format!("{} has changed on disk", file_name(&path));
        let overwrite = Reply::Write(PathPurpose::SaveAs(id, then), path);
        let replies =
            [("Save as…", Reply::SaveAs(id, then)), ("Overwrite", overwrite), Reply::CANCEL];
        self.ask(Question::new(title, "Saving now would replace someone else's change.", replies));
    }

    pub(super) fn save_as(&mut self, id: TabId, then: Then) {
        let Some(name) = self.find_tab(id).map(|tab| tab.suggested_name("ron")) else { return };
        self.choose_output(PathPurpose::SaveAs(id, then), "Save as", name, "ron");
    }

    pub(super) fn write_tab(&mut self, id: TabId, path: PathBuf, then: Then) {
        let Some(tab) = self.find_tab(id) else { return };
        tab.settle();
        let (puzzle, revision, name) =
            (tab.puzzle().clone(), tab.document.revision(), file_name(&path));
        let work = move |_: &_| {
            let written = formats::write_file(&path, |out| {
                out.write_all(formats::to_ron(&puzzle).as_bytes())
            });
            written.map(|()| (Stamp::of(&path), path))
        };
        self.spawn(format!("Saving {name}"), Purpose::Sync(id), work, move |editor, written| {
            let (stamp, path) = match written {
                Ok(file) => file,
                Err(error) => {
                    editor.quitting = Quitting::No;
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
                tab.agree_with_file(path, stamp, revision);
            }
            match then {
                Then::Stay => {}
                Then::Close => editor.close(id),
                Then::Quit => editor.go_on_quitting(),
            }
        });
    }

    /// Tries again the saves that found their file being read or written.
    pub(super) fn save_waiting(&mut self) {
        for (id, then) in std::mem::take(&mut self.waiting_saves) {
            self.save(id, then);
        }
    }
}
