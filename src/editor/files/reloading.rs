//! Keeping tabs in step with files that other programs change.

use std::path::{Path, PathBuf};

use super::file_name;
use super::state::FileChange;
use crate::editor::{EditName, Edition, Prompt, Purpose, Question, Reply, TabId, Workspace};
use crate::formats::{self, Hints, ReadError};
use crate::host::Stamp;
use crate::puzzle::Puzzle;
use crate::words::tr;

pub(super) struct Reloaded {
    path: PathBuf,
    /// Of the tab, when the reading began.
    edition: Edition,
    stamp: Option<Stamp>,
    puzzle: Result<Option<Puzzle>, ReadError>,
}

/// Reloads an unedited tab whose file has changed, and asks about an edited one.
pub(super) fn notice_change(workspace: &mut Workspace, id: TabId) {
    let Workspace { tabs, outbox, background, .. } = workspace;
    let Some(tab) = tabs.get_mut(id).filter(|tab| !tab.file().is_in_use()) else { return };
    let Some((path, _)) = tab.file().watched() else { return };
    let (is_edited, name) = (tab.file().is_edited(tab.document()), file_name(&path));
    let file = tab.file_mut();
    let Some(change) = file.see(background.storage().stamp(&path)) else { return };
    // What was said of its last change is no longer so.
    file.prompt.take().into_iter().for_each(|number| outbox.withdraw(number));
    match change {
        FileChange::Missing => {
            outbox.notify(tr!("{name} is no longer on disk. Save to write it again", name));
        }
        FileChange::Restored => outbox.notify(tr!("{name} is on disk again", name)),
        FileChange::Rewritten if is_edited => {
            file.lose();
            let question = Question::new(
                tr!("{name} has changed on disk", name),
                tr!("You have changes of your own here. If you reload, Undo brings them back."),
                [(tr!("Keep mine"), Reply::Dismiss), (tr!("Reload"), Reply::Reload(id))],
            );
            file.prompt = Some(outbox.add_prompt(Prompt::Question(question)));
        }
        FileChange::Rewritten => reload(workspace, id),
    }
}

pub(super) fn reload(workspace: &mut Workspace, id: TabId) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    let Some(path) = tab.file().origin().path().map(Path::to_owned) else { return };
    tab.settle();
    let (background, kinds) = (&workspace.background, workspace.kinds);
    let (host, edition) = (background.host().clone(), tab.document().edition());
    let label = tr!("Reloading {name}", name = file_name(&path));
    tab.file_mut().reloads.start(background, label, Purpose::Essential, move |_| {
        // Taken first, so that a change during the read is noticed later.
        let stamp = host.storage().stamp(&path);
        let loaded = formats::load(host.storage(), &path, kinds, &Hints::default());
        Reloaded { path, edition, stamp, puzzle: loaded.map(|mut loaded| loaded.cases.pop()) }
    });
}

/// Takes in a tab's reloads that have ended. Gives a file that now needs a tab of its own.
pub(super) fn take_results(workspace: &mut Workspace, id: TabId) -> Option<PathBuf> {
    let Workspace { tabs, outbox, .. } = workspace;
    let tab = tabs.get_mut(id)?;
    let Reloaded { path, edition, stamp, puzzle } =
        tab.file_mut().reloads.take_results(outbox).pop()?;
    let name = file_name(&path);
    match puzzle {
        // It has been saved under another name.
        _ if tab.file().origin().path() != Some(&path) => {}
        // The user drew in the meantime, so the change is put to them afresh.
        _ if tab.document().edition() != edition => tab.file_mut().look_again(),
        Ok(Some(puzzle)) if puzzle.kind == tab.kind() => {
            tab.put_down();
            tab.replace(EditName::Reload, puzzle);
            let revision = tab.document().revision();
            tab.file_mut().agree(path, stamp, revision);
            outbox.notify(tr!("Reloaded {name}, which changed on disk", name));
        }
        Ok(_) => {
            tab.file_mut().disown();
            outbox.notify(tr!("{name} is now another kind of puzzle, so it has a new tab", name));
            return Some(path);
        }
        Err(error) => {
            let title = tr!("{name} has changed and cannot be read", name);
            let message = Prompt::Question(Question::message(title, error.to_string()));
            tab.file_mut().lose();
            tab.file_mut().prompt = Some(outbox.add_prompt(message));
        }
    }
    None
}
