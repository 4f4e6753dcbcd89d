//! The small parts that every panel is made of.

use std::sync::Arc;

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    self, Align2, Button, Color32, ComboBox, FontId, Frame, Galley, Id, Label, Margin, Rect,
    Response, RichText, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, accesskit,
    vec2,
};

use super::icons::Icon;
use super::keys;
use super::theme::{self, CONTROL_HEIGHT, Colours, ROUNDING};
use crate::editor::{Command, Editor};
use crate::puzzle::Tone;

const SECTION_GAP: f32 = 12.0;

fn heading_text(ui: &Ui, text: &str) -> RichText {
    let text = RichText::new(text.to_uppercase()).font(theme::bold(10.5));
    text.color(Colours::of(ui).quiet).extra_letter_spacing(0.4)
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(SECTION_GAP);
    ui.label(heading_text(ui, text));
}

/// A heading that opens and shuts what follows it.
pub fn fold(ui: &mut Ui, text: &str, is_open: bool) -> Response {
    ui.add_space(SECTION_GAP - 4.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_open, text));
    let colours = Colours::of(ui);
    let colour = if response.hovered() { colours.text } else { colours.quiet };
    let label = egui::WidgetText::from(heading_text(ui, text).color(colour));
    let galley = label.into_galley(ui, None, f32::INFINITY, egui::TextStyle::Body);
    let icon = if is_open { Icon::Unfolded } else { Icon::Folded };
    icon.paint(ui.painter(), rect.left_center() + vec2(galley.size().x + 10.0, 0.0), 11.0, colour);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
    focus_ring(ui, &response, rect.expand2(vec2(4.0, 0.0)));
    response
}

/// A [`fold`] that keeps its own state. Says whether it is open.
pub fn remembered_fold(ui: &mut Ui, text: &str, tip: &str, open_at_first: bool) -> bool {
    let id = Id::unique(("fold", text));
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(open_at_first);
    let is_open = was_open ^ fold(ui, text, was_open).on_hover_text(tip).clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    is_open
}

pub fn quiet(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(12.5).color(Colours::of(ui).quiet))
}

pub fn strong(ui: &mut Ui, text: impl Into<String>, size: f32) -> Response {
    ui.label(RichText::new(text).font(theme::bold(size)))
}

pub fn error(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(sentence(text)).size(12.5).color(Colours::of(ui).error()))
}

/// A message that was written for the middle of a line, made fit to stand alone.
pub fn sentence(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut letters = text.chars();
    match letters.next() {
        // A file's name or a setting's key keeps its spelling.
        Some(first) if first_word.chars().all(char::is_alphabetic) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}

/// One line, cut short with an ellipsis where it is wider than `width`.
pub fn elided(ui: &Ui, text: &str, font: FontId, ink: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Has a screen reader speak the widget whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

pub fn card<T>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(12, 10));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// An answer in words.
pub fn verdict(ui: &mut Ui, tone: Tone, headline: &str, detail: &str) {
    let [ink, fill] = Colours::of(ui).toned(tone);
    card(ui, fill, |ui| {
        ui.label(RichText::new(headline).font(theme::bold(16.0)).color(ink));
        if !detail.is_empty() {
            ui.label(RichText::new(sentence(detail)).size(12.5));
        }
    });
}

/// Text in a fixed font, as a program printed it.
pub fn listing(ui: &mut Ui, salt: &str, text: &str) {
    const MOST_LINES: usize = 60;
    const LONGEST_LINE: usize = 160;
    let shorten = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> = text.lines().take(MOST_LINES + 1).map(shorten).collect();
    if let Some(last) = lines.get_mut(MOST_LINES) {
        *last = "…".to_owned();
    }
    card(ui, Colours::of(ui).well, |ui| {
        let area =
            egui::ScrollArea::both().id_salt(salt).max_height(160.0).min_scrolled_height(160.0);
        // egui keeps a bar in view even when its area has scrolled out of sight.
        let is_in_sight = ui.cursor().top() < ui.clip_rect().bottom() - 30.0;
        let bars = if is_in_sight {
            ScrollBarVisibility::VisibleWhenNeeded
        } else {
            ScrollBarVisibility::AlwaysHidden
        };
        area.scroll_bar_visibility(bars).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(Label::new(RichText::new(lines.join("\n")).monospace()).extend())
        });
    });
}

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
    let galley =
        ui.painter().layout_no_wrap(text.to_owned(), theme::regular(13.0), Color32::PLACEHOLDER);
    let width = if width > 0.0 { width } else { galley.size().x + 22.0 };
    let (response, ink) =
        face(ui, vec2(width, CONTROL_HEIGHT), text, is_on, Colours::of(ui).control);
    let place = Align2::CENTER_CENTER.anchor_size(response.rect.center(), galley.size());
    ui.painter().galley(place.min, galley, ink);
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

/// A drop-down list called `name`.
pub fn choice(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    width: f32,
    list: impl FnOnce(&mut Ui),
) -> Response {
    let arrow = |ui: &Ui, rect: Rect, _: &_, _: bool| {
        Icon::Unfolded.paint(ui.painter(), rect.center(), 15.0, Colours::of(ui).quiet);
    };
    let combo =
        ComboBox::from_id_salt(name).selected_text(shown).width(width).truncate().icon(arrow);
    let room = vec2(width, CONTROL_HEIGHT);
    let shown = ui.allocate_ui(room, |ui| {
        combo.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list(ui);
        })
    });
    shown.inner.response.accessible_name(name)
}

/// An entry of a [`choice`]. Says whether it was chosen, by the pointer or by the keys.
pub fn option(ui: &mut Ui, is_current: bool, text: &str, tip: &str) -> bool {
    let mut response = ui.selectable_label(is_current, text);
    if !tip.is_empty() {
        response = response.on_hover_text(tip);
    }
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

pub fn field<'a>(text: &'a mut String, width: f32) -> TextEdit<'a> {
    let edit = TextEdit::singleline(text).margin(Margin::symmetric(8, 4)).desired_width(width);
    edit.min_size(vec2(0.0, CONTROL_HEIGHT)).align(Align2::LEFT_CENTER)
}

/// A quiet label, `width` wide, and the controls that it names.
pub fn row<T>(ui: &mut Ui, label: &str, width: f32, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::hover());
        let galley = elided(ui, label, theme::regular(12.5), Colours::of(ui).quiet, width + 6.0);
        ui.painter().galley(
            rect.left_center() - vec2(0.0, galley.size().y / 2.0),
            galley,
            Color32::PLACEHOLDER,
        );
        ui.name_inputs(label, controls)
    });
    shown.inner
}

/// How far work has got. With no `fraction`, a bar that keeps moving.
pub fn progress_bar(ui: &mut Ui, fraction: Option<f32>, width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    let sweep = (ui.time() * 0.5).fract() as f32 * 0.75;
    let (from, to) = fraction.map_or((sweep, sweep + 0.25), |done| (0.0, done));
    let done = Rect::from_x_y_ranges(
        rect.left() + from * width..=rect.left() + to * width,
        rect.y_range(),
    );
    ui.painter().rect_filled(rect, 3, Colours::of(ui).hover);
    ui.painter().rect_filled(done, 3, Colours::of(ui).accent);
}

/// A side panel's frame, scrolling where the window is short.
pub fn scrolling_page(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, |ui| {
        let margin = Margin { top: 4, bottom: 6, ..Margin::same(theme::PANEL_MARGIN) };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    });
}
