//! The lines around the board: a title above it, and below, the selection's buttons.

use eframe::egui::{Align2, Id, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::editor::{Command, Editor};
use crate::ui::theme::{self, Colours};
use crate::ui::{paint, widgets};
use crate::words::tr;

/// The puzzle's name, for the projector view, which has no tabs. Gives the room that is left.
pub fn title(ui: &Ui, editor: &Editor, room: Rect) -> Rect {
    let (ink, name) = (Colours::of(ui).text, editor.tab().name());
    let galley = widgets::elided(ui, &name, theme::bold(19.0), ink, room.width() - 40.0);
    let rect = paint::galley(
        ui.painter(),
        room.center_top() + vec2(0.0, 12.0),
        Align2::CENTER_TOP,
        galley,
    );
    ui.interact(rect, Id::unique("title"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Heading, true, &name));
    room.with_min_y(rect.bottom())
}

/// Fills `strip`, from `left` if there is room. Gives their place, if a piece is floating or a
/// selection confines the painting.
pub fn selection_buttons(ui: &mut Ui, editor: &mut Editor, strip: Rect, left: f32) -> Option<Rect> {
    const ROOM_FOR_BUTTONS: f32 = 400.0;
    let is_confined = editor.confinement().is_some();
    if !editor.tab().is_floating() && !is_confined {
        return None;
    }
    let strip = strip.with_min_x(left.min(strip.right() - ROOM_FOR_BUTTONS).max(strip.left()));
    let shown = ui.new_child(UiBuilder::new().max_rect(strip)).horizontal_centered(|ui| {
        let note = |ui: &mut Ui, text: String| {
            ui.label(RichText::new(text).color(Colours::of(ui).accent_text).size(12.0));
        };
        if is_confined {
            widgets::command_button(ui, editor, Command::Escape, &tr!("Deselect"), 0.0);
            return note(ui, tr!("Painting stays inside the selection."));
        }
        widgets::command_button(ui, editor, Command::PlacePiece, &tr!("Place"), 0.0);
        widgets::command_button(ui, editor, Command::Escape, &tr!("Cancel"), 0.0);
        if editor.can(Command::OpenPiece) {
            widgets::command_button(ui, editor, Command::OpenPiece, &tr!("Open as puzzle"), 0.0);
        }
        if ui.available_width() > 140.0 {
            note(ui, tr!("This piece is floating."));
        }
    });
    Some(shown.response.rect)
}
