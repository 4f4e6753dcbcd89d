//! What is being looked at: the camera, the cell that is pointed at, and the runs' snapshot.

use std::sync::Arc;

use super::runs::View;
use super::{Camera, Editor, Highlight, OverlayChoice, Snapshot, Tool};
use crate::grid::Pos;
use crate::puzzle::Insight;
use crate::recording::Story;
use crate::words::tr;

impl Editor {
    /// The latest snapshot of the visible tab. It may lag an edit or the playhead by a frame.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.runs.snapshot(self.tab()).map(|snapshot| &**snapshot)
    }

    /// The same, for a caller that goes on to change the editor.
    pub fn shared_snapshot(&self) -> Option<Arc<Snapshot>> {
        self.runs.snapshot(self.tab()).cloned()
    }

    /// Each choice of what is written in the cells: its name, its value, and whether it is on.
    pub fn overlay_choices(&self) -> Vec<(String, OverlayChoice, bool)> {
        let offered = &self.snapshot().map(Snapshot::overlays).unwrap_or_default();
        let current = self.tab().overlay.among(offered);
        let named = offered.iter().map(|it| {
            (it.label.to_string(), OverlayChoice::Named(it.id.to_string()), current == Some(it))
        });
        named
            .chain(offered.first().map(|_| (tr!("Nothing"), OverlayChoice::Off, current.is_none())))
            .collect()
    }

    /// The inspected cell, with what the puzzle's own solver knows of it.
    pub fn story(&self) -> Option<(Pos, &Story)> {
        let snapshot = self.snapshot()?;
        Some((snapshot.query.inspect?, snapshot.lead().current.as_ref()?.story.as_deref()?))
    }

    /// Whether all that was asked for is on show, and no job is running.
    pub fn is_settled(&self) -> bool {
        let is_shown = self.runs.is_settled(self.tab(), &self.view());
        is_shown && self.tasks.is_empty() && self.tab().playback.beats_owed == 0
    }

    pub fn camera(&self) -> Camera {
        let size = self.tab().puzzle().size();
        let moved = self.tab().camera.map(|camera| camera.confined(size, self.viewport));
        moved.unwrap_or_else(|| Camera::fitting(size, self.viewport))
    }

    pub fn move_camera(&mut self, camera: Camera) {
        if camera != self.camera() {
            self.tab_mut().camera = Some(camera);
        }
    }

    /// Zooms about `offset` from the middle of the view.
    pub fn zoom(&mut self, factor: f32, offset: [f32; 2]) {
        self.move_camera(self.camera().zoomed(
            factor,
            offset,
            self.tab().puzzle().size(),
            self.viewport,
        ));
    }

    pub fn bring_into_view(&mut self, pos: Pos) {
        if self.tab().camera.is_some() {
            self.move_camera(self.camera().showing(pos, self.viewport));
        }
    }

    /// Shows the cells, the route and the step that an explanation speaks of.
    pub fn point_out(&mut self, insight: &Insight) {
        let (tab, cells, route) = (self.tab_mut(), insight.cells.clone(), insight.route.clone());
        tab.pointer = Some(Arc::new(Highlight { cells, route }));
        insight.step.into_iter().for_each(|step| tab.go_to(step));
        insight.cells.first().into_iter().for_each(|&pos| self.bring_into_view(pos));
    }

    /// The cell under the cell cursor while that is in use, or else under the pointer.
    pub fn pointed_cell(&self) -> Option<Pos> {
        self.uses_cursor.then_some(self.tab().cursor).or(self.hover)
    }

    /// "3,5  Wall". The tile is left out where the replay shows another in its place.
    pub fn cell_heading(&self, pos: Pos) -> Option<String> {
        let tab = self.tab();
        let tile = tab.puzzle().tiles.tile(tab.puzzle().board.get(pos)?)?;
        let picture = self.snapshot().map(|snapshot| &snapshot.lead().picture);
        let is_covered = picture.is_some_and(|picture| picture.hides_puzzle && !picture.is_faded);
        Some(if is_covered { pos.to_string() } else { format!("{pos}  {}", tile.label) })
    }

    /// The cell whose story is told.
    pub fn inspected(&self) -> Option<Pos> {
        let tab = self.tab();
        // A story is a search of the whole run, which is too much to repeat on every frame.
        let is_at_rest = !tab.is_gesturing() && tab.playback.playing.is_none();
        let pos = self.spotlight.or(tab.pinned).or(self.pointed_cell().filter(|_| is_at_rest))?;
        (tab.play.is_none() && tab.puzzle().size().contains(pos)).then_some(pos)
    }

    /// How the visible tab is being looked at.
    pub(super) fn view(&self) -> View {
        View {
            camera: self.camera(),
            viewport: self.viewport,
            inspect: self.inspected(),
            traces_inspected: self.spotlight.or(self.tab().pinned).is_some()
                || self.toolbox.tool == Tool::Inspect,
            wants_waiting: self.panes.waiting || self.panes.presenting,
            wants_why: self.panes.why,
            now: self.clock,
        }
    }
}
