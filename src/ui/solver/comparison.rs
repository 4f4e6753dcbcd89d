//! The rivals of a comparison, and the table of how each did.

use eframe::egui::{Align2, Color32, FontId, Role, Sense, Ui, WidgetInfo, vec2};

use super::solver_choice;
use crate::editor::{Command, Editor, RunSnapshot, Snapshot, Status, TabCommand};
use crate::puzzle::{Answer, Fact, Kind, Variant};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours};
use crate::ui::{paint, widgets};
use crate::words::{grouped, phrase, tr};

const COLUMN_GAP: f32 = 9.0;

pub fn show(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    if editor.tab().rivals().is_empty() {
        return;
    }
    widgets::heading(ui, &tr!("Against"));
    let mut rivals = editor.tab().rivals().to_vec();
    for (index, rival) in rivals.clone().into_iter().enumerate() {
        let is_removed = ui.horizontal(|ui| {
            let (name, width) = (
                tr!("Rival {number}", number = index + 1),
                ui.available_width() - CONTROL_HEIGHT - 8.0,
            );
            if let Some(solver) = solver_choice(ui, editor, &name, &rival, width) {
                rivals[index] = Variant::of(solver);
                editor.run(TabCommand::SetRivals(rivals.clone()));
            }
            let name = tr!("Remove {title}", title = rival.title());
            widgets::icon_button(ui, Icon::Close, &name, CONTROL_HEIGHT)
                .on_hover_text(&name)
                .clicked()
        });
        match snapshot.runs.get(index + editor.tab().traces().len().max(1)).map(|run| &run.status) {
            Some(Status::Unsuited(reason) | Status::Failed(reason)) => {
                drop(widgets::error(ui, reason))
            }
            Some(Status::Limited(limited)) => drop(widgets::quiet(ui, &limited.reason)),
            Some(Status::Solved(answer)) if !editor.tab().conceals() => {
                widgets::quiet(
                    ui,
                    tr!(
                        "{solver}: {verdict}",
                        solver = rival.title(),
                        verdict = answer.verdict.detail
                    ),
                );
            }
            Some(Status::Working(_)) if !snapshot.is_stale => {
                ui.push_id(index, |ui| {
                    widgets::command_button(ui, editor, Command::Stop, &tr!("Stop solving"), 0.0)
                });
            }
            _ => {}
        }
        if is_removed.inner {
            rivals.remove(index);
            return editor.run(TabCommand::SetRivals(rivals));
        }
    }
    if editor.can(Command::AddRival) {
        widgets::command_button(
            ui,
            editor,
            Command::AddRival,
            &tr!("Add a solver"),
            ui.available_width(),
        );
    }
    if !editor.tab().conceals() {
        table(
            ui,
            editor.tab().kind(),
            snapshot.runs.get(editor.tab().traces().len()..).unwrap_or_default(),
        );
    }
    if !editor.tab().savable_rivals().is_empty() {
        widgets::command(ui, editor, Command::KeepComparison, |ui, _, is_on| {
            ui.checkbox(&mut (is_on == Some(true)), tr!("Save with the puzzle"))
        });
    }
}

fn cell(fact: &Fact) -> Option<String> {
    match *fact {
        Fact::Count(Some(count)) => Some(grouped(count)),
        Fact::Number(Some(number)) if number.fract() == 0.0 => Some(grouped(number as u64)),
        Fact::Number(Some(number)) => Some(format!("{number:.*}", 1 + usize::from(number < 1.0))),
        Fact::Count(None) | Fact::Number(None) => Some("–".to_owned()),
        Fact::Flag(_) | Fact::Counts(_) | Fact::Cell(_) | Fact::Cells(_) | Fact::Route => None,
    }
}

fn table(ui: &mut Ui, kind: &Kind, runs: &[RunSnapshot]) {
    let Some(first) = runs.iter().find_map(RunSnapshot::answer) else { return };
    let mut columns = kind.columns.to_vec();
    // There is no room for a fourth, and each board's verdict gives its moves.
    if let Some(moves) = columns.first_mut().filter(|_| first.fact(Answer::METRES).is_some()) {
        *moves = (Answer::METRES, phrase!("Metres"));
    }
    let headings: Vec<String> = columns.iter().map(|(_, heading)| heading.to_string()).collect();
    let values = |run: &RunSnapshot| {
        let value = |name: &&str| run.answer().and_then(|answer| cell(answer.fact(name)?));
        columns.iter().map(|(name, _)| value(name).unwrap_or("–".to_owned())).collect()
    };
    let rows: Vec<Vec<String>> = runs.iter().map(values).collect();
    let (colours, small, usual) = (Colours::of(ui), theme::regular(11.0), theme::regular(12.0));
    let width = |text: &String, font: &FontId| widgets::text_width(ui, text, font.clone());
    let widest = |(index, heading): (usize, &String)| {
        rows.iter().map(|row| width(&row[index], &usual)).fold(width(heading, &small), f32::max)
    };
    let widths: Vec<f32> = headings.iter().enumerate().map(widest).collect();
    widgets::card(ui, colours.well, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut row = |title: &str, cells: &[String], font: &FontId, ink: Color32| {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
            let mut right = rect.right_center();
            for (cell, width) in cells.iter().zip(&widths).rev() {
                ui.painter().text(right, Align2::RIGHT_CENTER, cell, font.clone(), ink);
                right.x -= width + COLUMN_GAP;
            }
            let title = widgets::elided(ui, title, font.clone(), ink, right.x - rect.left());
            paint::galley(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, title);
            response
        };
        row("", &headings, &small, colours.quiet);
        for (run, cells) in runs.iter().zip(&rows) {
            let spoken =
                headings.iter().zip(cells).map(|(heading, cell)| format!("{heading} {cell}"));
            let spoken = format!("{}: {}", run.title, spoken.collect::<Vec<String>>().join(", "));
            row(&run.title, cells, &usual, colours.text)
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        }
    });
}
