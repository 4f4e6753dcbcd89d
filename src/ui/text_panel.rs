//! The left panel's section for a puzzle that came from a text: its kept values, and copying it out.

use eframe::egui::{Id, Ui};

use super::tools_panel::{LABEL_WIDTH, linked_heading};
use super::widgets;
use crate::editor::{Command, DialogId, Editor, TabCommand};
use crate::words::tr;

pub fn section(ui: &mut Ui, editor: &mut Editor) {
    let kept = editor.tab().puzzle().details.layout.clone();
    let Some(layout) = kept.get() else { return };
    linked_heading(ui, editor, &tr!("Text"), DialogId::Layout, &tr!("Layout"));
    for (index, (name, value)) in layout.values().into_iter().enumerate() {
        let id = Id::unique(("kept-value", index, editor.tab().id()));
        if let Some(typed) = widgets::row(ui, name, LABEL_WIDTH, |ui| field(ui, id, name, value)) {
            editor.run(TabCommand::SetKeptValue(index, typed));
        }
    }
    let width = ui.available_width();
    widgets::command_button(ui, editor, Command::CopySource, &tr!("Copy as it came"), width);
}

/// Gives what was typed, once the field is left.
fn field(ui: &mut Ui, id: Id, name: &str, value: &str) -> Option<String> {
    let width = ui.available_width();
    let (field, typed) =
        widgets::draft_field(ui, id, value, |text| widgets::field(text, width).char_limit(100));
    let field = field.accessible_name(name).on_hover_text(tr!(
        "A value from the text's header. It changes no rule, and is written back with the board"
    ));
    typed.filter(|typed| widgets::is_left(&field) && typed != value)
}
