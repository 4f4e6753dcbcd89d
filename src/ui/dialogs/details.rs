use eframe::egui::{TextEdit, Ui};

use super::{Dialog, Flow, confirm, focus_at_first};
use crate::editor::{Editor, TabCommand};
use crate::ui::widgets;

const LABEL_WIDTH: f32 = 52.0;

pub struct DetailsDialog {
    title: String,
    author: String,
    notes: String,
    has_had_focus: bool,
}

impl DetailsDialog {
    pub fn new(editor: &Editor) -> Self {
        let details = editor.tab().puzzle().details.clone();
        Self {
            title: details.title,
            author: details.author,
            notes: details.notes,
            has_had_focus: false,
        }
    }
}

impl Dialog for DetailsDialog {
    fn title(&self, _: &Editor) -> String {
        "Title and notes".to_owned()
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        let title = widgets::row(ui, "Title", LABEL_WIDTH, |ui| {
            ui.add(widgets::field(&mut self.title, f32::INFINITY))
        });
        focus_at_first(&title, &mut self.has_had_focus);
        widgets::row(ui, "Author", LABEL_WIDTH, |ui| {
            ui.add(widgets::field(&mut self.author, f32::INFINITY))
        });
        widgets::quiet(ui, "Notes");
        let notes = TextEdit::multiline(&mut self.notes)
            .desired_rows(6)
            .desired_width(f32::INFINITY)
            .margin(8);
        ui.add(notes.hint_text("What to watch for")).accessible_name("Notes");
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, "Apply", true, || self.keep_work(editor))
    }

    fn keep_work(&self, editor: &mut Editor) {
        let (title, author, notes) = (self.title.clone(), self.author.clone(), self.notes.clone());
        editor.run(TabCommand::SetDetails { title, author, notes });
    }
}
