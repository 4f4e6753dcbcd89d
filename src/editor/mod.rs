//! All of the editor but its window. Knows nothing of egui, or of any one kind.
//!
//! A front calls [`Editor::begin_frame`], reads the editor and sends it commands through
//! [`Editor::run`], calls [`Editor::end_frame`], and carries out the editor's [`Request`]s. It is
//! never lent a part that it could change.

#![allow(clippy::large_enum_variant, reason = "commands and prompts are few and short-lived")]

mod background;
mod checks;
mod clipboard;
pub mod commands;
mod document;
mod files;
mod outbox;
mod readings;
mod runs;
mod screen;
mod tabs;
mod toolbox;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use background::{Background, Job, Purpose, Task, TaskCommand, Waker};
pub use checks::{CheckCommand, CheckSettings, Checks, Finding, Watch, WatchCommand};
use clipboard::Clipboard;
pub use clipboard::ClipboardCommand;
use commands::WaitingCommands;
pub use commands::{AnyCommand, Command, DialogId, Preference};
pub use document::Edition;
pub use document::{Document, EditName, Transform, Way};
use files::Files;
pub use files::{
    Export, ExportChoices, ExportTarget, FileCommand, FileState, LayoutCommand, NamedLayouts,
    Offer, Origin, PathPurpose, PathRequest, PictureAction, PrintedSolution, QuitPlan, Session,
    Theme, Then, Unread, read_sample,
};
use outbox::Outbox;
pub use outbox::{Prompt, Question, Reply, Request};
pub use runs::{
    Bitmap, LayerStrip, LayerView, OverlayChoice, Picture, RunSnapshot, SmallBoard, Snapshot,
    Status, StepSnapshot,
};
use runs::{Highlight, Runs};
pub use screen::{Panes, Screen, ScreenCommand};
use tabs::Tabs;
pub use tabs::{
    Anchor, Camera, Heading, Measure, Mode, Piece, Play, Playback, Press, Speed, Tab, TabCommand,
    TabId, TabView, Viewport,
};
pub use toolbox::{Tool, Toolbox, palette};

use crate::grid::Size;
use crate::host::Host;
use crate::puzzle::Kinds;
use crate::words::{self, Language};

pub struct Editor {
    workspace: Workspace,
    queue: WaitingCommands,
    toolbox: Toolbox,
    screen: Screen,
    files: Files,
    runs: Runs,
    checks: Checks,
    clipboard: Clipboard,
    /// That of the open samples.
    language: Language,
}

/// What is lent to a part of the editor while it works. No part is lent another.
struct Workspace {
    kinds: Kinds,
    background: Background,
    tabs: Tabs,
    /// The preferences. Its tabs are only filled in for writing.
    session: Session,
    outbox: Outbox,
    /// Commands from one part to another. They run before any that wait.
    passed_on: Vec<AnyCommand>,
}

impl Workspace {
    fn pass_on(&mut self, command: impl Into<AnyCommand>) {
        self.passed_on.push(command.into());
    }
}

impl Editor {
    pub const NEW_SIZE: Size = Size::new(15, 21);

    /// With no `state` folder, nothing is remembered or recovered.
    pub fn new(kinds: Kinds, state: Option<&Path>, host: Arc<dyn Host>, waker: Waker) -> Self {
        let runs = Runs::start(&host, waker.clone());
        let background = Background::new(host, waker);
        let (tabs, session, outbox, passed_on) = Default::default();
        let mut workspace = Workspace { kinds, background, tabs, session, outbox, passed_on };
        let files = Files::start(&mut workspace, state);
        let (queue, toolbox, screen, checks, clipboard) = Default::default();
        Self {
            workspace,
            queue,
            toolbox,
            screen,
            files,
            runs,
            checks,
            clipboard,
            language: words::language(),
        }
    }

    /// Takes in what the background has finished, and moves the playhead on.
    pub fn begin_frame(&mut self) {
        let Workspace { tabs, outbox, background, .. } = &mut self.workspace;
        let elapsed = self.screen.begin_frame(background.now());
        tabs.active_mut().take_results(outbox);
        self.run_waiting();
        // A file that opened now would take the commands that wait for the visible tab.
        if !self.tab().is_busy() {
            self.files.take_results(&mut self.workspace);
            self.checks.take_results(&mut self.workspace);
            self.follow_up();
            self.run_waiting();
        }
        let tab = self.workspace.tabs.active_mut();
        self.runs.receive(tab);
        tab.advance(elapsed);
    }

    /// Hands the frame's changes to the background. Gives the seconds until the next frame is
    /// needed, or `None` if the window may sleep.
    pub fn end_frame(&mut self) -> Option<f64> {
        self.follow_language();
        let view = self.view();
        let showing = self.runs.ask(self.workspace.tabs.active_mut(), &view);
        self.checks.rerun(&self.workspace);
        let backup = self.files.end_frame(&mut self.workspace);
        let notice = self.workspace.outbox.age_notice(self.workspace.background.now());
        let progress = self.tasks().next().map(|_| Duration::from_millis(100));
        let waits = [backup, notice, progress].into_iter().flatten();
        waits.map(|wait| wait.as_secs_f64()).chain(showing).reduce(f64::min)
    }

    /// In a browser, a language comes some frames after it is chosen.
    fn follow_language(&mut self) {
        self.workspace.session.speak();
        if std::mem::replace(&mut self.language, words::language()) != self.language {
            files::translate_samples(&mut self.workspace);
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.workspace.outbox.take_requests()
    }

    /// Ends without asking, as on a signal. The stroke under way is kept, unsaved work is left in
    /// recovery copies, and the user's program has ended when this returns.
    pub fn shut_down(&mut self) {
        self.finish_edits();
        self.workspace.tabs.active_mut().settle();
        self.checks.stop_program();
        self.files.shut_down(&mut self.workspace);
        self.checks.wait_for_program();
    }

    /// Writes the recovery copies at once, for a page that may be closed without another word.
    /// Says whether all unsaved work is safe.
    pub fn back_up(&mut self) -> bool {
        self.finish_edits();
        self.files.back_up(&self.workspace)
    }

    fn finish_edits(&mut self) {
        while self.tab().is_busy() {
            self.workspace.tabs.active_mut().wait_for_edit();
            self.run_waiting();
        }
    }
}

impl Drop for Editor {
    /// A window that closes unasked, as when its display goes, loses nothing either.
    fn drop(&mut self) {
        self.shut_down();
    }
}

#[cfg(test)]
pub(crate) mod tests;
