//! What the window is doing, whichever tab is in it: its panes, its room and what it points at.

use std::time::Duration;

use super::{Camera, Tab, Viewport};
use crate::grid::Pos;
use crate::puzzle::Kind;

/// Which optional parts of the window are open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panes {
    pub why: bool,
    /// The stack or queue.
    pub waiting: bool,
    /// The page for one's own solution.
    pub checks: bool,
    /// The full-screen view for a lecture.
    pub projector: bool,
}

/// These change no puzzle, so they never wait for an edit.
#[derive(Clone, Copy, Debug)]
pub enum ScreenCommand {
    /// Tells the room for one board.
    LayOut(Viewport),
    /// Tells the cell under the pointer.
    Hover(Option<Pos>),
    /// A panel points at a cell.
    PointAt(Option<Pos>),
    /// Shows or hides the cell cursor.
    UseCursor(bool),
    ToggleWaiting,
    MoveCamera(Camera),
    /// By a factor, about an offset from the middle of the view.
    Zoom(f32, [f32; 2]),
    BringIntoView(Pos),
}

#[derive(Default)]
pub struct Screen {
    panes: Panes,
    viewport: Viewport,
    hover: Option<Pos>,
    pointed_at: Option<Pos>,
    uses_cursor: bool,
    frame_time: Duration,
    /// Of the puzzle that was last on show.
    kind: Option<&'static Kind>,
}

impl Screen {
    pub fn panes(&self) -> Panes {
        self.panes
    }

    pub(super) fn panes_mut(&mut self) -> &mut Panes {
        &mut self.panes
    }

    /// A program solves one kind of puzzle, so its page closes when another comes on show.
    pub(super) fn follow_kind(&mut self, kind: &'static Kind) {
        self.panes.checks &= self.kind.replace(kind).is_none_or(|old| old == kind);
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn hover(&self) -> Option<Pos> {
        self.hover
    }

    pub fn pointed_at(&self) -> Option<Pos> {
        self.pointed_at
    }

    pub fn uses_cursor(&self) -> bool {
        self.uses_cursor
    }

    /// When this frame began, on the host's clock.
    pub(super) fn frame_time(&self) -> Duration {
        self.frame_time
    }

    /// Gives the time since the last frame began.
    pub(super) fn begin_frame(&mut self, now: Duration) -> Duration {
        now.saturating_sub(std::mem::replace(&mut self.frame_time, now))
    }

    pub fn camera(&self, tab: &Tab) -> Camera {
        let size = tab.puzzle().size();
        let moved = tab.camera().map(|camera| camera.confined(size, self.viewport));
        moved.unwrap_or_else(|| Camera::fitting(size, self.viewport))
    }

    /// The cell under the cell cursor while that is in use, or else under the pointer.
    pub fn pointed_cell(&self, tab: &Tab) -> Option<Pos> {
        self.uses_cursor.then_some(tab.cursor()).or(self.hover)
    }

    /// With no cell pointed at, it is the one in the middle of the view.
    pub(super) fn cell_to_paste_at(&self, tab: &Tab) -> Pos {
        self.pointed_cell(tab).unwrap_or_else(|| self.camera(tab).point_at([0.0, 0.0]).cell())
    }

    /// The cell whose story is told.
    pub fn inspected(&self, tab: &Tab) -> Option<Pos> {
        // A story is a search of the whole run, which is too much to repeat on every frame.
        let is_at_rest = !tab.is_gesturing() && tab.playback().playing.is_none();
        let pointed = self.pointed_cell(tab).filter(|_| is_at_rest);
        let pos = self.pointed_at.or(tab.pinned()).or(pointed)?;
        (tab.play().is_none() && tab.puzzle().size().contains(pos)).then_some(pos)
    }

    pub(super) fn run(&mut self, command: ScreenCommand, tab: &mut Tab) {
        use ScreenCommand as C;
        let (camera, viewport) = (self.camera(tab), self.viewport);
        let moved = match command {
            C::LayOut(viewport) => return self.viewport = viewport,
            C::Hover(cell) => return self.hover = cell,
            C::PointAt(cell) => return self.pointed_at = cell,
            C::UseCursor(is_used) => return self.uses_cursor = is_used,
            C::ToggleWaiting => return self.panes.waiting ^= true,
            C::MoveCamera(camera) => camera,
            C::Zoom(factor, offset) => camera.zoomed(factor, offset, tab.puzzle().size(), viewport),
            C::BringIntoView(pos) if tab.camera().is_some() => camera.showing(pos, viewport),
            C::BringIntoView(_) => camera,
        };
        if moved != camera {
            tab.set_camera(Some(moved));
        }
    }
}
