//! The right panel's other page: where one's own solution goes wrong.

use eframe::egui::{Align, Checkbox, DragValue, Key, Layout, ScrollArea, TextEdit, TextStyle, Ui};

use super::icons::Icon;
use super::widgets;
use crate::editor::{
    CheckCommand, CheckSettings, Command, Editor, FileCommand, Finding, TabCommand,
};
use crate::grid::Size;
use crate::judge::{COMPILED, PYTHON, Report, Ruling, Trial};
use crate::puzzle::Tone;
use crate::words::{grouped, phrase, tr};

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
                widgets::strong(ui, tr!("Your solution"), 15.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    widgets::command(ui, editor, Command::TestProgram, |ui, _, _| {
                        widgets::icon_button(ui, Icon::Close, &tr!("Back to the solver"), 26.0)
                    });
                });
            });
            finding(ui, editor);
            let before = editor.checks().settings();
            let mut settings = before;
            self.answer(ui, editor, &mut settings);
            self.program(ui, editor, &mut settings);
            if settings != before {
                editor.run(CheckCommand::SetSettings(settings));
            }
        });
    }

    fn answer(&mut self, ui: &mut Ui, editor: &mut Editor, settings: &mut CheckSettings) {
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
            ui.checkbox(&mut settings.any_route, tr!("Accept any shortest route"))
                .on_hover_text(tr!("For marking homework"));
        }
        let solver = editor.tab().puzzle().details.solver;
        if solver != kind.judge_solver() {
            ui.checkbox(
                &mut settings.own_solver,
                tr!("Compare with {solver}", solver = solver.title),
            )
            .on_hover_text(tr!(
                "Otherwise the judge's solver is used: {solver}",
                solver = kind.judge_solver().title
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

    fn program(&mut self, ui: &mut Ui, editor: &mut Editor, settings: &mut CheckSettings) {
        widgets::heading(ui, &tr!("Test my program"));
        let mut line = editor.session().program.clone();
        let field = widgets::field(&mut line, f32::INFINITY).font(TextStyle::Monospace);
        let command_line =
            ui.add(field.hint_text(tr!("Command line"))).accessible_name(tr!("Command line"));
        if command_line.changed() {
            editor.run(CheckCommand::SetProgram(line));
        }
        if command_line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            editor.run(Command::Hunt);
        }
        let id = editor.tab().id();
        widgets::quiet(
            ui,
            tr!(
                "Such as {compiled} or {python} sol.py. It is given the judge's input, with no shell.",
                compiled = COMPILED,
                python = PYTHON
            ),
        );

        if let Some(task) =
            editor.checks().program().filter(|task| task.is_slow(editor.background()))
        {
            let (task_label, done) = (task.label.clone(), grouped(task.progress.done()));
            ui.label(match task.progress.total().map(grouped) {
                Some(total) => tr!("{task_label}: {done} of {total}", task_label, done, total),
                None => task_label,
            });
            ui.horizontal(|ui| {
                widgets::progress_bar(ui, task.progress.fraction(), ui.available_width() - 64.0);
                if widgets::text_button(ui, &tr!("Stop"), 56.0, None)
                    .on_hover_text(tr!("Stop, and end the program"))
                    .clicked()
                {
                    task.progress.cancel();
                }
            });
        } else {
            widgets::command(ui, editor, Command::Hunt, |ui, name, _| {
                widgets::primary_button(ui, name, true)
            });
            widgets::command_button(
                ui,
                editor,
                Command::TryProgram,
                &tr!("Run on this puzzle"),
                0.0,
            );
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
            phrase!("Search options"),
            phrase!("The seed, the number of cases and their size"),
            false,
        ) {
            let stress = &mut settings.stress;
            widgets::row(ui, &tr!("Cases"), LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.cases).range(1..=1_000_000))
            });
            widgets::row(ui, &tr!("Seed"), LABEL_WIDTH, |ui| {
                ui.add(DragValue::new(&mut stress.seed).range(0..=u32::MAX))
            });
            widgets::row(ui, &tr!("Largest"), LABEL_WIDTH, |ui| {
                let field = widgets::field(&mut self.size, f32::INFINITY)
                    .hint_text(tr!("The judge's limit"));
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

fn finding(ui: &mut Ui, editor: &mut Editor) {
    let Some(finding) = editor.finding().cloned() else { return };
    match &*finding {
        Finding::Passed(text) => widgets::verdict(ui, Tone::Good, &tr!("No failure found"), text),
        Finding::Error(text) => widgets::verdict(ui, Tone::Bad, &tr!("That did not work"), text),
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
                &trial.headline(),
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
        ui.label(tr!("Step {step} · {sentence}", step = grouped(step), sentence = report.sentence));
    }
    if let Some(caveat) = report.caveat() {
        widgets::quiet(ui, caveat);
    }
    for mistake in &report.mistakes {
        widgets::heading(ui, &tr!("The same output comes from"));
        widgets::strong(ui, &mistake.title, 13.5);
        widgets::quiet(ui, &mistake.note);
        let is_shown = editor.tab().rivals().first() == Some(mistake);
        let button = ui.push_id(&mistake.title, |ui| {
            widgets::text_button(ui, &tr!("Replay it beside the right run"), 0.0, Some(is_shown))
        });
        if button.inner.on_hover_text(tr!("Both runs share the timeline")).clicked() {
            let rivals = if is_shown { Vec::new() } else { vec![mistake.clone()] };
            editor.run(TabCommand::SetRivals(rivals));
        }
    }
}

fn texts(ui: &mut Ui, trial: &Trial) {
    if !trial.errors.is_empty() {
        widgets::heading(ui, &tr!("Its standard error"));
        widgets::listing(ui, "errors", &trial.errors);
    }
    if !trial.passed()
        && widgets::remembered_fold(
            ui,
            phrase!("Input and output"),
            phrase!("What it was given, and what it printed"),
            true,
        )
    {
        for (name, text) in [
            (phrase!("Input"), &trial.input),
            (phrase!("Expected"), &trial.expected),
            (phrase!("Yours"), &trial.actual),
        ] {
            widgets::quiet(ui, name);
            widgets::listing(ui, name.english(), text);
        }
    }
}
