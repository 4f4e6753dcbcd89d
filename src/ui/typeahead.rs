//! Keeping what is typed in order with the dialogs that it opens and shuts.
//!
//! A dialog takes a few frames to appear and take the focus. Without this, letters typed quickly
//! after Ctrl+K would choose tools instead of reaching the palette.

use eframe::egui::{Event, Key};

use super::keys;
use crate::editor::Command::{Open, OpenByPath, Save, SaveAs, Show};

const FRAMES_TO_OPEN: u8 = 3;

#[derive(Default)]
pub struct Typeahead {
    held: Vec<Event>,
    frames_to_wait: u8,
}

/// The frames that must pass before what follows this event.
fn pause_after(event: &Event, is_typing: bool) -> Option<u8> {
    let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
        return None;
    };
    match keys::command_for_press(key, physical_key, modifiers) {
        Some(Show(_) | Open | OpenByPath | Save | SaveAs) if !is_typing || modifiers.command => {
            Some(FRAMES_TO_OPEN)
        }
        _ => matches!(key, Key::Escape | Key::Enter | Key::Tab).then_some(0),
    }
}

impl Typeahead {
    /// Leaves in `events` what this frame may see. Says whether more is being held.
    pub fn meter(&mut self, events: &mut Vec<Event>, is_typing: bool) -> bool {
        self.held.append(events);
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
        } else {
            let pause = self
                .held
                .iter()
                .enumerate()
                .find_map(|(index, event)| Some((index, pause_after(event, is_typing)?)));
            // A key's own text comes right after it, and must not be held for the dialog.
            let is_text = |index: usize| matches!(self.held.get(index), Some(Event::Text(_)));
            let end = pause
                .map_or(self.held.len(), |(index, _)| index + 1 + usize::from(is_text(index + 1)));
            self.frames_to_wait = pause.map_or(0, |(_, frames)| frames);
            events.extend(self.held.drain(..end));
        }
        !self.held.is_empty() || self.frames_to_wait > 0
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Modifiers;

    use super::*;

    #[test]
    fn text_waits_for_the_dialog_that_it_follows() {
        let g = Event::Key {
            key: Key::G,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let text = |text: &str| Event::Text(text.to_owned());
        let (mut typeahead, mut typed) =
            (Typeahead::default(), vec![g.clone(), text("g"), text("7")]);
        let frames = [(); 5].map(|()| {
            let mut events = std::mem::take(&mut typed);
            typeahead.meter(&mut events, false);
            events
        });
        assert_eq!(frames, [vec![g, text("g")], vec![], vec![], vec![], vec![text("7")]]);
    }
}
