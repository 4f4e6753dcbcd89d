//! The middle of the window: the board, or several in a comparison.

mod caption;
mod fingers;
mod keyboard;
mod labels;
mod layers;
mod layout;
mod legend;
mod lettering;
mod measure;
mod minimap;
mod overlay;
mod pointer;
mod rulers;
mod underlay;

use eframe::egui::{
    Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, Ui, WidgetInfo, vec2,
};

use super::paint::{self, Placement};
use super::theme::{self, Colours};
use super::widgets;
use crate::editor::{Editor, RunSnapshot, ScreenCommand, Viewport};
use crate::grid::{self, Pos};
use crate::puzzle::Answer;
use crate::render::Geometry;
use crate::words::tr;
pub use underlay::UnderlayTexture;

const MARGIN: f32 = 10.0;
/// With less height than this, the board gets the room of most of its legend.
const SHORT: f32 = 270.0;

/// The widget that takes the keys for the cell cursor and the player.
pub fn id() -> Id {
    Id::unique("board")
}

/// One board's part of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    pub view: Rect,
    pub place: Placement,
    pub geometry: Geometry,
    /// Right below the board, or below the view if the board reaches past it.
    legend: Rect,
}

impl Pane {
    /// The cell that a pointer there means.
    fn cell_at(self, screen: Pos2) -> Pos {
        self.geometry.cell_at(self.place.point(screen))
    }

    /// Where a block of cells is on the screen.
    fn block(self, block: grid::Rect) -> Rect {
        let [first, last] = self.geometry.corners(block).map(|corner| self.place.at(corner));
        Rect::from_min_max(first, last)
    }

    fn cell(self, pos: Pos) -> Rect {
        self.block(grid::Rect::spanning(pos, pos))
    }
}

#[derive(Default)]
pub struct BoardView {
    /// As last laid out.
    pub panes: Vec<Pane>,
    textures: Vec<Option<TextureHandle>>,
    minimap: minimap::Minimap,
    /// The window finds it a place.
    pub layers: layers::Strip,
    underlay: UnderlayTexture,
    aligner: underlay::Aligner,
    pointer: pointer::Pointer,
    keyboard: keyboard::Keyboard,
    lettering: lettering::Lettering,
    label_field: labels::Field,
}

impl BoardView {
    /// `is_blocked` says that a dialog or a menu has the pointer and the keys.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, room: Rect, is_blocked: bool) {
        let area = if editor.panes().projector { caption::title(ui, editor, room) } else { room };
        let tab = editor.tab();
        let count = tab.runs_on_show();
        let size = tab.puzzle().size();
        let slots =
            layout::slots(area.shrink(MARGIN).with_max_y(area.bottom()), count, tab.puzzle());
        let pixels_per_point = ui.pixels_per_point();
        let most_pixels = ui.input(|input| input.max_texture_side) as i32;
        editor.run(ScreenCommand::LayOut(Viewport {
            width: slots[0].view.width(),
            height: slots[0].view.height(),
            pixels_per_point,
            most_pixels,
        }));

        let response = ui.interact(area, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("Board")));
        self.panes = layout::panes(ui, editor.camera(), editor.tab().puzzle(), &slots);
        let minimap = self.minimap.interact(ui, editor, slots[count - 1].view);
        self.pointer.handle(&response, editor, &self.panes, minimap, is_blocked);
        self.aligner.handle(&response, editor, &self.panes, is_blocked);
        self.keyboard.handle(&response, editor, is_blocked);
        self.panes = layout::panes(ui, editor.camera(), editor.tab().puzzle(), &slots);

        self.textures.resize(count, None);
        let runs = editor.snapshot().map_or(&[][..], |snapshot| &snapshot.runs);
        for (index, &pane) in self.panes.iter().enumerate() {
            let painter = ui.painter_at(pane.view.expand(1.0));
            let board = pane.place.block(size.rect());
            let edge = Stroke::new(1.0, Colours::of(ui).hover);
            painter.rect(board, 0, Colours::of(ui).control, edge, StrokeKind::Outside);
            let Some(run) = runs.get(index) else { continue };
            let (scene, texture) = (&run.picture.scene, &mut self.textures[index]);
            paint::upload(ui, &run.picture.bitmap, texture);
            let on_board = painter.with_clip_rect(board);
            let underlay = editor.tab().dragged_underlay().or(scene.underlay.as_ref());
            let underlay = self.underlay.shape(ui, pane.place, underlay);
            paint::scene(
                &on_board,
                pane.place,
                scene,
                texture.as_ref(),
                underlay,
                &run.annotations.shapes,
            );
            paint::shapes(&ui.painter_at(pane.view.expand(MARGIN)), pane.place, &scene.pins);
            self.lettering.paint(
                &ui.painter_at(pane.view.expand(MARGIN)),
                pane.place,
                &scene.labels.shapes,
            );
            labels::paint_chosen(ui, &painter, editor, pane);
            overlay::paint(ui, &painter, editor, pane);
            underlay::paint_handles(ui, editor, pane);
            rulers::paint(ui, &scene.rulers, editor.tab().puzzle(), editor.pointed_cell(), pane);
            if count > 1 {
                title(ui, editor, pane, board, run);
            }
            if !editor.tab().is_floating() && editor.confinement().is_none() {
                legend::show(ui, index, run, pane.legend, board.left().max(pane.view.left()));
            }
        }
        self.minimap.paint(ui, editor, minimap);
        measure::show(ui, editor, self.panes[0]);
        self.label_field.show(ui, editor, self.panes[0]);

        let (first, last) = (self.panes[0], self.panes[count - 1]);
        let strip = last.legend.with_min_x(first.legend.left());
        let left = first.place.origin.x.max(first.view.left());
        self.pointer.avoid = caption::selection_buttons(ui, editor, strip, left);
    }
}

/// Where any rival pays more than its moves, moves alone could make the dearer route look better.
fn result(editor: &Editor, answer: &Answer) -> String {
    let runs = editor.snapshot().into_iter().flat_map(|snapshot| &snapshot.runs);
    let mut routes = runs.filter_map(|run| run.answer()?.moves_and_cost());
    match answer.moves_and_cost() {
        Some((moves, cost)) if routes.any(|(moves, cost)| cost != moves as f64) => {
            let cost = (10.0 * cost).round() / 10.0;
            tr!("{n} move, costing {cost}" | "{n} moves, costing {cost}" % moves, cost)
        }
        _ => answer.verdict.headline.clone(),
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
        let headline = result(editor, answer);
        let headline = widgets::elided(ui, &headline, theme::regular(12.5), colours.quiet, room);
        if !headline.elided {
            ui.painter().galley(after, headline, colours.quiet);
        }
    }
}
