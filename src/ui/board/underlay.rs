//! The picture under the board, and dragging it into place.

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, CursorIcon, Event, Mesh, Painter, PointerButton, Pos2, Rect, Response,
    Shape, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2,
};

use super::Pane;
use crate::editor::{Editor, TabCommand};
use crate::grid::Size;
use crate::puzzle::{Underlay, UnderlayPicture, all_corners, drag_corner};
use crate::render::Point;
use crate::ui::paint::Placement;
use crate::ui::theme::Colours;

/// The side of a corner's handle, and how near a press must be to take it.
const HANDLE: f32 = 10.0;

fn corners_on_screen(underlay: &Underlay, place: Placement) -> [Pos2; 4] {
    all_corners(underlay.corners).map(|corner| place.at(corner))
}

/// Keeps the copy of a picture that suits the zoom.
#[derive(Default)]
pub struct UnderlayTexture(Option<(UnderlayPicture, Size, TextureHandle)>);

impl UnderlayTexture {
    /// What draws the underlay.
    pub fn shape(&mut self, ui: &Ui, place: Placement, underlay: Option<&Underlay>) -> Shape {
        let Some(underlay) = underlay else {
            self.0 = None;
            return Shape::Noop;
        };
        let most = ui.input(|input| input.max_texture_side) as i32;
        let copy = underlay.copy_for(place.zoom * ui.pixels_per_point(), most);
        let kept = self.0.take().filter(|it| it.0 == underlay.picture && it.1 == copy.size());
        let texture = kept.map(|(.., texture)| texture).unwrap_or_else(|| {
            let size = [copy.size().cols as usize, copy.size().rows as usize];
            let image = ColorImage::new(size, bytemuck::pod_collect_to_vec(copy.cells()));
            ui.load_texture("underlay", image, TextureOptions::LINEAR)
        });
        let (mut mesh, color) =
            (Mesh::with_texture(texture.id()), Color32::WHITE.gamma_multiply(underlay.strength()));
        let uvs = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
        let corners = corners_on_screen(underlay, place).into_iter().zip(uvs);
        mesh.vertices.extend(corners.map(|(pos, uv)| Vertex { pos, uv, color }));
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        self.0 = Some((underlay.picture.clone(), copy.size(), texture));
        Shape::mesh(mesh)
    }
}

struct Drag {
    before: Underlay,
    from: Point,
    /// With none, the whole picture moves.
    corner: Option<usize>,
    pane: usize,
}

/// Reads the raw events, for the reason that the board's pointer does.
#[derive(Default)]
pub struct Aligner(Option<Drag>);

impl Aligner {
    pub fn handle(
        &mut self,
        board: &Response,
        editor: &mut Editor,
        panes: &[Pane],
        is_blocked: bool,
    ) {
        if !editor.tab().is_aligning() || is_blocked {
            return self.release(editor);
        }
        let ctx = &board.ctx;
        let (events, shift, pointer, is_down) = ctx.input(|input| {
            let (pointer, shift) = (&input.pointer, input.modifiers.shift);
            (input.events.clone(), shift, pointer.hover_pos(), pointer.primary_down())
        });
        let grip = |editor: &Editor, pos: Pos2| {
            let pane = panes.iter().position(|pane| pane.view.expand(HANDLE).contains(pos))?;
            let (before, place) = (editor.tab().underlay()?.clone(), panes[pane].place);
            let corners = corners_on_screen(&before, place);
            let corner = corners.iter().position(|corner| corner.distance(pos) <= HANDLE);
            let is_covered = ctx.layer_id_at(pos).is_some_and(|layer| layer != board.layer_id);
            (!is_covered).then(|| Drag { before, from: place.point(pos), corner, pane })
        };
        for event in events {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    self.release(editor);
                    self.0 = grip(editor, pos).filter(|_| pressed);
                }
                Event::PointerMoved(pos) => self.moved(editor, panes, pos, shift),
                _ => {}
            }
        }
        if !is_down {
            self.release(editor);
        }
        if let Some(grip) = pointer.and_then(|pos| grip(editor, pos)) {
            ctx.set_cursor_icon(match self.0.as_ref().unwrap_or(&grip).corner {
                Some(0 | 2) => CursorIcon::ResizeNwSe,
                Some(_) => CursorIcon::ResizeNeSw,
                None => CursorIcon::Move,
            });
        }
    }

    fn moved(&self, editor: &mut Editor, panes: &[Pane], pos: Pos2, stretches: bool) {
        let Some(Drag { before, from, corner, pane }) = &self.0 else { return };
        let Some(by) = panes.get(*pane).map(|pane| pane.place.point(pos) - *from) else { return };
        let corners = match *corner {
            Some(corner) => {
                let to = all_corners(before.corners)[corner] + by;
                drag_corner(before.corners, corner, to, stretches)
            }
            None => before.corners.map(|point| point + by),
        };
        editor.run(TabCommand::DragUnderlay(Underlay { corners, ..before.clone() }));
    }

    fn release(&mut self, editor: &mut Editor) {
        if self.0.take().is_some() {
            editor.run(TabCommand::DropUnderlay);
        }
    }
}

/// The picture's outline and corners, while it is being aligned.
pub fn paint_handles(ui: &Ui, editor: &Editor, pane: Pane) {
    let Some(underlay) = editor.tab().underlay().filter(|_| editor.tab().is_aligning()) else {
        return;
    };
    let painter: Painter = ui.painter_at(pane.view.expand(HANDLE));
    let (corners, accent) = (corners_on_screen(underlay, pane.place), Colours::of(ui).accent);
    painter.add(Shape::closed_line(corners.to_vec(), Stroke::new(1.5, accent)));
    for corner in corners {
        let handle = Rect::from_center_size(corner, Vec2::splat(HANDLE));
        painter.rect(handle, 2, accent, Stroke::new(1.0, Color32::BLACK), StrokeKind::Inside);
    }
}
