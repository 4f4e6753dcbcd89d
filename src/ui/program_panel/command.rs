//! Choosing a program, by its command line or by its file.

use eframe::egui::{Key, Response, TextStyle, Ui};

use crate::editor::{CheckCommand, Command, Editor, FileCommand};
use crate::ui::widgets;
use crate::words::tr;

const CHOOSE_WIDTH: f32 = 76.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::heading(ui, &tr!("My program"));
    let mut line = editor.session().program.clone();
    let (name, hint) = (tr!("Command line"), tr!("sol.py or sol.cpp"));
    let command_line = field(ui, editor, &mut line, &name, &hint, FileCommand::ChooseProgram)
        .on_hover_text(tr!(
            "A source file, or any command that needs no shell, such as pypy3 sol.py"
        ));
    if command_line.changed() {
        editor.run(CheckCommand::SetProgram(line));
    }
    if command_line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        editor.run(Command::WatchProgram);
    }
    widgets::quiet(ui, tr!("It reads this board's text as its input."));
}

/// A command line, with the button that fills it in from a file.
pub fn field(
    ui: &mut Ui,
    editor: &mut Editor,
    line: &mut String,
    name: &str,
    hint: &str,
    choose: FileCommand,
) -> Response {
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - CHOOSE_WIDTH - ui.spacing().item_spacing.x;
        let field = widgets::field(line, width).font(TextStyle::Monospace);
        let field = ui.add(field.hint_text(hint)).accessible_name(name);
        let button = widgets::text_button(ui, &tr!("Choose…"), CHOOSE_WIDTH, None);
        let tip = tr!("Choose a source file, or a program that you have built");
        if button.on_hover_text(tip).clicked() {
            editor.run(choose);
        }
        field
    });
    row.inner
}
