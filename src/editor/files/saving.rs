//! Writing a tab to its file, and asking before unsaved work is lost.

use std::path::PathBuf;

use super::{Origin, PathPurpose, file_name, paths};
use crate::editor::document::Revision;
use crate::editor::{Purpose, Question, Reply, TabId, Workspace};
use crate::formats;
use crate::host::Stamp;
use crate::words::tr;

/// What follows once a tab is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    Close,
    Quit,
}

pub(super) struct SavedFile {
    path: PathBuf,
    revision: Revision,
    then: Then,
    stamp: Result<Option<Stamp>, String>,
}

pub(super) fn save(workspace: &mut Workspace, id: TabId, then: Then) {
    let Some(file) = workspace.tabs.get_mut(id).map(|tab| tab.file_mut()) else { return };
    let Origin::File { path, stamp } = file.origin().clone() else {
        return save_as(workspace, id, then);
    };
    if file.is_in_use() {
        return file.waiting.push(then);
    }
    if workspace.background.storage().stamp(&path).is_none_or(|now| Some(now) == stamp) {
        return write(workspace, id, path, then);
    }
    let title = tr!("{name} has changed on disk", name = file_name(&path));
    let replies = [
        (tr!("Save as…"), Reply::SaveAs(id, then)),
        (tr!("Overwrite"), Reply::Write(PathPurpose::SaveAs(id, then), path)),
        Reply::cancel(),
    ];
    let text = tr!("Saving now would replace someone else's change.");
    workspace.outbox.ask(Question::new(title, text, replies));
}

pub(super) fn save_as(workspace: &mut Workspace, id: TabId, then: Then) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    let name = paths::suggested_name(tab, "ron");
    paths::choose_output(workspace, PathPurpose::SaveAs(id, then), name, "ron");
}

pub(super) fn write(workspace: &mut Workspace, id: TabId, path: PathBuf, then: Then) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    tab.settle();
    let (puzzle, revision) = (tab.puzzle().clone(), tab.document().revision());
    let (label, background) =
        (tr!("Saving {name}", name = file_name(&path)), &workspace.background);
    let host = background.host().clone();
    tab.file_mut().saves.start(background, label, Purpose::Essential, move |_| {
        let saved = formats::save(host.storage(), &path, formats::to_ron(&puzzle).as_bytes());
        SavedFile { stamp: saved.map(|()| host.storage().stamp(&path)), path, revision, then }
    });
}

/// Takes in a tab's saves that have ended, and starts those that waited. Gives what follows each,
/// or nothing for one that failed.
pub(super) fn take_results(workspace: &mut Workspace, id: TabId) -> Vec<Option<Then>> {
    let Workspace { tabs, outbox, session, .. } = workspace;
    let Some(file) = tabs.get_mut(id).map(|tab| tab.file_mut()) else { return Vec::new() };
    let mut follows = Vec::new();
    for SavedFile { path, revision, then, stamp } in file.saves.take_results(outbox) {
        let name = file_name(&path);
        follows.push(stamp.is_ok().then_some(then));
        match stamp {
            Ok(stamp) => {
                session.remember(&path);
                outbox.notify(tr!("Saved {name}", name));
                file.agree(path, stamp, revision);
            }
            Err(error) => {
                let advice = tr!("The old file is whole, and your changes are still here.");
                let replies = [
                    (tr!("Save as…"), Reply::SaveAs(id, Then::Stay)),
                    (tr!("Close"), Reply::Dismiss),
                ];
                let title = tr!("Cannot save {name}", name);
                outbox.ask(Question::new(title, format!("{error}\n\n{advice}"), replies));
            }
        }
    }
    for then in std::mem::take(&mut file.waiting) {
        save(workspace, id, then);
    }
    follows
}

pub(super) fn close(workspace: &mut Workspace, id: TabId) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    tab.settle();
    if tab.is_unsaved() {
        let question = save_question(workspace, id, Then::Close);
        workspace.outbox.ask(question);
    } else {
        workspace.tabs.remove(id);
    }
}

/// Shows the tab, and gives the question to put before it goes.
pub(super) fn save_question(workspace: &mut Workspace, id: TabId, then: Then) -> Question {
    workspace.tabs.activate(id);
    let tab = workspace.tabs.active();
    let text = if tab.file().is_edited(tab.document()) {
        tr!("Your changes will be lost if you don't.")
    } else {
        tr!("Its file no longer holds this puzzle, so it will be lost if you don't.")
    };
    let discard = if then == Then::Quit { Reply::GiveUp(vec![id]) } else { Reply::Discard(id) };
    let replies =
        [(tr!("Save"), Reply::Save(id, then)), (tr!("Don't save"), discard), Reply::cancel()];
    Question::new(tr!("Save “{name}”?", name = tab.name()), text, replies)
}
