//! The last session's tabs, while their files are read in the background.

use std::path::Path;

use super::store::{Session, SessionTab, Stamp};
use super::{Edition, Editor, Origin, Purpose, Tab, TabId, read_sample};
use crate::formats::{self, Hints};
use crate::puzzle::{Kinds, Puzzle};

#[derive(Default)]
pub(super) struct Returning {
    /// Each with its place in the row of tabs.
    pub tabs: Vec<(usize, SessionTab)>,
    /// The place of the tab that was on show.
    pub active: Option<usize>,
    /// The tab that is on show meanwhile, until the user gives a command.
    pub untouched: Option<TabId>,
}

pub(super) fn reopen(stored: SessionTab, kinds: Kinds) -> Result<(Puzzle, SessionTab), String> {
    read_again(&stored.origin, kinds)
        .map(|(puzzle, origin)| (puzzle, SessionTab { origin, ..stored }))
}

fn read_again(origin: &Origin, kinds: Kinds) -> Result<(Puzzle, Origin), String> {
    let read = |path: &Path, case: usize| {
        let loaded = formats::read_file(path, kinds, &Hints::default())
            .map_err(|error| error.to_string())?;
        let puzzle = loaded.cases.into_iter().nth(case).filter(|puzzle| puzzle.size().area() > 0);
        puzzle.ok_or_else(|| format!("{} no longer holds that case", path.display()))
    };
    match origin {
        Origin::File { path, .. } => {
            let stamp = Stamp::of(path);
            Ok((read(path, 0)?, Origin::File { path: path.clone(), stamp }))
        }
        Origin::Imported { path, case } => Ok((read(path, *case)?, origin.clone())),
        Origin::Sample(file) => {
            let sample =
                kinds.iter().flat_map(|kind| kind.samples).find(|sample| sample.file == file);
            let puzzle = sample.and_then(|sample| read_sample(sample, kinds));
            Ok((puzzle.ok_or_else(|| format!("there is no sample {file}"))?, origin.clone()))
        }
        Origin::Untitled => Err("it was never saved".to_owned()),
    }
}

impl Editor {
    pub(super) fn reopened(
        &mut self,
        reading: Result<(Puzzle, SessionTab), String>,
    ) -> Option<Tab> {
        let read =
            reading.map_err(|error| self.notify(format!("A tab did not come back: {error}")));
        read.ok().map(|(puzzle, stored)| Tab::resumed(self.next_id(), puzzle, stored))
    }

    fn has_begun_work(&self) -> bool {
        let tab = self.tab();
        self.returning.untouched != Some(tab.id) || tab.document.edition() != Edition::default()
    }

    /// Puts each tab in its old place, and shows the one that was on show, unless the user has
    /// begun work by then.
    pub(super) fn reopen_files(&mut self) {
        if self.returning.tabs.is_empty() {
            return;
        }
        self.returning.untouched = Some(self.tab().id);
        let (tabs, kinds) = (self.returning.tabs.clone(), self.kinds);
        let read = move |(place, stored): (usize, SessionTab)| (place, reopen(stored, kinds));
        let work = move |_: &_| tabs.into_iter().map(read).collect::<Vec<_>>();
        self.spawn("Reopening your files", Purpose::Other, work, |editor, readings| {
            let (mut shown, is_idle) = (editor.tab().id, !editor.has_begun_work());
            let active = std::mem::take(&mut editor.returning).active;
            for (place, reading) in readings {
                let Some(tab) = editor.reopened(reading) else { continue };
                if editor.tabs.iter().any(|open| open.origin.is_same_source(&tab.origin)) {
                    continue;
                }
                if is_idle {
                    editor.drop_stand_in();
                    shown = if active == Some(place) { tab.id } else { shown };
                }
                editor.tabs.insert(place.min(editor.tabs.len()), tab);
            }
            editor.active = editor.index_of(shown).unwrap_or_default();
        });
    }

    /// With the tabs that have not come back yet.
    pub(super) fn current_session(&self) -> Session {
        let mut tabs: Vec<SessionTab> = self.tabs.iter().map(Tab::stored).collect();
        let mut active = self.active;
        for (place, stored) in &self.returning.tabs {
            active += usize::from(*place <= active);
            tabs.insert(tabs.len().min(*place), stored.clone());
        }
        let active = self.returning.active.filter(|_| !self.has_begun_work()).unwrap_or(active);
        Session { tabs, active, ..self.session.clone() }
    }
}
