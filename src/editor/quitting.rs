//! Quitting, which asks about unsaved tabs and waits for work that must not be cut short.

use super::{Edition, Editor, Prompt, Purpose, Reply, Request, Tab, TabId, Task, Then};

pub(super) enum Quitting {
    No,
    Begun {
        /// The tabs whose changes have been given up, as they stood then.
        given_up: Vec<(TabId, Edition)>,
        /// It waits for some work, rather than for the user.
        is_waiting: bool,
    },
    Done,
}

impl Editor {
    pub fn quit(&mut self) {
        self.tab_mut().settle();
        let gives_up = |(_, reply): &(&str, Reply)| matches!(reply, Reply::Discard(_, Then::Quit));
        let is_ours = |prompt: &Prompt| match prompt {
            Prompt::Question(question) => question.replies.iter().any(gives_up),
            _ => false,
        };
        if !self.prompts.iter().any(is_ours) && !self.has_quit() {
            self.quitting = Quitting::Begun { given_up: Vec::new(), is_waiting: false };
            self.go_on_quitting();
        }
    }

    pub(super) fn give_up(&mut self, ids: &[TabId]) {
        if let Quitting::Begun { given_up, .. } = &mut self.quitting {
            let tabs = self.tabs.iter().filter(|tab| ids.contains(&tab.id));
            given_up.extend(tabs.map(|tab| (tab.id, tab.document.edition())));
        }
        self.go_on_quitting();
    }

    pub(super) fn go_on_quitting(&mut self) {
        let Quitting::Begun { given_up, is_waiting } = &mut self.quitting else { return };
        let is_at_risk = |tab: &&Tab| {
            tab.document.is_unsaved() && !given_up.contains(&(tab.id, tab.document.edition()))
        };
        let at_risk: Vec<TabId> = self.tabs.iter().filter(is_at_risk).map(|tab| tab.id).collect();
        let must_end_first = |task: &Task| match task.purpose {
            Purpose::Sync(_) => true,
            Purpose::Export | Purpose::Program => at_risk.is_empty(),
            Purpose::Other => false,
        };
        *is_waiting = self.tasks.iter().any(must_end_first);
        if let Some(program) = self.task(Purpose::Program).filter(|_| at_risk.is_empty()) {
            program.progress.cancel();
            self.testing.rerun = None;
        }
        if self.is_quitting() {
            return;
        }
        if at_risk.is_empty() {
            self.quitting = Quitting::Done;
            self.write_state();
            self.request(Request::Quit);
        } else {
            self.ask_to_save(&at_risk, Then::Quit);
        }
    }

    /// Whether every tab is saved or given up, so that the window may close.
    pub fn has_quit(&self) -> bool {
        matches!(self.quitting, Quitting::Done)
    }

    /// Whether the window will close as soon as some work ends.
    pub fn is_quitting(&self) -> bool {
        matches!(self.quitting, Quitting::Begun { is_waiting: true, .. })
    }
}
