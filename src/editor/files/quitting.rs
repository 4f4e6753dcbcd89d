//! Quitting, which asks about unsaved tabs and waits for work that must not be cut short.

use super::{Then, saving};
use crate::editor::{Edition, Purpose, Question, Reply, Tab, TabId, Tabs, Workspace};
use crate::words::tr;

#[derive(Default)]
pub(super) struct Quitting {
    stage: Stage,
    /// The tabs whose changes have been given up, as they stood then.
    given_up: Vec<(TabId, Edition)>,
    /// Those of them that come back at the next start.
    kept: Vec<TabId>,
    plan: QuitPlan,
}

/// How several unsaved tabs are dealt with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum QuitPlan {
    #[default]
    AskOnce,
    AskEach,
    SaveAll,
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
            *self = Self { stage: Stage::Waiting, ..Self::default() };
        }
    }

    pub fn give_up(&mut self, ids: &[TabId], tabs: &Tabs) {
        let tabs = tabs.all().iter().filter(|tab| ids.contains(&tab.id()));
        self.given_up.extend(tabs.map(|tab| (tab.id(), tab.document().edition())));
        self.kept.retain(|id| !ids.contains(id));
        self.resume();
    }

    pub fn keep(&mut self, ids: &[TabId], tabs: &Tabs) {
        self.give_up(ids, tabs);
        self.kept.extend(ids);
    }

    pub fn kept(&self) -> &[TabId] {
        &self.kept
    }

    pub fn follow(&mut self, plan: QuitPlan) {
        self.plan = plan;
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

    pub fn end(&mut self) {
        self.stage = Stage::Done;
    }

    /// Says whether every tab has been dealt with, so that only work can be in the way.
    pub fn go_on(&mut self, workspace: &mut Workspace, can_keep: bool) -> bool {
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
            self.deal_with(at_risk, workspace, can_keep);
            return false;
        }
        true
    }

    fn deal_with(&self, mut at_risk: Vec<TabId>, workspace: &mut Workspace, can_keep: bool) {
        let first = at_risk[0];
        let mut question = match self.plan {
            QuitPlan::SaveAll => {
                workspace.tabs.activate(first);
                return saving::save(workspace, first, Then::Quit);
            }
            QuitPlan::AskOnce if at_risk.len() > 1 => question_about_all(&at_risk, &workspace.tabs),
            QuitPlan::AskOnce | QuitPlan::AskEach => {
                at_risk.truncate(1);
                saving::save_question(workspace, first, Then::Quit)
            }
        };
        if can_keep {
            let before_cancel = question.replies.len() - 1;
            question
                .replies
                .insert(before_cancel, (tr!("Keep for next time"), Reply::Keep(at_risk)));
        }
        workspace.outbox.ask(question);
    }
}

fn question_about_all(unsaved: &[TabId], tabs: &Tabs) -> Question {
    let mut lines = vec![tr!("These have unsaved work:"), String::new()];
    let tabs = tabs.all().iter().filter(|tab| unsaved.contains(&tab.id()));
    lines.extend(tabs.map(|tab| tr!("“{name}”", name = tab.name())));
    let replies = [
        (tr!("Save all"), Reply::QuitBy(QuitPlan::SaveAll)),
        (tr!("One by one…"), Reply::QuitBy(QuitPlan::AskEach)),
        (tr!("Discard all"), Reply::GiveUp(unsaved.to_vec())),
        Reply::cancel(),
    ];
    let title =
        tr!("Save {n} tab before quitting?" | "Save {n} tabs before quitting?" % unsaved.len());
    Question::new(title, lines.join("\n"), replies)
}
