//! What comes back on the next start.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::editor::{Camera, Origin};
use crate::formats;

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
    /// Width and height, in points.
    pub window: Option<[f32; 2]>,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    /// The command line of the user's own solution.
    pub program: String,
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
}

impl Session {
    const FILE: &str = "session.ron";
    const MOST_RECENT: usize = 10;

    /// A session that cannot be read is no loss: the editor starts afresh.
    pub fn read(folder: &Path) -> Self {
        let text = fs::read_to_string(folder.join(Self::FILE)).unwrap_or_default();
        ron::from_str(&text).unwrap_or_default()
    }

    pub fn write(mut self, folder: &Path) -> Result<(), String> {
        // RON cannot hold a path that is not Unicode, and one must not cost the whole session.
        let is_lost = |path: &Path| path.to_str().is_none();
        self.recent.retain(|path| !is_lost(path));
        for tab in self.tabs.iter_mut().filter(|tab| tab.origin.path().is_some_and(is_lost)) {
            tab.origin = Origin::Untitled;
        }
        let text = ron::ser::to_string_pretty(&self, ron::ser::PrettyConfig::default());
        let text = text.map_err(|error| error.to_string())?;
        formats::write_file(&folder.join(Self::FILE), |out| out.write_all(text.as_bytes()))
            .map_err(|error| error.to_string())
    }

    pub fn remember(&mut self, path: &Path) {
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(Self::MOST_RECENT);
    }
}
