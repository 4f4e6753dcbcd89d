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
    let draft = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = draft.unwrap_or_else(|| value.to_owned());
    let field = ui.add(widgets::field(&mut text, ui.available_width()).char_limit(100).id(id));
    let field = field.accessible_name(name).on_hover_text(tr!(
        "A value from the text's header. It changes no rule, and is written back with the board"
    ));
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    (text != value).then_some(text)
}
