//! The one place where the program is chosen.

use eframe::egui::{Key, TextStyle, Ui};

use crate::editor::{CheckCommand, Command, Editor, FileCommand};
use crate::judge::{COMPILED, PYTHON};
use crate::ui::widgets;
use crate::words::tr;

const CHOOSE_WIDTH: f32 = 76.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::heading(ui, &tr!("My program"));
    let mut line = editor.session().program.clone();
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - CHOOSE_WIDTH - ui.spacing().item_spacing.x;
        let field = widgets::field(&mut line, width).font(TextStyle::Monospace);
        let field =
            ui.add(field.hint_text(tr!("Command line"))).accessible_name(tr!("Command line"));
        let choose = widgets::text_button(ui, &tr!("Choose…"), CHOOSE_WIDTH, None);
        if choose
            .on_hover_text(tr!("Choose a Python file, or a program that you have built"))
            .clicked()
        {
            editor.run(FileCommand::ChooseProgram);
        }
        field
    });
    let command_line = row.inner;
    if command_line.changed() {
        editor.run(CheckCommand::SetProgram(line));
    }
    if command_line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        editor.run(Command::Hunt);
    }
    widgets::quiet(
        ui,
        tr!(
            "Such as {compiled} or {python} sol.py. It is given the puzzle's text, with no shell.",
            compiled = COMPILED,
            python = PYTHON
        ),
    );
}
