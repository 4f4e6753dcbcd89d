//! Putting the user's program on a tab's timeline, and running it again when anything changes.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Checks, Done, program};
use crate::editor::background::Watcher;
use crate::editor::{Edition, Playback, Purpose, Tab, TabId, Tabs, Workspace};
use crate::host::Stamp;
use crate::judge::{Builds, Program, TraceRequest};
use crate::progress::Progress;
use crate::recording::Extent;
use crate::trace::{Correction, Corrections, Trace};
use crate::words::tr;

/// What the user has asked to see on one tab. It is never saved, so nothing runs unasked.
#[derive(Clone, PartialEq)]
pub struct Watch {
    /// The command lines as they were when it was asked for, so that half of one is never run.
    program: String,
    pub reference: Option<String>,
    pub corrections: Corrections,
    /// After each edit, and each change of the program's files.
    pub reruns: bool,
    pub timeout: Duration,
    /// Why the last run gave no trace.
    pub error: Option<String>,
    /// A hunt asked for it, so it ends without a word if the program has no steps to show.
    is_tentative: bool,
    /// What the last run began from. With none, a run is due.
    began: Option<(Edition, Vec<StampedFile>)>,
    is_saved_since: bool,
}

pub enum WatchCommand {
    /// In place of the guess about a variable. The default goes back to the guess.
    Correct(String, Correction),
    SetReruns(bool),
    SetTimeout(Duration),
    /// Ends the program, and keeps its steps so far.
    Stop,
}

type StampedFile = (PathBuf, Option<Stamp>);

/// The run under way, with the way to stop it.
pub(super) type Running = (TabId, Progress);

impl Watch {
    pub(super) fn new(program: &str, reference: Option<&str>, is_tentative: bool) -> Self {
        Self {
            program: program.to_owned(),
            reference: reference.map(str::to_owned),
            corrections: Corrections::new(),
            reruns: !is_tentative,
            // A traced program is slower than it is alone.
            timeout: Program::DEFAULT_TIMEOUT * 3,
            error: None,
            is_tentative,
            began: None,
            is_saved_since: false,
        }
    }

    fn tracing(&self, workspace: &Workspace, builds: &Builds) -> Result<TraceRequest, String> {
        let program =
            |line| program(workspace, builds, line).map(|it| it.with_timeout(self.timeout));
        Ok(TraceRequest {
            program: program(&self.program)?,
            reference: self.reference.as_deref().map(program).transpose()?,
            corrections: self.corrections.clone(),
            stop: Progress::default(),
        })
    }

    fn is_due(&self, tab: &Tab) -> bool {
        self.began.as_ref().is_none_or(|(edition, _)| {
            self.reruns && (self.is_saved_since || *edition != tab.document().rules_edition())
        })
    }
}

impl Checks {
    pub fn watch(&self, tab: &Tab) -> Option<&Watch> {
        self.watches.get(&tab.id())
    }

    /// Whether the tab's program is running, or is about to.
    pub fn is_tracing(&self, tab: &Tab) -> bool {
        self.watch(tab).is_some_and(|watch| watch.is_due(tab))
            || self.tracing.as_ref().is_some_and(|(id, _)| *id == tab.id())
    }

    pub(in crate::editor) fn start_watching(&mut self, workspace: &Workspace) {
        self.builds = Builds::default();
        let (id, session) = (workspace.tabs.active().id(), &workspace.session);
        let reference = Some(session.reference.as_str()).filter(|line| !line.trim().is_empty());
        let mut watch = Watch::new(&session.program, reference, false);
        if let Some(old) = self.watches.remove(&id).filter(|old| old.program == watch.program) {
            watch = Watch { corrections: old.corrections, timeout: old.timeout, ..watch };
        }
        self.watches.insert(id, watch);
    }

    pub(in crate::editor) fn stop_watching(&mut self, tab: &mut Tab) {
        self.watches.remove(&tab.id());
        tab.show_traces(Vec::new());
    }

    pub(super) fn change_watch(&mut self, command: WatchCommand, tab: &Tab) {
        let Some(watch) = self.watches.get_mut(&tab.id()) else { return };
        match command {
            WatchCommand::Correct(variable, correction) => {
                watch.corrections.insert(variable, correction);
                watch.corrections.retain(|_, it| *it != Correction::default());
                watch.began = None;
            }
            WatchCommand::SetReruns(reruns) => watch.reruns = reruns,
            WatchCommand::SetTimeout(timeout) => watch.timeout = timeout,
            WatchCommand::Stop => self.tracing.iter().for_each(|(_, stop)| stop.cancel()),
        }
    }

    /// Starts the visible tab's program if it is due, in place of a run that is out of date.
    pub(super) fn trace_if_due(&mut self, workspace: &Workspace) {
        let (tab, storage) = (workspace.tabs.active(), workspace.background.storage());
        if let Some((_, files)) = self.watches.get(&tab.id()).and_then(|it| it.began.clone()) {
            let watcher = self.watcher.get_or_insert_with(|| Watcher::start(&workspace.background));
            let is_saved = watcher.take_change()
                && files.iter().any(|(path, old)| storage.stamp(path) != *old);
            let watch = self.watches.get_mut(&tab.id()).expect("it was just found");
            watch.is_saved_since |= is_saved;
            watcher.watch(if watch.is_saved_since { Vec::new() } else { files }, None);
        } else {
            self.watcher.iter().for_each(|watcher| watcher.watch(Vec::new(), None));
        }
        let is_due = self.watch(tab).is_some_and(|it| it.is_due(tab))
            && !tab.is_gesturing()
            && !tab.is_busy();
        match (self.program(), &self.tracing) {
            (Some(task), Some((id, _))) if is_due || !self.watches.contains_key(id) => {
                task.progress.cancel()
            }
            (Some(_), _) => {}
            (None, _) if is_due => self.trace(workspace),
            (None, _) => self.tracing = None,
        }
    }

    fn trace(&mut self, workspace: &Workspace) {
        let (tab, storage) = (workspace.tabs.active(), workspace.background.storage());
        let Some(watch) = self.watches.get_mut(&tab.id()) else { return };
        let (id, puzzle, tracing) =
            (tab.id(), tab.puzzle().clone(), watch.tracing(workspace, &self.builds));
        let programs = tracing.iter().flat_map(|it| [&it.program].into_iter().chain(&it.reference));
        let files =
            programs.flat_map(Program::own_files).map(|path| (path.clone(), storage.stamp(&path)));
        let is_asked = watch.began.is_none();
        if watch.is_saved_since {
            self.findings.remove(&id);
        }
        (watch.began, watch.is_saved_since) =
            (Some((tab.document().rules_edition(), files.collect())), false);
        self.tracing = Some((id, tracing.as_ref().map(|it| it.stop.clone()).unwrap_or_default()));
        let label = tr!("Tracing your program");
        self.tasks.start(&workspace.background, label, Purpose::Program, move |progress| {
            let traces =
                tracing.and_then(|it| it.run(&puzzle, progress).map_err(|error| error.to_string()));
            Done::Traced { tab: id, traces, is_asked }
        });
    }

    pub(super) fn take_traces(
        &mut self,
        id: TabId,
        traces: Result<Vec<Arc<Trace>>, String>,
        is_asked: bool,
        tabs: &mut Tabs,
    ) {
        self.tracing = None;
        let Some((watch, tab)) = self.watches.get_mut(&id).zip(tabs.get_mut(id)) else { return };
        watch.error = traces.as_ref().err().cloned();
        let traces = traces.unwrap_or_default();
        if std::mem::take(&mut watch.is_tentative) && traces.iter().all(|trace| trace.steps() == 0)
        {
            self.watches.remove(&id);
            return;
        }
        let has_failed = traces.first().is_some_and(|trace| trace.has_failed());
        // With a reference, the first wrong cell is what the user has come for.
        let own = traces.first().filter(|_| watch.reference.is_some() && !has_failed);
        let step = own.and_then(|own| own.wrong_cell.as_ref()).map_or(Playback::END, |it| it.step);
        tab.show_traces(traces);
        if is_asked {
            tab.turn_to_traces();
        }
        if is_asked || has_failed {
            tab.playback_mut().go_to(step, Extent::default());
        }
    }
}
