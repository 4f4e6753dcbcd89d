//! The buttons and rows that several dialogs share.

use eframe::egui::{
    Align, DragValue, Key, Layout, Modifiers, Popup, Rect, Response, TextWrapMode, Ui, vec2,
};

use super::Flow;
use crate::grid::{MAX_SIDE, Size};
use crate::puzzle::{Kind, MOST_ROOMS, Puzzle, cells_for, whole_rooms_in};
use crate::render::export::Paper;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{widgets, window_size};
use crate::words::{phrase, tr};

pub(super) const LABEL_WIDTH: f32 = 76.0;

pub(super) fn close_button(ui: &mut Ui, text: &str) -> Flow {
    if widgets::text_button(ui, text, 76.0, None).on_hover_text(tr!("Esc")).clicked() {
        Flow::Close
    } else {
        Flow::Stay
    }
}

/// The button that Enter presses while no control has the focus, as when a field has just given
/// it up.
pub(super) fn default_button(ui: &mut Ui, text: &str, enabled: bool) -> bool {
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui);
    let by_key =
        enabled && is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    widgets::primary_button(ui, text, enabled).on_hover_text(tr!("Enter")).clicked() || by_key
}

/// The default button, which does `action` and closes, and Cancel.
pub(super) fn confirm(ui: &mut Ui, text: &str, enabled: bool, action: impl FnOnce()) -> Flow {
    if default_button(ui, text, enabled) {
        action();
        return Flow::Close;
    }
    close_button(ui, &tr!("Cancel"))
}

/// Puts the next buttons, which are `width` wide, at the far end of the row, or on one of their own.
pub(super) fn keep_left(ui: &mut Ui, width: f32) {
    match ui.available_size_before_wrap().x - width {
        room if room >= 0.0 => ui.add_space(room),
        _ => ui.end_row(),
    }
}

/// Gives the field the focus when its dialog opens.
pub(super) fn focus_at_first(field: &Response, has_had_focus: &mut bool) {
    if !*has_had_focus {
        field.request_focus();
        *has_had_focus = field.visible();
    }
}

/// Controls that do not fit go on to another line, under the first of them.
fn wrapping_row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        widgets::row(ui, label, LABEL_WIDTH, |_| ());
        let room = vec2(ui.available_width(), CONTROL_HEIGHT);
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(room, layout, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            controls(ui);
        });
    });
}

/// Check boxes stand further apart than buttons, or each word would seem to name the next box.
pub(super) fn ticks_row(ui: &mut Ui, label: &str, boxes: impl FnOnce(&mut Ui)) {
    wrapping_row(ui, label, |ui| {
        ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
        boxes(ui);
    });
}

/// With what the controls do in the room that they leave.
pub(super) fn explained_row(
    ui: &mut Ui,
    label: &str,
    help: impl Into<String>,
    controls: impl FnOnce(&mut Ui),
) {
    widgets::row(ui, label, LABEL_WIDTH, |ui| {
        controls(ui);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        widgets::quiet(ui, help);
    });
}

/// A button for each value, with its name and its tip, of which one is on.
pub(super) fn buttons_row<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, String, String)>,
) {
    wrapping_row(ui, label, |ui| {
        for (value, name, tip) in choices {
            let button = widgets::text_button(ui, &name, 0.0, Some(*chosen == value));
            if button.on_hover_text(tip).clicked() {
                *chosen = value;
            }
        }
    });
}

pub(super) fn paper_row(ui: &mut Ui, paper: &mut Paper) {
    let papers = [
        (Paper::A4, tr!("A4"), tr!("210 × 297 mm")),
        (Paper::Letter, tr!("Letter"), tr!("8½ × 11 inches")),
    ];
    buttons_row(ui, &tr!("Paper"), paper, papers);
}

pub(super) fn size_row(ui: &mut Ui, size: &mut Size) {
    sides_row(ui, size, MAX_SIDE, [tr!("rows"), tr!("columns")]);
}

/// The same for thin walls, which shows `cells` as the rooms that they hold.
pub(super) fn rooms_row(ui: &mut Ui, cells: &mut Size) {
    let before = whole_rooms_in(*cells);
    let mut rooms = before;
    sides_row(ui, &mut rooms, MOST_ROOMS, ["×".to_owned(), tr!("rooms")]);
    if rooms != before {
        *cells = cells_for(rooms);
    }
}

fn sides_row(ui: &mut Ui, size: &mut Size, most: i32, units: [String; 2]) {
    widgets::row(ui, &tr!("Size"), LABEL_WIDTH, |ui| {
        let sides = [(&mut size.rows, tr!("Rows")), (&mut size.cols, tr!("Columns"))];
        for ((side, name), unit) in sides.into_iter().zip(units) {
            let value = DragValue::new(side).range(1..=most).speed(0.2);
            widgets::number(ui, &name, value, 54.0).on_hover_text(tr!("1 to {most}", most));
            widgets::quiet(ui, unit);
        }
    });
}

/// `new`, where the side that is still as `before` has followed the other to keep the proportions
/// of `shape`. It leaves that shape by multiples of `step`, so with 2 an odd side stays odd.
pub(super) fn in_proportion(shape: Size, before: Size, new: Size, step: i32) -> Size {
    let follow = |side: i32, other: i32, new_other: i32| {
        let steps = f64::from((new_other - other) * side) / f64::from(other * step);
        (side + step * steps.round() as i32).clamp(1, MAX_SIDE)
    };
    if new.rows != before.rows {
        Size { cols: follow(shape.cols, shape.rows, new.rows), ..new }
    } else if new.cols != before.cols {
        Size { rows: follow(shape.rows, shape.cols, new.cols), ..new }
    } else {
        new
    }
}

pub(super) fn kind_row(
    ui: &mut Ui,
    kinds: impl Iterator<Item = &'static Kind>,
    current: Option<&Kind>,
) -> Option<&'static Kind> {
    widgets::row(ui, &tr!("Puzzle"), LABEL_WIDTH, |ui| {
        kind_choice(ui, kinds, current, ui.available_width())
    })
}

pub(super) fn kind_choice(
    ui: &mut Ui,
    kinds: impl Iterator<Item = &'static Kind>,
    current: Option<&Kind>,
    width: f32,
) -> Option<&'static Kind> {
    let mut chosen = None;
    let shown = current.map_or(phrase!("Choose…"), |kind| kind.title).to_string();
    widgets::choice(ui, &tr!("Kind of puzzle"), &shown, width, |ui| {
        for kind in kinds {
            let (title, tip) = (kind.title.to_string(), kind.summary.to_string());
            if widgets::option(ui, Some(kind) == current, &title, &tip) {
                chosen = Some(kind);
            }
        }
    })
    .on_hover_text(current.map_or(phrase!("Kind of puzzle"), |kind| kind.summary));
    chosen
}

/// Nothing, unless the puzzle was drawn as rooms.
pub(super) fn thin_walls_box(ui: &mut Ui, puzzle: &Puzzle, is_on: &mut bool) {
    if puzzle.suits_thin_walls() {
        ui.checkbox(is_on, tr!("Thin walls"))
            .on_hover_text(tr!("Show it as rooms, with lines for walls"));
    }
}

/// Controls on the left, and a preview `side` wide on the right. In a narrow window it is on top.
pub(super) fn beside(ui: &mut Ui, side: f32, controls: impl FnOnce(&mut Ui)) -> Rect {
    if window_size::is_narrow(ui) {
        let width = ui.available_width();
        let preview = ui.allocate_space(vec2(width, side.min(width * 0.6))).1;
        controls(ui);
        return preview;
    }
    let shown = ui.horizontal_top(|ui| {
        let width = ui.available_width() - side - 20.0;
        ui.allocate_ui_with_layout(vec2(width, side), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            controls(ui);
        });
        ui.add_space(12.0);
        ui.allocate_space(vec2(side, side)).1
    });
    shown.inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_side_that_was_not_changed_follows() {
        let shape = Size::new(15, 21);
        let follow = |rows, cols, step| in_proportion(shape, shape, Size::new(rows, cols), step);
        assert_eq!([follow(30, 21, 1), follow(15, 7, 1)], [Size::new(30, 42), Size::new(5, 7)]);
        assert_eq!([follow(17, 21, 1), follow(17, 21, 2)], [Size::new(17, 24), Size::new(17, 23)]);
        assert_eq!(
            [follow(15, 21, 1), follow(MAX_SIDE, 21, 1)],
            [shape, Size::new(MAX_SIDE, MAX_SIDE)]
        );
    }
}
