//! Closing tabs and quitting, which ask before unsaved work is lost.

use super::{Editor, Origin, Prompt, Purpose, Question, Reply, Request, Tab, TabId, Task, Then};

impl Editor {
    pub fn close(&mut self, id: TabId) {
        let Some(tab) = self.find_tab(id) else { return };
        tab.settle();
        if tab.document.is_unsaved() {
            self.ask_to_save(id, Then::Close)
        } else {
            self.remove_tab(id)
        }
    }

    pub fn quit(&mut self) {
        self.tab_mut().settle();
        let gives_up = |(_, reply): &(&str, Reply)| matches!(reply, Reply::Discard(_, Then::Quit));
        let is_asking = self.prompts.iter().any(|prompt| matches!(prompt, Prompt::Question(question) if question.replies.iter().any(gives_up)));
        if !is_asking {
            self.quitting = Some(Vec::new());
            self.go_on_quitting();
        }
    }

    pub(super) fn go_on_quitting(&mut self) {
        self.quit_is_waiting = false;
        let Some(given_up) = &self.quitting else { return };
        let is_at_risk = |tab: &&Tab| {
            tab.document.is_unsaved() && !given_up.contains(&(tab.id, tab.document.edition()))
        };
        let at_risk = self.tabs.iter().find(is_at_risk).map(|tab| tab.id);
        if let (None, Some(program)) = (at_risk, self.task(Purpose::Program)) {
            program.progress.cancel();
            self.testing.rerun = None;
        }
        let must_end_first = |task: &Task| match task.purpose {
            Purpose::Sync => true,
            Purpose::Export | Purpose::Program => at_risk.is_none(),
            Purpose::Other => false,
        };
        self.quit_is_waiting = self.tasks.iter().any(must_end_first);
        match at_risk {
            _ if self.quit_is_waiting => {}
            Some(id) => self.ask_to_save(id, Then::Quit),
            None => {
                self.has_quit = true;
                self.write_state();
                self.request(Request::Quit);
            }
        }
    }

    /// Whether every tab is saved or given up, so that the window may close.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the window will close as soon as some work ends.
    pub fn is_quitting(&self) -> bool {
        self.quit_is_waiting
    }

    fn ask_to_save(&mut self, id: TabId, then: Then) {
        if !self.activate_tab(id) {
            return;
        }
        let replies = [
            ("Save", Reply::Save(id, then)),
            ("Don't save", Reply::Discard(id, then)),
            ("Cancel", Reply::Dismiss),
        ];
        let title = format!("Save “{}”?", self.tab().name());
        self.ask(Question::new(title, "Your changes will be lost if you don't.", replies));
    }

    /// The last tab gives way to an empty puzzle, so there is always one.
    fn remove_tab(&mut self, id: TabId) {
        if self.tabs.len() == 1 {
            self.stand_in = None;
            self.add_tab(Self::empty_puzzle(self.tab().kind()), Origin::Untitled);
            self.stand_in = Some(self.tab().id);
        }
        if let Some(index) = self.index_of(id) {
            self.tabs.remove(index);
            self.active = (self.active - usize::from(index < self.active)).min(self.tabs.len() - 1);
        }
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    /// Ends the present prompt.
    pub fn reply(&mut self, reply: Reply) {
        self.prompts.pop_front();
        match reply {
            Reply::Dismiss => {}
            Reply::Save(id, then) => self.save(id, then),
            Reply::SaveAs(id, then) => self.save_as(id, then),
            Reply::Discard(id, Then::Quit) => {
                let edition = self.find_tab(id).map(|tab| (id, tab.document.edition()));
                self.quitting.iter_mut().for_each(|given_up| given_up.extend(edition));
                self.go_on_quitting();
            }
            Reply::Discard(id, _) => self.remove_tab(id),
            Reply::Reload(id) => self.reload(id),
            Reply::Write(purpose, path) => self.write_to(purpose, path),
            Reply::Export(puzzle, export) => self.choose_export_path(*puzzle, export),
            Reply::CopyJudgeInput(puzzle) => self.copy_lossy_judge_input(*puzzle),
        }
    }
}
