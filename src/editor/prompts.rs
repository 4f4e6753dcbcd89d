//! What the editor tells its user, what it asks, and what follows from each reply.

use super::{Editor, Prompt, Question, Reply, Then};

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        self.prompts.push_back(Prompt::Question(question));
    }

    pub fn fail(&mut self, title: impl Into<String>, text: impl Into<String>) {
        self.inform(title, text);
    }

    /// Shows a message until the user closes it.
    pub(super) fn inform(&mut self, title: impl Into<String>, text: impl Into<String>) {
        self.ask(Question::new(title, text, [("Close", Reply::Dismiss)]));
    }

    /// Shows a line for as long as it takes to read.
    pub fn notify(&mut self, text: impl Into<String>) {
        let text: String = text.into();
        let until = self.clock + 3.0 + text.len() as f64 / 15.0;
        self.notice = Some((text, until));
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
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
            Reply::Discard(id, Then::Quit) => self.give_up(&[id]),
            Reply::DiscardAll(ids) => self.give_up(&ids),
            Reply::Discard(id, _) => self.remove_tab(id),
            Reply::Reload(id) => self.reload(id),
            Reply::Write(purpose, path) => self.write_to(purpose, path),
            Reply::Export(puzzle, export) => self.choose_export_path(*puzzle, export),
            Reply::CopyJudgeInput(puzzle) => self.copy_lossy_judge_input(*puzzle),
        }
    }
}
