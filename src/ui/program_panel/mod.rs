//! The right panel's other page: where one's own solution goes wrong.

mod answer;
mod command;
mod finding;
mod hunt;
mod reference;
mod watch;

use eframe::egui::{Align, Layout, Ui};

pub use watch::line_to_paste;

use super::icons::Icon;
use super::widgets;
use crate::editor::{CheckCommand, Command, Editor};
use crate::words::tr;

#[derive(Default)]
pub struct ProgramPanel {
    answer: answer::AnswerSection,
    hunt: hunt::HuntSection,
}

impl ProgramPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::scrolling_page(ui, "program", |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                widgets::strong(ui, tr!("Your solution"), 15.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    widgets::command(ui, editor, Command::TestProgram, |ui, _, _| {
                        widgets::icon_button(ui, Icon::Close, &tr!("Back to the solver"), 26.0)
                    });
                });
            });
            finding::show(ui, editor);
            let before = editor.checks().settings();
            let mut settings = before;
            if editor.background().host().processes().is_some() {
                command::show(ui, editor);
                watch::show(ui, editor);
                self.hunt.show(ui, editor, &mut settings);
            }
            self.answer.show(ui, editor, &mut settings);
            if settings != before {
                editor.run(CheckCommand::SetSettings(settings));
            }
        });
    }
}
