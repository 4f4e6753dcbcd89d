//! The right panel's other page: where one's own solution goes wrong.

mod answer;
mod command;
mod finding;
pub mod header;
mod hunt;
mod reference;
mod watch;

use eframe::egui::Ui;

pub use watch::{line_to_paste, remarks};

use super::widgets;
use crate::editor::{CheckCommand, Editor};

#[derive(Default)]
pub struct ProgramPanel {
    answer: answer::AnswerSection,
    hunt: hunt::HuntSection,
}

impl ProgramPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::scrolling_page(ui, "program", |ui| {
            header::show(ui, editor);
            finding::show(ui, editor);
            let before = editor.checks().settings();
            let mut settings = before;
            let can_run = editor.background().host().processes().is_some();
            if can_run {
                command::show(ui, editor);
                watch::show(ui, editor);
                self.hunt.show(ui, editor, &mut settings);
            }
            // Only our own answer can be held against a pasted one.
            if !can_run || !editor.checks().needs_reference(editor.tab()) {
                self.answer.show(ui, editor, &mut settings);
            }
            if settings != before {
                editor.run(CheckCommand::SetSettings(settings));
            }
        });
    }
}
