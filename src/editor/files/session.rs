//! What comes back on the next start.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{ExportChoices, FileState, Origin};
use crate::editor::{Camera, Playback, Tab, TabId, TabView};
use crate::formats;
use crate::host::{self, Storage};
use crate::puzzle::{Puzzle, Variant};
use crate::words::{self, Language};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Every field has a default, so a release that adds one still reads the older files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub theme: Theme,
    /// With none, it is the system's.
    pub language: Option<Language>,
    /// Width and height, in points.
    pub window: Option<[f32; 2]>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    /// The command line of the user's own solution.
    pub program: String,
    /// Those of a solution to compare it with, and of a checker. Either may be empty.
    pub reference: String,
    pub checker: String,
    /// Where the editor is hosted, for links.
    pub address: String,
    pub export: ExportChoices,
    pub tabs: Vec<SessionTab>,
    pub active: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionTab {
    pub origin: Origin,
    /// With none, the playhead follows the end.
    pub step: Option<u64>,
    pub camera: Option<Camera>,
    /// The names of the solvers that it is compared with.
    pub rivals: Vec<String>,
    pub view: Option<TabView>,
    /// It has a recovery copy only because its file was missing or unreadable.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lost_its_file: bool,
    /// Its recovery copy was left because the user chose to keep it for next time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_kept: bool,
}

impl SessionTab {
    pub(super) fn of(tab: &Tab) -> Self {
        // A mistake that is being replayed belongs to a finding, which does not come back.
        let solvers = tab.savable_rivals();
        Self {
            origin: tab.file().origin().clone(),
            step: Some(tab.playback().target()).filter(|&step| step != Playback::END),
            camera: tab.camera(),
            rivals: solvers.iter().map(|solver| solver.name.to_owned()).collect(),
            view: Some(tab.view()),
            lost_its_file: tab.is_unsaved() && !tab.file().is_edited(tab.document()),
            was_kept: false,
        }
    }

    pub(super) fn restore(&self, id: TabId, puzzle: Puzzle, file: FileState) -> Tab {
        let solvers = self.rivals.iter().filter_map(|name| puzzle.kind.solver(name).ok());
        let rivals: Vec<Variant> = solvers.map(Variant::of).collect();
        let mut tab = Tab::new(id, puzzle, file);
        if !rivals.is_empty() {
            tab.set_rivals(rivals);
        }
        tab.set_view(self.view.unwrap_or(tab.view()));
        tab.set_camera(self.camera);
        *tab.playback_mut() = Playback::at(self.step.unwrap_or(Playback::END));
        tab
    }
}

impl Session {
    const FILE: &str = "session.ron";
    const MOST_RECENT: usize = 10;

    /// A session that cannot be read is no loss: the editor starts afresh.
    pub fn read(storage: &dyn Storage, folder: &Path) -> Self {
        let bytes = formats::load_bytes(storage, &folder.join(Self::FILE)).unwrap_or_default();
        ron::de::from_bytes(&bytes).unwrap_or_default()
    }

    pub(super) fn write(mut self, storage: &dyn Storage, folder: &Path) -> Result<(), String> {
        // RON cannot hold a path that is not Unicode, and one must not cost the whole session.
        let is_lost = |path: &Path| path.to_str().is_none();
        self.recent.retain(|path| !is_lost(path));
        for tab in self.tabs.iter_mut().filter(|tab| tab.origin.path().is_some_and(is_lost)) {
            tab.origin = Origin::Untitled;
        }
        let text = ron::ser::to_string_pretty(&self, ron::ser::PrettyConfig::default());
        let text = text.map_err(|error| error.to_string())?;
        formats::save(storage, &folder.join(Self::FILE), text.as_bytes())
            .map_err(|error| error.to_string())
    }

    pub(in crate::editor) fn speak(&self) {
        host::speak(self.language.unwrap_or_else(words::system_language));
    }

    pub fn remember(&mut self, path: &Path) {
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(Self::MOST_RECENT);
    }
}
