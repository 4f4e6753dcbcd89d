//! The timeline as the Draw view shows it.

use eframe::egui::{Align, Layout, Ui, UiBuilder, vec2};

use super::track;
use crate::editor::{Command, Editor, Heading, TabView};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CONTROL_HEIGHT};
use crate::ui::{tools_panel, widgets};
use crate::words::tr;

pub const HEIGHT: f32 = 42.0;

/// The track spans what it does in the Replay view, so a drag that opens that view goes on there.
pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (whole, margin) = (ui.max_rect(), f32::from(theme::PANEL_MARGIN));
    let (left, right) = whole.split_left_right_at_x(whole.left() + tools_panel::WIDTH);
    let buttons = UiBuilder::new().max_rect(left.shrink2(vec2(margin, 0.0)));
    let buttons = &mut ui.new_child(buttons.layout(Layout::left_to_right(Align::Center)));
    let (play, replay) = (Command::Play(Heading::Forwards), Command::View(TabView::Replay));
    widgets::command_icon(buttons, editor, play, Icon::Play(Heading::Forwards), CONTROL_HEIGHT);
    let width = buttons.available_width();
    widgets::command_button(buttons, editor, replay, &tr!("Replay view"), width);
    track::show(ui, editor, right.shrink2(vec2(margin, 14.0)), false);
}
