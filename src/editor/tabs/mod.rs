//! The open puzzles, and which of them is on show.

mod anchor;
mod camera;
mod command;
mod drawing;
mod mode;
mod play;
mod playback;
mod tab;

pub use anchor::Anchor;
pub use camera::{Camera, Viewport};
pub use command::TabCommand;
pub use drawing::{Edit, Measure, Piece, Press, parse_piece};
pub use mode::Mode;
pub use play::Play;
pub use playback::{Heading, Playback, Speed};
pub use tab::{Tab, TabView};

use super::{Edition, Editor, FileState, Origin};
use crate::puzzle::{Kind, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TabId(pub(super) u64);

/// Never empty, once the editor has started.
#[derive(Default)]
pub struct Tabs {
    tabs: Vec<Tab>,
    active: usize,
    next_id: u64,
    /// A tab that nobody asked for. If it is untouched, the next one replaces it.
    placeholder: Option<TabId>,
}

impl Tabs {
    pub fn all(&self) -> &[Tab] {
        &self.tabs
    }

    pub fn ids(&self) -> Vec<TabId> {
        self.tabs.iter().map(Tab::id).collect()
    }

    pub fn active(&self) -> &Tab {
        &self.tabs[self.active]
    }

    pub fn active_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active]
    }

    pub fn active_index(&self) -> usize {
        self.active
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id() == id)
    }

    /// Shows the first tab that is `wanted`, and says whether there is one.
    pub fn activate_where(&mut self, wanted: impl Fn(&Tab) -> bool) -> bool {
        let Some(index) = self.tabs.iter().position(wanted) else { return false };
        if index != self.active {
            self.active_mut().leave();
            self.active = index;
        }
        true
    }

    pub fn activate(&mut self, id: TabId) {
        self.activate_where(|tab| tab.id() == id);
    }

    pub fn activate_neighbour(&mut self, offset: isize) {
        let index = (self.active as isize + offset).rem_euclid(self.tabs.len() as isize);
        self.activate(self.tabs[index as usize].id());
    }

    pub fn new_id(&mut self) -> TabId {
        self.next_id += 1;
        TabId(self.next_id - 1)
    }

    /// Puts a tab at `index`, or last, and leaves the visible one on show.
    pub fn insert(&mut self, index: usize, tab: Tab) {
        let index = index.min(self.tabs.len());
        self.active += usize::from(index <= self.active && !self.tabs.is_empty());
        self.tabs.insert(index, tab);
    }

    /// Adds a tab, and shows it.
    pub fn add(&mut self, puzzle: Puzzle, file: FileState) -> &mut Tab {
        let id = self.new_id();
        self.tabs.push(Tab::new(id, puzzle, file));
        self.activate(id);
        self.drop_placeholder();
        self.active_mut()
    }

    pub fn add_placeholder(&mut self, kind: &'static Kind) {
        self.placeholder = None;
        self.add(Puzzle::fresh(kind, Editor::NEW_SIZE), FileState::stored(Origin::Untitled));
        self.make_placeholder();
    }

    /// Lets the visible tab give way to the next.
    pub fn make_placeholder(&mut self) {
        self.placeholder = Some(self.active().id());
    }

    /// There must be another tab to take its place.
    pub fn drop_placeholder(&mut self) {
        let Some(tab) = self.placeholder.take().and_then(|id| self.get_mut(id)) else { return };
        if tab.document().edition() == Edition::default() && tab.file().origin().path().is_none() {
            let id = tab.id();
            self.remove(id);
        }
    }

    /// The last tab gives way to an empty puzzle, so there is always one.
    pub fn remove(&mut self, id: TabId) {
        let Some(index) = self.tabs.iter().position(|tab| tab.id() == id) else { return };
        if self.tabs.len() == 1 {
            self.add_placeholder(self.active().kind());
        }
        self.tabs.remove(index);
        self.active = (self.active - usize::from(index < self.active)).min(self.tabs.len() - 1);
    }
}
