//! The timeline as one row, for a window that is low or small.

use eframe::egui::{Align, Layout, Ui, UiBuilder, vec2};

use super::{controls, track};
use crate::editor::{Command, Editor, Heading, TabView};
use crate::ui::icons::Icon;
use crate::ui::{widgets, window_size};

pub const HEIGHT: f32 = 44.0;
const BUTTON: f32 = 34.0;

/// It is the same in both views, so a drag that opens the Replay view goes on there.
pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let whole = ui.max_rect().shrink2(vec2(8.0, 0.0));
    let mut end = |layout: Layout| ui.new_child(UiBuilder::new().max_rect(whole).layout(layout));
    let left = &mut end(Layout::left_to_right(Align::Center));
    let right = &mut end(Layout::right_to_left(Align::Center));
    if window_size::is_small(ui) {
        few_buttons(left, editor);
    } else {
        controls::transport(left, editor, BUTTON);
        left.add_space(6.0);
        controls::steady_position(left, editor, whole.width() / 4.0);
        if !editor.panes().projector {
            let is_drawing = editor.tab().view() == TabView::Draw;
            controls::view(right, editor, if is_drawing { TabView::Replay } else { TabView::Draw });
        }
        controls::speed(right, editor);
    }
    let rest = whole.with_min_x(left.cursor().left()).with_max_x(right.cursor().right());
    track::show(ui, editor, rest.shrink2(vec2(10.0, 9.0)), false);
}

fn few_buttons(ui: &mut Ui, editor: &mut Editor) {
    use Heading::{Backwards, Forwards};
    ui.spacing_mut().item_spacing.x = 0.0;
    let playing = editor.tab().playback().playing;
    for (command, icon) in [
        (Command::Step(Backwards), Icon::Step(Backwards)),
        (
            Command::Play(playing.unwrap_or(Forwards)),
            playing.map_or(Icon::Play(Forwards), |_| Icon::Pause),
        ),
        (Command::Step(Forwards), Icon::Step(Forwards)),
    ] {
        widgets::command_icon(ui, editor, command, icon, BUTTON);
    }
}
