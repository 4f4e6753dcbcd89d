//! Picking up where the last run left off, and leaving a trail for the next.

use std::collections::HashMap;
use std::path::Path;

use super::returning::reopen;
use super::store::{Recovered, Recovery, Session, SessionTab};
use super::{Edition, Editor, Origin, Playback, Tab, TabId};
use crate::puzzle::{Puzzle, Variant};
use crate::words;

/// The seconds from a change to its copy on disk.
const DELAY: f64 = 1.5;

/// What the state folder holds, so that only what differs is written.
pub(super) struct Trail {
    recovery: Recovery,
    copies: HashMap<TabId, Edition>,
    session: Session,
    /// A write has failed, so the copies are not to be trusted.
    has_failed: bool,
    /// When the next write is due, on the editor's clock.
    due: Option<f64>,
}

impl Tab {
    pub(super) fn resumed(id: TabId, puzzle: Puzzle, stored: SessionTab) -> Self {
        let playback = Playback::at(stored.step.unwrap_or(Playback::END));
        let solvers = stored.rivals.iter().filter_map(|name| puzzle.kind.solver(name).ok());
        let rivals = solvers.take(Self::MOST_RUNS - 1).map(Variant::of).collect();
        Self { playback, rivals, camera: stored.camera, ..Self::new(id, puzzle, stored.origin) }
    }

    pub(super) fn stored(&self) -> SessionTab {
        let step = Some(self.playback.target()).filter(|&step| step != Playback::END);
        // A mistake that is being replayed belongs to a finding, which does not come back.
        let solvers = self.rivals.iter().filter(|rival| **rival == Variant::of(rival.solver));
        let rivals = solvers.map(|rival| rival.solver.name.to_owned()).collect();
        SessionTab { origin: self.origin.clone(), step, camera: self.camera, rivals }
    }
}

impl Editor {
    /// Brings back the last session's tabs, and the unsaved work of editors that crashed. Tabs
    /// whose files must be read are left as returning.
    pub(super) fn resume(&mut self, state: &Path) {
        self.session = Session::read(state);
        let (recovery, mut recovered) = match Recovery::start(state, self.kinds, self.waker.clone())
        {
            Ok(started) => started,
            Err(error) => {
                let place = state.display();
                self.notify(format!("Unsaved work is not being backed up. {place}: {error}"));
                return;
            }
        };
        let copies = recovered.iter().map(|copy| (copy.id, Edition::default())).collect();
        self.trail = Some(Trail {
            recovery,
            copies,
            session: Session::default(),
            has_failed: false,
            due: None,
        });
        self.tabs_opened = recovered.len() as u64;
        if !recovered.is_empty() {
            let tabs = words::counted(recovered.len() as u64, "tab");
            self.notify(format!("Recovered {tabs} with unsaved work"));
        }
        let unsaved = |copy: Recovered| {
            let mut tab = Tab::resumed(copy.id, copy.puzzle, copy.tab);
            tab.document.set_saved(None);
            tab
        };
        for (index, stored) in std::mem::take(&mut self.session.tabs).into_iter().enumerate() {
            let place = self.tabs.len() + self.returning.tabs.len();
            if index == self.session.active {
                (self.active, self.returning.active) = (self.tabs.len(), Some(place));
            }
            let copy =
                recovered.iter().position(|copy| copy.tab.origin.is_same_source(&stored.origin));
            if let Some(copy) = copy {
                self.tabs.push(unsaved(recovered.remove(copy)));
            } else if stored.origin.path().is_some() {
                self.returning.tabs.push((place, stored));
            } else if stored.origin != Origin::Untitled {
                let tab = self.reopened(reopen(stored, self.kinds));
                self.tabs.extend(tab);
            }
        }
        if !recovered.is_empty() {
            (self.active, self.returning.active) = (self.tabs.len(), None);
        }
        self.tabs.extend(recovered.into_iter().map(unsaved));
        self.active = self.active.min(self.tabs.len().saturating_sub(1));
    }

    /// The tabs that need a recovery copy.
    fn unsaved_editions(&self) -> HashMap<TabId, Edition> {
        let unsaved = self.tabs.iter().filter(|tab| tab.document.is_unsaved() && !self.has_quit());
        unsaved.map(|tab| (tab.id, tab.document.edition())).collect()
    }

    /// Writes what has changed, once it is due. Gives the seconds until it is.
    pub(super) fn keep_trail(&mut self) -> Option<f64> {
        if let Some(error) = self.trail.as_ref()?.recovery.take_error() {
            self.notify(error);
            self.trail.as_mut()?.has_failed = true;
        }
        let (session, unsaved, now) = (self.current_session(), self.unsaved_editions(), self.clock);
        let trail = self.trail.as_mut()?;
        let is_behind = trail.has_failed || trail.copies != unsaved || trail.session != session;
        // A copy that outlived its tab's save would come back as if it were newer work.
        let has_leftover = trail.copies.keys().any(|id| !unsaved.contains_key(id));
        trail.due = is_behind.then(|| trail.due.unwrap_or(now + DELAY));
        let wait = trail.due? - now;
        if wait > 0.0 && !has_leftover {
            return Some(wait);
        }
        self.write_state();
        None
    }

    pub(super) fn write_state(&mut self) {
        let (session, unsaved) = (self.current_session(), self.unsaved_editions());
        let Some(trail) = &mut self.trail else { return };
        for tab in self.tabs.iter().filter(|tab| unsaved.contains_key(&tab.id)) {
            if trail.has_failed || trail.copies.get(&tab.id) != unsaved.get(&tab.id) {
                trail.recovery.keep(tab.id, tab.puzzle().clone(), tab.stored());
            }
        }
        trail
            .copies
            .keys()
            .filter(|id| !unsaved.contains_key(id))
            .for_each(|&id| trail.recovery.forget(id));
        if trail.session != session {
            trail.recovery.write_session(session.clone());
        }
        (trail.copies, trail.session, trail.due) = (unsaved, session, None);
        trail.has_failed = false;
    }
}
