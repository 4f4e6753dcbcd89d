//! The right panel: what the solver makes of the puzzle.

mod comparison;
mod game;
mod inspect;
mod notes;
mod output;
mod source_code;
mod step;
mod traced;
mod why;

use eframe::egui::{Frame, Margin, Ui};

use super::theme::Colours;
use super::widgets;
use crate::editor::{Command, Editor, Snapshot, Status, TabCommand, TabView};
use crate::puzzle::{Solver, Tone, Variant, Worst};
use crate::words::tr;

pub const LEAST_WIDTH: f32 = 284.0;
/// While a large board is solved again, the old answer is dimmed.
const STALE_OPACITY: f32 = 0.45;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::scrolling_page(ui, "solver", |ui| {
        if editor.tab().play().is_some() {
            return game::show(ui, editor);
        }
        let snapshot = editor.shared_snapshot();
        if snapshot.as_ref().is_some_and(|snapshot| snapshot.is_stale) {
            ui.multiply_opacity(STALE_OPACITY);
        }
        if editor.panes().projector {
            return snapshot.into_iter().for_each(|snapshot| presentation(ui, editor, &snapshot));
        }
        if let Some(watch) = editor.checks().watch(editor.tab()).cloned()
            && editor.tab().has_room_for_traces()
        {
            return traced::show(ui, editor, &watch, snapshot.as_deref());
        }
        match editor.tab().generator().cloned() {
            Some(recipe) => {
                widgets::heading(ui, &tr!("Generator"));
                widgets::verdict(
                    ui,
                    Tone::Neutral,
                    &recipe.generator.title.to_string(),
                    &recipe.generator.summary.to_string(),
                );
                if widgets::primary_button(ui, &tr!("Solve it"), true)
                    .on_hover_text(tr!("Stop watching the generator  (Esc)"))
                    .clicked()
                {
                    editor.run(TabCommand::LeaveMode);
                    editor.run(Command::Last);
                }
            }
            None => answer(ui, editor, snapshot.as_deref()),
        }
        let Some(snapshot) = snapshot else { return };
        why::buttons(ui, editor, &snapshot);
        if editor.tab().view() == TabView::Draw
            && editor.can(Command::PlayByHand)
            && snapshot.lead().answer().is_some()
        {
            let (name, width) = (editor.label(Command::PlayByHand), ui.available_width());
            widgets::command_button(ui, editor, Command::PlayByHand, &name, width);
        }
        inspect::pinned_cell(ui, editor);
        why::insights(ui, editor, &snapshot);
        why::remarks(ui, editor, &snapshot);
        if editor.tab().generator().is_none() {
            comparison::show(ui, editor, &snapshot);
        }
        notes::show(ui, editor);
        if editor.tab().view() == TabView::Draw {
            return;
        }
        let run = step::show(ui, editor, &snapshot);
        step::figures(ui, run);
        why::plot(ui, editor, run);
        inspect::waiting(ui, editor, run);
        output::show(ui, editor, &snapshot);
    });
}

fn presentation(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    if let [only] = &snapshot.runs[..] {
        ui.add_space(12.0);
        widgets::strong(ui, &only.title, 17.0);
    }
    let run = step::show(ui, editor, snapshot);
    inspect::waiting(ui, editor, run);
    ui.add_space(8.0);
    widgets::command(ui, editor, Command::Projector, |ui, _, _| {
        widgets::text_button(ui, &tr!("Leave projector view"), 0.0, None)
    });
}

/// A list of the kind's solvers. Those that cannot handle the puzzle come last, and say why.
fn solver_choice(
    ui: &mut Ui,
    editor: &Editor,
    name: &str,
    shown: &Variant,
    width: f32,
) -> Option<&'static Solver> {
    let objections = editor.snapshot().map(|snapshot| &snapshot.follow_up.objections);
    let mut chosen = None;
    let response = widgets::choice(ui, name, &shown.title(), width, |ui| {
        let solvers = editor.tab().kind().solvers.iter().enumerate();
        let (suited, unsuited): (Vec<_>, Vec<_>) = solvers
            .map(|(index, &solver)| (solver, objections.and_then(|it| it.get(index)?.as_ref())))
            .partition(|(_, objection)| objection.is_none());
        for (index, &(solver, objection)) in suited.iter().chain(&unsuited).enumerate() {
            if index == suited.len() {
                ui.separator();
                let margin = Frame::new().inner_margin(Margin::symmetric(10, 6));
                margin.show(ui, |ui| widgets::heading_label(ui, &tr!("Not for this puzzle")));
                ui.multiply_opacity(0.7);
            }
            let tip = objection.cloned();
            let tip = tip.unwrap_or_else(|| format!("{}\n{}", solver.summary, solver.promise));
            if widgets::option(ui, Variant::of(solver) == *shown, &solver.title.to_string(), &tip) {
                chosen = Some(solver);
            }
        }
    });
    response.on_hover_text(tr!("Choose a solver"));
    chosen
}

fn answer(ui: &mut Ui, editor: &mut Editor, snapshot: Option<&Snapshot>) {
    widgets::heading(ui, &tr!("Solver"));
    let solver = editor.tab().shown_solver();
    ui.horizontal(|ui| {
        let compares = editor.can(Command::Compare);
        let width = ui.available_width() - if compares { 88.0 } else { 0.0 };
        if let Some(chosen) = solver_choice(ui, editor, &tr!("Solver"), &Variant::of(solver), width)
        {
            editor.run(TabCommand::ChooseSolver(chosen));
        }
        if compares {
            widgets::command_button(ui, editor, Command::Compare, &tr!("Compare"), 80.0);
        }
    });
    widgets::quiet(ui, solver.summary).on_hover_text(solver.promise);
    ui.add_space(2.0);
    let worst = snapshot.and_then(|snapshot| snapshot.analysis.as_ref()?.worst.as_ref());
    match snapshot.map(|snapshot| &snapshot.lead().status) {
        Some(Status::Unfinished(lack)) if let Some(Worst { verdict, .. }) = worst => {
            widgets::verdict(ui, verdict.tone, &verdict.headline, &verdict.detail);
            widgets::quiet(ui, tr!("{lack} to run the solver instead.", lack));
        }
        Some(Status::Solved(_)) if editor.tab().conceals() => {
            widgets::verdict(
                ui,
                Tone::Neutral,
                &tr!("The answer is hidden"),
                &tr!("What happens next? Step through the run to find out."),
            );
            widgets::command(ui, editor, Command::HideAnswer, |ui, _, _| {
                widgets::text_button(ui, &tr!("Show the answer"), 0.0, None)
            });
        }
        Some(Status::Solved(answer)) => widgets::verdict(
            ui,
            answer.verdict.tone,
            &answer.verdict.headline,
            &answer.verdict.detail,
        ),
        Some(Status::Working(progress)) => widgets::card(ui, Colours::of(ui).control, |ui| {
            let steps = progress.done().max(editor.tab().extent().last);
            widgets::strong(ui, tr!("Solving…"), 16.0);
            widgets::quiet(ui, tr!("{n} step so far" | "{n} steps so far" % steps));
            ui.horizontal(|ui| {
                widgets::progress_bar(ui, progress.fraction(), ui.available_width() - 64.0);
                widgets::command_button(ui, editor, Command::Stop, &tr!("Stop"), 56.0);
            });
        }),
        Some(Status::Unfinished(lack)) => widgets::verdict(
            ui,
            Tone::Neutral,
            lack,
            &tr!("Choose a tile on the left, then click a cell."),
        ),
        Some(Status::Unsuited(reason)) => {
            widgets::verdict(ui, Tone::Bad, &tr!("Choose another solver"), reason)
        }
        Some(Status::Limited(limited)) => {
            widgets::verdict(ui, Tone::Neutral, &tr!("No answer yet"), &limited.reason);
            let button = widgets::text_button(ui, &tr!("Keep going"), 0.0, None);
            let tip = tr!("Lifts the limit of work and starts again. You can stop it at any time");
            if button.on_hover_text(tip).clicked() {
                editor.run(TabCommand::SetSetting(limited.key, limited.lifted.to_string()));
            }
        }
        Some(Status::Stopped) => {
            widgets::verdict(
                ui,
                Tone::Neutral,
                &tr!("Stopped"),
                &tr!("You can scrub what was recorded. The next edit solves it again."),
            );
        }
        Some(Status::Failed(panic)) => {
            let detail = tr!(
                "{panic}\nThis is a fault in the solver. Your puzzle is safe, and can be saved.",
                panic
            );
            widgets::verdict(ui, Tone::Bad, &tr!("The solver failed"), &detail);
        }
        Some(Status::Made) | None => widgets::verdict(ui, Tone::Neutral, &tr!("Solving…"), ""),
    }
}
