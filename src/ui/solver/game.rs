//! The panel while a puzzle is played by hand.

use eframe::egui::Ui;

use crate::editor::{Command, Editor};
use crate::ui::widgets;
use crate::words::tr;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(play) = editor.tab().play().cloned() else { return };
    widgets::heading(ui, &tr!("Play it yourself"));
    let status = &play.turn.status;
    let distance = editor.tab().puzzle().details.scale.map(|scale| play.turn.distance(scale));
    let detail = crate::words::sentences([&status.detail].into_iter().chain(&distance));
    widgets::verdict(ui, status.tone, &status.headline, &detail);
    if let Some(refusal) = &play.refusal {
        widgets::announce(&widgets::error(ui, refusal));
    }
    widgets::quiet(ui, tr!("Move the dot with the arrow keys."));
    if play.has_diagonals() {
        widgets::quiet(
            ui,
            tr!(
                "Shift turns a move into a diagonal: Right goes up-right, Up up-left, Left down-left and Down down-right."
            ),
        );
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 16.0) / 3.0;
        widgets::command_button(ui, editor, Command::Undo, &tr!("Take back"), width);
        widgets::command_button(ui, editor, Command::RestartGame, &tr!("Restart"), width);
        widgets::command_button(ui, editor, Command::Escape, &tr!("Leave"), width);
    });
}
