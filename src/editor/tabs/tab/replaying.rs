//! Changing what a tab shows of its puzzle: the mode, the solver and the step.

use std::sync::Arc;
use std::time::Duration;

use super::{Tab, TabView};
use crate::editor::{EditName, Heading, Highlight, Mode, OverlayChoice, Playback};
use crate::grid::Pos;
use crate::puzzle::{Recipe, Setting, Solver};
use crate::recording::Extent;

impl Tab {
    pub(in crate::editor) fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub(in crate::editor) fn set_extent(&mut self, extent: Extent) {
        self.extent = extent;
    }

    pub(in crate::editor) fn go_to(&mut self, step: u64) {
        self.view = TabView::Replay;
        self.playback.go_to(step, self.extent);
    }

    pub(in crate::editor) fn advance(&mut self, elapsed: Duration) {
        // After a sleep, the playhead does not make up for the time that nobody saw.
        self.playback.advance(elapsed.as_secs_f64().min(1.0), self.extent);
    }

    /// The setting that must be raised for the run to have this step, if one must.
    fn too_short_for(&self, step: u64) -> Option<&'static Setting> {
        self.length_setting().filter(|length| step > self.puzzle().details.settings.number(length))
    }

    /// Says why a typed step cannot be reached.
    pub fn check_step(&self, step: u64) -> Result<(), String> {
        let length = self.too_short_for(step);
        length.map_or(Ok(()), |length| self.puzzle().clone().set(length.key, &step.to_string()))
    }

    /// Where a setting is the run's length, a later step raises it.
    pub(in crate::editor::tabs) fn go_to_typed(&mut self, step: u64) -> Result<(), String> {
        match self.too_short_for(step) {
            Some(length) => {
                self.change_setting(length.key, &step.to_string())?;
                self.go_to(Playback::END);
            }
            None => self.go_to(step),
        }
        Ok(())
    }

    pub(in crate::editor::tabs) fn pin(&mut self, cell: Option<Pos>) {
        self.pinned = cell;
    }

    pub(in crate::editor::tabs) fn set_overlay(&mut self, overlay: OverlayChoice) {
        (self.overlay, self.view) = (overlay, TabView::Replay);
    }

    /// Leaves a game or a generator.
    pub(in crate::editor) fn leave_mode(&mut self) {
        self.dragged_underlay = None;
        if !matches!(self.mode, Mode::Solving { .. }) {
            self.mode = Mode::default();
        }
    }

    /// Points at some cells, and with a `solver`, shows its run. A game is not interrupted.
    pub(in crate::editor) fn point_at(&mut self, at: Highlight, solver: Option<&'static Solver>) {
        let shown = match self.mode {
            Mode::Solving { solver, .. } => solver,
            Mode::Generating(_) | Mode::Aligning => None,
            Mode::Playing(_) => return,
        };
        self.mode = Mode::Solving { highlight: Some(Arc::new(at)), solver: solver.or(shown) };
    }

    pub(in crate::editor) fn clear_highlight(&mut self) {
        if let Mode::Solving { highlight, .. } = &mut self.mode {
            *highlight = None;
        }
    }

    pub(in crate::editor) fn replay_generator(&mut self, recipe: Recipe) {
        self.replay_from_start(Mode::Generating(recipe));
    }

    pub(in crate::editor) fn replay_tour(&mut self, tour: &'static Solver) {
        self.replay_from_start(Mode::Solving { highlight: None, solver: Some(tour) });
    }

    fn replay_from_start(&mut self, mode: Mode) {
        self.mode = mode;
        self.go_to(0);
        self.playback.playing = Some(Heading::Forwards);
    }

    pub(in crate::editor::tabs) fn choose_solver(&mut self, chosen: &'static Solver) {
        self.change_details(EditName::Solver, |details| details.solver = chosen);
        self.return_to_own_solver();
    }

    /// From a game, a generator, a tour or the run that a finding points into.
    pub(super) fn return_to_own_solver(&mut self) {
        self.leave_mode();
        if let Mode::Solving { solver, .. } = &mut self.mode {
            *solver = None;
        }
    }
}
