//! How a tab's puzzle is shown: its two views, its analysis and its layers.

use serde::{Deserialize, Serialize};

use super::Tab;
use crate::editor::{LayerView, Origin, Playback};
use crate::puzzle::Puzzle;
use crate::render::export::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TabView {
    /// The map, the route and the verdict.
    Draw,
    /// Also the search, the step, the code and the queue.
    Replay,
}

impl TabView {
    /// A blank puzzle and a real map are for drawing on. Anything else is for watching.
    pub(super) fn first(puzzle: &Puzzle, origin: &Origin) -> Self {
        let details = &puzzle.details;
        let is_lesson = matches!(origin, Origin::Sample(_))
            || details.hide_answer
            || !details.compared.is_empty();
        let is_map = details.scale.is_some()
            || details.underlay.is_some()
            || details.thin_walls
            || puzzle.tiles.outside().is_some()
            || puzzle.tiles.terrains().next().is_some();
        let is_blank = || {
            *origin == Origin::Untitled && *puzzle.board == (puzzle.kind.fresh_board)(puzzle.size())
        };
        if !is_lesson && (is_map || is_blank()) { Self::Draw } else { Self::Replay }
    }
}

impl Tab {
    pub fn view(&self) -> TabView {
        self.view
    }

    /// Draw shows the outcome, so the playhead goes to the end, unless the answer is concealed.
    pub(in crate::editor) fn set_view(&mut self, view: TabView) {
        if view == TabView::Draw {
            if self.generator().is_some() {
                self.leave_mode();
            }
            let step = if self.conceals() { self.playback.target() } else { Playback::END };
            self.playback.go_to(step, self.extent);
            self.playback.phases_owed = 0;
        }
        self.view = view;
    }

    /// Whether it has them, or is a maze of the user's that was drawn as rooms.
    pub fn offers_thin_walls(&self) -> bool {
        let is_sample = matches!(self.file.origin(), Origin::Sample(_));
        self.puzzle().details.thin_walls || !is_sample && self.puzzle().suits_thin_walls()
    }

    /// Whether it was read from a text, or is a judge's own sample, of a kind that has a judge.
    pub fn is_from_judge(&self) -> bool {
        let is_own =
            |file| self.kind().samples.iter().any(|it| it.is_from_judge && it.file == file);
        let is_sample = matches!(self.file.origin(), Origin::Sample(file) if is_own(file));
        self.kind().judge.is_known() && (is_sample || self.puzzle().details.layout.get().is_some())
    }

    pub fn shows_analysis(&self) -> bool {
        self.shows_analysis
    }

    pub(in crate::editor) fn toggle_analysis(&mut self) {
        self.shows_analysis ^= true;
    }

    pub fn layer_view(&self) -> &LayerView {
        &self.layers
    }

    pub(in crate::editor) fn view_layers(&mut self, view: LayerView) {
        self.layers = view;
    }

    /// Keeps a layer on show, or with `None` follows the steps. The strip turns to it.
    pub(in crate::editor) fn choose_layer(&mut self, name: Option<String>) {
        (self.layers.chosen, self.layers.scrolled_to, self.view) = (name, None, TabView::Replay);
    }

    /// For an export of what is on show, at the end of the run.
    pub fn export_options(&self) -> Options {
        Options {
            rivals: self.rivals_on_show().to_vec(),
            traces: self.traces().to_vec(),
            overlay: self.overlay.clone(),
            layer: self.layers.chosen.clone(),
            calm: self.view == TabView::Draw,
            no_analysis: !self.shows_analysis,
            ..Options::default()
        }
    }
}
