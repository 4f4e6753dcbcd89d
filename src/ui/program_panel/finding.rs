//! What was last found out about the solution.

use eframe::egui::Ui;

use crate::editor::{Command, Editor, Finding, TabCommand};
use crate::judge::{Culprit, Report, Ruling, Trial};
use crate::puzzle::Tone;
use crate::ui::widgets;
use crate::words::{Phrase, grouped, phrase, tr};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(finding) = editor.finding().cloned() else {
        // An edit or a save has outdated the finding, but a watched program has run since.
        let trace = editor.tab().traces().first();
        let is_current = trace.is_some_and(|it| !it.is_outdated_by(&editor.tab().puzzle().board));
        if let Some(it) = trace.and_then(|it| it.against_reference.as_ref()).filter(|_| is_current)
        {
            widgets::verdict(ui, it.tone, &it.headline, &it.detail);
        }
        return;
    };
    match &*finding {
        Finding::Passed(text) => widgets::verdict(ui, Tone::Good, &tr!("No failure found"), text),
        Finding::Error(text) => widgets::verdict(ui, Tone::Bad, &tr!("That did not work"), text),
        Finding::Answer(report) => {
            widgets::verdict(ui, tone_of(report), &report.headline, &report.detail)
        }
        Finding::Trial(trial) => {
            let tone = match (trial.culprit, finding.report()) {
                (Culprit::Program, Some(report)) => tone_of(report),
                (Culprit::Program, None) => Tone::Bad,
                (Culprit::Reference | Culprit::Checker, _) => Tone::Neutral,
            };
            widgets::verdict(ui, tone, &trial.headline(), &trial.detail());
            if let Some(doubt) = &trial.doubt {
                ui.label(doubt);
            }
            let is_shrunk = !trial.seems_foreign() || editor.checks().needs_reference(editor.tab());
            if let Some(history) = trial.history().filter(|_| is_shrunk) {
                widgets::quiet(ui, history);
            }
            if let Some(trace) = editor.tab().traces().first().cloned()
                && super::remarks(ui, editor, &trace)
            {
                editor.run(Command::TestProgram);
            }
        }
    }
    let seems_foreign = match &*finding {
        Finding::Trial(trial) => trial.seems_foreign(),
        _ => finding.report().is_some_and(|report| report.ruling == Ruling::Foreign),
    };
    let can_run = editor.background().host().processes().is_some();
    if seems_foreign && can_run && editor.session().reference.trim().is_empty() {
        ui.label(tr!("For another problem, open its sample, and give your brute force below as the reference."));
    }
    finding.report().into_iter().for_each(|report| explanation(ui, editor, report));
    if let Finding::Trial(trial) = &*finding {
        if !trial.passed() {
            next_steps(ui, editor, trial);
        }
        texts(ui, trial);
    }
}

fn tone_of(report: &Report) -> Tone {
    match report.ruling {
        Ruling::Accepted => Tone::Good,
        Ruling::Presentation | Ruling::Foreign => Tone::Neutral,
        Ruling::Wrong => Tone::Bad,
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
        widgets::strong(ui, mistake.title(), 13.5);
        widgets::quiet(ui, mistake.note());
        let is_shown = editor.tab().rivals().first() == Some(mistake);
        let button = ui.push_id(&mistake.id, |ui| {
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
        listing(ui, phrase!("Input"), &trial.input);
        if trial.culprit != Culprit::Reference {
            ui.columns_const(|[left, right]| {
                listing(left, phrase!("Expected"), &trial.expected);
                listing(right, phrase!("Yours"), &trial.actual);
            });
        }
    }
}

fn listing(ui: &mut Ui, name: Phrase, text: &str) {
    widgets::quiet(ui, name);
    widgets::listing(ui, name.english(), text);
}

fn next_steps(ui: &mut Ui, editor: &mut Editor, trial: &Trial) {
    ui.horizontal_wrapped(|ui| {
        // The tab holds one case, which alone may not fail.
        if trial.cases.len() == 1 {
            widgets::command_button(ui, editor, Command::TryProgram, &tr!("Run again"), 0.0);
        }
        let copy = widgets::text_button(ui, &tr!("Copy the input"), 0.0, None);
        if copy.on_hover_text(tr!("To give it to your program yourself")).clicked() {
            ui.ctx().copy_text(trial.input.clone());
        }
    });
}
