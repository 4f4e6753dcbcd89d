//! The structure of a panel.

use eframe::egui::{
    self, Color32, Frame, Id, Margin, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::focus_ring;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Colours};
use crate::words::Phrase;

const SECTION_GAP: f32 = 12.0;

fn heading_text(ui: &Ui, text: &str) -> RichText {
    let text = RichText::new(text.to_uppercase()).font(theme::bold(10.5));
    text.color(Colours::of(ui).quiet).extra_letter_spacing(0.4)
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(SECTION_GAP);
    heading_label(ui, text);
}

/// A heading for a row that holds more.
pub fn heading_label(ui: &mut Ui, text: &str) {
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
pub fn remembered_fold(
    ui: &mut Ui,
    text: Phrase,
    tip: impl Into<egui::WidgetText>,
    open_at_first: bool,
) -> bool {
    let id = Id::unique(("fold", text));
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(open_at_first);
    let is_open = was_open ^ fold(ui, &text.to_string(), was_open).on_hover_text(tip).clicked();
    if is_open != was_open {
        ui.data_mut(|data| data.insert_temp(id, is_open));
    }
    is_open
}

pub fn card<T>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(12, 10));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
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
