//! What was last found out about the solution.

use eframe::egui::Ui;

use crate::editor::{Editor, Finding, TabCommand};
use crate::judge::{Culprit, Report, Ruling, Trial};
use crate::puzzle::Tone;
use crate::ui::widgets;
use crate::words::{grouped, phrase, tr};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(finding) = editor.finding().cloned() else { return };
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
            if let Some(count) = trial.count().filter(|_| !trial.seems_foreign()) {
                widgets::quiet(ui, count);
            }
        }
    }
    let seems_foreign = match &*finding {
        Finding::Trial(trial) => trial.seems_foreign(),
        _ => finding.report().is_some_and(|report| report.ruling == Ruling::Foreign),
    };
    let can_run = editor.background().host().processes().is_some();
    if seems_foreign && can_run && editor.session().reference.trim().is_empty() {
        ui.label(tr!("For another judge's problem, open its sample, and give your brute force below as the reference."));
    }
    finding.report().into_iter().for_each(|report| explanation(ui, editor, report));
    if let Finding::Trial(trial) = &*finding {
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
        ]
        .into_iter()
        .take(if trial.culprit == Culprit::Reference { 1 } else { 3 })
        {
            widgets::quiet(ui, name);
            widgets::listing(ui, name.english(), text);
        }
    }
}
