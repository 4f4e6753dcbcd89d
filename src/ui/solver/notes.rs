//! What the puzzle's author has to say.

use eframe::egui::{Label, RichText, Sense, Ui};

use crate::editor::{Command, DialogId, Editor, TabView};
use crate::ui::theme::Colours;
use crate::ui::{widgets, window_size};
use crate::words::{self, phrase, tr};

const MOST_LETTERS: usize = 1200;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (tab, details) = (editor.tab(), &editor.tab().puzzle().details);
    // Their answer repeats the verdict until an edit makes it wrong, so it waits for "Why?".
    let is_spared = !details.hide_answer && !editor.panes().why && editor.can(Command::Why);
    let notes = words::shortened(details.notes_shown(tab.conceals() || is_spared), MOST_LETTERS)
        .trim()
        .to_owned();
    // Where they would push the step out of sight they wait, unless they set a question.
    let has_room = !window_size::is_low(ui) || tab.view() == TabView::Draw || details.hide_answer;
    let tip = phrase!("What the puzzle's author says about it");
    if notes.is_empty() || !widgets::remembered_fold(ui, phrase!("Notes"), tip, has_room) {
        return;
    }
    let text = RichText::new(notes).size(12.5).color(Colours::of(ui).quiet);
    let notes = ui.add(Label::new(text).sense(Sense::CLICK));
    if notes.on_hover_text(tr!("Double-click to edit  (F2)")).double_clicked() {
        editor.run(Command::Show(DialogId::Details));
    }
}
