//! How a tab was being looked at, as the session and a recovery copy store it.

use serde::{Deserialize, Serialize};

use super::{FileState, Origin};
use crate::editor::{Camera, Playback, Tab, TabId, TabView};
use crate::puzzle::{Puzzle, Variant};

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
