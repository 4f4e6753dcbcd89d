//! Deciding when the session and the recovery copies are written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::recovery::{Recovered, Recovery, failure_at};
use super::{Session, SessionTab};
use crate::editor::{Edition, Tab, TabId, Workspace};
use crate::words::tr;

/// From a change to its copy on disk.
const DELAY: Duration = Duration::from_millis(1500);

/// What the state folder holds, so that only what differs is written.
pub(super) struct Backup {
    recovery: Recovery,
    copies: HashMap<TabId, Edition>,
    session: Session,
    /// A write has failed or the folder has gone, so all must be written again.
    is_damaged: bool,
    has_failed: bool,
    /// When the next write is due, on the host's clock.
    due: Option<Duration>,
}

/// The tabs that need a recovery copy.
fn unsaved(tabs: &[Tab]) -> HashMap<TabId, Edition> {
    let unsaved = tabs.iter().filter(|tab| tab.is_unsaved());
    unsaved.map(|tab| (tab.id(), tab.document().edition())).collect()
}

/// People close a page without saving, so in a browser the first failure must not be overlooked.
fn report(workspace: &mut Workspace, error: String, is_first: bool) {
    if is_first && workspace.background.host().is_in_browser() {
        let advice = tr!("Save your work before you close or reload this page.");
        workspace
            .outbox
            .inform(tr!("This browser cannot keep your tabs"), format!("{advice}\n\n{error}"));
    } else {
        workspace.outbox.notify(error);
    }
}

impl Backup {
    /// Reads the last session, and gives the unsaved work that ended editors left.
    pub fn start(workspace: &mut Workspace, state: &Path) -> Option<(Self, Vec<Recovered>)> {
        workspace.session = Session::read(workspace.background.storage(), state);
        workspace.session.speak();
        let (recovery, recovered) = match Recovery::start(workspace, state) {
            Ok(started) => started,
            Err(error) => {
                let error = failure_at(&workspace.background, state, &error);
                report(workspace, tr!("Unsaved work is not being backed up. {error}", error), true);
                return None;
            }
        };
        let rescued = recovered.iter().filter(|copy| !copy.tab.was_kept).count();
        if rescued > 0 {
            workspace.outbox.notify(tr!("Recovered {n} tab with unsaved work"
                | "Recovered {n} tabs with unsaved work" % rescued));
        }
        let copies = recovered.iter().map(|copy| (copy.id, Edition::default())).collect();
        let (session, is_damaged, has_failed, due) = Default::default();
        Some((Self { recovery, copies, session, is_damaged, has_failed, due }, recovered))
    }

    /// A file that goes if the copies' folder does. There is none while there are no copies.
    pub fn needed_file(&self) -> Option<PathBuf> {
        (!self.copies.is_empty()).then(|| self.recovery.lock_file())
    }

    pub fn check_folder(&mut self, workspace: &Workspace) {
        self.is_damaged |= !workspace.background.storage().exists(&self.recovery.lock_file());
    }

    /// Writes what has changed, once it is due. Gives the time until it is.
    pub fn keep_up(&mut self, workspace: &mut Workspace, session: Session) -> Option<Duration> {
        if let Some(error) = self.recovery.take_error() {
            report(workspace, error, !std::mem::replace(&mut self.has_failed, true));
            self.is_damaged = true;
        }
        let (unsaved, now) = (unsaved(workspace.tabs.all()), workspace.background.now());
        let is_behind = self.is_damaged || self.copies != unsaved || self.session != session;
        // A copy that outlived its tab's save would come back as if it were newer work.
        let has_leftover = self.copies.keys().any(|id| !unsaved.contains_key(id));
        self.due = is_behind.then(|| self.due.unwrap_or(now + DELAY));
        let wait = self.due?.saturating_sub(now);
        if !wait.is_zero() && !has_leftover {
            return Some(wait);
        }
        self.write(session, workspace);
        None
    }

    /// Keeps a copy of each tab that is unsaved, and of no other.
    pub fn write(&mut self, session: Session, workspace: &Workspace) {
        self.write_only(unsaved(workspace.tabs.all()), false, session, workspace);
    }

    pub fn write_and_wait(
        &mut self,
        session: Session,
        workspace: &Workspace,
    ) -> Result<(), String> {
        self.is_damaged |= self.recovery.wait().is_err();
        self.write(session, workspace);
        self.recovery.wait().inspect_err(|_| self.is_damaged = true)
    }

    /// On quitting. Only the `kept` tabs leave a copy, which says that it was left on purpose.
    pub fn leave(&mut self, kept: &[TabId], session: Session, workspace: &Workspace) {
        let mut unsaved = unsaved(workspace.tabs.all());
        unsaved.retain(|id, _| kept.contains(id));
        self.write_only(unsaved, true, session, workspace);
    }

    fn write_only(
        &mut self,
        unsaved: HashMap<TabId, Edition>,
        was_kept: bool,
        session: Session,
        workspace: &Workspace,
    ) {
        self.check_folder(workspace);
        let tabs = workspace.tabs.all();
        for tab in tabs.iter().filter(|tab| unsaved.contains_key(&tab.id())) {
            let stored = SessionTab { was_kept, ..SessionTab::of(tab) };
            if was_kept || self.is_damaged || self.copies.get(&tab.id()) != unsaved.get(&tab.id()) {
                self.recovery.keep(tab.id(), tab.puzzle().clone(), stored);
            } else if self.session != session {
                self.recovery.keep_place(tab.id(), stored);
            }
        }
        let leftovers = self.copies.keys().filter(|id| !unsaved.contains_key(id));
        leftovers.for_each(|&id| self.recovery.forget(id));
        if self.is_damaged || self.session != session {
            self.recovery.write_session(session.clone());
        }
        (self.copies, self.session, self.due, self.is_damaged) = (unsaved, session, None, false);
    }
}
