use eframe::egui::Ui;

use super::{Dialog, Flow, close_button, default_button, focus_at_first};
use crate::editor::{Editor, TabCommand};
use crate::ui::widgets;
use crate::words::{self, tr};

#[derive(Default)]
pub struct GoTo {
    text: String,
    error: Option<String>,
    has_had_focus: bool,
}

impl Dialog for GoTo {
    fn title(&self, _: &Editor) -> String {
        tr!("Go to step")
    }

    fn width(&self) -> f32 {
        340.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let field =
            ui.add(widgets::field(&mut self.text, f32::INFINITY)).accessible_name(tr!("Step"));
        focus_at_first(&field, &mut self.has_had_focus);
        let tab = editor.tab();
        match (&self.error, tab.length_setting()) {
            (Some(error), _) => widgets::error(ui, error),
            (None, Some(length)) => widgets::quiet(
                ui,
                tr!(
                    "Such as 250 or 10^18. A step past the end raises {setting}.",
                    setting = length.label
                ),
            ),
            (None, None) if tab.conceals() => widgets::quiet(ui, tr!("A whole number.")),
            (None, None) => widgets::quiet(
                ui,
                tr!("From 0 to {last}.", last = words::grouped(tab.extent().last)),
            ),
        };
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        if default_button(ui, &tr!("Go"), true) {
            let step =
                words::parse_count(&self.text).ok_or(tr!("Type a whole number, such as 250."));
            match step.and_then(|step| editor.tab().check_step(step).map(|()| step)) {
                Ok(step) => {
                    editor.run(TabCommand::GoToTyped(step));
                    return Flow::Close;
                }
                Err(error) => (self.error, self.has_had_focus) = (Some(error), false),
            }
        }
        close_button(ui, &tr!("Cancel"))
    }
}
