//! Labelled fields and lists.

use eframe::egui::{
    Align2, ComboBox, DragValue, Id, Margin, Rect, Response, Sense, TextEdit, Ui, vec2,
};

use super::{elided, quiet, text_width};
use crate::ui::icons::Icon;
use crate::ui::paint;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours};

/// egui lays out all of a field's text, which takes hundreds of bytes a letter.
pub const MOST_LETTERS_IN_A_FIELD: usize = 200_000;

const CHOICE_PADDING: f32 = 8.0;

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
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().icon_spacing) = (CHOICE_PADDING, 0.0);
        combo.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list(ui);
        })
    });
    shown.inner.response.accessible_name(name)
}

/// What a [`choice`] needs, to show `text` whole.
pub fn choice_width(ui: &Ui, text: &str) -> f32 {
    text_width(ui, text, theme::regular(13.0)) + 2.0 * CHOICE_PADDING + ui.spacing().icon_width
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

/// Adds a field that shows `value` until the user types in it. Gives what they have typed, for as
/// long as it has the focus and once more when it is left.
pub fn draft_field(
    ui: &mut Ui,
    id: Id,
    value: &str,
    field: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> (Response, Option<String>) {
    let draft: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let (is_begun, mut text) = (draft.is_some(), draft.unwrap_or_else(|| value.to_owned()));
    let response = ui.add(field(&mut text).id(id));
    let typed = (is_begun || response.changed()).then_some(text);
    if let Some(typed) = typed.as_ref().filter(|_| !is_left(&response)) {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    (response, typed)
}

/// A field is not left by going to another window.
pub fn is_left(field: &Response) -> bool {
    !field.ctx.memory(|memory| memory.has_focus(field.id))
}

/// A number called `name`, to drag or type.
pub fn number(ui: &mut Ui, name: &str, value: DragValue<'_>, width: f32) -> Response {
    ui.add(value.min_size(vec2(width, CONTROL_HEIGHT))).accessible_name(name)
}

/// A quiet label, `width` wide, and the controls that it names.
pub fn row<T>(ui: &mut Ui, label: &str, width: f32, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::hover());
        let galley = elided(ui, label, theme::regular(12.5), Colours::of(ui).quiet, width + 6.0);
        paint::galley(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, galley);
        ui.name_inputs(label, controls)
    });
    shown.inner
}

/// A [`row`], or the label above its control where either would be cut. The control `needs` that width.
pub fn row_or_stack<T>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    needs: f32,
    control: impl FnOnce(&mut Ui) -> T,
) -> T {
    let room = ui.available_width() - width - ui.spacing().item_spacing.x;
    if text_width(ui, label, theme::regular(12.5)) <= width && needs <= room {
        return row(ui, label, width, control);
    }
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add_space(2.0);
        quiet(ui, label);
        ui.horizontal(|ui| ui.name_inputs(label, control)).inner
    });
    shown.inner
}
