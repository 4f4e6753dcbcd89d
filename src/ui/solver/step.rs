//! The current step: its sentence, its line of pseudocode and the figures so far.

use std::ops::Range;

use eframe::egui::{Align2, FontId, Frame, Id, Margin, Role, Sense, Ui, WidgetInfo, vec2};

use super::source_code;
use crate::editor::{Editor, RunSnapshot, Snapshot, StepSnapshot};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::{grouped, tr};

/// Room for the longest sentences, so that what is below does not jump while playing.
const SENTENCE_HEIGHT: f32 = 54.0;
const LINE_HEIGHT: f32 = 19.0;

/// Gives the run that it tells of. In a comparison the user chooses which.
pub fn show<'a>(ui: &mut Ui, editor: &Editor, snapshot: &'a Snapshot) -> &'a RunSnapshot {
    if snapshot.steps().next().is_some() {
        widgets::heading(ui, &tr!("This step"));
    }
    let run = if snapshot.runs.len() > 1 { run_choice(ui, snapshot) } else { snapshot.lead() };
    if let Some(current) = &run.current {
        sentence(ui, editor, current);
        if editor.tab().puzzle().details.thin_walls {
            widgets::quiet(
                ui,
                tr!(
                    "A replay counts cells. From one room to the next is two: the gap, then the room."
                ),
            );
        }
        let (id, line) = (Id::unique(("first-line", &run.title)), current.moment.line);
        if editor.tab().traces().iter().all(|trace| trace.title != run.title) {
            pseudocode(ui, &run.code, line.map_or(0..0, |line| line..line + 1));
        } else if !run.code.is_empty() {
            let mut first: usize = ui.data(|data| data.get_temp(id)).unwrap_or(0);
            let excerpt = source_code::excerpt(&run.code, line, &mut first);
            ui.data_mut(|data| data.insert_temp(id, first));
            pseudocode(ui, &excerpt.rows, excerpt.lit);
        }
    }
    run
}

fn run_choice<'a>(ui: &mut Ui, snapshot: &'a Snapshot) -> &'a RunSnapshot {
    let id = Id::unique(("run-told-of", snapshot.query.plan.tab));
    let chosen = ui.data(|data| data.get_temp(id)).filter(|&index| index < snapshot.runs.len());
    let chosen: usize = chosen.unwrap_or(0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (index, run) in
            snapshot.runs.iter().enumerate().filter(|(_, run)| run.current.is_some())
        {
            let button = widgets::text_button(ui, &run.title, 0.0, Some(index == chosen));
            if button.on_hover_text(tr!("Show this board's step, code and queue")).clicked() {
                ui.data_mut(|data| data.insert_temp(id, index));
            }
        }
    });
    &snapshot.runs[chosen]
}

fn sentence(ui: &mut Ui, editor: &Editor, current: &StepSnapshot) {
    ui.vertical(|ui| {
        ui.set_min_height(SENTENCE_HEIGHT);
        ui.spacing_mut().item_spacing.y = 3.0;
        let sentence = widgets::strong(ui, &current.moment.sentence, 13.5);
        if editor.tab().playback().playing.is_none() {
            widgets::announce(&sentence);
        }
        if !current.moment.aside.is_empty() && !editor.tab().conceals() {
            widgets::quiet(ui, &current.moment.aside);
        }
    });
}

fn pseudocode(ui: &mut Ui, lines: &[String], lit: Range<usize>) {
    let colours = Colours::of(ui);
    Frame::new().fill(colours.well).corner_radius(8).inner_margin(Margin::symmetric(4, 7)).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
            // A fixed font's letters are 0.6 of its size wide.
            let size = ((ui.available_width() - 14.0) / (0.605 * longest as f32)).min(12.0);
            for (index, line) in lines.iter().enumerate() {
                let is_lit = lit.contains(&index);
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT), Sense::hover());
                response.widget_info(|| WidgetInfo::selected(Role::Code, true, is_lit, line));
                if is_lit {
                    ui.painter().rect_filled(rect, 4, colours.accent_fill);
                }
                let ink = if is_lit { colours.accent_text } else { colours.quiet };
                ui.painter().text(
                    rect.left_center() + vec2(7.0, 0.0),
                    Align2::LEFT_CENTER,
                    line,
                    FontId::monospace(size),
                    ink,
                );
            }
        },
    );
}

pub fn figures(ui: &mut Ui, run: &RunSnapshot) {
    const GAP: f32 = 6.0;
    let Some(run) = run.current.as_ref().filter(|run| !run.moment.figures.is_empty()) else {
        return;
    };
    widgets::heading(ui, &tr!("So far"));
    let (figures, colours) = (&run.moment.figures, Colours::of(ui));
    let across = if figures.len() == 4 { 2 } else { figures.len().min(3) };
    let width = (ui.available_width() + GAP) / across as f32 - GAP;
    for row in figures.chunks(across) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for figure in row {
                let (rect, response) = ui.allocate_exact_size(vec2(width, 52.0), Sense::hover());
                let value = grouped(figure.value);
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{}: {value}", figure.label))
                });
                let (painter, inner) = (ui.painter_at(rect), rect.shrink2(vec2(10.0, 8.0)));
                let size = (inner.width() / (0.58 * value.len() as f32)).min(18.0).floor();
                painter.rect_filled(rect, 8, colours.control);
                painter.text(
                    inner.left_top() + vec2(0.0, 10.0),
                    Align2::LEFT_CENTER,
                    value,
                    theme::bold(size),
                    colours.text,
                );
                painter.text(
                    inner.left_bottom(),
                    Align2::LEFT_BOTTOM,
                    &figure.label,
                    theme::regular(11.0),
                    colours.quiet,
                );
            }
        });
    }
}
