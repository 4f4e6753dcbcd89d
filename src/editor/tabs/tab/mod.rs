//! One open puzzle, with its own history, file, camera and playhead.

mod aligning;
mod comparing;
mod editing;
mod playing;
mod replaying;
mod tracing;
mod viewing;

use std::path::Path;
use std::sync::Arc;

use super::drawing::{Drawing, Measure, Selection};
use super::{Camera, Mode, Play, Playback, TabId};
use crate::editor::background::Tasks;
use crate::editor::document::Revision;
use crate::editor::{
    Document, Edition, FileState, Highlight, LayerView, Outbox, OverlayChoice, Task, Tool,
};
use crate::grid::{Letter, Pos};
use crate::puzzle::{
    Annotation, Details, Kind, Puzzle, Recipe, Setting, Solver, Underlay, Variant, Work,
};
use crate::recording::Extent;
use crate::trace::Trace;
use crate::words;

pub use viewing::TabView;

pub struct Tab {
    id: TabId,
    drawing: Drawing,
    /// A large edit, on a copy of the drawing that then takes its place.
    editing: Tasks<Drawing>,
    file: FileState,
    mode: Mode,
    /// It is no part of the mode, since the opacity can be dragged in any.
    dragged_underlay: Option<Underlay>,
    /// A game, until it is ready to be played.
    preparing: Tasks<Result<Play, String>>,
    /// The game with a hint, until that is found.
    hinting: Tasks<Work<Play>>,
    /// The edition that the mode belongs to, and whether it hid its answer.
    seen: (Edition, bool),
    /// With none, the board is fitted to the window.
    camera: Option<Camera>,
    playback: Playback,
    /// Of the run as it was last seen.
    extent: Extent,
    pinned: Option<Pos>,
    overlay: OverlayChoice,
    layers: LayerView,
    rivals: Vec<Variant>,
    traces: Vec<Arc<Trace>>,
    /// While nobody has chosen the solver, it suits the board as of this revision.
    default_solver_for: Option<Revision>,
    /// The comparison that the puzzle kept when it was last seen.
    seen_compared: Vec<&'static Solver>,
    view: TabView,
    shows_analysis: bool,
}

impl Tab {
    /// How many solvers a comparison holds.
    pub const MOST_RUNS: usize = Details::MOST_COMPARED + 1;

    pub(in crate::editor) fn new(id: TabId, puzzle: Puzzle, file: FileState) -> Self {
        let is_hidden = puzzle.details.hide_answer;
        let has_default = puzzle.has_preferred_solver();
        Self {
            id,
            rivals: puzzle.rivals(),
            traces: Vec::new(),
            seen_compared: puzzle.details.compared.clone(),
            view: TabView::first(&puzzle, file.origin()),
            shows_analysis: true,
            drawing: Drawing::new(puzzle),
            editing: Tasks::default(),
            file,
            mode: Mode::default(),
            dragged_underlay: None,
            preparing: Tasks::default(),
            hinting: Tasks::default(),
            seen: (Edition::default(), is_hidden),
            camera: None,
            playback: Playback::at(if is_hidden { 0 } else { Playback::END }),
            extent: Extent::default(),
            pinned: None,
            default_solver_for: has_default.then(Revision::default),
            overlay: OverlayChoice::default(),
            layers: LayerView::default(),
        }
    }

    pub fn id(&self) -> TabId {
        self.id
    }

    pub fn document(&self) -> &Document {
        self.drawing.document()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document().puzzle()
    }

    pub fn kind(&self) -> &'static Kind {
        self.puzzle().kind
    }

    pub fn file(&self) -> &FileState {
        &self.file
    }

    pub(in crate::editor) fn file_mut(&mut self) -> &mut FileState {
        &mut self.file
    }

    pub fn is_unsaved(&self) -> bool {
        !self.file.holds(self.document())
    }

    /// The title, or failing that the file's name, or what kind of puzzle it is.
    pub fn name(&self) -> String {
        let title = words::one_line(&self.puzzle().details.title, 120);
        match self.file.origin().path().and_then(Path::file_name) {
            _ if !title.is_empty() => title,
            Some(file) => words::one_line(&file.to_string_lossy(), 255),
            None => {
                let size = self.puzzle().rooms().unwrap_or(self.puzzle().size());
                format!("{} {size}", self.kind().title)
            }
        }
    }

    pub fn generator(&self) -> Option<&Recipe> {
        if let Mode::Generating(recipe) = &self.mode { Some(recipe) } else { None }
    }

    pub fn highlight(&self) -> Option<&Arc<Highlight>> {
        if let Mode::Solving { highlight, .. } = &self.mode { highlight.as_ref() } else { None }
    }

    /// The solver whose run is on show.
    pub fn shown_solver(&self) -> &'static Solver {
        match self.mode {
            Mode::Solving { solver: Some(solver), .. } => solver,
            _ => self.puzzle().details.solver,
        }
    }

    /// The puzzle with that solver.
    pub fn shown_puzzle(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        puzzle.details.solver = self.shown_solver();
        puzzle
    }

    pub fn overlay(&self) -> &OverlayChoice {
        &self.overlay
    }

    pub fn pinned(&self) -> Option<Pos> {
        self.pinned
    }

    pub(in crate::editor) fn camera(&self) -> Option<Camera> {
        self.camera
    }

    pub(in crate::editor) fn set_camera(&mut self, camera: Option<Camera>) {
        self.camera = camera;
    }

    pub fn playback(&self) -> Playback {
        self.playback
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn step(&self) -> u64 {
        self.playback.step(self.extent)
    }

    /// The setting that is the number of steps in the run, if one is.
    pub fn length_setting(&self) -> Option<&'static Setting> {
        self.kind().settings.iter().find(|setting| setting.is_length && self.generator().is_none())
    }

    /// Whether the verdict and all that lies past the playhead are concealed just now.
    pub fn conceals(&self) -> bool {
        let is_at_end = self.extent.finished && self.step() == self.extent.last;
        self.puzzle().details.hide_answer && !is_at_end && self.generator().is_none()
    }

    /// The tile that the tools paint.
    pub fn tile(&self) -> Letter {
        self.drawing.tile()
    }

    pub fn cursor(&self) -> Pos {
        self.drawing.cursor()
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.drawing.selection()
    }

    /// Of the shape or the selection that is being dragged, with the cell where it ends.
    pub fn measure(&self) -> Option<(Measure, Pos)> {
        self.drawing.measure()
    }

    /// Where the line would start that Shift and a click of `tool` draws.
    pub fn last_point(&self, tool: Tool) -> Option<Pos> {
        self.drawing.last_point(tool)
    }

    pub fn is_floating(&self) -> bool {
        self.drawing.is_floating()
    }

    pub fn is_gesturing(&self) -> bool {
        self.drawing.is_gesturing()
    }

    /// The label or arrow that the Label tool would take hold of at `pos`.
    pub fn label_at(&self, pos: Pos) -> Option<&Annotation> {
        self.drawing.label_at(pos)
    }

    /// The cell whose label is being typed.
    pub fn typing(&self) -> Option<Pos> {
        self.drawing.typing()
    }

    /// Whether a gesture or a floating piece is changing cells.
    pub(in crate::editor) fn is_drawing(&self) -> bool {
        self.is_gesturing() && !self.drawing.is_holding_label() || self.is_floating()
    }

    /// Whether a press at `pos` would pick up a marker or the selection.
    pub fn can_grab(&self, pos: Pos, tool: Tool) -> bool {
        self.drawing.can_grab(pos, tool)
    }

    pub(in crate::editor) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.editing
            .iter()
            .chain(self.preparing.iter())
            .chain(self.hinting.iter())
            .chain(self.file.tasks())
    }

    /// Takes in a large edit or a game that is ready.
    pub(in crate::editor) fn take_results(&mut self, outbox: &mut Outbox) {
        self.take_edit(outbox);
        self.take_hint(outbox);
        self.follow_default_solver(outbox);
        self.take_game(outbox);
    }

    /// Before another tab comes on show.
    pub(super) fn leave(&mut self) {
        self.drop_underlay();
        self.settle();
        (self.playback.playing, self.preparing) = (None, Tasks::default());
    }

    /// Drops what an edit has made stale.
    pub(in crate::editor) fn catch_up(&mut self) {
        let now = (self.document().rules_edition(), self.puzzle().details.hide_answer);
        let (edition, was_hidden) = std::mem::replace(&mut self.seen, now);
        if now.1 && !was_hidden && self.step() == self.extent.last {
            self.playback.go_to(0, self.extent);
        }
        self.follow_kept_comparison();
        let was_aligning = self.is_aligning();
        if edition != now.0 {
            (self.mode, self.preparing, self.dragged_underlay) = Default::default();
            self.pinned = self.pinned.filter(|&pos| self.puzzle().size().contains(pos));
        }
        if was_aligning {
            self.mode = if self.can_align() { Mode::Aligning } else { Mode::default() };
        }
    }
}
