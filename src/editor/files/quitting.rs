//! Quitting, which asks about unsaved tabs and waits for work that must not be cut short.

use super::{Then, saving};
use crate::editor::{Checks, Edition, Purpose, Reply, Request, Tab, TabId, Tabs, Workspace};

#[derive(Default)]
pub(super) struct Quitting {
    stage: Stage,
    /// The tabs whose changes have been given up, as they stood then.
    given_up: Vec<(TabId, Edition)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    No,
    /// The user has been asked about a tab. If they cancel, nothing more happens.
    Asked,
    /// It goes on as soon as no work is in the way.
    Waiting,
    Done,
}

impl Quitting {
    pub fn is_waiting(&self) -> bool {
        self.stage == Stage::Waiting
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    pub fn begin(&mut self, workspace: &mut Workspace) {
        workspace.tabs.active_mut().settle();
        let is_asking = workspace.outbox.offered().any(|reply| matches!(reply, Reply::GiveUp(_)));
        if !is_asking && !self.is_done() {
            *self = Self { stage: Stage::Waiting, given_up: Vec::new() };
        }
    }

    pub fn give_up(&mut self, ids: &[TabId], tabs: &Tabs) {
        let tabs = tabs.all().iter().filter(|tab| ids.contains(&tab.id()));
        self.given_up.extend(tabs.map(|tab| (tab.id(), tab.document().edition())));
        self.resume();
    }

    /// The tab that was asked about has been dealt with.
    pub fn resume(&mut self) {
        if self.stage == Stage::Asked {
            self.stage = Stage::Waiting;
        }
    }

    pub fn abandon(&mut self) {
        if !self.is_done() {
            self.stage = Stage::No;
        }
    }

    pub fn end_unasked(&mut self) {
        self.stage = Stage::Done;
    }

    /// Says whether it has just ended.
    pub fn go_on(&mut self, workspace: &mut Workspace, checks: &mut Checks, exports: bool) -> bool {
        let tabs = workspace.tabs.all();
        let must_finish = |tab: &Tab| {
            tab.is_gesturing() || tab.tasks().any(|task| task.purpose == Purpose::Essential)
        };

        if !self.is_waiting() || tabs.iter().any(must_finish) {
            return false;
        }
        let is_at_risk = |tab: &&Tab| {
            tab.is_unsaved() && !self.given_up.contains(&(tab.id(), tab.document().edition()))
        };
        let at_risk: Vec<TabId> = tabs.iter().filter(is_at_risk).map(Tab::id).collect();
        if !at_risk.is_empty() {
            self.stage = Stage::Asked;
            saving::ask_to_save(workspace, &at_risk, Then::Quit);
            return false;
        }
        checks.stop_program();
        if !exports && checks.program().is_none() {
            self.stage = Stage::Done;
            workspace.outbox.request(Request::Quit);
        }
        self.is_done()
    }
}
