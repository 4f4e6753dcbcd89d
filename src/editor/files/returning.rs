//! Bringing back the last session's tabs, and the unsaved work of editors that crashed.

use std::path::Path;

use super::recovery::Recovered;
use super::{FileState, Origin, Session, SessionTab, samples};
use crate::editor::background::Tasks;
use crate::editor::{Edition, Purpose, Tab, TabId, Task, Workspace};
use crate::formats::{self, Hints};
use crate::host::Storage;
use crate::puzzle::{Kinds, Puzzle};
use crate::words::tr;

type Reading = Result<(Puzzle, FileState), String>;

/// The tabs whose files are still being read.
#[derive(Default)]
pub(super) struct Returning {
    /// Each with its place in the row of tabs.
    tabs: Vec<(usize, SessionTab)>,
    /// The place of the tab that was on show.
    active: Option<usize>,
    /// The tab that is on show meanwhile, until the user gives a command.
    untouched: Option<TabId>,
    reading: Tasks<Vec<Reading>>,
}

fn read_again(origin: &Origin, storage: &dyn Storage, kinds: Kinds) -> Reading {
    let read = |path: &Path, case: usize| {
        let loaded = formats::load(storage, path, kinds, &Hints::default())
            .map_err(|error| error.to_string())?;
        let count = loaded.cases.len();
        let puzzle = loaded.cases.into_iter().nth(case).filter(|puzzle| puzzle.size().area() > 0);
        puzzle.map(|puzzle| (puzzle, count)).ok_or_else(|| {
            tr!("{path} no longer holds that case", path = crate::host::shown_path(path))
        })
    };
    match origin {
        Origin::File { path, .. } => {
            let stamp = storage.stamp(path);
            Ok((read(path, 0)?.0, FileState::stored(Origin::File { path: path.clone(), stamp })))
        }
        Origin::Imported { path, case } => {
            let (puzzle, count) = read(path, *case)?;
            let file = FileState::stored(origin.clone()).of_case(*case, count);
            Ok((formats::saving_own_header(puzzle), file))
        }
        Origin::Sample(file) => {
            let puzzle = samples::read_named(file, kinds);
            let puzzle = puzzle.ok_or_else(|| tr!("there is no sample {file}", file))?;
            Ok((puzzle, FileState::stored(origin.clone())))
        }
        Origin::Untitled => Err(tr!("it was never saved")),
    }
}

fn reopened(workspace: &mut Workspace, stored: &SessionTab, reading: Reading) -> Option<Tab> {
    let tell = |error| workspace.outbox.notify(tr!("A tab did not come back: {error}", error));
    let (puzzle, file) = reading.map_err(tell).ok()?;
    Some(stored.restore(workspace.tabs.new_id(), puzzle, file))
}

fn recovered_tab(Recovered { id, puzzle, tab }: Recovered) -> Tab {
    let file = if tab.lost_its_file { FileState::lost } else { FileState::unsaved };
    tab.restore(id, puzzle, file(tab.origin.clone()))
}

impl Returning {
    /// Opens at once the tabs that need no file to be read.
    pub fn start(workspace: &mut Workspace, mut recovered: Vec<Recovered>) -> Self {
        let (mut returning, mut shown) = (Self::default(), None);
        for (index, stored) in std::mem::take(&mut workspace.session.tabs).into_iter().enumerate() {
            let open = workspace.tabs.all().len();
            let place = open + returning.tabs.len();
            if index == workspace.session.active {
                (shown, returning.active) = (Some(open), Some(place));
            }
            let copy = recovered.iter().position(|it| it.tab.origin.is_same_source(&stored.origin));
            if let Some(copy) = copy {
                workspace.tabs.insert(open, recovered_tab(recovered.remove(copy)));
            } else if stored.origin.path().is_some() {
                returning.tabs.push((place, stored));
            } else if stored.origin != Origin::Untitled {
                let storage = workspace.background.storage();
                let reading = read_again(&stored.origin, storage, workspace.kinds);
                let tab = reopened(workspace, &stored, reading);
                tab.into_iter().for_each(|tab| workspace.tabs.insert(open, tab));
            }
        }
        let tabs = &mut workspace.tabs;
        if !recovered.is_empty() {
            (shown, returning.active) = (Some(tabs.all().len()), None);
        }
        recovered.into_iter().for_each(|copy| tabs.insert(usize::MAX, recovered_tab(copy)));
        if let Some(tab) = tabs.all().get(shown.unwrap_or(0)).or(tabs.all().last()) {
            tabs.activate(tab.id());
        }
        if !returning.tabs.is_empty() {
            returning.read_files(workspace);
        }
        returning
    }

    fn read_files(&mut self, workspace: &mut Workspace) {
        let (host, kinds) = (workspace.background.host().clone(), workspace.kinds);
        if workspace.tabs.all().is_empty() {
            workspace.tabs.add_placeholder(kinds.0[0]);
        }
        self.untouched = Some(workspace.tabs.active().id());
        let (tabs, label) = (self.tabs.clone(), tr!("Reopening your files"));
        self.reading.start(&workspace.background, label, Purpose::Other, move |_| {
            tabs.iter().map(|(_, tab)| read_again(&tab.origin, host.storage(), kinds)).collect()
        });
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.reading.iter()
    }

    pub fn note_command(&mut self) {
        self.untouched = None;
    }

    fn has_begun_work(&self, tab: &Tab) -> bool {
        self.untouched != Some(tab.id()) || tab.document().edition() != Edition::default()
    }

    /// Puts each tab in its old place, and shows the one that was on show, unless the user has
    /// begun work by now.
    pub fn take_results(&mut self, workspace: &mut Workspace) {
        let Some(readings) = self.reading.take_results(&mut workspace.outbox).pop() else { return };
        let is_idle = !self.has_begun_work(workspace.tabs.active());
        let Self { tabs, active, .. } = std::mem::take(self);
        for ((place, stored), reading) in tabs.into_iter().zip(readings) {
            let Some(tab) = reopened(workspace, &stored, reading) else { continue };
            let (id, tabs) = (tab.id(), &mut workspace.tabs);
            if tabs.all().iter().any(|open| open.file().origin().is_same_source(&stored.origin)) {
                continue;
            }
            tabs.insert(place, tab);
            if is_idle {
                tabs.drop_placeholder();
            }
            if is_idle && active == Some(place) {
                tabs.activate(id);
            }
        }
    }

    /// The session as it stands, with the tabs that have not come back yet.
    pub fn session(&self, workspace: &Workspace) -> Session {
        let mut tabs: Vec<SessionTab> = workspace.tabs.all().iter().map(SessionTab::of).collect();
        let mut active = workspace.tabs.active_index();
        for (place, stored) in &self.tabs {
            active += usize::from(*place <= active);
            tabs.insert(tabs.len().min(*place), stored.clone());
        }
        let is_idle = !self.has_begun_work(workspace.tabs.active());
        let active = self.active.filter(|_| is_idle).unwrap_or(active);
        Session { tabs, active, ..workspace.session.clone() }
    }
}
