//! Buttons, and those that stand for a command.

use eframe::egui::{
    Align2, Button, Color32, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{quiet, text_width};
use crate::editor::{Command, Editor};
use crate::ui::icons::Icon;
use crate::ui::keys;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours, ROUNDING};

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        let stroke = Stroke::new(1.5, Colours::of(ui).text);
        ui.painter().rect_stroke(rect, ROUNDING, stroke, StrokeKind::Inside);
    }
}

/// The bare face of a button. Gives it, and the colour for what is drawn on it.
pub fn face(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    is_on: Option<bool>,
    rest: Color32,
) -> (Response, Color32) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name),
        None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
    });
    let colours = Colours::of(ui);
    let (fill, outline, ink) = match is_on {
        Some(true) => {
            (colours.accent_fill, Stroke::new(1.0, colours.accent_text), colours.accent_text)
        }
        _ if response.hovered() => (colours.hover, Stroke::NONE, colours.text),
        _ => (rest, Stroke::NONE, colours.text),
    };
    ui.painter().rect(rect, ROUNDING, fill, outline, StrokeKind::Inside);
    focus_ring(ui, &response, rect);
    (response, ink)
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, side: f32) -> Response {
    let (response, ink) = face(ui, Vec2::splat(side), name, None, Color32::TRANSPARENT);
    icon.paint(ui.painter(), response.rect.center(), side * 0.58, ink);
    response
}

/// A button with centred text. With a `width` of 0 it is as wide as its text.
pub fn text_button(ui: &mut Ui, text: &str, width: f32, is_on: Option<bool>) -> Response {
    let font = theme::regular(13.0);
    let width = if width > 0.0 { width } else { text_width(ui, text, font.clone()) + 22.0 };
    let (response, ink) =
        face(ui, vec2(width, CONTROL_HEIGHT), text, is_on, Colours::of(ui).control);
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, text, font, ink);
    response
}

/// A button that shows a value, in line with the fields above and below it.
pub fn value_button(ui: &mut Ui, text: &str) -> Response {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let (response, ink) = face(ui, size, text, None, Colours::of(ui).control);
    let place = response.rect.left_center() + vec2(9.0, 0.0);
    ui.painter().text(place, Align2::LEFT_CENTER, text, theme::regular(13.0), ink);
    response
}

pub fn primary_button(ui: &mut Ui, text: &str, enabled: bool) -> Response {
    let label = RichText::new(text).font(theme::bold(13.0)).color(theme::ON_ACCENT);
    let button =
        Button::new(label).fill(Colours::of(ui).accent).min_size(vec2(76.0, CONTROL_HEIGHT));
    let response = ui.add_enabled(enabled, button);
    focus_ring(ui, &response, response.rect.expand(2.0));
    response
}

/// Makes what `draw` adds stand for a command: enabled with it, running it, and with its tooltip.
pub fn command(
    ui: &mut Ui,
    editor: &mut Editor,
    command: Command,
    draw: impl FnOnce(&mut Ui, &str, Option<bool>) -> Response,
) -> Response {
    let (label, is_on) = (editor.label(command), editor.is_on(command));
    let response = ui.add_enabled_ui(editor.can(command), |ui| draw(ui, &label, is_on)).inner;
    if response.clicked() {
        editor.run(command);
    }
    let tooltip = |ui: &mut Ui| {
        let keys = keys::shown(ui, command);
        ui.label(if keys.is_empty() { label.clone() } else { format!("{label}  ({keys})") });
        if !command.spec().hint.is_empty() {
            quiet(ui, command.spec().hint);
        }
    };
    response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
}

pub fn command_button(
    ui: &mut Ui,
    editor: &mut Editor,
    action: Command,
    text: &str,
    width: f32,
) -> Response {
    command(ui, editor, action, |ui, _, is_on| text_button(ui, text, width, is_on))
}

pub fn command_icon(
    ui: &mut Ui,
    editor: &mut Editor,
    action: Command,
    icon: Icon,
    side: f32,
) -> Response {
    command(ui, editor, action, |ui, name, _| icon_button(ui, icon, name, side))
}
