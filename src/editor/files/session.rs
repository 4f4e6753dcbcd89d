//! What comes back on the next start.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{ExportChoices, Origin, SessionTab};
use crate::formats;
use crate::host::{self, Storage};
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
