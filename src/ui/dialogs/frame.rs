//! What stands round every dialog: its title, its scrolling body and its row of buttons.

use eframe::egui::{
    Align, Align2, Context, Frame, Id, Key, Layout, Modal, Modifiers, Popup, ScrollArea, UiBuilder,
    Vec2, vec2,
};

use super::{Dialog, Flow};
use crate::editor::Editor;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{widgets, window_size};

/// In a window smaller than this, a dialog runs over the edges.
const LEAST_ROOM: Vec2 = vec2(340.0, 260.0);
const SCROLL_BAR_ROOM: f32 = 14.0;

pub(super) fn show(ctx: &Context, id: Id, dialog: &mut dyn Dialog, editor: &mut Editor) -> Flow {
    let (title, screen, had_popup) =
        (dialog.title(editor), ctx.content_rect().size().max(LEAST_ROOM), Popup::is_any_open(ctx));
    let is_small = window_size::is_small(ctx);
    let margin = if dialog.is_bare() {
        8
    } else if is_small {
        14
    } else {
        20
    };
    // What the frame, the title and the buttons take, with a gap to the window's edge.
    let around = match (window_size::is_narrow(ctx), is_small) {
        (true, _) => vec2(44.0, 170.0),
        (_, true) => vec2(44.0, 124.0),
        _ => vec2(80.0, 170.0),
    };
    let mut modal = Modal::new(id).frame(Frame::window(&ctx.global_style()).inner_margin(margin));
    if dialog.is_bare() {
        modal = modal.area(
            Modal::default_area(id)
                .anchor(Align2::CENTER_TOP, [0.0, if is_small { 8.0 } else { 70.0 }]),
        );
    }
    let shown = modal.show(ctx, |ui| {
        ui.set_width(dialog.width().min(screen.x - around.x));
        if dialog.is_bare() {
            return dialog.body(ui, editor);
        }
        widgets::strong(ui, &title, 17.0);
        ui.add_space(6.0);
        let room = screen.y - around.y;
        let area = ScrollArea::vertical()
            .max_height(room)
            .min_scrolled_height(room)
            .auto_shrink([false, true]);
        // The scroll bar stands in the frame's margin, where it covers nothing.
        let (width, place) = (ui.available_width(), ui.available_rect_before_wrap());
        let mut wider = ui.new_child(
            UiBuilder::new().max_rect(place.with_max_x(place.right() + SCROLL_BAR_ROOM)),
        );
        let body = area
            .show(&mut wider, |ui| {
                ui.set_width(width);
                dialog.body(ui, editor)
            })
            .inner;
        ui.advance_cursor_after_rect(wider.min_rect().with_max_x(place.right()));
        ui.add_space(10.0);
        let (size, layout) = (
            vec2(ui.available_width(), CONTROL_HEIGHT),
            Layout::right_to_left(Align::Center).with_main_wrap(window_size::is_narrow(ctx)),
        );
        let buttons =
            ui.allocate_ui_with_layout(size, layout, |ui| dialog.buttons(ui, editor)).inner;
        if body == Flow::Close { body } else { buttons }
    });
    ctx.accesskit_node_builder(id, |node| {
        node.set_label(title);
        node.set_modal();
    });
    // A stray click must not throw away what has been typed, so only the palette closes on one.
    let is_dismissed = dialog.is_bare() && shown.backdrop_response.clicked()
        || !had_popup && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    if is_dismissed || shown.inner == Flow::Close {
        ctx.request_repaint();
        return Flow::Close;
    }
    Flow::Stay
}
