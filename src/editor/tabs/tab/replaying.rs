//! Changing what a tab shows of its puzzle: the mode, the solvers and the step.

use std::sync::Arc;
use std::time::Duration;

use super::{Tab, TabView};
use crate::editor::background::Tasks;
use crate::editor::{
    Background, EditName, Heading, Highlight, Mode, Outbox, OverlayChoice, Play, Playback, Purpose,
};
use crate::grid::Pos;
use crate::puzzle::{Recipe, Setting, Solver, Variant};
use crate::recording::Extent;
use crate::words::tr;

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
        self.mode = Mode::Generating(recipe);
        self.go_to(0);
        self.playback.playing = Some(Heading::Forwards);
    }

    pub(in crate::editor) fn replay_tour(&mut self, tour: &'static Solver) {
        self.mode = Mode::Solving { highlight: None, solver: Some(tour) };
        self.go_to(0);
        self.playback.playing = Some(Heading::Forwards);
    }

    pub(in crate::editor) fn play_mut(&mut self) -> Option<&mut Play> {
        if let Mode::Playing(play) = &mut self.mode { Some(play) } else { None }
    }

    pub(in crate::editor) fn prepare_game(&mut self, background: &Background) {
        self.put_down();
        let puzzle = self.puzzle().clone();
        let Some(start) = puzzle.kind.game else { return };
        let prepare = move |progress: &_| match puzzle.lacks() {
            Some(lack) => Err(lack),
            None => Play::new(
                start(&puzzle, progress).map_err(|cancelled| cancelled.to_string())?,
                &puzzle,
            ),
        };
        self.preparing.start(background, tr!("Preparing the game"), Purpose::Other, prepare);
    }

    pub(in crate::editor) fn seek_hint(&mut self, background: &Background) {
        let Some(play) = self.play().cloned() else { return };
        self.hinting = Tasks::default();
        let hinted = move |progress: &_| play.hinted(progress);
        self.hinting.start(background, tr!("Looking for a hint"), Purpose::Other, hinted);
    }

    /// A hint is dropped if the player has moved since asking.
    pub(super) fn take_hint(&mut self, outbox: &mut Outbox) {
        for hinted in self.hinting.take_results(outbox).into_iter().flatten() {
            if let Some(play) = self.play_mut().filter(|it| Arc::ptr_eq(&it.turn, &hinted.turn)) {
                *play = hinted;
            }
        }
    }

    pub(in crate::editor::tabs) fn choose_solver(&mut self, chosen: &'static Solver) {
        self.change_details(EditName::Solver, |details| details.solver = chosen);
        match &mut self.mode {
            Mode::Solving { solver, .. } => *solver = None,
            _ => self.leave_mode(),
        }
    }

    /// The solvers that run beside the puzzle's own.
    pub(in crate::editor) fn set_rivals(&mut self, mut rivals: Vec<Variant>) {
        rivals.truncate(Self::MOST_RUNS - 1);
        if !rivals.is_empty() {
            self.leave_mode();
        }
        if self.rivals.is_empty() && !rivals.is_empty() {
            self.view = TabView::Replay;
        }
        self.rivals = rivals;
    }

    /// Adds a solver that suits the puzzle. Kin stand together in a kind's list, so the nearest
    /// makes the most telling rival.
    pub(in crate::editor) fn add_rival(&mut self) {
        let puzzle = &self.shown_puzzle();
        let mut solvers: Vec<(usize, &'static Solver)> =
            puzzle.kind.solvers.iter().copied().enumerate().collect();
        let own =
            solvers.iter().position(|&(_, solver)| solver == puzzle.details.solver).unwrap_or(0);
        solvers.sort_by_key(|&(index, _)| (index > own, index.abs_diff(own)));
        let is_new = |solver: &&'static Solver| {
            (*solver != puzzle.details.solver || !self.traces().is_empty())
                && self.rivals.iter().all(|rival| rival.solver != *solver)
        };
        let mut candidates = solvers.iter().map(|&(_, solver)| solver).filter(is_new);
        let suited = candidates.clone().find(|solver| solver.accepts(puzzle).is_ok());
        if let Some(solver) = suited.or_else(|| candidates.next()) {
            self.set_rivals([&self.rivals[..], &[Variant::of(solver)]].concat());
        }
    }
}
