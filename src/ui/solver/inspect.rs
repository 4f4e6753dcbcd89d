//! One cell's story, and the solver's stack or queue.

use eframe::egui::{Align, Align2, Layout, ScrollArea, Ui, vec2};

use crate::editor::{Command, Editor, RunSnapshot, ScreenCommand, TabCommand, Tool};
use crate::grid::Pos;
use crate::recording::LayerEntry;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Colours};
use crate::ui::{paint, widgets};
use crate::words::{grouped, tr};

/// A walker may pass a cell many times; its first and last visits say enough.
const EVENTS_AT_EACH_END: usize = 3;

pub fn pinned_cell(ui: &mut Ui, editor: &mut Editor) {
    let tab = editor.tab();
    if tab.pinned().is_none() && editor.toolbox().tool != Tool::Inspect {
        return;
    }
    let Some((pos, story)) = editor.story().map(|(pos, story)| (pos, story.clone())) else {
        widgets::heading(ui, &tr!("Cell"));
        widgets::quiet(ui, tr!("Point at a cell for its story, and click to pin it."));
        return overlay_choice(ui, editor);
    };
    let (is_concealed, now, is_pinned) = (tab.conceals(), tab.step(), tab.pinned().is_some());
    widgets::heading(ui, &tr!("Cell"));
    ui.horizontal(|ui| {
        widgets::strong(ui, editor.cell_heading(pos).unwrap_or_default(), 13.5);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_pinned
                && widgets::icon_button(ui, Icon::Close, &tr!("Unpin"), 22.0)
                    .on_hover_text(tr!("Unpin  (Esc)"))
                    .clicked()
            {
                editor.run(TabCommand::Pin(None));
            }
        });
    });
    for line in story.facts.iter().chain(story.outlook.iter().filter(|_| !is_concealed)) {
        ui.label(line);
    }
    cell_layers(ui, editor);
    let events: Vec<_> =
        story.events.iter().filter(|event| !is_concealed || event.step <= now).collect();
    if events.is_empty() && story.facts.is_empty() && story.layers.is_empty() {
        widgets::quiet(
            ui,
            if is_concealed {
                tr!("Nothing has happened here yet.")
            } else {
                tr!("The run never touches this cell.")
            },
        );
    }
    for (index, event) in events.iter().enumerate() {
        if index < EVENTS_AT_EACH_END || index + EVENTS_AT_EACH_END >= events.len() {
            let text = tr!("Step {step}: {what}", step = grouped(event.step), what = event.what);
            let button =
                widgets::text_button(ui, &text, ui.available_width(), Some(event.step == now));
            if button
                .on_hover_text(if index == 0 {
                    tr!("Jump to this step  (J)")
                } else {
                    tr!("Jump to this step")
                })
                .clicked()
            {
                editor.run(TabCommand::GoTo(event.step));
            }
        }
    }
    overlay_choice(ui, editor);
}

/// The cell in each layer that has reached it so far.
fn cell_layers(ui: &mut Ui, editor: &mut Editor) {
    let Some(snapshot) = editor.shared_snapshot() else { return };
    let (entries, strip) = (&snapshot.lead().cell_layers, snapshot.lead().strip.as_ref());
    let Some(strip) = strip.filter(|_| !entries.is_empty()) else { return };
    widgets::quiet(ui, &strip.title);
    ScrollArea::vertical().id_salt("cell-layers").max_height(150.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, LayerEntry { layer, step, what }) in entries {
            let (text, colours) = (tr!("{name}: {what}", name, what), Colours::of(ui));
            let size = vec2(ui.available_width(), 22.0);
            let (button, ink) =
                widgets::face(ui, size, &text, Some(*layer == strip.shown), colours.control);
            let galley = widgets::elided(ui, &text, theme::regular(12.5), ink, size.x - 16.0);
            let start = button.rect.left_center() + vec2(8.0, 0.0);
            paint::galley(ui.painter(), start, Align2::LEFT_CENTER, galley);
            let step = grouped(*step);
            let tip = tr!("{text}\nSince step {step}. Click to show this layer", text, step);
            if button.on_hover_text(tip).clicked() {
                editor.run(TabCommand::ChooseLayer(name.clone()));
            }
        }
    });
}

fn overlay_choice(ui: &mut Ui, editor: &mut Editor) {
    let choices = editor.overlay_choices();
    let Some((current, ..)) = choices.iter().find(|&&(.., is_on)| is_on).cloned() else { return };
    widgets::row(ui, &tr!("In the cells"), 76.0, |ui| {
        let response =
            widgets::choice(ui, &tr!("In the cells"), &current, ui.available_width(), |ui| {
                for (name, overlay, is_on) in choices {
                    if widgets::option(ui, is_on, &name, "") {
                        editor.run(TabCommand::SetOverlay(overlay));
                    }
                }
            });
        response.on_hover_text(tr!("What is written in the cells when zoomed in"));
    });
}

pub fn waiting(ui: &mut Ui, editor: &mut Editor, run: &RunSnapshot) {
    let Some(waiting) = run.current.as_ref().and_then(|run| run.waiting.as_ref()) else { return };
    let is_open = editor.panes().waiting || editor.panes().projector;
    let fold = widgets::fold(ui, &waiting.title.to_string(), is_open)
        .on_hover_text(tr!("The cells that are waiting, next out first"));
    if fold.clicked() {
        editor.run(ScreenCommand::ToggleWaiting);
    }
    if !is_open {
        return;
    }
    let (colours, lit) = (Colours::of(ui), editor.inspected());
    let longest =
        waiting.entries.iter().map(|(_, remark)| remark.chars().count()).max().unwrap_or(0);
    let across = (ui.available_width() / (longest as f32 * 5.4 + 12.0)).floor().clamp(1.0, 4.0);
    let size =
        vec2((ui.available_width() + 3.5) / across - 4.0, if longest > 0 { 36.0 } else { 24.0 });
    let mut pointed: Option<Pos> = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (pos, remark) in &waiting.entries {
            let (response, ink) = widgets::face(
                ui,
                size,
                &format!("{pos} {remark}"),
                Some(lit == Some(*pos)),
                colours.control,
            );
            let (painter, top) = (ui.painter_at(response.rect), response.rect.center_top());
            painter.text(
                top + vec2(0.0, 12.0),
                Align2::CENTER_CENTER,
                pos,
                theme::regular(12.0),
                ink,
            );
            painter.text(
                top + vec2(0.0, 26.0),
                Align2::CENTER_CENTER,
                remark,
                theme::regular(10.0),
                colours.quiet,
            );
            if response.hovered() {
                pointed = Some(*pos);
            }
            if response.on_hover_text(tr!("Pin this cell")).clicked() {
                editor.run(TabCommand::Pin(Some(*pos)));
                editor.run(ScreenCommand::BringIntoView(*pos));
            }
        }
    });
    editor.run(ScreenCommand::PointAt(pointed));
    waiting.rest().into_iter().for_each(|rest| drop(widgets::quiet(ui, rest)));
    widgets::command_button(ui, editor, Command::CopyTable, &tr!("Copy the run as a table"), 0.0);
}
