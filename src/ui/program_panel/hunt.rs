//! Testing the program's answers: on this puzzle, or on many.

use eframe::egui::{Checkbox, DragValue, Ui};

use super::reference::{self, BoardOptions};
use crate::editor::{AnyCommand, CheckCommand, CheckSettings, Command, Editor, Task, TaskCommand};
use crate::grid::Size;
use crate::ui::widgets;
use crate::words::{grouped, phrase, tr};

pub(super) const LABEL_WIDTH: f32 = 70.0;

#[derive(Default)]
pub struct HuntSection {
    size: String,
    boards: BoardOptions,
}

impl HuntSection {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, settings: &mut CheckSettings) {
        widgets::heading(ui, &tr!("Find its mistakes"));
        reference::command_line(ui, editor);
        let id = editor.tab().id();
        if let Some(task) =
            editor.checks().program().filter(|task| task.is_slow(editor.background()))
        {
            if let Some(command) = under_way(ui, task, editor.checks().is_tracing(editor.tab())) {
                editor.run(command);
            }
        } else {
            let width = ui.available_width();
            widgets::command(ui, editor, Command::Hunt, |ui, name, _| {
                ui.vertical_centered_justified(|ui| widgets::primary_button(ui, name, true)).inner
            });
            let text = tr!("Run on this puzzle");
            widgets::command_button(ui, editor, Command::TryProgram, &text, width);
        }
        let mut reruns = settings.rerun == Some(id);
        let rerun = ui.add_enabled(
            !editor.session().program.trim().is_empty(),
            Checkbox::new(&mut reruns, tr!("Run it again after each edit")),
        );
        if rerun.on_hover_text(tr!("In this tab, until you turn it off")).changed() {
            settings.rerun = reruns.then_some(id);
        }
        if widgets::remembered_fold(
            ui,
            phrase!("Boards to try"),
            phrase!("How many to try, and what they are like"),
            false,
        ) {
            let stress = &mut settings.stress;
            widgets::row(ui, &tr!("How many"), LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.cases).range(1..=1_000_000))
                    .on_hover_text(tr!("It stops sooner, at the first board that fails"))
            });
            widgets::row(ui, &tr!("Seed"), LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.seed).range(0..=u32::MAX))
                    .on_hover_text(tr!("Another number gives other random boards"))
            });
            let has_reference = !editor.session().reference.trim().is_empty();
            if has_reference || editor.checks().needs_reference(editor.tab()) {
                return self.boards.show(ui, editor);
            }
            let limit = editor.tab().kind().test_plan.map(|plan| plan.limit.to_string());
            widgets::row(ui, &tr!("Largest"), LABEL_WIDTH, |ui| {
                let field = widgets::field(&mut self.size, f32::INFINITY)
                    .hint_text(limit.unwrap_or_default());
                ui.add(field)
                    .accessible_name(tr!("Largest size"))
                    .on_hover_text(tr!("Rows by columns, such as 20x30"));
            });
            let size = Some(self.size.trim())
                .filter(|size| !size.is_empty())
                .map(str::parse::<Size>)
                .transpose();
            match size {
                Ok(size) => stress.size = size,
                Err(error) => drop(widgets::error(ui, &error)),
            }
        }
    }
}

/// Gives the command that ends it, if the user has asked for that.
fn under_way(ui: &mut Ui, task: &Task, is_tracing: bool) -> Option<AnyCommand> {
    let (task_label, done) = (task.label.clone(), grouped(task.progress.done()));
    let total = task.progress.total().map(grouped);
    let is_shrinking = total.is_none() && task.progress.done() > 0 && !is_tracing;
    ui.label(match total {
        Some(total) => tr!("{task_label}: {done} of {total}", task_label, done, total),
        None if is_shrinking => tr!("Making the failure smaller: try {done}", done),
        None => task_label,
    });
    let (text, tip) = match is_shrinking {
        true => (tr!("Show it now"), tr!("Open the smallest failing board so far")),
        false => (tr!("Stop"), tr!("Stop, and end the program")),
    };
    let row = ui.horizontal(|ui| {
        let is_clicked = widgets::text_button(ui, &text, 0.0, None).on_hover_text(tip).clicked();
        widgets::progress_bar(ui, task.progress.fraction(), ui.available_width());
        is_clicked
    });
    row.inner.then(|| match is_shrinking {
        true => CheckCommand::StopShrinking.into(),
        false => TaskCommand::CancelProgram.into(),
    })
}
