//! The bottom panel: when.

mod compact;
mod controls;
mod strip;
mod track;

use eframe::egui::{Align, Id, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

pub use track::id;

use super::theme::{self, Colours};
use super::{tools_panel, widgets, window_size};
use crate::editor::{Command, Editor, TabView};
use crate::words::tr;

const HEIGHT: f32 = 104.0;

fn is_one_row(ui: &Ui) -> bool {
    window_size::is_small(ui) || window_size::is_low(ui)
}

pub fn height(ui: &Ui, editor: &Editor) -> f32 {
    match editor.tab().view() {
        _ if is_one_row(ui) => compact::HEIGHT,
        TabView::Draw => strip::HEIGHT,
        TabView::Replay => HEIGHT,
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    // The button back to the Draw view appears once the tab has been there.
    let (id, is_drawing) =
        (Id::unique(("drawn", editor.tab().id())), editor.tab().view() == TabView::Draw);
    let has_drawn = is_drawing || ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.data_mut(|data| data.insert_temp(id, has_drawn));
    if is_one_row(ui) {
        return compact::show(ui, editor);
    } else if is_drawing {
        return strip::show(ui, editor);
    }
    let whole = ui.max_rect();
    let (left, right) = whole.split_left_right_at_x(whole.left() + tools_panel::WIDTH);
    let margin = f32::from(theme::PANEL_MARGIN);
    playing(&mut ui.new_child(UiBuilder::new().max_rect(left.shrink2(vec2(margin, 14.0)))), editor);
    let right = right.shrink2(vec2(margin, 4.0));
    let (top, track) = right.split_top_bottom_at_y(right.top() + 26.0);
    let top = UiBuilder::new().max_rect(top).layout(Layout::left_to_right(Align::Center));
    header(&mut ui.new_child(top), editor, has_drawn);
    track::show(ui, editor, Rect::from_min_max(track.min + vec2(0.0, 4.0), track.max), true);
}

fn playing(ui: &mut Ui, editor: &mut Editor) {
    const PLAY: f32 = 40.0;
    let (size, row) = (vec2(ui.available_width(), PLAY), Layout::left_to_right(Align::Center));
    ui.allocate_ui_with_layout(size, row, |ui| controls::transport(ui, editor, PLAY));
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        controls::speed(ui, editor);
        widgets::command_button(ui, editor, Command::Loop, &tr!("Loop"), 46.0);
    });
}

fn header(ui: &mut Ui, editor: &mut Editor, has_drawn: bool) {
    let run = editor.snapshot().and_then(|snapshot| snapshot.lead().current.as_ref());
    let phase = run.map(|run| run.moment.phase.clone()).unwrap_or_default();
    ui.add_space(-4.0);
    controls::position(ui, editor);
    ui.add_space(6.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if has_drawn && !editor.panes().projector {
            controls::view(ui, editor, TabView::Draw);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(phase).color(Colours::of(ui).quiet)).truncate())
        });
    });
}
