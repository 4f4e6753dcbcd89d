//! The arrows and Enter, while the board has the focus.

use eframe::egui::{Event, EventFilter, FocusDirection, Key, Modifiers, Response};

use crate::editor::{Editor, Press, Tool};
use crate::grid::{Dir, Pos};

/// How far an arrow goes with the command key.
const LEAP: i32 = 8;

#[derive(Default)]
pub struct Keyboard {
    /// A gesture that lasts for as long as Shift is held.
    is_sweeping: bool,
}

fn arrow(key: Key) -> Option<Dir> {
    match key {
        Key::ArrowRight => Some(Dir::Right),
        Key::ArrowUp => Some(Dir::Up),
        Key::ArrowLeft => Some(Dir::Left),
        Key::ArrowDown => Some(Dir::Down),
        _ => None,
    }
}

impl Keyboard {
    pub fn handle(&mut self, response: &Response, editor: &mut Editor, is_blocked: bool) {
        let ctx = &response.ctx;
        let (events, shift) = ctx.input(|input| (input.events.clone(), input.modifiers.shift));
        let presses = events.iter().filter_map(|event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => Some((key, modifiers)),
            _ => None,
        });
        if !is_blocked && ctx.memory(|memory| memory.focused().is_none()) {
            let wants_keys = editor.tab().is_floating() || editor.tab().play.is_some();
            if wants_keys || presses.clone().any(|(key, _)| arrow(key).is_some()) {
                response.request_focus();
            }
        }
        if response.gained_focus()
            && response.focused_via().is_some_and(|via| via != FocusDirection::None)
        {
            editor.uses_cursor = true;
        }
        if !response.has_focus() {
            editor.uses_cursor = false;
        } else if !is_blocked {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
                tab: false,
            };
            ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            for (key, modifiers) in presses {
                if let Some(dir) = arrow(key) {
                    // Until the filter holds, egui would also hand the focus on.
                    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    self.go(editor, dir, modifiers);
                } else if key == Key::Enter {
                    editor.uses_cursor |= !editor.tab().is_floating();
                    let toolbox = editor.toolbox;
                    editor.tab_mut().press_at_cursor(toolbox);
                }
            }
        }
        if !shift {
            self.end_sweep(editor);
        }
    }

    fn end_sweep(&mut self, editor: &mut Editor) {
        if std::mem::take(&mut self.is_sweeping) {
            editor.tab_mut().release();
        }
    }

    fn go(&mut self, editor: &mut Editor, dir: Dir, modifiers: Modifiers) {
        if let Some(play) = &mut editor.tab_mut().play {
            // With Shift, each arrow turns an eighth anticlockwise, which gives the diagonals.
            play.try_move(if modifiers.shift { Dir::DIAGONALS[dir as usize] } else { dir });
            return play.player().into_iter().for_each(|player| editor.bring_into_view(player));
        }
        if !modifiers.shift {
            self.end_sweep(editor);
        }
        let (toolbox, was_hidden) =
            (editor.toolbox, !std::mem::replace(&mut editor.uses_cursor, true));
        let tab = editor.tab_mut();
        let sweeps = !matches!(toolbox.tool, Tool::Fill | Tool::Pick | Tool::Inspect);
        if modifiers.shift && sweeps && !tab.is_gesturing() && !tab.is_floating() {
            tab.press(tab.cursor, Press::default(), toolbox);
            self.is_sweeping = true;
        }
        // The first arrow only shows where the cursor is.
        if !was_hidden || tab.is_gesturing() || tab.is_floating() {
            let (Pos { row, col }, cells) = (dir.delta(), if modifiers.command { LEAP } else { 1 });
            tab.move_cursor(Pos::new(row * cells, col * cells));
        }
        editor.bring_into_view(editor.tab().cursor);
    }
}
