//! One open puzzle, with its own history, view and playhead.

use std::path::Path;
use std::sync::Arc;

use super::gesture::Gesture;
use super::watching::OutsideChange;
use super::{
    Camera, Document, Edition, Finding, Highlight, Origin, OverlayChoice, Play, Playback,
    Selection, Way, palette,
};
use crate::grid::shapes;
use crate::grid::{Letter, Pos, Rect, Size};
use crate::puzzle::{Fix, Kind, Puzzle, Recipe, Setting, Solver, Variant};
use crate::recording::Extent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TabId(pub(super) u64);

pub struct Tab {
    pub id: TabId,
    pub document: Document,
    pub origin: Origin,
    /// Which case it is of an input that held several, from 0, and how many that held.
    pub(super) case: Option<(usize, usize)>,
    /// With none, the board is fitted to the window.
    pub camera: Option<Camera>,
    pub playback: Playback,
    /// Of the run as it was last seen.
    pub extent: Extent,
    /// The tile that the tools paint.
    pub tile: Letter,
    pub cursor: Pos,
    pub selection: Option<Selection>,
    pub pinned: Option<Pos>,
    pub pointer: Option<Arc<Highlight>>,
    pub overlay: OverlayChoice,
    pub rivals: Vec<Variant>,
    /// It is on show in place of the puzzle's own, because a finding names one of its steps.
    pub(super) stand_in_solver: Option<&'static Solver>,
    /// The generator that is being watched, in place of the solver.
    pub watching: Option<Recipe>,
    pub play: Option<Play>,
    pub finding: Option<Arc<Finding>>,
    pub(super) gesture: Option<Gesture>,
    /// The edition that the pointer, the finding and the rest belong to.
    pub(super) seen: Edition,
    pub(super) outside: OutsideChange,
    /// The answer was hidden when the tab last caught up.
    pub(super) was_hidden: bool,
}

impl Tab {
    /// How many solvers a comparison holds.
    pub const MOST_RUNS: usize = 4;

    pub(super) fn new(id: TabId, puzzle: Puzzle, origin: Origin) -> Self {
        Self {
            id,
            origin,
            case: None,
            camera: None,
            playback: Playback::at(if puzzle.details.hide_answer { 0 } else { Playback::END }),
            extent: Extent::default(),
            tile: puzzle.tiles[0].letter,
            cursor: Pos::default(),
            selection: None,
            pinned: None,
            pointer: None,
            overlay: OverlayChoice::default(),
            rivals: Vec::new(),
            watching: None,
            play: None,
            finding: None,
            gesture: None,
            seen: Edition::default(),
            outside: OutsideChange::default(),
            was_hidden: puzzle.details.hide_answer,
            stand_in_solver: None,
            document: Document::new(puzzle),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    /// The solver whose run is on show.
    pub fn shown_solver(&self) -> &'static Solver {
        self.stand_in_solver.unwrap_or(self.puzzle().details.solver)
    }

    /// The puzzle with that solver.
    pub fn shown_puzzle(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        puzzle.details.solver = self.shown_solver();
        puzzle
    }

    pub fn kind(&self) -> &'static Kind {
        self.puzzle().kind
    }

    /// The title, or failing that the file's name, or what kind of puzzle it is.
    pub fn name(&self) -> String {
        let title = self.puzzle().details.title.lines().next().unwrap_or_default().trim();
        match self.origin.path().and_then(Path::file_name) {
            _ if !title.is_empty() => title.chars().take(120).collect(),
            Some(file) => file.to_string_lossy().into_owned(),
            None => format!("{} {}", self.kind().title, self.puzzle().size()),
        }
    }

    pub fn step(&self) -> u64 {
        self.playback.step(self.extent)
    }

    /// The setting that is the number of steps in the run, if one is.
    pub fn length_setting(&self) -> Option<&'static Setting> {
        self.kind().settings.iter().find(|setting| setting.is_length && self.watching.is_none())
    }

    pub fn go_to(&mut self, step: u64) {
        self.playback.go_to(step, self.extent);
    }

    /// Whether the verdict and all that lies past the playhead are concealed just now.
    pub fn conceals(&self) -> bool {
        let is_at_end = self.extent.finished && self.step() == self.extent.last;
        self.puzzle().details.hide_answer && !is_at_end && self.watching.is_none()
    }

    /// Ends the gesture and places the piece, so that nothing is left half done.
    pub fn settle(&mut self) {
        self.release();
        self.place_piece();
    }

    /// The same, and lets go of the selection.
    pub(super) fn put_down(&mut self) {
        self.release();
        self.deselect();
    }

    pub fn travel(&mut self, way: Way) {
        let (was_floating, revision) = (self.is_floating(), self.document.revision());
        self.put_down();
        // A piece that changed no cell left no entry, and the one before it is not the user's aim.
        if !was_floating || self.document.revision() != revision {
            self.document.travel(way);
        }
    }

    /// Chooses an entry of the palette. Choosing a family again goes to its next value.
    pub(super) fn choose_tile(&mut self, entry: usize) {
        if let Some(family) = palette(&self.puzzle().tiles.clone()).nth(entry) {
            let current = family.iter().position(|tile| tile.letter == self.tile);
            self.tile = family[current.map_or(0, |index| (index + 1) % family.len())].letter;
        }
    }

    pub fn change_setting(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.settle();
        let mut puzzle = self.puzzle().clone();
        puzzle.set(key, value)?;
        self.document.replace("Setting", puzzle);
        Ok(())
    }

    pub fn apply_fix(&mut self, fix: &Fix) {
        self.settle();
        fix.cells.iter().for_each(|&(pos, letter)| self.document.place(pos, letter));
        self.document.commit("Fix");
    }

    /// Keeps the cells under `window`, which may reach past the board, with `outside` there.
    pub fn reframe(
        &mut self,
        name: &'static str,
        window: Rect,
        outside: Letter,
    ) -> Result<(), String> {
        Size::checked(window.size.rows as u64, window.size.cols as u64)?;
        self.put_down();
        let board = Arc::new(self.puzzle().board.window(window, outside));
        self.document.replace(name, Puzzle { board, ..self.puzzle().clone() });
        self.camera = None;
        Ok(())
    }

    pub(super) fn crop(&mut self) {
        self.settle();
        if let Some(selection) = &self.selection {
            let cropped = self.reframe("Crop", selection.rect, self.puzzle().tiles.blank);
            cropped.expect("a placed selection lies on the board");
        }
    }

    /// Walls in the selection, or with none, grows the board by a wall on every side.
    pub(super) fn add_border(&mut self) -> Result<(), String> {
        self.settle();
        let solid = self.puzzle().tiles.solid;
        let Some(selection) = &self.selection else {
            return self.reframe("Add border", self.puzzle().size().rect().grown(1), solid);
        };
        self.document.paint(&shapes::outline(&shapes::block(selection.rect)), solid);
        self.document.commit("Add border");
        Ok(())
    }

    /// Drops what an edit has made stale.
    pub(super) fn catch_up(&mut self) {
        let is_hidden = self.puzzle().details.hide_answer;
        if !std::mem::replace(&mut self.was_hidden, is_hidden)
            && is_hidden
            && self.step() == self.extent.last
        {
            self.go_to(0);
        }
        if std::mem::replace(&mut self.seen, self.document.edition()) != self.seen {
            self.stand_in_solver = None;
            let size = self.puzzle().size();
            (self.pointer, self.finding, self.watching, self.play) = (None, None, None, None);
            self.cursor = size.clamp(self.cursor);
            self.pinned = self.pinned.filter(|&pos| size.contains(pos));
        }
    }
}
