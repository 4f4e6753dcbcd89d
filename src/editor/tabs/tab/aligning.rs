//! Changing the picture under a tab's board.

use super::Tab;
use crate::editor::{EditName, Mode};
use crate::puzzle::Underlay;

impl Tab {
    pub fn is_aligning(&self) -> bool {
        matches!(self.mode, Mode::Aligning)
    }

    pub(super) fn can_align(&self) -> bool {
        self.puzzle().details.shown_underlay().is_some() && self.selection().is_none()
    }

    /// The underlay as a drag has it now, or else the puzzle's.
    pub fn underlay(&self) -> Option<&Underlay> {
        self.dragged_underlay.as_ref().or(self.puzzle().details.underlay.as_ref())
    }

    pub fn dragged_underlay(&self) -> Option<&Underlay> {
        self.dragged_underlay.as_ref()
    }

    /// Shows a change without making it, so that a whole drag is one entry of the history.
    pub(in crate::editor) fn drag_underlay(&mut self, underlay: Underlay) {
        if underlay.check_placement().is_ok() && self.puzzle().details.underlay.is_some() {
            self.dragged_underlay = Some(underlay);
        }
    }

    pub(in crate::editor) fn drop_underlay(&mut self) {
        if let Some(underlay) = self.dragged_underlay.take() {
            self.set_underlay(EditName::AdjustPicture, Some(underlay));
        }
    }

    pub(in crate::editor) fn set_underlay(&mut self, name: EditName, underlay: Option<Underlay>) {
        self.change_details(name, |details| details.underlay = underlay);
    }

    /// Also brings a hidden picture back.
    pub(in crate::editor) fn align_underlay(&mut self) {
        let Some(underlay) = self.underlay().cloned() else { return };
        self.put_down();
        self.set_underlay(EditName::HidePicture, Some(Underlay { is_hidden: false, ..underlay }));
        (self.mode, self.playback.playing) = (Mode::Aligning, None);
    }
}
