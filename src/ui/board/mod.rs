//! The middle of the window: the board, or several in a comparison.

mod caption;
mod keyboard;
mod legend;
mod minimap;
mod overlay;
mod pointer;
mod rulers;

use eframe::egui::{
    Color32, Id, Painter, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2,
    WidgetInfo, emath::GuiRounding, vec2,
};

use super::paint::{self, Placement};
use super::theme::{self, Colours};
use super::widgets;
use crate::editor::{Editor, RunSnapshot, Viewport};
use crate::grid::{self, Pos, Size};
use crate::render::Point;

const CAPTION_HEIGHT: f32 = 44.0;
const TITLE_HEIGHT: f32 = 22.0;
const MARGIN: f32 = 10.0;

/// The widget that takes the keys for the cell cursor and the player.
pub fn id() -> Id {
    Id::unique("board")
}

/// One board's part of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    pub view: Rect,
    pub place: Placement,
}

#[derive(Default)]
pub struct Board {
    /// As last laid out.
    pub panes: Vec<Pane>,
    textures: Vec<Option<TextureHandle>>,
    minimap: minimap::Minimap,
    pointer: pointer::Pointer,
    keyboard: keyboard::Keyboard,
}

/// Splits `area` into `count` equal views, in the arrangement that shows the boards largest.
fn views(area: Rect, count: usize, size: Size) -> Vec<Rect> {
    let title = if count > 1 { TITLE_HEIGHT } else { 0.0 };
    let inset = rulers::room(size) + vec2(0.0, title);
    let share = |across: usize| area.size() / vec2(across as f32, count.div_ceil(across) as f32);
    let view_size =
        |across: usize| (share(across) - inset - vec2(MARGIN, 4.0)).max(Vec2::splat(8.0));
    let zoom =
        |across: usize| (view_size(across) / vec2(size.cols as f32, size.rows as f32)).min_elem();
    let across = (1..=count).max_by(|&a, &b| zoom(a).total_cmp(&zoom(b))).unwrap_or(1);
    let corner = |index: usize| {
        area.min + share(across) * vec2((index % across) as f32, (index / across) as f32)
    };
    (0..count).map(|index| Rect::from_min_size(corner(index) + inset, view_size(across))).collect()
}

fn panes(ui: &Ui, editor: &Editor, views: &[Rect]) -> Vec<Pane> {
    let camera = editor.camera();
    let pane = |&view: &Rect| {
        let origin = view.center() + Vec2::from(camera.offset_of(Point::default()));
        Pane {
            view,
            place: Placement {
                origin: origin.round_to_pixels(ui.pixels_per_point()),
                zoom: camera.zoom,
            },
        }
    };
    views.iter().map(pane).collect()
}

impl Board {
    /// `is_blocked` says that a dialog or a menu has the pointer and the keys.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, is_blocked: bool) {
        let whole = caption::notes(ui, editor);
        let (area, strip) = whole.split_top_bottom_at_y(whole.bottom() - CAPTION_HEIGHT);
        let tab = editor.tab();
        let count = if tab.watching.is_some() { 1 } else { 1 + tab.rivals.len() };
        let views =
            views(area.shrink(MARGIN).with_max_y(area.bottom()), count, tab.puzzle().size());
        let pixels_per_point = ui.pixels_per_point();
        let most_pixels = ui.input(|input| input.max_texture_side) as i32;
        editor.viewport = Viewport {
            width: views[0].width(),
            height: views[0].height(),
            pixels_per_point,
            most_pixels,
        };

        let response = ui.interact(area, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        self.panes = panes(ui, editor, &views);
        let minimap = self.minimap.interact(ui, editor, views[views.len() - 1]);
        self.pointer.handle(&response, editor, &self.panes, minimap, is_blocked);
        self.keyboard.handle(&response, editor, is_blocked);
        self.panes = panes(ui, editor, &views);

        self.textures.resize(count, None);
        let runs = editor.snapshot().map_or(&[][..], |snapshot| &snapshot.runs);
        for (index, &pane) in self.panes.iter().enumerate() {
            let painter = ui.painter_at(pane.view.expand(1.0));
            let board = pane.place.block(editor.tab().puzzle().size().rect());
            let edge = Stroke::new(1.0, Colours::of(ui).hover);
            painter.rect(board, 0, Colours::of(ui).control, edge, StrokeKind::Outside);
            if let Some(run) = runs.get(index) {
                paint::upload(ui, &run.picture.bitmap, &mut self.textures[index]);
                cells(&painter.with_clip_rect(board), pane, run, self.textures[index].as_ref());
                pins(&ui.painter_at(pane.view.expand(MARGIN)), pane, run);
                if count > 1 {
                    title(ui, editor, pane, board, run);
                }
            }
            overlay::paint(ui, &painter, editor, pane, runs.get(index));
            rulers::paint(ui, editor, pane);
        }
        self.minimap.paint(ui, editor, minimap);

        let board = self.panes[0].place.block(editor.tab().puzzle().size().rect());
        let last = self.panes[count - 1];
        let foot = last
            .place
            .block(editor.tab().puzzle().size().rect())
            .bottom()
            .max(last.view.top())
            .min(strip.top());
        let strip = strip.translate(vec2(0.0, foot - strip.top())).shrink2(vec2(2.0 * MARGIN, 0.0));
        let left = board.left().max(self.panes[0].view.left());
        self.pointer.avoid = caption::show(ui, editor, strip, left);
    }
}

fn cells(painter: &Painter, pane: Pane, run: &RunSnapshot, texture: Option<&TextureHandle>) {
    let (picture, place) = (&run.picture, pane.place);
    if let Some(texture) = texture {
        let pixels = picture.bitmap.size;
        let size = Size::new(pixels.rows * picture.stride, pixels.cols * picture.stride);
        paint::stretch(painter, texture, place.block(grid::Rect { size, ..picture.window }));
    }
    if place.zoom >= 7.0 {
        let stroke = Stroke::new(
            1.0 / painter.pixels_per_point(),
            Color32::from_rgba_unmultiplied(57, 65, 90, 26),
        );
        let window = place.block(picture.window);
        for col in 1..picture.window.size.cols.min(4000) {
            painter.vline(window.left() + col as f32 * place.zoom, window.y_range(), stroke);
        }
        for row in 1..picture.window.size.rows.min(4000) {
            painter.hline(window.x_range(), window.top() + row as f32 * place.zoom, stroke);
        }
    }
    paint::shapes(painter, place, &picture.shapes);
    paint::shapes(painter, place, &run.annotations);
}

fn pins(painter: &Painter, pane: Pane, run: &RunSnapshot) {
    const SIDE: f32 = 18.0;
    let is_shown = |&&(pos, _): &&(Pos, _)| {
        pane.place.zoom < SIDE && pane.view.intersects(pane.place.cell(pos))
    };
    for &(pos, swatch) in run.picture.pins.iter().filter(is_shown) {
        let centre = pane.place.cell(pos).center();
        painter.circle_filled(centre, SIDE * 0.45, Color32::WHITE);
        paint::glyph(painter, Rect::from_center_size(centre, Vec2::splat(SIDE)), swatch);
    }
}

fn title(ui: &Ui, editor: &Editor, pane: Pane, board: Rect, run: &RunSnapshot) {
    let colours = Colours::of(ui);
    let corner = board.min.clamp(pane.view.min, pane.view.max) - vec2(0.0, rulers::HEIGHT + 2.0);
    let mut room = pane.view.right() + MARGIN - corner.x;
    let name = widgets::elided(ui, &run.title, theme::bold(13.0), colours.text, room);
    let corner = corner - vec2(0.0, name.size().y);
    let after = corner + vec2(name.size().x + 10.0, 0.5);
    room -= after.x - corner.x;
    ui.painter().galley(corner, name, colours.text);
    if let Some(answer) = run.answer().filter(|_| !editor.tab().conceals()) {
        let headline = &answer.verdict.headline;
        let headline = widgets::elided(ui, headline, theme::regular(12.5), colours.quiet, room);
        if !headline.elided {
            ui.painter().galley(after, headline, colours.quiet);
        }
    }
}
