//! The one place where the program is chosen.

use eframe::egui::{Key, TextStyle, Ui};

use crate::editor::{CheckCommand, Command, Editor};
use crate::judge::{COMPILED, PYTHON};
use crate::ui::widgets;
use crate::words::tr;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::heading(ui, &tr!("My program"));
    let mut line = editor.session().program.clone();
    let field = widgets::field(&mut line, f32::INFINITY).font(TextStyle::Monospace);
    let command_line =
        ui.add(field.hint_text(tr!("Command line"))).accessible_name(tr!("Command line"));
    if command_line.changed() {
        editor.run(CheckCommand::SetProgram(line));
    }
    if command_line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        editor.run(Command::Hunt);
    }
    widgets::quiet(
        ui,
        tr!(
            "Such as {compiled} or {python} sol.py. It is given the judge's input, with no shell.",
            compiled = COMPILED,
            python = PYTHON
        ),
    );
}
