//! Keeping the projector, the playhead and the view in step with the visible tab.

use std::sync::Arc;

use super::projector::{Brief, Detail, Framing, Programme};
use super::{Camera, Editor, OverlayChoice, Pointer, Still, Tool};
use crate::grid::{Pos, Rect};
use crate::puzzle::Insight;
use crate::recording::{Overlay, Story};
use crate::words::tr;

/// How long the puzzle stays in view after a stroke, where the replay would hide it.
const REVEAL_SECONDS: f64 = 2.0;
/// Pictures reach this many points past the view, so that a pan finds them drawn.
const MARGIN: f32 = 48.0;

impl Editor {
    /// The latest still of the visible tab. It may lag an edit or the playhead by a frame.
    pub fn still(&self) -> Option<&Still> {
        self.still.as_deref().filter(|still| still.brief.programme.tab == self.tab().id)
    }

    /// The same, for a caller that goes on to change the editor.
    pub fn shared_still(&self) -> Option<Arc<Still>> {
        self.still().and(self.still.clone())
    }

    /// What the puzzle's own solver can write in the cells.
    fn overlays(&self) -> &[Overlay] {
        self.still().and_then(|still| still.lead().run.as_ref()).map_or(&[], |run| &run.overlays)
    }

    /// Each choice of what is written in the cells: its name, its value, and whether it is on.
    pub fn overlay_choices(&self) -> Vec<(String, OverlayChoice, bool)> {
        let offered = self.overlays();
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
        let still = self.still()?;
        Some((still.brief.inspect?, still.lead().run.as_ref()?.story.as_ref()?))
    }

    /// Whether all that was asked for is on show, and no job is running.
    pub fn is_settled(&self) -> bool {
        let is_shown =
            self.still().is_some_and(|still| still.settled && still.brief == self.brief());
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
        tab.pointer = Some(Arc::new(Pointer { cells, route }));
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
        let picture = self.still().map(|still| &still.lead().picture);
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

    fn framing(&self) -> Framing {
        let (tab, camera) = (self.tab(), self.camera());
        let board = tab.puzzle().size().rect();
        let pixels = camera.zoom * self.viewport.pixels_per_point;
        let wanted = camera.visible(self.viewport, MARGIN);
        let cells =
            wanted.intersection(board).map_or(1, |cells| cells.size.rows.max(cells.size.cols));
        // Rounding out to whole blocks may add a pixel or two.
        let least_stride = cells as f32 / (self.viewport.most_pixels - 4) as f32;
        let stride = (1.0 / pixels).max(least_stride).ceil().clamp(1.0, 128.0) as i32;
        // Blocks start on multiples of the stride, so that a pan does not make them shimmer.
        let block = |cell: i32| cell.div_euclid(stride) * stride;
        let first = Pos::new(block(wanted.origin.row), block(wanted.origin.col));
        let last =
            Pos::new(block(wanted.end().row) + stride - 1, block(wanted.end().col) + stride - 1);
        let corner = Rect::spanning(Pos::default(), Pos::default());
        let in_view = camera.visible(self.viewport, 1.0);
        Framing {
            window: Rect::spanning(first, last).intersection(board).unwrap_or(corner),
            stride,
            detail: match camera.zoom {
                22.0.. => Detail::Notes,
                13.0.. => Detail::Glyphs,
                4.0.. => Detail::Lines,
                _ => Detail::Pixels,
            },
            overlay: tab.overlay.clone(),
            minimap: in_view.intersection(board) != Some(board),
            reveal: self.reveal_until > self.clock,
            play: tab.play.clone(),
        }
    }

    fn brief(&self) -> Brief {
        let tab = self.tab();
        Brief {
            programme: Programme {
                tab: tab.id,
                edition: tab.document.edition(),
                solver: tab.shown_solver(),
                rivals: tab.rivals.clone(),
                generator: tab.watching.clone(),
            },
            step: tab.playback.target(),
            framing: self.framing(),
            inspect: self.inspected(),
            traces_inspected: self.spotlight.or(tab.pinned).is_some()
                || self.toolbox.tool == Tool::Inspect,
            pointer: tab.pointer.clone(),
            wants_waiting: self.panes.waiting || self.panes.presenting,
            wants_why: self.panes.why,
        }
    }

    pub(super) fn take_still(&mut self) {
        if let Some(still) = self.projector.take_still() {
            self.still = Some(still.into());
        }
        let Some(still) = self.shared_still() else { return };
        let has_no_run = still.settled
            && still.extent().is_none()
            && still.brief.programme == self.brief().programme;
        let tab = self.tab_mut();
        // A stroke may cover a marker for a moment, and the replay then goes on after it.
        if has_no_run && !tab.is_gesturing() {
            tab.playback.playing = None;
        }
        tab.extent = still.extent().unwrap_or_default();
        let owed = tab.playback.beats_owed;
        if owed != 0 && still.brief.step == tab.playback.target() {
            // In a comparison, the beats are those of the first run that is still going.
            let run = still
                .runs()
                .find(|run| run.extent.last >= tab.step().saturating_add(u64::from(owed > 0)));
            if let Some(run) = run {
                tab.go_to(if owed > 0 { run.beat_after } else { run.beat_before });
            }
            tab.playback.beats_owed -= owed.signum();
        }
    }

    /// Tells the projector what to show. Gives the seconds until that changes by itself.
    pub(super) fn brief_projector(&mut self) -> Option<f64> {
        let tab = &mut self.tabs[self.active];
        tab.catch_up();
        let is_new = self.briefed.as_ref().is_none_or(|brief| brief.programme.tab != tab.id);
        let update = tab.document.take_update(is_new);
        if tab.document.take_drawn() || tab.is_gesturing() || tab.is_floating() {
            self.reveal_until = self.clock + REVEAL_SECONDS;
        }
        let brief = self.brief();
        if update.is_some() || self.briefed.as_ref() != Some(&brief) {
            self.projector.show(brief.clone(), update);
            self.briefed = Some(brief);
        }
        let playback = self.tab().playback;
        let is_moving = playback.playing.is_some() || playback.beats_owed != 0;
        if is_moving {
            Some(0.0)
        } else {
            Some(self.reveal_until - self.clock)
                .filter(|&wait| wait > 0.0 && !self.tab().is_floating())
        }
    }
}
