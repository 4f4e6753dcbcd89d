//! The top of both pages about one's own solution: testing it, and following its steps.

use eframe::egui::{Align, Layout, Ui};

use crate::editor::{Command, Editor};
use crate::ui::icons::Icon;
use crate::ui::widgets;
use crate::words::tr;

const CLOSE_SIDE: f32 = 26.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let is_testing = editor.panes().checks;
    let has_steps =
        editor.checks().watch(editor.tab()).is_some() && editor.tab().has_room_for_traces();
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if has_steps {
            pages(ui, editor, is_testing);
        } else {
            widgets::strong(ui, tr!("Your solution"), 15.0);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = tr!("Back to the solver");
            let close = widgets::icon_button(ui, Icon::Close, &name, CLOSE_SIDE);
            if close.on_hover_text(name).clicked() {
                if has_steps {
                    editor.run(Command::StopWatching);
                }
                if is_testing {
                    editor.run(Command::TestProgram);
                }
            }
        });
    });
}

fn pages(ui: &mut Ui, editor: &mut Editor, is_testing: bool) {
    let width = (ui.available_width() - CLOSE_SIDE) / 2.0 - ui.spacing().item_spacing.x;
    for (name, tip, is_open) in [
        (tr!("Test it"), tr!("Choose the program, and find a board that it fails"), is_testing),
        (tr!("Its steps"), tr!("Its code and its variables at each step"), !is_testing),
    ] {
        let button = widgets::text_button(ui, &name, width, Some(is_open));
        if button.on_hover_text(tip).clicked() && !is_open {
            editor.run(Command::TestProgram);
        }
    }
}
