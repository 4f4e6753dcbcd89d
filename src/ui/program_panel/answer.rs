//! Checking output that is pasted, or is in a file.

use eframe::egui::{ScrollArea, TextEdit, TextStyle, Ui};

use crate::editor::{CheckCommand, CheckSettings, Editor, FileCommand};
use crate::ui::widgets;
use crate::words::tr;

#[derive(Default)]
pub struct AnswerSection {
    answer: String,
}

impl AnswerSection {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, settings: &mut CheckSettings) {
        widgets::heading(ui, &tr!("Check my answer"));
        let field = TextEdit::multiline(&mut self.answer)
            .font(TextStyle::Monospace)
            .desired_rows(3)
            .margin(8);
        let field =
            field.hint_text(tr!("Paste your program's output")).desired_width(f32::INFINITY);
        let area =
            ScrollArea::vertical().id_salt("answer").max_height(110.0).min_scrolled_height(110.0);
        area.show(ui, |ui| ui.add(field).accessible_name(tr!("Your output")));
        let kind = editor.tab().kind();
        if kind.test_plan.is_some_and(|test_plan| test_plan.any_route.is_some()) {
            ui.checkbox(&mut settings.any_route, tr!("Accept any shortest route")).on_hover_text(
                tr!("Whichever cells the search tried on the way. For marking homework"),
            );
        }
        let solver = editor.tab().puzzle().details.solver;
        if solver != editor.tab().puzzle().judge_solver() {
            ui.checkbox(
                &mut settings.own_solver,
                tr!("Compare with {solver}", solver = solver.title),
            )
            .on_hover_text(tr!(
                "Otherwise with {solver}, which the contest problem {judge} asks for",
                solver = kind.judge_solver().title,
                judge = kind.judge.source
            ));
        }
        ui.horizontal(|ui| {
            let check = widgets::primary_button(ui, &tr!("Check"), !self.answer.trim().is_empty());
            if check
                .on_hover_text(tr!("Compare it with the right output for this puzzle"))
                .clicked()
            {
                editor.run(CheckCommand::Answer(self.answer.clone()));
            }
            if widgets::text_button(ui, &tr!("From a file…"), 0.0, None)
                .on_hover_text(tr!("Check a file that holds the output"))
                .clicked()
            {
                editor.run(FileCommand::ChooseAnswer);
            }
        });
    }
}
