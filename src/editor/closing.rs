//! Closing a tab, which asks before unsaved work is lost.

use super::{Editor, Question, Reply, TabId, Then};

impl Editor {
    pub fn close(&mut self, id: TabId) {
        let Some(tab) = self.find_tab(id) else { return };
        tab.settle();
        if tab.document.is_unsaved() {
            self.ask_to_save(&[id], Then::Close)
        } else {
            self.remove_tab(id)
        }
    }

    /// Asks about the first of the `unsaved` tabs, and names the others.
    pub(super) fn ask_to_save(&mut self, unsaved: &[TabId], then: Then) {
        let [id, ref others @ ..] = *unsaved else { return };
        self.activate_tab(id);
        let mut text = "Your changes will be lost if you don't.".to_owned();
        let mut replies =
            vec![("Save", Reply::Save(id, then)), ("Don't save", Reply::Discard(id, then))];
        if !others.is_empty() {
            text += "\n\nAlso unsaved:";
            for tab in self.tabs.iter().filter(|tab| others.contains(&tab.id)) {
                text += &format!("\n“{}”", tab.name());
            }
            replies.push(("Discard all", Reply::DiscardAll(unsaved.to_vec())));
        }
        replies.push(Reply::CANCEL);
        self.ask(Question::new(format!("Save “{}”?", self.tab().name()), text, replies));
    }

    /// The last tab gives way to an empty puzzle, so there is always one.
    pub(super) fn remove_tab(&mut self, id: TabId) {
        if self.tabs.len() == 1 {
            self.add_stand_in(self.tab().kind());
        }
        if let Some(index) = self.index_of(id) {
            self.tabs.remove(index);
            self.active = (self.active - usize::from(index < self.active)).min(self.tabs.len() - 1);
        }
    }
}
