//! The whole board in small, while it overflows the view.

use eframe::egui::{
    Id, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2,
};

use crate::editor::{Editor, ScreenCommand};
use crate::ui::paint::{self, Placement};
use crate::ui::theme::Colours;
use crate::words::tr;

#[derive(Default)]
pub struct Minimap {
    texture: Option<TextureHandle>,
}

impl Minimap {
    /// Lets a click or a drag move the view. Gives the minimap's place, if it is shown.
    pub fn interact(&mut self, ui: &Ui, editor: &mut Editor, view: Rect) -> Option<Rect> {
        paint::upload(ui, editor.snapshot()?.lead().picture.minimap.as_ref()?, &mut self.texture);
        let size = editor.tab().puzzle().size();
        let cells = vec2(size.cols as f32, size.rows as f32);
        let side = (view.size().min_elem() / 3.0).min(150.0);
        let extent = (cells * side / cells.max_elem()).max(Vec2::splat(12.0));
        let rect = Rect::from_min_size(view.max - extent - Vec2::splat(10.0), extent);
        let response = ui.interact(rect, Id::unique("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Minimap")));
        if let Some(pointer) = response.interact_pointer_pos() {
            let point = Placement::fitting(size, rect).point(rect.clamp(pointer));
            editor.run(ScreenCommand::MoveCamera(editor.camera().centred_on(point)));
        }
        response.on_hover_text(tr!("Click or drag to move the view"));
        Some(rect)
    }

    pub fn paint(&self, ui: &Ui, editor: &Editor, rect: Option<Rect>) {
        let (Some(rect), Some(texture)) = (rect, &self.texture) else { return };
        let (colours, board) = (Colours::of(ui), editor.tab().puzzle().size().rect());
        let place = Placement::fitting(board.size, rect);
        ui.painter().rect(
            rect.expand(4.0),
            4,
            colours.panel,
            Stroke::new(1.0, colours.hover),
            StrokeKind::Outside,
        );
        paint::stretch(ui.painter(), texture, place.block(board));
        if let Some(seen) =
            editor.camera().visible(editor.screen().viewport(), 0.0).intersection(board)
        {
            paint::outline(ui.painter(), place.block(seen), 1.5, colours.accent);
        }
    }
}
