//! Space has two jobs: held while dragging it pans, and tapped it runs its command.

use eframe::egui::{Event, Key, PointerButton};

use crate::editor::Command;

#[derive(Default)]
pub struct SpaceBar {
    is_held: bool,
    /// What letting go will run, unless the pointer is pressed first.
    tap: Option<Command>,
    /// The left button is down, and stands for the middle one.
    is_panning: bool,
}

impl SpaceBar {
    pub fn hold(&mut self, command: Command) {
        (self.is_held, self.tap) = (true, Some(command));
    }

    /// For a release that was not reported, as when the window has lost the focus.
    pub fn forget(&mut self) {
        (self.is_held, self.tap) = (false, None);
    }

    /// Turns the left button into the middle one, which pans whatever the tool. Gives the command
    /// of a tap that has just ended.
    pub fn follow(&mut self, event: &mut Event) -> Option<Command> {
        match event {
            Event::Key { key: Key::Space, pressed: false, .. } => {
                self.is_held = false;
                return self.tap.take();
            }
            Event::PointerButton { button: button @ PointerButton::Primary, pressed, .. } => {
                let pans = if *pressed { self.is_held } else { self.is_panning };
                self.is_panning = pans && *pressed;
                if pans {
                    (*button, self.tap) = (PointerButton::Middle, None);
                }
            }
            _ => {}
        }
        None
    }
}
