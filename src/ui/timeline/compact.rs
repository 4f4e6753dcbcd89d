//! The timeline as one row, for a small window.

use eframe::egui::{Align, Layout, Ui, UiBuilder, vec2};

use super::track;
use crate::editor::{Command, Editor, Heading};
use crate::ui::icons::Icon;
use crate::ui::widgets;

const BUTTON: f32 = 34.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    use Heading::{Backwards, Forwards};
    let whole = ui.max_rect().shrink2(vec2(6.0, 0.0));
    let (left, right) = whole.split_left_right_at_x(whole.left() + 3.0 * BUTTON);
    let buttons = UiBuilder::new().max_rect(left).layout(Layout::left_to_right(Align::Center));
    let buttons = &mut ui.new_child(buttons);
    buttons.spacing_mut().item_spacing.x = 0.0;
    let playing = editor.tab().playback().playing;
    for (command, icon) in [
        (Command::Step(Backwards), Icon::Step(Backwards)),
        (
            Command::Play(playing.unwrap_or(Forwards)),
            playing.map_or(Icon::Play(Forwards), |_| Icon::Pause),
        ),
        (Command::Step(Forwards), Icon::Step(Forwards)),
    ] {
        widgets::command_icon(buttons, editor, command, icon, BUTTON);
    }
    track::show(ui, editor, right.shrink2(vec2(10.0, 8.0)), false);
}
