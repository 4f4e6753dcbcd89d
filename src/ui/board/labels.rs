//! The Label tool on the board: what it has chosen, and the field in which a text is typed.

use eframe::egui::{Align2, Area, Color32, Id, Key, Order, Painter, Pos2, Rect, Stroke, Ui, vec2};

use super::Pane;
use crate::editor::{Command, Editor, TabCommand, Tool};
use crate::grid::Pos;
use crate::puzzle::Annotation;
use crate::render::Labels;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours};
use crate::ui::{paint, widgets};
use crate::words::tr;

const FIELD_WIDTH: f32 = 190.0;

fn labels(editor: &Editor) -> Option<&Labels> {
    let snapshot = editor.snapshot().filter(|_| editor.toolbox().tool == Tool::Label)?;
    Some(&snapshot.lead().picture.scene.labels)
}

/// The cell that a press at `screen` is meant for. A label may cover many, and belongs to one.
pub fn aimed_cell(editor: &Editor, pane: Pane, screen: Pos2) -> Pos {
    let label = labels(editor).and_then(|labels| labels.cell_at(pane.place.point(screen)));
    label.unwrap_or(pane.cell_at(screen))
}

/// Marks what Delete would remove: a text by its outline, an arrow by handles at its ends.
pub fn paint_chosen(ui: &Ui, painter: &Painter, editor: &Editor, Pane { place, .. }: Pane) {
    let (Some(labels), accent) = (labels(editor), Colours::of(ui).accent) else { return };
    match editor.chosen_label().filter(|_| editor.tab().typing().is_none()) {
        Some(Annotation::Text { at, .. }) => {
            if let Some(plate) = labels.plates.iter().rfind(|plate| plate.at == *at) {
                let size = 2.0 * place.zoom * vec2(plate.half.x, plate.half.y);
                let rect = Rect::from_center_size(place.at(plate.centre), size);
                paint::outline(painter, rect.expand(3.0), 1.5, accent);
            }
        }
        Some(arrow) => {
            for end in arrow.ends() {
                let edge = Stroke::new(1.0, Color32::from_black_alpha(180));
                painter.circle(place.cell(end).center(), 4.0, accent, edge);
            }
        }
        None => {}
    }
}

/// Each letter goes to the editor at once, so that saving or quitting keeps it.
#[derive(Default)]
pub struct Field {
    /// The cell, and what the field holds, with the spaces that a label does not keep.
    typed: Option<(Pos, String)>,
    has_had_focus: bool,
    /// Each label gets a field of its own, with its own cursor and undo.
    serial: u64,
}

impl Field {
    pub fn show(&mut self, ui: &Ui, editor: &mut Editor, pane: Pane) {
        let Some(at) = editor.tab().typing() else { return self.typed = None };
        if self.typed.as_ref().is_none_or(|(old, _)| *old != at) {
            let text = match editor.tab().label_at(at) {
                Some(Annotation::Text { text, .. }) => text.clone(),
                _ => String::new(),
            };
            *self = Self { typed: Some((at, text)), has_had_focus: false, serial: self.serial + 1 };
        }
        let Some((_, text)) = &mut self.typed else { return };
        let size = vec2(FIELD_WIDTH, CONTROL_HEIGHT);
        let area = Area::new(Id::unique("label"))
            .order(Order::Middle)
            .fixed_pos(pane.place.cell(at).center() - size / 2.0)
            .default_size(size)
            .fade_in(false)
            .constrain_to(pane.view.expand(super::MARGIN));
        let shown = area.show(ui, |ui| {
            let field = widgets::field(text, FIELD_WIDTH)
                .id(Id::unique(("label", self.serial)))
                .align(Align2::CENTER_CENTER)
                .font(theme::bold(13.0))
                .char_limit(Annotation::LONGEST_TEXT)
                .hint_text(tr!("Type a label"));
            let field = ui.add(field).accessible_name(tr!("Label's text"));
            if !self.has_had_focus {
                field.request_focus();
            }
            (field.changed(), field.has_focus(), ui.is_visible())
        });
        let (is_changed, has_focus, is_visible) = shown.inner;
        if is_changed {
            editor.run(TabCommand::TypeLabel(text.clone()));
        }
        if self.has_had_focus && !has_focus {
            let pressed = |key| ui.input(|input| input.key_pressed(key));
            if pressed(Key::Escape) {
                editor.run(Command::Escape);
            }
            editor.run(TabCommand::FinishLabel);
            if pressed(Key::Escape) || pressed(Key::Enter) {
                ui.memory_mut(|memory| memory.request_focus(super::id()));
            }
            self.typed = None;
            ui.request_repaint();
        }
        self.has_had_focus |= has_focus && is_visible;
    }
}
