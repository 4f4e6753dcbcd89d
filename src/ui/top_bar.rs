//! The menus, the tabs and the way to the palette.

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{
    self, Align, Align2, Color32, CornerRadius, Layout, MenuBar, Rect, Role, ScrollArea, Sense, Ui,
    WidgetInfo, vec2,
};

use super::icons::Icon;
use super::theme::{self, Colours};
use super::{keys, menus, paint, widgets, window_size};
use crate::editor::{Command, DialogId, Editor, FileCommand, TabCommand};
use crate::words::tr;

pub const HEIGHT: f32 = 38.0;
const NARROWEST_TAB: f32 = 96.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let roomy_menus = |style: &mut egui::Style| {
        egui::containers::menu::menu_style(style);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.item_spacing.x = 2.0;
    };
    ui.add_space(5.0);
    MenuBar::new().style(roomy_menus).ui(ui, |ui| {
        menus::show(ui, editor);
        if window_size::is_narrow(ui) {
            return tabs(ui, editor);
        }
        ui.add_space(18.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            palette_button(ui, editor);
            ui.add_space(8.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| tabs(ui, editor));
        });
    });
}

fn palette_button(ui: &mut Ui, editor: &mut Editor) {
    let command = Command::Show(DialogId::Palette);
    let width = (ui.content_rect().width() * 0.17).clamp(168.0, 230.0);
    widgets::command(ui, editor, command, |ui, name, _| {
        let (colours, keys) = (Colours::of(ui), keys::shown(ui, command));
        let (response, _) = widgets::face(ui, vec2(width, 26.0), name, None, colours.control);
        let inner = response.rect.shrink(10.0);
        ui.painter().text(
            inner.left_center(),
            Align2::LEFT_CENTER,
            name,
            theme::regular(12.5),
            colours.quiet,
        );
        ui.painter().text(
            inner.right_center(),
            Align2::RIGHT_CENTER,
            keys,
            theme::regular(11.5),
            colours.quiet,
        );
        response
    });
}

fn tabs(ui: &mut Ui, editor: &mut Editor) {
    let room = ui.available_width() - 32.0;
    let widest = (room / editor.tabs().len() as f32 - 2.0).clamp(NARROWEST_TAB, 230.0);
    let strip = ScrollArea::horizontal()
        .max_width(room)
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
    ui.style_mut().always_scroll_the_only_direction = true;
    strip.show(ui, |ui| {
        let mut index = 0;
        while index < editor.tabs().len() {
            tab(ui, editor, index, widest);
            index += 1;
        }
    });
    widgets::command_icon(ui, editor, Command::Show(DialogId::New), Icon::Plus, 26.0);
}

fn tab(ui: &mut Ui, editor: &mut Editor, index: usize, widest: f32) {
    let (tab, colours) = (&editor.tabs()[index], Colours::of(ui));
    let (id, name, is_unsaved) = (tab.id(), tab.name(), tab.is_unsaved());
    let is_active = id == editor.tab().id();
    let (font, ink) = if is_active {
        (theme::bold(13.0), colours.text)
    } else {
        (theme::regular(13.0), colours.quiet)
    };
    // Once there are so many that they scroll, the one on show can still be read.
    let widest = if is_active && widest <= NARROWEST_TAB { 170.0 } else { widest };
    let galley = widgets::elided(ui, &name, font, ink, widest - 44.0);

    let (_, rect) = ui.allocate_space(vec2(galley.size().x + 44.0, 28.0));
    let response = ui.interact(rect, egui::Id::unique(id), Sense::click());
    let spoken = if is_unsaved { tr!("{name}, unsaved", name) } else { name.clone() };
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_active, &spoken));
    let corner = Rect::from_center_size(rect.right_center() - vec2(16.0, 0.0), vec2(20.0, 20.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::CLICK);
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("Close {name}", name)));

    let is_pointed_at = response.contains_pointer();
    let fill = if is_active {
        colours.canvas
    } else if is_pointed_at {
        colours.control
    } else {
        Color32::TRANSPARENT
    };
    // It reaches down to the canvas, which it belongs to.
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(ui.clip_rect().with_max_y(HEIGHT));
    painter.rect_filled(rect.with_max_y(HEIGHT), CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 }, fill);
    paint::galley(&painter, rect.left_center() + vec2(14.0, 0.0), Align2::LEFT_CENTER, galley);
    if is_unsaved && !close.hovered() {
        Icon::Dot.paint(&painter, corner.center(), 16.0, colours.accent);
    } else if is_pointed_at || is_active {
        Icon::Close.paint(
            &painter,
            corner.center(),
            14.0,
            if close.hovered() { colours.text } else { colours.quiet },
        );
    }
    widgets::focus_ring(ui, &response, rect);

    let view = (id, ui.content_rect().width(), editor.tabs().len());
    let last_shown = ui.data_mut(|data| data.get_temp(egui::Id::unique("shown-tab")));
    if is_active && last_shown != Some(view) {
        response.scroll_to_me(None);
        ui.data_mut(|data| data.insert_temp(egui::Id::unique("shown-tab"), view));
    }
    let response =
        response.on_hover_text(tab.file().origin().path().map_or(spoken, crate::host::shown_path));
    let close = close.on_hover_text(match keys::shown(ui, Command::CloseTab) {
        keys if keys.is_empty() => tr!("Close tab"),
        keys => tr!("Close tab  ({keys})", keys),
    });
    if close.clicked() || response.middle_clicked() {
        editor.run(FileCommand::Close(id));
    } else if response.double_clicked() {
        editor.run(Command::Show(DialogId::Details));
    } else if response.clicked() {
        editor.run(TabCommand::Activate(id));
    }
}
