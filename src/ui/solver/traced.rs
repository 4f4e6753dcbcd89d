//! The user's own program, where it takes the solver's place.

use std::time::Duration;

use eframe::egui::{DragValue, Ui};

use super::{comparison, inspect, step};
use crate::editor::{CheckCommand, Command, Editor, Snapshot, Watch, WatchCommand};
use crate::puzzle::{Tone, Verdict};
use crate::trace::{Correction, GridMapping, Guess, Trace};
use crate::ui::theme::Colours;
use crate::ui::{program_panel, widgets};
use crate::words::{phrase, tr};

const LABEL_WIDTH: f32 = 70.0;
const MOST_NOTICES: usize = 3;

pub fn show(ui: &mut Ui, editor: &mut Editor, watch: &Watch, snapshot: Option<&Snapshot>) {
    let trace = editor.tab().traces().first().cloned();
    program_panel::header::show(ui, editor);
    outcome(ui, editor, watch, trace.as_deref());
    if let Some(trace) = &trace {
        program_panel::remarks(ui, editor, trace);
        notices(ui, trace);
        if trace.steps() == 0 {
            program_panel::line_to_paste(ui, true);
        } else if let Some(snapshot) = snapshot {
            inspect::pinned_cell(ui, editor);
            let run = step::show(ui, editor, snapshot);
            step::figures(ui, run);
            inspect::waiting(ui, editor, run);
            comparison::show(ui, editor, snapshot);
        }
        texts(ui, trace);
        guesses(ui, editor, watch, trace);
    }
    settings(ui, editor, watch);
}

fn send(editor: &mut Editor, command: WatchCommand) {
    editor.run(CheckCommand::Watch(command));
}

/// Whether it is right matters more than how it ended.
fn verdict(trace: &Trace) -> Verdict {
    trace.against_reference.clone().filter(|_| trace.steps() > 0).unwrap_or_else(|| trace.verdict())
}

fn outcome(ui: &mut Ui, editor: &mut Editor, watch: &Watch, trace: Option<&Trace>) {
    let (checks, is_tracing) = (editor.checks(), editor.checks().is_tracing(editor.tab()));
    let slow = checks.program().filter(|task| is_tracing && task.is_slow(editor.background()));
    match (slow.map(|task| task.progress.done()), &watch.error, trace.map(verdict)) {
        (Some(steps), ..) => widgets::card(ui, Colours::of(ui).control, |ui| {
            widgets::strong(ui, tr!("Running…"), 16.0);
            ui.horizontal(|ui| {
                let stop = widgets::text_button(ui, &tr!("Stop"), 56.0, None);
                if stop.on_hover_text(tr!("End the program, and keep its steps so far")).clicked() {
                    send(editor, WatchCommand::Stop);
                }
                widgets::quiet(ui, tr!("{n} step so far" | "{n} steps so far" % steps));
            });
        }),
        (_, Some(error), _) => widgets::verdict(ui, Tone::Bad, &tr!("That did not work"), error),
        (.., Some(verdict)) => {
            widgets::verdict(ui, verdict.tone, &verdict.headline, &verdict.detail)
        }
        _ if is_tracing => widgets::verdict(ui, Tone::Neutral, &tr!("Running…"), ""),
        _ => widgets::verdict(
            ui,
            Tone::Neutral,
            &tr!("Not run on this board"),
            &tr!("Choose Run again."),
        ),
    }
    if !is_tracing && trace.is_some_and(|trace| trace.is_outdated_by(&editor.tab().puzzle().board))
    {
        widgets::quiet(ui, tr!("The board has changed since this run."));
    }
}

fn notices(ui: &mut Ui, trace: &Trace) {
    trace.notices.iter().take(MOST_NOTICES).for_each(|notice| drop(widgets::error(ui, notice)));
    if trace.notices.len() > MOST_NOTICES {
        let more = &trace.notices[MOST_NOTICES..];
        widgets::quiet(ui, tr!("and {more} more", more = more.len()))
            .on_hover_text(more.join("\n"));
    }
}

fn guesses(ui: &mut Ui, editor: &mut Editor, watch: &Watch, trace: &Trace) {
    let tip = phrase!("Which fields of each variable were taken for the row and the column");
    if trace.guesses.is_empty()
        || !widgets::remembered_fold(ui, phrase!("Rows and columns"), tip, false)
    {
        return;
    }
    for guess in &trace.guesses {
        let is_corrected = watch.corrections.contains_key(&guess.variable);
        let name = tr!("How {variable} lies on the board", variable = guess.variable);
        let mut chosen = None;
        let list = widgets::choice(ui, &name, &guess.pattern(), ui.available_width(), |ui| {
            if is_corrected && widgets::option(ui, false, &tr!("Guess again"), "") {
                chosen = Some(Correction::default());
            }
            for placement @ GridMapping { fields, padding } in guess.alternatives() {
                let pattern = Guess { placement, ..guess.clone() }.pattern();
                if widgets::option(ui, placement == guess.placement, &pattern, "") {
                    chosen = Some(Correction { fields: Some(fields), padding: Some(padding) });
                }
            }
        });
        list.on_hover_text(name);
        if let Some(correction) = chosen {
            send(editor, WatchCommand::Correct(guess.variable.clone(), correction));
        }
    }
}

fn texts(ui: &mut Ui, trace: &Trace) {
    for (title, text) in
        [(phrase!("Its output"), &trace.output), (phrase!("Its standard error"), &trace.errors)]
    {
        if !text.is_empty() {
            widgets::heading(ui, &title.to_string());
            widgets::listing(ui, title.english(), text);
        }
    }
}

fn settings(ui: &mut Ui, editor: &mut Editor, watch: &Watch) {
    widgets::heading(ui, &tr!("Running it"));
    let (mut reruns, mut seconds) = (watch.reruns, watch.timeout.as_secs());
    let tip = tr!("When you draw on the board, or save the program");
    if ui.checkbox(&mut reruns, tr!("Again after each change")).on_hover_text(tip).changed() {
        send(editor, WatchCommand::SetReruns(reruns));
    }
    widgets::row(ui, &tr!("Time limit"), LABEL_WIDTH, |ui| {
        let field = ui.add(
            DragValue::new(&mut seconds).range(1..=3600).suffix(format!(" {}", tr!("seconds"))),
        );
        if field.on_hover_text(tr!("The seconds that it is allowed")).changed() {
            send(editor, WatchCommand::SetTimeout(Duration::from_secs(seconds)));
        }
    });
    ui.horizontal(|ui| {
        widgets::command_button(ui, editor, Command::WatchProgram, &tr!("Run again"), 0.0);
        widgets::command_button(ui, editor, Command::Compare, &tr!("Compare"), 0.0);
    });
}
