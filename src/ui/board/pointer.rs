//! The mouse, the trackpad and a finger on the board.
//!
//! This reads the raw events: a drag that begins and ends within one frame is neither a drag nor
//! a click to a `Response`, and the positions between frames are what keep a fast stroke true.

use eframe::egui::{
    CursorIcon, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect,
    Response, Vec2,
};

use super::fingers::Fingers;
use super::{Pane, labels};
use crate::editor::{Command, Editor, Press, ScreenCommand, TabCommand, Tool};
use crate::grid::Pos;

/// The zoom for one notch of a wheel.
const NOTCH: f32 = 1.2;
const POINTS_A_NOTCH: f32 = 40.0;
/// How far a hand may slip in a click, in points.
const SLIP: f32 = 4.0;

#[derive(Clone, Copy)]
struct Drag {
    button: PointerButton,
    /// It moves the view, and uses no tool.
    pans: bool,
    pane: usize,
    last: Pos2,
    /// Where the gesture was last told that the pointer is, and whether with Shift.
    told: (Pos, bool),
    /// From the cell that was pressed to the one that was meant, as with a wide label.
    aim: Pos,
    /// Where it was pressed with Shift, for as long as that may still be a click.
    joining: Option<Pos2>,
}

#[derive(Default)]
pub struct Pointer {
    drag: Option<Drag>,
    fingers: Fingers,
    /// Buttons that lie over the board's area.
    pub avoid: Option<Rect>,
}

impl Pointer {
    pub fn handle(
        &mut self,
        response: &Response,
        editor: &mut Editor,
        panes: &[Pane],
        minimap: Option<Rect>,
        is_blocked: bool,
    ) {
        let (ctx, avoid) = (&response.ctx, self.avoid);
        let pane_at = |screen: Pos2| {
            let is_covered =
                [minimap, avoid].into_iter().flatten().any(|rect| rect.contains(screen))
                    || ctx.layer_id_at(screen).is_some_and(|layer| layer != response.layer_id);
            panes
                .iter()
                .position(|pane| pane.view.contains(screen))
                .filter(|_| !is_blocked && !is_covered)
        };
        let (events, mut modifiers, pointer, is_down) = ctx.input(|input| {
            (
                input.events.clone(),
                input.modifiers,
                input.pointer.hover_pos(),
                input.pointer.any_down(),
            )
        });
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers: held }
                    if self.drag.is_none() && !self.fingers.are_steering =>
                {
                    if let Some(pane) = pane_at(pos) {
                        response.request_focus();
                        modifiers = held;
                        let cell = labels::aimed_cell(editor, panes[pane], pos);
                        self.press(
                            editor,
                            Drag {
                                button,
                                pans: button == PointerButton::Middle
                                    || only_pans(editor)
                                    || editor.panes().projector
                                        && button == PointerButton::Secondary,
                                pane,
                                last: pos,
                                told: (cell, false),
                                aim: cell - panes[pane].cell_at(pos),
                                joining: held.shift.then_some(pos),
                            },
                            held,
                        );
                    }
                }
                Event::PointerButton { pos, button, pressed: false, modifiers: held }
                    if self.drag.is_some_and(|drag| drag.button == button) =>
                {
                    // Shift is often let go a moment before the button, which must not undo it.
                    let shift = self.drag.is_some_and(|drag| drag.told.1) && held.shift;
                    if self.drag.is_some_and(|drag| drag.last != pos) {
                        self.moved(editor, panes, pos, shift);
                    }
                    self.release(editor);
                }
                Event::PointerMoved(pos) => {
                    let is_drawing_by_keys = editor.tab().is_gesturing() && self.drag.is_none();
                    if pane_at(pos).is_some() && !is_drawing_by_keys {
                        editor.run(ScreenCommand::UseCursor(false));
                    }
                    self.moved(editor, panes, pos, modifiers.shift);
                }
                Event::ModifiersChanged(held) => {
                    modifiers = held;
                    if let Some(drag) = self.drag.filter(|_| held.shift) {
                        self.moved(editor, panes, drag.last, true);
                    }
                }
                Event::Touch { id, phase, pos, .. } => {
                    let middle = pane_at(pos).map(|pane| panes[pane].view.center());
                    self.fingers.follow(editor, id, phase, pos, middle);
                    if self.fingers.are_steering
                        && self.drag.take().is_some()
                        && editor.tab().is_gesturing()
                    {
                        editor.run(Command::Escape);
                    }
                }
                Event::WindowFocused(false) => self.release(editor),
                _ => {
                    if let Some((pos, pane)) = pointer.and_then(|pos| Some((pos, pane_at(pos)?))) {
                        wheel(editor, &event, pos - panes[pane].view.center());
                    }
                }
            }
        }
        // The release of a button outside the window may never be reported.
        if !is_down || pointer.is_none() || is_blocked {
            self.release(editor);
        }

        let cell = pointer.and_then(|pos| Some(panes[pane_at(pos)?].cell_at(pos)));
        editor.run(ScreenCommand::Hover(cell.filter(|&cell| {
            editor.tab().puzzle().size().contains(cell) && !editor.screen().uses_cursor()
        })));
        if let Some(cell) = editor.screen().hover().filter(|_| editor.tab().play().is_none()) {
            ctx.set_cursor_icon(match editor.toolbox().tool {
                _ if self.drag.is_some_and(|drag| drag.pans) => CursorIcon::Grabbing,
                _ if ctx.input(|input| input.key_down(Key::Space)) => CursorIcon::Grab,
                _ if only_pans(editor) => CursorIcon::Default,
                _ if editor.confinement().is_some_and(|it| !it.contains(cell)) => {
                    CursorIcon::NotAllowed
                }
                tool if editor.tab().can_grab(cell, tool) => CursorIcon::Grab,
                Tool::Label => CursorIcon::Text,
                Tool::Inspect | Tool::Pick => CursorIcon::PointingHand,
                _ => CursorIcon::Crosshair,
            });
        }
    }

    fn press(&mut self, editor: &mut Editor, drag: Drag, modifiers: Modifiers) {
        let (cell, _) = drag.told;
        match drag.button {
            PointerButton::Extra1 | PointerButton::Extra2 => return,
            _ if drag.pans => {}
            _ => {
                editor.run(ScreenCommand::UseCursor(false));
                let press = Press {
                    erase: drag.button == PointerButton::Secondary,
                    pick: modifiers.alt,
                    join: modifiers.shift,
                };
                editor.run(TabCommand::Press(cell, press));
            }
        }
        self.drag = Some(drag);
    }

    fn moved(&mut self, editor: &mut Editor, panes: &[Pane], pos: Pos2, shift: bool) {
        let Some(drag) = &mut self.drag else { return };
        if drag.pans {
            editor.run(ScreenCommand::MoveCamera(editor.camera().panned((pos - drag.last).into())));
        } else if let Some(pane) = panes.get(drag.pane) {
            let now = (pane.cell_at(pos) + drag.aim, shift);
            drag.joining.take_if(|at| at.distance(pos) > SLIP && now.0 != drag.told.0);
            if drag.joining.is_none() && std::mem::replace(&mut drag.told, now) != now {
                editor.run(TabCommand::Drag { to: now.0, constrain: shift });
            }
        }
        drag.last = pos;
    }

    fn release(&mut self, editor: &mut Editor) {
        if self.drag.take().is_some_and(|drag| !drag.pans) {
            editor.run(TabCommand::Release);
        }
    }
}

/// The projector view hides the tools, so a click there must not use one that changes the puzzle.
fn only_pans(editor: &Editor) -> bool {
    editor.panes().projector && editor.toolbox().tool != Tool::Inspect
}

/// A wheel and a pinch zoom about the pointer. Two fingers on a trackpad pan.
fn wheel(editor: &mut Editor, event: &Event, offset: Vec2) {
    match *event {
        Event::Zoom(factor) => editor.run(ScreenCommand::Zoom(factor, offset.into())),
        Event::MouseWheel { unit, delta, source, modifiers, .. } => {
            let is_in_points = unit == MouseWheelUnit::Point;
            let points = if is_in_points { delta } else { delta * POINTS_A_NOTCH };
            let is_trackpad = match source {
                MouseWheelSource::Trackpad | MouseWheelSource::Momentum => true,
                MouseWheelSource::Wheel => false,
                MouseWheelSource::Unknown => is_in_points,
            };
            if !modifiers.command && (is_trackpad || delta.x != 0.0) {
                editor.run(ScreenCommand::MoveCamera(editor.camera().panned(points.into())));
            } else {
                editor
                    .run(ScreenCommand::Zoom(NOTCH.powf(points.y / POINTS_A_NOTCH), offset.into()));
            }
        }
        _ => {}
    }
}
