//! The right panel's other page: where one's own solution goes wrong.

use eframe::egui::{Align, Checkbox, DragValue, Key, Layout, ScrollArea, TextEdit, TextStyle, Ui};

use super::icons::Icon;
use super::widgets;
use crate::editor::{Command, Editor, Finding, Purpose};
use crate::grid::Size;
use crate::judge::{COMPILED, PYTHON, Report, Ruling, Trial};
use crate::puzzle::Tone;
use crate::words::grouped;

const LABEL_WIDTH: f32 = 70.0;

#[derive(Default)]
pub struct ProgramPanel {
    answer: String,
    size: String,
}

impl ProgramPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::scrolling_page(ui, "program", |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                widgets::strong(ui, "Your solution", 15.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    widgets::command(ui, editor, Command::TestProgram, |ui, _, _| {
                        widgets::icon_button(ui, Icon::Close, "Back to the solver", 26.0)
                    });
                });
            });
            finding(ui, editor);
            self.answer(ui, editor);
            self.program(ui, editor);
        });
    }

    fn answer(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::heading(ui, "Check my answer");
        let field = TextEdit::multiline(&mut self.answer)
            .font(TextStyle::Monospace)
            .desired_rows(3)
            .margin(8);
        let field = field.hint_text("Paste your program's output").desired_width(f32::INFINITY);
        let area =
            ScrollArea::vertical().id_salt("answer").max_height(110.0).min_scrolled_height(110.0);
        area.show(ui, |ui| ui.add(field).accessible_name("Your output"));
        let kind = editor.tab().kind();
        if kind.test_plan.is_some_and(|test_plan| test_plan.any_route.is_some()) {
            ui.checkbox(&mut editor.testing.any_route, "Accept any shortest route")
                .on_hover_text("For marking homework");
        }
        let solver = editor.tab().puzzle().details.solver;
        if solver != kind.judge_solver() {
            ui.checkbox(&mut editor.testing.own_solver, format!("Compare with {}", solver.title))
                .on_hover_text(format!(
                    "Otherwise the judge's solver is used: {}",
                    kind.judge_solver().title
                ));
        }
        ui.horizontal(|ui| {
            let check = widgets::primary_button(ui, "Check", !self.answer.trim().is_empty());
            if check.on_hover_text("Compare it with the right output for this puzzle").clicked() {
                editor.check_answer(self.answer.clone());
            }
            if widgets::text_button(ui, "From a file…", 0.0, None)
                .on_hover_text("Check a file that holds the output")
                .clicked()
            {
                editor.choose_answer_file();
            }
        });
    }

    fn program(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::heading(ui, "Test my program");
        let field =
            widgets::field(&mut editor.session.program, f32::INFINITY).font(TextStyle::Monospace);
        let command_line = ui.add(field.hint_text("Command line")).accessible_name("Command line");
        if command_line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            editor.run(Command::Hunt);
        }
        let id = editor.tab().id;
        // Half a command line must never be run.
        editor.testing.rerun.take_if(|_| command_line.changed());
        widgets::quiet(
            ui,
            format!(
                "Such as {COMPILED} or {PYTHON} sol.py. It is given the judge's input, with no shell."
            ),
        );

        if let Some(task) = editor.task(Purpose::Program).filter(|task| task.is_slow()) {
            let count = task
                .progress
                .total()
                .map(|total| format!(": {} of {}", grouped(task.progress.done()), grouped(total)));
            ui.label(format!("{}{}", task.label, count.unwrap_or_default()));
            ui.horizontal(|ui| {
                widgets::progress_bar(ui, task.progress.fraction(), ui.available_width() - 64.0);
                if widgets::text_button(ui, "Stop", 56.0, None)
                    .on_hover_text("Stop, and end the program")
                    .clicked()
                {
                    task.progress.cancel();
                }
            });
        } else {
            widgets::command(ui, editor, Command::Hunt, |ui, name, _| {
                widgets::primary_button(ui, name, true)
            });
            widgets::command_button(ui, editor, Command::TryProgram, "Run on this puzzle", 0.0);
        }
        let mut reruns = editor.testing.rerun == Some(id);
        let rerun = ui.add_enabled(
            !editor.session.program.trim().is_empty(),
            Checkbox::new(&mut reruns, "Run it again after each edit"),
        );
        if rerun.on_hover_text("In this tab, until you turn it off").changed() {
            editor.testing.rerun = reruns.then_some(id);
        }
        if widgets::remembered_fold(
            ui,
            "Search options",
            "The seed, the number of cases and their size",
            false,
        ) {
            let stress = &mut editor.testing.stress;
            widgets::row(ui, "Cases", LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.cases).range(1..=1_000_000))
            });
            widgets::row(ui, "Seed", LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.seed).range(0..=u32::MAX))
            });
            widgets::row(ui, "Largest", LABEL_WIDTH, |ui| {
                let field =
                    widgets::field(&mut self.size, f32::INFINITY).hint_text("The judge's limit");
                ui.add(field)
                    .accessible_name("Largest size")
                    .on_hover_text("Rows by columns, such as 20x30");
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

fn finding(ui: &mut Ui, editor: &mut Editor) {
    let Some(finding) = editor.tab().finding.clone() else { return };
    match &*finding {
        Finding::Passed(text) => widgets::verdict(ui, Tone::Good, "No failure found", text),
        Finding::Error(text) => widgets::verdict(ui, Tone::Bad, "That did not work", text),
        Finding::Answer(report) => {
            let tone = match report.ruling {
                Ruling::Accepted => Tone::Good,
                Ruling::Presentation => Tone::Neutral,
                Ruling::Wrong => Tone::Bad,
            };
            widgets::verdict(ui, tone, &report.headline, &report.detail);
        }
        Finding::Trial(trial) => {
            widgets::verdict(
                ui,
                if trial.passed() { Tone::Good } else { Tone::Bad },
                trial.headline(),
                &trial.detail(),
            );
        }
    }
    finding.report().into_iter().for_each(|report| explanation(ui, editor, report));
    if let Finding::Trial(trial) = &*finding {
        texts(ui, trial);
    }
}

fn explanation(ui: &mut Ui, editor: &mut Editor, report: &Report) {
    if let Some(step) = report.step {
        ui.label(format!("Step {} · {}", grouped(step), report.sentence));
    }
    for mistake in &report.mistakes {
        widgets::heading(ui, "The same output comes from");
        widgets::strong(ui, &mistake.title, 13.5);
        widgets::quiet(ui, &mistake.note);
        let is_shown = editor.tab().rivals.first() == Some(mistake);
        let button = ui.push_id(&mistake.title, |ui| {
            widgets::text_button(ui, "Replay it beside the right run", 0.0, Some(is_shown))
        });
        if button.inner.on_hover_text("Both runs share the timeline").clicked() {
            if is_shown {
                editor.tab_mut().rivals.clear()
            } else {
                editor.replay_mistake(mistake.clone())
            }
        }
    }
}

fn texts(ui: &mut Ui, trial: &Trial) {
    if !trial.errors.is_empty() {
        widgets::heading(ui, "Its standard error");
        widgets::listing(ui, "errors", &trial.errors);
    }
    if !trial.passed()
        && widgets::remembered_fold(
            ui,
            "Input and output",
            "What it was given, and what it printed",
            true,
        )
    {
        for (name, text) in
            [("Input", &trial.input), ("Expected", &trial.expected), ("Yours", &trial.actual)]
        {
            widgets::quiet(ui, name);
            widgets::listing(ui, name, text);
        }
    }
}
