//! Starting a game by hand and finding its hints, both of which may take a search.

use std::sync::Arc;

use super::Tab;
use crate::editor::background::Tasks;
use crate::editor::{Background, Mode, Outbox, Play, Purpose, Request};
use crate::words::tr;

impl Tab {
    pub fn play(&self) -> Option<&Play> {
        if let Mode::Playing(play) = &self.mode { Some(play) } else { None }
    }

    pub(in crate::editor) fn play_mut(&mut self) -> Option<&mut Play> {
        if let Mode::Playing(play) = &mut self.mode { Some(play) } else { None }
    }

    pub(in crate::editor) fn prepare_game(&mut self, background: &Background) {
        self.put_down();
        let puzzle = self.puzzle().clone();
        let Some(start) = puzzle.kind.game else { return };
        let prepare = move |progress: &_| match puzzle.lacks() {
            Some(lack) => Err(lack),
            None => Play::new(
                start(&puzzle, progress).map_err(|cancelled| cancelled.to_string())?,
                &puzzle,
            ),
        };
        self.preparing.start(background, tr!("Preparing the game"), Purpose::Other, prepare);
    }

    pub(super) fn take_game(&mut self, outbox: &mut Outbox) {
        for play in self.preparing.take_results(outbox) {
            match play {
                Ok(play) => {
                    self.settle();
                    self.rivals.clear();
                    (self.mode, self.playback.playing) = (Mode::Playing(play), None);
                    outbox.request(Request::FocusBoard);
                }
                Err(lack) => outbox.notify(lack),
            }
        }
    }

    pub(in crate::editor) fn seek_hint(&mut self, background: &Background) {
        let Some(play) = self.play().cloned() else { return };
        self.hinting = Tasks::default();
        let hinted = move |progress: &_| play.hinted(progress);
        self.hinting.start(background, tr!("Looking for a hint"), Purpose::Other, hinted);
    }

    /// A hint is dropped if the player has moved since asking.
    pub(super) fn take_hint(&mut self, outbox: &mut Outbox) {
        for hinted in self.hinting.take_results(outbox).into_iter().flatten() {
            if let Some(play) = self.play_mut().filter(|it| Arc::ptr_eq(&it.turn, &hinted.turn)) {
                *play = hinted;
            }
        }
    }
}
