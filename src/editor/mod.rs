//! Documents, commands, tools, history, playback and background jobs: all of the editor but its
//! window. Knows nothing of egui, or of any one kind.
//!
//! A front calls [`Editor::begin_frame`], draws from the editor and sends it [`Command`]s and
//! gestures, calls [`Editor::end_frame`], and carries out the editor's [`Request`]s.

mod anchor;
mod availability;
mod camera;
mod checking;
mod clipboard;
mod closing;
pub mod command;
mod dispatch;
mod document;
mod exporting;
mod gesture;
mod job;
mod opening;
mod origin;
mod paths;
mod play;
mod playback;
mod prompts;
mod quitting;
mod request;
mod resume;
mod returning;
mod runs;
mod saving;
mod selection;
mod store;
mod tab;
mod task;
mod toolbox;
mod view;
mod watching;

use std::collections::VecDeque;
use std::path::Path;

pub use anchor::Anchor;
pub use camera::{Camera, Viewport};
pub use checking::Finding;
use checking::Testing;
pub use command::{Command, Sheet};
use document::Edition;
pub use document::{Document, Transform, Way};
pub use exporting::Export;
pub use gesture::Press;
pub use job::{Job, Waker};
pub use opening::read_sample;
pub use origin::Origin;
pub use play::Play;
pub use playback::{Heading, Playback, Speed};
pub use request::{PathPurpose, PathRequest, Prompt, Question, Reply, Request, Then, Unread};
pub use runs::{Bitmap, OverlayChoice, Picture, RunSnapshot, Snapshot, Status, StepSnapshot};
use runs::{Highlight, Runs};
use selection::Selection;
pub use store::{Session, Theme, state_folder};
pub use tab::{Tab, TabId};
pub use task::Purpose;
use task::Task;
pub use toolbox::{Tool, Toolbox, palette};

use crate::grid::{Board, Pos, Size};
use crate::puzzle::{Kind, Kinds, Puzzle};

/// Which optional parts of the window are open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panes {
    pub why: bool,
    /// The stack or queue.
    pub waiting: bool,
    /// The page for one's own solution.
    pub testing: bool,
    /// The projector view.
    pub presenting: bool,
}

pub struct Editor {
    pub kinds: Kinds,
    pub toolbox: Toolbox,
    pub panes: Panes,
    pub testing: Testing,
    /// The preferences. Its tabs are only filled in for writing.
    pub session: Session,
    /// The room for one board, as the front last laid it out.
    pub viewport: Viewport,
    /// The cell under the pointer.
    pub hover: Option<Pos>,
    /// A cell that a panel points at.
    pub spotlight: Option<Pos>,
    /// The cell cursor is in use, and shown.
    pub uses_cursor: bool,

    /// Never empty.
    tabs: Vec<Tab>,
    active: usize,
    tabs_opened: u64,
    /// A tab that nobody asked for. If it is untouched, the next one replaces it.
    stand_in: Option<TabId>,
    copied: Option<Board>,

    /// Seconds since the start, as the front tells them.
    clock: f64,
    waker: Waker,
    tasks: Vec<Task>,
    requests: Vec<Request>,
    prompts: VecDeque<Prompt>,
    /// A line for the user, and when it goes.
    notice: Option<(String, f64)>,

    runs: Runs,

    watcher: store::Watcher,
    trail: Option<resume::Trail>,
    returning: returning::Returning,
    waiting_saves: Vec<(TabId, Then)>,
    quitting: quitting::Quitting,
}

impl Editor {
    pub const NEW_SIZE: Size = Size::new(15, 21);

    /// With no `state` folder, nothing is remembered or recovered.
    pub fn new(kinds: Kinds, state: Option<&Path>, waker: Waker) -> Self {
        let mut editor = Self {
            kinds,
            toolbox: Toolbox::default(),
            panes: Panes::default(),
            testing: Testing::default(),
            session: Session::default(),
            viewport: Viewport::default(),
            hover: None,
            spotlight: None,
            uses_cursor: false,
            tabs: Vec::new(),
            active: 0,
            tabs_opened: 0,
            stand_in: None,
            copied: None,
            clock: 0.0,
            tasks: Vec::new(),
            requests: Vec::new(),
            prompts: VecDeque::new(),
            notice: None,
            runs: Runs::start(&crate::host::native(), waker.clone()),
            watcher: store::Watcher::start(waker.clone()),
            trail: None,
            returning: returning::Returning::default(),
            waiting_saves: Vec::new(),
            quitting: quitting::Quitting::No,
            waker,
        };
        state.into_iter().for_each(|state| editor.resume(state));
        if editor.tabs.is_empty() && editor.returning.tabs.is_empty() {
            editor.welcome();
        } else if editor.tabs.is_empty() {
            editor.add_stand_in(kinds.0[0]);
        }
        editor.reopen_files();
        editor
    }

    fn welcome(&mut self) {
        let mut samples = self.kinds.iter().flat_map(|kind| kind.samples);
        match samples.find(|sample| sample.welcomes) {
            Some(sample) => self.open_sample(sample),
            None => self.add_tab(Self::empty_puzzle(self.kinds.0[0]), Origin::Untitled),
        }
    }

    fn empty_puzzle(kind: &'static Kind) -> Puzzle {
        Puzzle::fresh(kind, Self::NEW_SIZE)
    }

    fn add_stand_in(&mut self, kind: &'static Kind) {
        self.stand_in = None;
        self.add_tab(Self::empty_puzzle(kind), Origin::Untitled);
        self.stand_in = Some(self.tab().id);
    }

    /// Takes in what the background has finished. `now` is in seconds.
    pub fn begin_frame(&mut self, now: f64) {
        // After a sleep, the playhead does not make up for the time that nobody watched.
        let elapsed = if self.tab().playback.playing.is_some() {
            (now - self.clock).clamp(0.0, 1.0)
        } else {
            0.0
        };
        self.clock = now;
        self.finish_tasks();
        self.runs.receive(&mut self.tabs[self.active]);
        if self.is_quitting() {
            self.go_on_quitting();
        }
        let tab = self.tab_mut();
        tab.playback.advance(elapsed, tab.extent);
    }

    /// Hands the frame's changes to the background. Gives the seconds until the next frame is
    /// needed, or `None` if the window may sleep.
    pub fn end_frame(&mut self) -> Option<f64> {
        self.save_waiting();
        self.watch_files();
        self.tab_mut().catch_up();
        let view = self.view();
        let showing = self.runs.ask(&mut self.tabs[self.active], &view);
        self.rerun_program();
        let trail = self.keep_trail();
        self.notice.take_if(|(_, until)| *until <= self.clock);
        let notice = self.notice.as_ref().map(|(_, until)| until - self.clock);
        let progress = (!self.tasks.is_empty()).then_some(0.1);
        [showing, trail, notice, progress].into_iter().flatten().reduce(f64::min)
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn tabs(&self) -> &[Tab] {
        &self.tabs
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.active]
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active]
    }

    fn index_of(&self, id: TabId) -> Option<usize> {
        self.tabs.iter().position(|tab| tab.id == id)
    }

    fn find_tab(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    pub fn activate(&mut self, index: usize) {
        if let Some(left) = self.tabs.get_mut(self.active).filter(|_| self.active != index) {
            left.settle();
            left.playback.playing = None;
        }
        let kind_at = |index: usize| self.tabs.get(index).map(Tab::kind);
        // A program solves one kind of puzzle.
        self.panes.testing &= kind_at(index) == kind_at(self.active);
        self.active = index;
    }

    /// Says whether the tab is still open.
    pub fn activate_tab(&mut self, id: TabId) -> bool {
        self.index_of(id).inspect(|&index| self.activate(index)).is_some()
    }

    fn next_id(&mut self) -> TabId {
        self.tabs_opened += 1;
        TabId(self.tabs_opened - 1)
    }

    pub fn add_tab(&mut self, puzzle: Puzzle, origin: Origin) {
        let id = self.next_id();
        self.drop_stand_in();
        self.tabs.push(Tab::new(id, puzzle, origin));
        self.activate(self.tabs.len() - 1);
    }

    /// The caller then adds a tab, and says which is active.
    fn drop_stand_in(&mut self) {
        let stand_in = self.stand_in.take();
        let is_touched =
            |tab: &Tab| tab.document.edition() != Edition::default() || tab.origin.path().is_some();
        self.tabs.retain(|tab| Some(tab.id) != stand_in || is_touched(tab));
    }

    /// For a puzzle that exists nowhere else, and so is worth a recovery copy.
    pub fn add_unsaved(&mut self, puzzle: Puzzle) {
        self.add_tab(puzzle, Origin::Untitled);
        self.tab_mut().document.set_saved(None);
    }

    fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}

impl Drop for Editor {
    /// A window that closes unasked, as when its display goes, still leaves its recovery copies.
    fn drop(&mut self) {
        self.tasks.iter().for_each(|task| task.progress.cancel());
        self.write_state();
    }
}

#[cfg(test)]
mod tests;
