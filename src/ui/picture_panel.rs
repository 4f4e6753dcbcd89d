//! The controls of the picture under the board, in the left panel.

use eframe::egui::{DragValue, Response, Ui};

use super::tools_panel::LABEL_WIDTH;
use super::widgets;
use crate::editor::{Command, DialogId, Editor, PictureAction, TabCommand, Tool};
use crate::puzzle::{Alignment, Underlay};
use crate::words::tr;

/// Nothing, unless the puzzle has a picture.
pub fn section(ui: &mut Ui, editor: &mut Editor) {
    let Some(underlay) = editor.tab().underlay().cloned() else { return };
    widgets::heading(ui, &tr!("Picture"));
    ui.add_enabled_ui(!underlay.is_hidden, |ui| opacity(ui, editor, &underlay));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let narrow = (ui.available_width() - 8.0) * 0.3;
        button(ui, editor, PictureAction::Align, tr!("Align"), narrow);
        button(ui, editor, PictureAction::Hide, tr!("Hide"), narrow);
        button(ui, editor, PictureAction::Remove, tr!("Remove"), ui.available_width());
    });
    // What a traced plan wants next.
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let half = (ui.available_width() - 4.0) / 2.0;
        widgets::command_button(ui, editor, Command::Tool(Tool::Label), &tr!("Add labels"), half);
        widgets::command_button(ui, editor, Command::Show(DialogId::Scale), &tr!("Scale…"), half);
    });
}

/// It takes the place of the tools, none of which can be used meanwhile.
pub fn aligning(ui: &mut Ui, editor: &mut Editor) {
    let Some(underlay) = editor.tab().underlay().cloned() else { return };
    widgets::heading(ui, &tr!("Align the picture"));
    widgets::quiet(ui, tr!("Drag it to move it, or a corner to size it. Shift stretches it."));
    let old = Alignment::of(underlay.corners);
    let mut new = old;
    let (near, large) =
        (-Underlay::REACH / 4.0..=Underlay::REACH / 4.0, 0.1..=Underlay::REACH / 4.0);
    let fields = [
        (tr!("Top"), &mut new.top, near.clone(), tr!("The row of its top edge")),
        (tr!("Left"), &mut new.left, near, tr!("The column of its left edge")),
        (tr!("Width"), &mut new.width, large.clone(), tr!("In cells. The height follows it")),
        (tr!("Height"), &mut new.height, large, tr!("In cells. It stretches the picture")),
        (tr!("Turn"), &mut new.turn, -180.0..=180.0, tr!("Clockwise, in degrees")),
    ];
    let responses = fields.map(|(name, value, range, tip)| {
        let field = DragValue::new(value).range(range).clamp_existing_to_range(false);
        number(ui, &name, field.speed(0.05).max_decimals(2), tip)
    });
    new.height *= new.width / old.width;
    for response in &responses {
        follow(editor, response, Underlay { corners: new.corners(), ..underlay.clone() });
    }
    opacity(ui, editor, &underlay);
    let width = ui.available_width();
    button(ui, editor, PictureAction::Fit, tr!("Fit to the board"), width);
    let done = ui.vertical_centered_justified(|ui| widgets::primary_button(ui, &tr!("Done"), true));
    if done.inner.on_hover_text(tr!("Back to drawing  (Esc)")).clicked() {
        editor.run(TabCommand::LeaveMode);
    }
}

fn button(ui: &mut Ui, editor: &mut Editor, action: PictureAction, text: String, width: f32) {
    widgets::command_button(ui, editor, Command::Picture(action), &text, width);
}

fn opacity(ui: &mut Ui, editor: &mut Editor, underlay: &Underlay) {
    let mut opacity = underlay.opacity;
    let field = DragValue::new(&mut opacity).range(0..=100).speed(0.5).suffix("%");
    let response =
        number(ui, &tr!("Opacity"), field, tr!("How strongly the picture shows. Drag, or type"));
    follow(editor, &response, Underlay { opacity, ..underlay.clone() });
}

fn number(ui: &mut Ui, name: &str, field: DragValue<'_>, tip: String) -> Response {
    widgets::row(ui, name, LABEL_WIDTH, |ui| {
        widgets::number(ui, name, field.update_while_editing(false), ui.available_width())
            .on_hover_text(tip)
    })
}

/// Shows what a field says at once, and keeps it when the field is let go.
fn follow(editor: &mut Editor, field: &Response, underlay: Underlay) {
    if field.changed() {
        editor.run(TabCommand::DragUnderlay(underlay));
    }
    if field.drag_stopped() || field.changed() && !field.dragged() {
        editor.run(TabCommand::DropUnderlay);
    }
}
