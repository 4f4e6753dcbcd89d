//! The user's own programs, which take the solver's place on the timeline.

use std::sync::Arc;

use super::{Tab, TabView};
use crate::editor::Mode;
use crate::puzzle::Variant;
use crate::trace::Trace;

impl Tab {
    /// The program's and then the reference's, if they are on show. They may be of the board as it
    /// was before an edit.
    pub fn traces(&self) -> &[Arc<Trace>] {
        let fits = self.traces.first().is_some_and(|it| it.board().size() == self.puzzle().size());
        if fits && self.has_room_for_traces() { &self.traces } else { &[] }
    }

    pub fn runs_on_show(&self) -> usize {
        let rivals = if self.generator().is_some() { 0 } else { self.rivals_on_show().len() };
        self.traces().len().max(1) + rivals
    }

    /// Not in the Draw view, in a game, or while a finding points into one of our own runs.
    pub fn has_room_for_traces(&self) -> bool {
        let is_free = matches!(self.mode, Mode::Solving { solver: None, .. } | Mode::Aligning);
        is_free && self.view == TabView::Replay
    }

    pub(in crate::editor) fn show_traces(&mut self, traces: Vec<Arc<Trace>>) {
        if traces.is_empty() {
            // It stood beside them, and is now the first again.
            let own = Variant::of(self.shown_solver());
            self.rivals.retain(|rival| *rival != own);
        }
        self.traces = traces;
    }

    /// Leaves whatever keeps them off the screen.
    pub(in crate::editor) fn turn_to_traces(&mut self) {
        self.return_to_own_solver();
        self.view = TabView::Replay;
    }
}
